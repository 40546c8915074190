#include <pybind11/stl.h>

#include "bindings/arrays.hpp"
#include "solvers/amp.hpp"
#include "solvers/omp.hpp"

namespace pycsamp::bindings {
namespace {

py::tuple to_tuple(const Estimate& estimate) {
  return py::make_tuple(to_array(estimate.mean), to_array_or_none(estimate.variance),
                        to_array_or_none(estimate.nonzero));
}

py::tuple to_tuple(const Run& run) {
  static_assert(sizeof(Record) == 4 * sizeof(double));
  const auto& history = run.monitor.history();
  return py::make_tuple(
      static_cast<int>(run.status), to_tuple(run.estimate), run.noise, run.noise_variance,
      to_array({reinterpret_cast<const double*>(history.data()), 4 * length(history)}));
}

py::list run_loop(LinearStep& step, const std::vector<Denoiser*>& denoisers, double tolerance,
                  Index max_iterations, const py::object& callback) {
  Options options{tolerance, max_iterations, nullptr};
  if (!callback.is_none()) {
    options.callback = [&](const std::vector<Run>& runs) {
      const py::gil_scoped_acquire gil;
      py::list means;
      for (const Run& run : runs) means.append(to_array(run.estimate.mean));
      return py::cast<bool>(callback(means));
    };
  }
  std::vector<Run> runs;
  {
    const LongCall unlocked;
    runs = iterate(step, denoisers, options);
  }
  py::list outcomes;
  for (const Run& run : runs) outcomes.append(to_tuple(run));
  return outcomes;
}

// Returns why each pursuit ended, its number of steps, and all their residual energies in a row.
py::tuple run_pursuit(const Operator& A, const Array& column_energy, const Array& y, Index sparsity,
                      const Array& noise_variances, Array x) {
  const Output estimates(x.mutable_data(), x.size());
  std::vector<Pursuit> pursuits;
  {
    const LongCall unlocked;
    pursuits = matching_pursuit(A, as_span(column_energy), as_span(y), y.shape(0),
                                {sparsity, as_span(noise_variances)}, estimates);
  }
  ArrayOf<Index> ends(length(pursuits)), steps(length(pursuits));
  Vector energies;
  for (Index k = 0; k < length(pursuits); ++k) {
    const auto& [end, residual_energy] = pursuits[k];
    ends.mutable_at(k) = static_cast<Index>(end);
    steps.mutable_at(k) = length(residual_energy);
    energies.insert(energies.end(), residual_energy.begin(), residual_energy.end());
  }
  return py::make_tuple(ends, steps, to_array(energies));
}

}  // namespace

void bind_solvers(py::module_& module) {
  py::class_<LinearStep>(module, "LinearStep").def("iterate", run_loop);

  // A step reads its arrays in place, so they must not be converted on the way in.
  py::class_<AmpStep, LinearStep>(module, "AmpStep")
      .def(py::init([](const Operator& A, const Array& column_energy, const Array& y,
                       const Array& noise_variances) {
             return new AmpStep(A, as_span(column_energy), as_span(y), y.shape(0),
                                as_span(noise_variances));
           }),
           py::arg(), py::arg().noconvert(), py::arg().noconvert(), py::arg().noconvert(),
           py::keep_alive<1, 2>(), py::keep_alive<1, 3>(), py::keep_alive<1, 4>(),
           py::keep_alive<1, 5>())
      .def("resume", [](AmpStep& step, Index signal, const AmpStep& earlier, Index its_signal) {
        step.states.at(signal) = earlier.states.at(its_signal);
      });

  module.def("matching_pursuit", run_pursuit);

  module.def("denoise", [](Denoiser& denoiser, const Array& u, const Array& c, int parts) {
    const Vector values = to_vector(u), noise = to_vector(c);
    Estimate estimate;
    {
      const LongCall unlocked;
      estimate = denoise_alone(denoiser, {values, noise, parts});
    }
    return py::make_tuple(to_tuple(estimate), to_array(estimate.slope));
  });
}

}  // namespace pycsamp::bindings
