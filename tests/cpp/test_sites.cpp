#include <doctest.h>

#include "draws.hpp"
#include "runtime/thread_pool.hpp"
#include "sites/sites.hpp"

using namespace pycsamp;
using namespace pycsamp::testing;

namespace {

Vector unit_ones(Index rows) { return Vector(rows, 1 / std::sqrt(rows)); }

// The product of column j with z, once the column is centred and has a norm of 1.
double centred_product(const RandomMatrix& A, Index j, const Vector& z) {
  double mean = 0, energy = 0, product = 0;
  for (Index i = 0; i < A.rows; ++i) mean += A.entries[i * A.cols + j] / A.rows;
  for (Index i = 0; i < A.rows; ++i) {
    const double entry = A.entries[i * A.cols + j] - mean;
    energy += entry * entry, product += entry * z[i];
  }
  return product / std::sqrt(energy);
}

}  // namespace

TEST_CASE("columns of bytes, floats and sparse entries are centred and normalised alike") {
  RandomMatrix A{71, 133};
  for (double& entry : A.entries) entry = std::round(10 * entry);
  const std::vector<std::int8_t> bytes(A.entries.begin(), A.entries.end());
  std::vector<std::int64_t> starts{0};
  std::vector<std::int32_t> places;
  Vector values;
  for (Index j = 0; j < A.cols; ++j) {
    for (int i = 0; i < A.rows; ++i) {
      if (const double entry = A.entries[i * A.cols + j])
        places.push_back(i), values.push_back(entry);
    }
    starts.push_back(length(places));
  }
  const Vector ones = unit_ones(A.rows), z = normal(A.rows, 1);
  const SiteColumns forms[] = {
      {A.view(), ones},
      {MatrixView{bytes.data(), EntryType::int8, A.rows, A.cols, A.cols, 1}, ones},
      {SparseView{A.rows, starts, places, values}, ones}};
  for (const SiteColumns& columns : forms) {
    ProjectedVector vector = columns.zeros();
    std::copy(z.begin(), z.end(), vector.values.begin());
    columns.project(vector);
    for (const Index j : {0, 64, 132}) {
      const double before = columns.dot(j, vector);
      CHECK(before == doctest::Approx(centred_product(A, j, z)).epsilon(1e-3));
      ProjectedVector moved = vector;
      columns.add(j, 2, moved);
      CHECK(columns.dot(j, moved) == doctest::Approx(before + 2).epsilon(1e-4));
    }
  }
}

TEST_CASE("one-site chains share an effect between twins, with the same bits on any threads") {
  RandomMatrix A{150, 60};
  for (Index i = 0; i < A.rows; ++i) A.entries[i * A.cols + 41] = A.entries[i * A.cols + 3];
  Vector y = normal(A.rows, 2);
  for (Index i = 0; i < A.rows; ++i) y[i] += 12 * A.entries[i * A.cols + 3];
  const SiteColumns columns(A.view(), unit_ones(A.rows));
  for (const bool signs : {false, true}) {
    const SiteProblem problem{columns, y, signs, 0, 0.02, 100, 32};
    const int threads = thread_count();
    set_thread_count(1);
    const SiteResult alone = sample_sites(problem, nullptr);
    set_thread_count(3);
    const SiteResult shared = sample_sites(problem, nullptr);
    set_thread_count(threads);
    CHECK(alone.status == Status::converged);
    CHECK(alone.estimate.mean == shared.estimate.mean);
    for (const Index twin : {3, 41}) CHECK(std::abs(alone.estimate.nonzero[twin] - 0.5) < 0.15);
  }
}
