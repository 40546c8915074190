#include "operators/regularity.hpp"

#include "operators/column_norms.hpp"
#include "runtime/eigen.hpp"
#include "runtime/random.hpp"

namespace pycsamp {

Regularity probe_regularity(const Operator& A, Input column_energy) {
  const ColumnNorms norms(A.cols, column_energy);
  const int probes = A.rows < 128 ? 4 : 1;
  Vector x = random_signs(probes * A.cols * A.parts, 1), z(probes * A.rows * A.parts), g(x.size());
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
  return {excess, chance, seen > 0 ? seen / concentration : A.rows};
}

}  // namespace pycsamp
