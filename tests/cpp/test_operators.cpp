#include <doctest.h>

#include "draws.hpp"
#include "operators/dense.hpp"
#include "transforms/placement.hpp"
#include "transforms/wavelet.hpp"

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

    for (const MatrixView& view :
         {A.view(), MatrixView{transposed.data(), EntryType::float64, m, n, 1, m},
          MatrixView{&reversed.back(), EntryType::float64, m, n, -n, -1},
          MatrixView{single.data(), EntryType::float32, m, n, n, 1}}) {
      const DenseOperator dense(view);
      Vector z = y, g(n);
      dense.sweep({{x.data(), z.data(), g.data()}}, true);
      const double exact_db = view.type == EntryType::float32 ? -130 : -270;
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

TEST_CASE("a sweep of many signals gives each its own products") {
  const RandomMatrix A{77, 1037};
  const DenseOperator dense(A.view());
  for (const Index count : {2, 7, 13, 50}) {
    const Vector x = normal(count * A.cols, 1), y = normal(count * A.rows, 2);
    Vector z = y, g(x.size()), exact_z = y, exact_g(x.size());
    Passes rounded, exact;
    dense.add_passes(x, z, g, rounded), dense.add_passes(x, exact_z, exact_g, exact);
    dense.sweep(rounded, false), dense.sweep(exact, true);
    CHECK(error_db(z, exact_z) < -45);
    CHECK(error_db(g, exact_g) < -45);
  }
}

TEST_CASE("an orthogonal wavelet's analysis undoes its synthesis at odd sizes") {
  const double r = std::sqrt(3.0), s = 1 / std::sqrt(32.0);
  const Vector low{(1 + r) * s, (3 + r) * s, (3 - r) * s, (1 - r) * s};
  const Vector high{low[3], -low[2], low[1], -low[0]};
  const WaveletBank bank({37, 3, 45},
                         {{{37, 3, 45}, 0, 3},
                          {{37, 3, 45}, 1, 1},
                          {{37, 3, 45}, 2, 2},
                          {{19, 2, 23}, 0, 0},
                          {{19, 2, 23}, 2, 0}},
                         low, high);
  const Vector coefficients = normal(37 * 3 * 45, 1);
  Vector array = coefficients;
  bank.synthesise(array.data());
  CHECK(error_db(array, coefficients) > 0);
  bank.analyse(array.data());
  CHECK(error_db(array, coefficients) < -280);
}

TEST_CASE("a folded placement holds the even entries and then the odd ones backwards") {
  const Index width = 6, height = 45, n = width * height;
  const Vector x = normal(n, 1);
  Vector array(n);
  scatter<double>({1, {}, {}, width}, x, array);
  for (Index j = 0; j < n; ++j) {
    CHECK(array[j % height * width + j / height] == x[2 * j < n ? 2 * j : 2 * (n - j) - 1]);
  }
}
