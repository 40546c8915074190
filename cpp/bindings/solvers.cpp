#include <pybind11/stl.h>

#include "bindings/arrays.hpp"
#include "denoisers/joint.hpp"
#include "passing/amp.hpp"
#include "passing/iterative_vamp.hpp"
#include "passing/vamp.hpp"
#include "pursuit/omp.hpp"
#include "sampling/gibbs.hpp"

namespace pycsamp::bindings {
namespace {

py::tuple to_tuple(const Estimate& estimate) {
  return py::make_tuple(to_array(estimate.mean), to_array_or_none(estimate.variance),
                        to_array_or_none(estimate.nonzero));
}

py::tuple to_tuple(Status status, const Estimate& estimate, double noise, double noise_variance,
                   const std::vector<Record>& history) {
  static_assert(sizeof(Record) == 4 * sizeof(double));
  return py::make_tuple(
      static_cast<int>(status), to_tuple(estimate), noise, noise_variance,
      to_array({reinterpret_cast<const double*>(history.data()), 4 * length(history)}));
}

// Shows each signal's estimate to a Python function, which may be None and must outlive the result.
template <class Signal>
std::function<bool(const std::vector<Signal>&)> watching(const py::object& callback) {
  if (callback.is_none()) return nullptr;
  return [&callback](const std::vector<Signal>& signals) {
    const py::gil_scoped_acquire gil;
    py::list means;
    for (const Signal& signal : signals) means.append(to_array(signal.estimate.mean));
    return py::cast<bool>(callback(means));
  };
}

py::list run_loop(LinearStep& step, const std::vector<Denoiser*>& denoisers, double tolerance,
                  Index max_iterations, const py::object& callback, JointPrior* joint) {
  Options options{tolerance, max_iterations, nullptr, watching<Run>(callback)};
  if (joint != nullptr) options.couple = [joint](const auto& data) { joint->observe(data); };
  std::vector<Run> runs;
  {
    const LongCall unlocked;
    runs = iterate(step, denoisers, options);
  }
  py::list outcomes;
  for (const Run& run : runs) {
    outcomes.append(
        to_tuple(run.status, run.estimate, run.noise, run.noise_variance, run.monitor.history()));
  }
  return outcomes;
}

py::list run_gibbs(const Operator& A, const Array& column_energy, const Array& gram, const Array& y,
                   const Array& noise_variances, const ArrayOf<int>& groups,
                   const std::vector<Array>& tables, bool nonnegative, const Array& start,
                   Index most_members, Index most_rounds, const py::object& callback) {
  std::vector<Mixture> priors;
  for (const Array& table : tables) priors.push_back(to_mixture(table));
  const GibbsProblem problem{A,           as_span(column_energy),   as_span(gram),   as_span(y),
                             y.shape(0),  as_span(noise_variances), as_span(groups), priors,
                             nonnegative, as_span(start),           most_members};
  std::vector<GibbsResult> results;
  {
    const LongCall unlocked;
    results = gibbs_sample(problem, most_rounds, watching<GibbsResult>(callback));
  }
  py::list outcomes;
  for (const auto& [status, estimate, noise, learned, history] : results) {
    py::list learned_tables;
    for (const Mixture& prior : learned) learned_tables.append(to_table(prior));
    outcomes.append(
        py::make_tuple(to_tuple(status, estimate, noise, noise, history), learned_tables));
  }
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

  py::class_<AmpStep, LinearStep>(module, "AmpStep")
      .def(py::init([](const Operator& A, const Array& column_energy, const Array& y,
                       const Array& noise_variances) {
             return new AmpStep(A, as_span(column_energy), as_span(y), y.shape(0),
                                as_span(noise_variances));
           }),
           py::arg(), in_place(), in_place(), in_place(), py::keep_alive<1, 2>(),
           py::keep_alive<1, 3>(), py::keep_alive<1, 4>(), py::keep_alive<1, 5>())
      .def("resume", [](AmpStep& step, Index signal, const AmpStep& earlier, Index its_signal) {
        step.states.at(signal) = earlier.states.at(its_signal);
      });

  py::class_<VampStep, LinearStep>(module, "VampStep")
      .def(py::init([](const Operator& A, const Array& column_energy, const Array& y,
                       const Array& noise_variances, const Array& row_energy, Index left_out,
                       const Array& left_out_energy) {
             return new VampStep(A, as_span(column_energy),
                                 {as_span(row_energy), left_out, as_span(left_out_energy)},
                                 as_span(y), y.shape(0), as_span(noise_variances));
           }),
           py::arg(), in_place(), in_place(), in_place(), py::arg(), py::arg(), in_place(),
           py::keep_alive<1, 2>(), py::keep_alive<1, 3>(), py::keep_alive<1, 4>(),
           py::keep_alive<1, 5>(), py::keep_alive<1, 8>());

  py::class_<IterativeVampStep, LinearStep>(module, "IterativeVampStep")
      .def(py::init([](const Operator& A, const Array& column_energy, const Array& y,
                       const Array& noise_variances, const ArrayOf<int>& classes, int mixing) {
             const LongCall unlocked;
             return new IterativeVampStep(A, as_span(column_energy), as_span(classes),
                                          static_cast<Mixing>(mixing), as_span(y), y.shape(0),
                                          as_span(noise_variances));
           }),
           py::arg(), py::arg(), in_place(), in_place(), py::arg(), py::arg(),
           py::keep_alive<1, 2>(), py::keep_alive<1, 4>(), py::keep_alive<1, 5>());

  module.def("gibbs_sample", run_gibbs);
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
