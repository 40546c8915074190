#include <pybind11/stl.h>

#include "bindings/arrays.hpp"
#include "channels/function.hpp"
#include "channels/gaussian.hpp"
#include "channels/interval.hpp"
#include "channels/outliers.hpp"
#include "passing/generalised_vamp.hpp"

namespace pycsamp::bindings {
namespace {

FunctionChannel* calling(double power, py::function learn, py::function posterior) {
  return new FunctionChannel(
      power,
      [learn](Input p, Input v) {
        const py::gil_scoped_acquire gil;
        learn(to_array(p), to_array(v));
      },
      [posterior](Input p, Input v) {
        const py::gil_scoped_acquire gil;
        const py::tuple answer = posterior(to_array(p), to_array(v));
        return std::pair(to_vector(answer[0]), to_vector(answer[1]));
      });
}

}  // namespace

void bind_channels(py::module_& module) {
  py::class_<Channel>(module, "Channel")
      .def("noise_variance", &Channel::noise_variance)
      .def("score", [](const Channel& channel, const Array& p, const Array& v) {
        Vector slope(p.size()), curvature(p.size());
        channel.score(to_vector(p), to_vector(v), slope, curvature);
        return py::make_tuple(to_array(slope), to_array(curvature));
      });
  py::class_<GaussianChannel, Channel>(module, "GaussianChannel")
      .def(py::init([](const Array& y, const Array& variances) {
        return new GaussianChannel(to_vector(y), to_vector(variances));
      }));
  py::class_<IntervalChannel, Channel>(module, "IntervalChannel")
      .def(py::init([](const Array& low, const Array& high, double noise_variance, double power) {
        return new IntervalChannel(to_vector(low), to_vector(high), noise_variance, power);
      }));
  py::class_<OutlierChannel, Channel>(module, "OutlierChannel")
      .def(py::init([](const Array& y, const Array& table) {
        return new OutlierChannel(to_vector(y), to_mixture(table));
      }))
      .def("noise", [](const OutlierChannel& self) { return to_table(self.noise()); })
      .def("outlier_probability",
           [](const OutlierChannel& self) { return to_array(self.outlier_probability()); });
  py::class_<FunctionChannel, Channel>(module, "FunctionChannel", py::dynamic_attr())
      .def(py::init(&calling));

  py::class_<GampStep, LinearStep>(module, "GampStep")
      .def(
          py::init([](const Operator& A, const Array& column_energy, std::vector<Channel*> channels,
                      int parts, bool scale_free, const Operator* squared) {
            return new GampStep(A, squared, as_span(column_energy), {channels, parts, scale_free});
          }),
          py::arg(), in_place(), py::arg(), py::arg(), py::arg(), py::arg(), py::keep_alive<1, 2>(),
          py::keep_alive<1, 3>(), py::keep_alive<1, 4>(), py::keep_alive<1, 7>());

  py::class_<GeneralisedVampStep, LinearStep>(module, "GeneralisedVampStep")
      .def(
          py::init([](const Operator& A, const Array& column_energy, std::vector<Channel*> channels,
                      int parts, bool scale_free, const ArrayOf<int>& classes) {
            const LongCall unlocked;
            return new GeneralisedVampStep(A, as_span(column_energy), as_span(classes),
                                           {channels, parts, scale_free});
          }),
          py::keep_alive<1, 2>(), py::keep_alive<1, 4>())
      .def("pseudo_measurements", [](const GeneralisedVampStep& self) {
        return py::make_tuple(to_array(self.pseudo_measurements()),
                              to_array(self.pseudo_variances()));
      });
}

}  // namespace pycsamp::bindings
