#include "bindings/engines.hpp"
#include "variances/learned_variances.hpp"

namespace pycsamp::bindings {
namespace {

void require_grid(const Grid& grid, Index n) {
  double cells = 1;
  for (const Index axis : grid) cells *= std::max<Index>(axis, 0);
  require(cells == n, "The grid must have one cell for each column.");
}

py::list run_variances(const Operator& A, bool factorise, const Array& column_energy,
                       const Array& y, const Array& noise_variances, const ArrayOf<int>& groups,
                       const std::vector<std::vector<Denoiser*>>& priors,
                       const std::vector<bool>& nonnegative, const Grid& grid, bool from_lasso,
                       double tolerance, Index most_rounds, Index draws,
                       const py::object& callback) {
  const int parts = check_batch(A, column_energy, y, noise_variances);
  require_size("column_energy", column_energy.size(), {A.cols});
  require_size("groups", groups.size(), {0, A.cols});
  require_size("nonnegative", length(nonnegative), {length(priors)});
  require(!priors.empty(), "There must be a list of priors for each group.");
  require_labels(as_span(groups), length(priors));
  const bool clustered = !grid.empty();
  if (clustered) require_grid(grid, A.cols);
  require(draws >= 0, "draws must be 0 or more.");
  std::vector<Index> sizes(priors.size());
  for (Index j = 0; j < A.cols; ++j) ++sizes[groups.size() ? groups.data()[j] : 0];
  for (Index h = 0; h < length(priors); ++h) {
    require(sizes[h] > 0, "A group must not be empty.");
    require(parts == 1 || !nonnegative[h], "A complex x cannot be nonnegative.");
    require_size("A group's priors", length(priors[h]), {0, y.shape(0)});
    for (const Denoiser* prior : priors[h]) {
      require(prior && prior->accepts(sizes[h], parts), "A prior does not suit its group.");
    }
  }
  std::vector<VariancesResult> results;
  {
    const LongCall unlocked;
    const auto written = factorise ? write_out(A) : nullptr;
    const VariancesProblem problem{A,
                                   written.get(),
                                   as_span(column_energy),
                                   as_span(y),
                                   y.shape(0),
                                   as_span(noise_variances),
                                   as_span(groups),
                                   priors,
                                   nonnegative,
                                   clustered ? grid : Grid{A.cols},
                                   from_lasso ? Start::lasso : Start::flat,
                                   clustered};
    results = learn_variances(problem, tolerance, most_rounds, draws,
                              watching<VariancesResult>(callback));
  }
  py::list outcomes;
  for (const auto& [status, estimate, model, errors, learned, history, found_clusters] : results) {
    py::list tables;
    for (const Mixture& prior : learned) tables.append(to_table(prior));
    outcomes.append(py::make_tuple(to_tuple(status, estimate, model.noise, model.noise, history),
                                   tables, to_array(model.variance), to_array(errors),
                                   found_clusters));
  }
  return outcomes;
}

Array draw_errors(const Operator& A, bool factorise, const Array& column_energy, int parts,
                  const Array& variances, double noise, Index count, std::uint64_t seed) {
  require_parts(parts);
  require(parts >= A.parts, "Under a complex A, x is complex.");
  require_column_energy(A, column_energy.size());
  require_size("variances", variances.size(), {A.cols});
  require(is_positive(noise) && count >= 0, "noise must be above 0, and count 0 or more.");
  const GaussianModel model{Vector(parts * A.cols), to_vector(variances), noise};
  const Vector y(parts * A.rows);
  Vector errors;
  {
    const LongCall unlocked;
    const auto written = factorise ? write_out(A) : nullptr;
    const auto solver = written ? cholesky_solver(*written, y)
                                : conjugate_solver(A, as_span(column_energy), y, {A.cols});
    errors = solver->errors(model, count, seed);
  }
  return to_array(errors);
}

}  // namespace

void bind_variances(py::module_& module) {
  module.def("learn_variances", run_variances);
  module.def("gaussian_errors", draw_errors);
}

}  // namespace pycsamp::bindings
