#include "bindings/arrays.hpp"
#include "denoisers/function.hpp"
#include "denoisers/laplace.hpp"
#include "denoisers/learned_mixture.hpp"
#include "denoisers/soft_threshold.hpp"
#include "denoisers/tweedie.hpp"

namespace pycsamp::bindings {
namespace {

// In Python a mixture is a table with the columns weight, real mean, imaginary mean and variance.
Mixture to_mixture(const Array& table) {
  Mixture mixture;
  for (const double* row = table.data(); row < table.data() + table.size(); row += 4) {
    mixture.push_back({row[0], {row[1], row[2]}, row[3]});
  }
  return mixture;
}

Array to_table(const Mixture& mixture) {
  Array table({length(mixture), Index{4}});
  double* cell = table.mutable_data();
  for (const auto& [weight, mean, variance] : mixture) {
    for (const double value : {weight, mean.real(), mean.imag(), variance}) *cell++ = value;
  }
  return table;
}

FunctionDenoiser::Function calling(py::function function) {
  return [function = std::move(function)](const PseudoData& data, Estimate& estimate) {
    const py::gil_scoped_acquire gil;
    const py::tuple answer = function(to_array(data.u), to_array(data.c));
    estimate.mean = to_vector(answer[0]);
    if (!answer[1].is_none()) estimate.slope = to_vector(answer[1]);
  };
}

}  // namespace

void bind_denoisers(py::module_& module) {
  py::class_<Denoiser>(module, "Denoiser");
  py::class_<SoftThreshold, Denoiser>(module, "SoftThreshold").def(py::init<double>());
  py::class_<LaplaceDenoiser, Denoiser>(module, "LaplaceDenoiser").def(py::init<double>());
  py::class_<MixtureDenoiser, Denoiser>(module, "MixtureDenoiser")
      .def(py::init([](const Array& table) { return new MixtureDenoiser(to_mixture(table)); }));
  py::class_<LearnedMixture, Denoiser>(module, "LearnedMixture")
      .def(py::init([](double ratio, bool symmetric, int order) {
        return new LearnedMixture(ratio, {symmetric, order});
      }))
      .def("prior", [](const LearnedMixture& learner) { return to_table(learner.prior()); });
  py::class_<KernelDenoiser, Denoiser>(module, "KernelDenoiser").def(py::init<double>());
  py::class_<HistogramDenoiser, Denoiser>(module, "HistogramDenoiser")
      .def(py::init([](double width, Index bins, bool adaptive, int shifts) {
        return new HistogramDenoiser({width, bins, adaptive, shifts});
      }));
  py::class_<FunctionDenoiser, Denoiser>(module, "FunctionDenoiser")
      .def(py::init([](py::function f) { return new FunctionDenoiser(calling(std::move(f))); }));
}

}  // namespace pycsamp::bindings
