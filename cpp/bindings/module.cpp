#include "bindings/arrays.hpp"
#include "runtime/resources.hpp"
#include "runtime/thread_pool.hpp"

PYBIND11_MODULE(_pycsamp, module) {
  // pybind11 loads NumPy under a lock at first use. A child forked just then would wait for ever.
  pybind11::dtype::of<double>();
  pybind11::module_::import("atexit").attr("register")(
      pybind11::cpp_function(pycsamp::bindings::park_instead_of_aborting));

  pycsamp::bindings::bind_operators(module);
  pycsamp::bindings::bind_transforms(module);
  pycsamp::bindings::bind_denoisers(module);
  pycsamp::bindings::bind_density(module);
  pycsamp::bindings::bind_channels(module);
  pycsamp::bindings::bind_passing(module);
  pycsamp::bindings::bind_sampling(module);
  pycsamp::bindings::bind_sites(module);
  pycsamp::bindings::bind_variances(module);
  pycsamp::bindings::bind_pursuit(module);
  pycsamp::bindings::bind_pictures(module);
  module.def("available_memory", [] { return pycsamp::available_memory(); });
  module.def("thread_count", pycsamp::thread_count);
  module.def("set_thread_count", pycsamp::set_thread_count);
}
