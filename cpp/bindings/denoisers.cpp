#include <pybind11/stl.h>

#include "bindings/arrays.hpp"
#include "denoisers/function.hpp"
#include "denoisers/grouped.hpp"
#include "denoisers/joint.hpp"
#include "denoisers/laplace.hpp"
#include "denoisers/learned_mixture.hpp"
#include "denoisers/soft_threshold.hpp"
#include "denoisers/tweedie.hpp"

namespace pycsamp::bindings {
namespace {

FunctionDenoiser::Function calling(py::function function) {
  return [function = std::move(function)](const PseudoData& data, Estimate& estimate) {
    const py::gil_scoped_acquire gil;
    const py::tuple answer = function(to_array(data.u), to_array(data.c));
    estimate.mean = to_vector(answer[0]);
    Index place = 1;
    for (Vector* field : {&estimate.slope, &estimate.variance, &estimate.nonzero}) {
      const py::object values = answer[place++];
      *field = values.is_none() ? Vector() : to_vector(values);
    }
  };
}

}  // namespace

void bind_denoisers(py::module_& module) {
  py::class_<Denoiser>(module, "Denoiser");
  py::class_<SoftThreshold, Denoiser>(module, "SoftThreshold").def(py::init<double>());
  py::class_<LaplaceDenoiser, Denoiser>(module, "LaplaceDenoiser").def(py::init<double>());
  py::class_<MixtureDenoiser, Denoiser>(module, "MixtureDenoiser")
      .def(py::init([](const Array& table, bool nonnegative) {
        return new MixtureDenoiser(to_mixture(table), nonnegative);
      }));
  py::class_<LearnedMixture, Denoiser>(module, "LearnedMixture")
      .def(py::init([](double ratio, bool symmetric, int order, bool nonnegative) {
        return new LearnedMixture(ratio, {symmetric, order, nonnegative});
      }))
      .def("prior", [](const LearnedMixture& learner) { return to_table(learner.prior()); });
  py::class_<KernelDenoiser, Denoiser>(module, "KernelDenoiser").def(py::init<double>());
  py::class_<HistogramDenoiser, Denoiser>(module, "HistogramDenoiser")
      .def(py::init([](double width, Index bins, bool adaptive, int shifts, bool any_width) {
        return new HistogramDenoiser({width, bins, adaptive, shifts, any_width});
      }));
  py::class_<GroupedDenoiser, Denoiser>(module, "GroupedDenoiser", py::dynamic_attr())
      .def(py::init([](const ArrayOf<int>& groups, const std::vector<Denoiser*>& denoisers) {
             return new GroupedDenoiser(as_span(groups), denoisers);
           }),
           py::keep_alive<1, 3>());
  py::class_<JointPrior>(module, "JointPrior")
      .def(py::init([](Index signals, const std::vector<Array>& tables) {
        std::vector<Mixture> priors;
        for (const Array& table : tables) priors.push_back(to_mixture(table));
        return new JointPrior(signals, priors);
      }))
      .def("denoiser", &JointPrior::denoiser, py::return_value_policy::reference_internal)
      .def("prior",
           [](const JointPrior& self, Index signal) { return to_table(self.prior(signal)); });
  py::class_<FunctionDenoiser, Denoiser>(module, "FunctionDenoiser")
      .def(py::init([](py::function f) { return new FunctionDenoiser(calling(std::move(f))); }));
}

}  // namespace pycsamp::bindings
