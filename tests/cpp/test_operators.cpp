#include <doctest.h>

#include "draws.hpp"
#include "operators/dense.hpp"

using namespace pycsamp;
using namespace pycsamp::testing;

TEST_CASE("dense products match plain loops in every layout") {
  for (const auto& [m, n] : {std::pair<Index, Index>{1, 1}, {3, 17}, {9, 2}, {301, 1037}}) {
    const RandomMatrix A{m, n};
    Vector transposed(m * n);
    for (Index k = 0; k < m * n; ++k) transposed[k % n * m + k / n] = A.entries[k];
    const Vector reversed(A.entries.rbegin(), A.entries.rend());
    const std::vector<float> single(A.entries.begin(), A.entries.end());
    const Vector x = normal(n, 1), y = normal(m, 2);
    Vector residual = A.times(x);
    for (Index i = 0; i < m; ++i) residual[i] = y[i] - residual[i];

    for (const MatrixView& view : {A.view(), MatrixView{transposed.data(), false, m, n, 1, m},
                                   MatrixView{&reversed.back(), false, m, n, -n, -1},
                                   MatrixView{single.data(), true, m, n, n, 1}}) {
      const DenseOperator dense(view);
      Vector z = y, g(n);
      dense.sweep({{x.data(), z.data(), g.data()}}, true);
      const double exact_db = view.single_precision ? -130 : -270;
      CHECK(error_db(z, residual) < exact_db);
      CHECK(error_db(g, A.transposed_times(residual)) < exact_db);

      z = y;
      dense.sweep({{x.data(), z.data(), g.data()}}, false);
      CHECK(error_db(z, residual) < -45);
      CHECK(error_db(g, A.transposed_times(z)) < -45);
    }
  }
}

TEST_CASE("the packed copy errs by as much as it declares") {
  const RandomMatrix A{400, 900};
  const DenseOperator dense(A.view());
  Vector z = normal(400, 3), g(900);
  dense.sweep({{nullptr, z.data(), g.data()}}, false);
  const double declared_db = 10 * std::log10(dense.rounding());
  CHECK(std::abs(error_db(g, A.transposed_times(z)) - declared_db) < 0.7);
}
