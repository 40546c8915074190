#include "operators/regularity.hpp"

#include <complex>

#include "operators/column_norms.hpp"
#include "runtime/eigen.hpp"
#include "runtime/random.hpp"

namespace pycsamp {
namespace {

constexpr double kChanceSquares = 16;  // Four deviations.

// `g` is A'A `signs` for normalised columns. Both hold the parts of one probe after another.
double neighbourliness(const Operator& A, Input signs, Input g) {
  const Index n = A.cols, vectors = signs.size() / n;
  const auto lagged = [&](Index from, Index to) {
    const auto own = view(signs).segment(to * n + 1, n - 1);
    const auto crosstalk = view(g).segment(to * n + 1, n - 1) - own;
    return (view(signs).segment(from * n, n - 1) * crosstalk).sum() / (vectors * n);
  };
  std::complex<double> mean = 0;
  for (Index k = 0; k < vectors; ++k) {
    mean += lagged(k, k);
    if (A.parts == 2) mean += std::complex<double>(0, (k % 2 ? -1 : 1) * lagged(k, k ^ 1));
  }
  return std::norm(mean) > kChanceSquares / (vectors * A.rows) ? std::norm(mean) : 0;
}

}  // namespace

Regularity probe_regularity(const Operator& A, Input column_energy) {
  const ColumnNorms norms(A.cols, column_energy);
  const int probes = A.rows < 128 ? 4 : 1;
  const Vector signs = random_signs(probes * A.cols * A.parts, 1);
  Vector x = signs, z(probes * A.rows * A.parts), g(x.size());
  norms.divide_by_norm(x);
  Passes passes;
  A.add_passes(x, z, g, passes);
  A.sweep(passes, false);
  norms.divide_by_norm(g);
  const double ratio = 1.0 * norms.measured / A.rows;
  const double excess = energy(g) / energy(z) - 1 - (norms.measured - 1.0) / A.rows;
  // From the probe, and from the matrix itself.
  const double chance = std::sqrt(2 * (1 + ratio) / z.size() + std::pow((2 + ratio) / A.rows, 2));

  const Vector entries = A.columns({A.cols / 6, A.cols / 2, 5 * A.cols / 6});
  double concentration = 0, seen = 0;
  for (Index size = A.rows * A.parts, first = 0; first < length(entries); first += size) {
    const Input column(&entries[first], size);
    const double total = energy(column);
    if (total > 0) concentration += (view(column).square() * (1 / total)).square().sum(), ++seen;
  }
  return {excess, chance, seen > 0 ? seen / concentration : A.rows, neighbourliness(A, signs, g)};
}

}  // namespace pycsamp
