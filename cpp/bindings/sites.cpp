#include "sites/sites.hpp"

#include "bindings/engines.hpp"
#include "bindings/matrices.hpp"

namespace pycsamp::bindings {
namespace {

void require_directions(const Array& directions, Index rows) {
  require(directions.ndim() == 2 && directions.shape(1) == rows && directions.shape(0) < rows,
          "directions must be fewer than the rows of A, and as long as its columns.");
}

SiteColumns* dense_columns(const py::array& A, const Array& directions) {
  require(A.dtype().kind() != 'c', "A must be real.");
  const MatrixView view = to_view(A);
  require_directions(directions, view.rows);
  const LongCall unlocked;
  return new SiteColumns(view, as_span(directions));
}

SiteColumns* sparse_columns(Index rows, const ArrayOf<std::int64_t>& starts,
                            const ArrayOf<std::int32_t>& places, const Array& values,
                            const Array& directions) {
  require_compressed(rows, starts, places, values);
  require_directions(directions, rows);
  return new SiteColumns(SparseView{rows, as_span(starts), as_span(places), as_span(values)},
                         as_span(directions));
}

py::tuple run_sites(const SiteColumns& A, const Array& y, bool signs, double noise_variance,
                    double least_noise, Index rounds, Index draws, const py::object& callback) {
  require_size("y", y.size(), {A.rows});
  const Vector values = to_vector(y);
  double energy = 0;
  for (const double value : values) energy += value * value;
  require(signs || is_positive(energy), "y must be finite, and not zero throughout.");
  require(noise_variance == 0 || (is_positive(noise_variance) && !signs),
          "noise_variance must be positive or 0, and 0 under signs.");
  require(std::any_of(A.norms().begin(), A.norms().end(), is_positive), "A has no column left.");
  const SiteProblem problem{A, values, signs, noise_variance, least_noise, rounds, draws};
  SiteResult result;
  {
    const LongCall unlocked;
    result = sample_sites(problem, watching<SiteResult>(callback));
  }
  const double noise = result.noise_variance;
  return py::make_tuple(
      to_tuple(result.status, result.estimate, noise, noise, result.history),
      to_table(result.prior), to_array(result.draws),
      py::make_tuple(to_indices(result.support_starts), to_indices(result.support_entries)),
      result.mostly_dense, result.given_up);
}

}  // namespace

void bind_sites(py::module_& module) {
  py::class_<SiteColumns>(module, "SiteColumns")
      .def(py::init(&dense_columns))
      .def(py::init(&sparse_columns))
      .def("norms", [](const SiteColumns& A) { return to_array(A.norms()); });
  module.def("sample_sites", run_sites);
}

}  // namespace pycsamp::bindings
