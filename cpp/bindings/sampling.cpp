#include "bindings/engines.hpp"
#include "sampling/gibbs.hpp"

namespace pycsamp::bindings {
namespace {

py::list run_gibbs(const Operator& A, const Array& column_energy, const Array& gram, const Array& y,
                   const Array& noise_variances, const ArrayOf<int>& groups,
                   const std::vector<Array>& tables, bool nonnegative, const Array& start,
                   Index most_members, Index most_rounds, const py::object& callback) {
  const int parts = check_batch(A, column_energy, y, noise_variances);
  require_size("column_energy", column_energy.size(), {A.cols});
  require_size("gram", gram.size(), {0, A.parts * A.cols * A.cols});
  require_size("groups", groups.size(), {0, A.cols});
  require_size("start", start.size(), {0, y.shape(0) * parts * A.cols});
  require(!tables.empty(), "There must be a prior for each group.");
  require_labels(as_span(groups), length(tables));
  require(most_members >= 0, "most_members must be 0 or more.");
  const std::vector<Mixture> priors = to_mixtures(tables);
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

}  // namespace

void bind_sampling(py::module_& module) { module.def("gibbs_sample", run_gibbs); }

}  // namespace pycsamp::bindings
