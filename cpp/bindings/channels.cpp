#include "bindings/arrays.hpp"
#include "channels/function.hpp"
#include "channels/gaussian.hpp"
#include "channels/interval.hpp"
#include "channels/magnitude.hpp"
#include "channels/outliers.hpp"
#include "channels/poisson.hpp"

namespace pycsamp::bindings {
namespace {

FunctionChannel* calling(double power, py::function learn, py::function posterior) {
  return new FunctionChannel(
      power,
      [learn](Input p, Input v) { with_gil([&] { call(learn, to_array(p), to_array(v)); }); },
      [posterior](Input p, Input v) {
        std::pair<Vector, Vector> moments;
        with_gil([&] {
          const auto answer =
              as_tuple("The posterior", call(posterior, to_array(p), to_array(v)), 2);
          moments = {to_vector("The posterior mean", answer[0], p.size()),
                     to_vector("The posterior variance", answer[1], p.size())};
        });
        return moments;
      });
}

}  // namespace

void bind_channels(py::module_& module) {
  py::class_<Channel>(module, "Channel")
      .def("noise_variance", &Channel::noise_variance)
      .def("learn",
           [](Channel& channel, const Array& p, const Array& v) {
             require(channel.accepts(p.size()), "p does not suit the channel's measurements.");
             require_size("v", v.size(), {p.size()});
             channel.learn(to_vector(p), to_vector(v));
           })
      .def("score", [](const Channel& channel, const Array& p, const Array& v) {
        require(channel.accepts(p.size()), "p does not suit the channel's measurements.");
        require_size("v", v.size(), {p.size()});
        Vector slope(p.size()), curvature(p.size());
        channel.score(to_vector(p), to_vector(v), slope, curvature);
        return py::make_tuple(to_array(slope), to_array(curvature));
      });
  py::class_<GaussianChannel, Channel>(module, "GaussianChannel")
      .def(py::init([](const Array& y, const Array& variances) {
        require(y.size() > 0, "y is empty.");
        require_size("variances", variances.size(), {0, y.size()});
        return new GaussianChannel(to_vector(y), to_vector(variances));
      }));
  py::class_<IntervalChannel, Channel>(module, "IntervalChannel")
      .def(py::init([](const Array& low, const Array& high, double noise_variance, double power) {
        require_size("high", high.size(), {low.size()});
        return new IntervalChannel(to_vector(low), to_vector(high), noise_variance, power);
      }));
  py::class_<PoissonChannel, Channel>(module, "PoissonChannel")
      .def(py::init([](const Array& counts, const Array& background, double power) {
        require(counts.size() > 0, "y is empty.");
        require_size("background", background.size(), {counts.size()});
        return new PoissonChannel(to_vector(counts), to_vector(background), power);
      }));
  py::class_<MagnitudeChannel, Channel>(module, "MagnitudeChannel")
      .def(py::init([](const Array& y, const Array& start, double noise_variance) {
        require(y.size() > 0, "y is empty.");
        require_size("start", start.size(), {y.size(), 2 * y.size()});
        return new MagnitudeChannel(to_vector(y), to_vector(start), noise_variance);
      }));
  py::class_<OutlierChannel, Channel>(module, "OutlierChannel")
      .def(py::init([](const Array& y, const Array& table) {
        require(y.size() > 0, "y is empty.");
        const Mixture noise = to_mixture(table);
        require_size("The mixture of the noise", length(noise), {0, 2});
        return new OutlierChannel(to_vector(y), noise);
      }))
      .def("noise", [](const OutlierChannel& self) { return to_table(self.noise()); })
      .def("outlier_probability",
           [](const OutlierChannel& self) { return to_array(self.outlier_probability()); });
  py::class_<FunctionChannel, Channel>(module, "FunctionChannel", py::dynamic_attr())
      .def(py::init(&calling));
}

}  // namespace pycsamp::bindings
