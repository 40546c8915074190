#include "bindings/arrays.hpp"
#include "runtime/resources.hpp"
#include "runtime/thread_pool.hpp"

PYBIND11_MODULE(_pycsamp, module) {
  pycsamp::bindings::bind_operators(module);
  pycsamp::bindings::bind_transforms(module);
  pycsamp::bindings::bind_denoisers(module);
  pycsamp::bindings::bind_density(module);
  pycsamp::bindings::bind_solvers(module);
  pycsamp::bindings::bind_channels(module);
  module.def("available_memory", [] { return pycsamp::available_memory(); });
  module.def("thread_count", pycsamp::thread_count);
  module.def("set_thread_count", pycsamp::set_thread_count);
}
