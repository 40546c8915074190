#include "bindings/arrays.hpp"
#include "density/kde.hpp"

namespace pycsamp::bindings {

void bind_density(py::module_& module) {
  py::class_<Samples>(module, "Samples")
      .def(py::init([](const Array& values, const Array& weights) {
             require(values.size() > 0, "There are no samples.");
             require_size("weights", weights.size(), {0, values.size()});
             const LongCall unlocked;
             return new Samples(as_span(values), as_span(weights));
           }),
           in_place(), in_place(), py::keep_alive<1, 2>(), py::keep_alive<1, 3>())
      .def("range",
           [](const Samples& self) { return py::make_tuple(self.range.low, self.range.high); })
      .def("density", [](const Samples& self, bool adaptive, double alpha, double bandwidth,
                         double low, double high) {
        require(std::isfinite(self.range.width()), "The samples must be finite.");
        require(low < high && low <= self.range.low && self.range.high <= high,
                "The bounds must enclose the samples.");
        require(bandwidth == 0 || is_positive(bandwidth), "bandwidth must be 0 or more.");
        Density density;
        {
          const LongCall unlocked;
          density = estimate_density(self, {adaptive, alpha, bandwidth, {low, high}});
        }
        return py::make_tuple(to_array(density.grid), to_array(density.values),
                              to_array(density.cumulative), density.bandwidth);
      });
}

}  // namespace pycsamp::bindings
