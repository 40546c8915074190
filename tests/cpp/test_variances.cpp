// The sizes are odd, to reach the ends of the vectorised loops and of the panels.

#include <doctest.h>

#include "draws.hpp"
#include "operators/dense.hpp"
#include "runtime/thread_pool.hpp"
#include "variances/learned_variances.hpp"

using namespace pycsamp;
using namespace pycsamp::testing;

namespace {

constexpr Index kCols = 203, kWideRows = 101, kTallRows = 211;
constexpr double kDeviation = 0.003;  // Of the noise: about 40 dB below the measurements.

struct Measured {
  explicit Measured(Index rows) : matrix{rows, kCols}, A(matrix.view()), y(matrix.times(x)) {
    set_thread_count(3);
    const Vector noise = normal(rows, 11, kDeviation);
    for (Index i = 0; i < rows; ++i) y[i] += noise[i];
  }

  RandomMatrix matrix;
  DenseOperator A;
  Vector x = sparse(kCols, 1), y, energy = A.column_energy();
};

}  // namespace

TEST_CASE("Pooling sums the other cells, with a width for each axis") {
  const Grid grid{3, 4, 5};
  const Widths widths{2, 0, 0.5};
  const Vector values = normal(60, 1), pooled = pool_neighbours(grid, widths, values);
  for (Index j = 0; j < 60; ++j) {
    double sum = 0;
    for (Index i = 0; i < 60; ++i) {
      if (i == j || i / 5 % 4 != j / 5 % 4) continue;
      sum += values[i] * std::exp(-std::abs(i / 20 - j / 20) / 2.0 - std::abs(i % 5 - j % 5) / 0.5);
    }
    CHECK(pooled[j] == doctest::Approx(sum));
  }
}

TEST_CASE("Both Gaussian solvers meet the normal equations") {
  for (const Index rows : {kWideRows, kTallRows}) {
    const Measured problem(rows);
    GaussianModel model{normal(kCols, 2, 0.1), normal(kCols, 3), 0.01};
    for (double& variance : model.variance) variance = 0.01 * std::exp(variance);
    const auto written = write_out(problem.A);
    for (const bool exact : {true, false}) {
      const auto solver = exact ? cholesky_solver(*written, problem.y)
                                : conjugate_solver(problem.A, problem.energy, problem.y, {kCols});
      GaussianAnswer answer;
      solver->solve(model, true, answer);
      Vector residual = problem.matrix.times(answer.mean);
      for (Index i = 0; i < rows; ++i) residual[i] = (problem.y[i] - residual[i]) / model.noise;
      Vector implied = problem.matrix.transposed_times(residual);
      for (Index j = 0; j < kCols; ++j) implied[j] = model.mean[j] + model.variance[j] * implied[j];
      CHECK(error_db(implied, answer.mean) < (exact ? -200 : -25));
    }
  }
}

TEST_CASE("Learned variances recover a sparse signal with either solver") {
  for (const Index rows : {kWideRows, kTallRows}) {
    const Measured measured(rows);
    const auto written = write_out(measured.A);
    for (const bool exact : {true, false}) {
      const VariancesProblem problem{measured.A,
                                     exact ? written.get() : nullptr,
                                     measured.energy,
                                     measured.y,
                                     1,
                                     {},
                                     {},
                                     {{}},
                                     {false},
                                     {7, 29}};
      const VariancesResult result = learn_variances(problem, 1e-3, 60, 2, nullptr)[0];
      CHECK(error_db(result.estimate.mean, measured.x) < -35);
      CHECK(length(result.errors) == 2 * kCols);
    }
  }
}
