#include <doctest.h>

#include "denoisers/learned_mixture.hpp"
#include "draws.hpp"
#include "operators/dense.hpp"
#include "passing/amp.hpp"
#include "pursuit/omp.hpp"

using namespace pycsamp;
using namespace pycsamp::testing;

namespace {

Run solve(const RandomMatrix& A, const Vector& y) {
  const DenseOperator dense(A.view());
  AmpStep step(dense, dense.column_energy(), y, 1, {});
  LearnedMixture learner(0.5);
  return std::move(iterate(step, {&learner}, {})[0]);
}

}  // namespace

TEST_CASE("AMP recovers a noiseless signal far beyond the precision of the packed copy") {
  const RandomMatrix A{403, 801};
  const Vector x = sparse(801, 1);
  const Run run = solve(A, A.times(x));
  CHECK(run.status == Status::converged);
  CHECK(error_db(run.estimate.mean, x) < -160);
}

TEST_CASE("AMP reports divergence on a matrix with a large mean") {
  RandomMatrix A{100, 200};
  for (double& entry : A.entries) entry += 1;
  CHECK(solve(A, A.times(sparse(200, 1))).status == Status::diverged);
}

TEST_CASE("OMP fits a sparse signal exactly, alone and in a batch") {
  for (const auto& [m, n, signals] : {std::tuple<Index, Index, Index>{501, 803, 1}, {61, 90, 70}}) {
    const RandomMatrix A{m, n};
    const DenseOperator dense(A.view());
    Vector x, y, estimates(signals * n);
    for (Index k = 0; k < signals; ++k) {
      const Vector one = sparse(n, k), measured = A.times(one);
      x.insert(x.end(), one.begin(), one.end()),
          y.insert(y.end(), measured.begin(), measured.end());
    }
    matching_pursuit(dense, dense.column_energy(), y, signals, {m / 2, {}}, estimates);
    CHECK(error_db(estimates, x) < -250);
  }
}
