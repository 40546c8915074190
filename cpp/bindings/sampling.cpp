#include <tuple>

#include "bindings/engines.hpp"
#include "sampling/gibbs.hpp"
#include "sampling/selection.hpp"

namespace pycsamp::bindings {
namespace {

// The fields of Spectrum and of GibbsLimits, in their order.
using SpectrumFields = std::tuple<double, double, Array, Array, Array, Array, Array>;
using LimitFields = std::tuple<Index, Index, Index, double>;

Spectrum to_spectrum(const SpectrumFields& fields, const Operator& A, Index signals, int parts) {
  const auto& [exponent, resolution, weights, eigenvalues, rotated, rotated_y, outside] = fields;
  const Index rank = eigenvalues.size();
  require(exponent >= 0 && exponent <= 1, "The exponent of a spectrum must be from 0 to 1.");
  require(resolution > 1e-100 && resolution < 1, "The resolution must be between 1e-100 and 1.");
  require_size("weights", weights.size(), {A.cols});
  require_size("rotated", rotated.size(), {A.parts * rank * A.cols});
  require_size("rotated_y", rotated_y.size(), {parts * rank * signals});
  require_size("outside", outside.size(), {signals});
  return {exponent,         resolution,         as_span(weights), as_span(eigenvalues),
          as_span(rotated), as_span(rotated_y), as_span(outside)};
}

bool share_labels(const Mixture& one, const Mixture& other) {
  return std::equal(one.begin(), one.end(), other.begin(), other.end(),
                    [](const Component& a, const Component& b) {
                      return (a.variance == 0) == (b.variance == 0);
                    });
}

std::vector<std::vector<Mixture>> to_priors(const std::vector<std::vector<Array>>& tables,
                                            Index signals, Index groups) {
  require_size("priors", length(tables), {signals});
  std::vector<std::vector<Mixture>> priors;
  for (const std::vector<Array>& own : tables) {
    require(groups > 0 && length(own) == groups, "There must be a prior for each group.");
    priors.push_back(to_mixtures(own));
    require(std::equal(priors[0].begin(), priors[0].end(), priors.back().begin(), share_labels),
            "The signals' priors must have like components.");
  }
  return priors;
}

py::list run_gibbs(const Operator& A, const Array& column_energy, const Array& gram, const Array& y,
                   const Array& noise_variances, bool noise_may_be_larger,
                   const ArrayOf<int>& groups, const std::vector<std::vector<Array>>& tables,
                   const std::vector<bool>& nonnegative, const std::vector<SpectrumFields>& spectra,
                   const std::vector<Array>& starts, const LimitFields& limits,
                   const py::object& callback) {
  const int parts = check_batch(A, column_energy, y, noise_variances);
  const Index signals = y.shape(0);
  require_size("column_energy", column_energy.size(), {A.cols});
  require_size("gram", gram.size(), {0, A.parts * A.cols * A.cols});
  require_size("groups", groups.size(), {0, A.cols});
  require_labels(as_span(groups), length(nonnegative));
  const auto [members, rounds, draws, work] = limits;
  require(members >= 0 && draws >= 0 && work > 0, "The limits must be positive.");
  GibbsProblem problem{A,
                       as_span(column_energy),
                       as_span(gram),
                       as_span(y),
                       signals,
                       as_span(noise_variances),
                       as_span(groups),
                       to_priors(tables, signals, length(nonnegative)),
                       nonnegative,
                       {},
                       {},
                       {members, rounds, draws, work},
                       noise_may_be_larger};
  for (const SpectrumFields& one : spectra)
    problem.spectra.push_back(to_spectrum(one, A, signals, parts));
  for (const Array& start : starts) {
    require_size("start", start.size(), {0, signals * parts * A.cols});
    problem.starts.push_back(as_span(start));
  }
  std::vector<GibbsResult> results;
  {
    const LongCall unlocked;
    results = gibbs_sample(problem, watching<GibbsResult>(callback));
  }
  py::list outcomes;
  for (const GibbsResult& one : results) {
    py::list learned;
    for (const Mixture& prior : one.priors) learned.append(to_table(prior));
    const double noise = one.noise_variance;
    outcomes.append(py::make_tuple(
        to_tuple(one.status, one.estimate, noise, noise, one.history), learned,
        to_array(one.exponents), to_array(one.draws),
        py::make_tuple(to_indices(one.support_starts), to_indices(one.support_entries)),
        one.crowded));
  }
  return outcomes;
}

py::tuple run_selection(const Operator& A, const Array& column_energy, const Array& gram,
                        const Array& y, const ArrayOf<int>& positive, Index steps, Index patience) {
  check_batch(A, column_energy, y, Array(0));
  require_size("column_energy", column_energy.size(), {A.cols});
  require_size("gram", gram.size(), {0, A.parts * A.cols * A.cols});
  require_size("positive", positive.size(), {A.cols});
  require(steps <= A.cols && patience <= 1 << 30, "There are too many steps.");
  Selection found;
  {
    const LongCall unlocked;
    found = select_forward({A, as_span(column_energy), as_span(gram), as_span(y), y.shape(0),
                            as_span(positive), steps, patience});
  }
  return py::make_tuple(to_array(found.best), to_array(found.longest), found.size, found.left);
}

}  // namespace

void bind_sampling(py::module_& module) {
  module.def("gibbs_sample", run_gibbs);
  module.def("select_forward", run_selection);
}

}  // namespace pycsamp::bindings
