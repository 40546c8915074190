#include "operators/regularity.hpp"

#include "operators/column_norms.hpp"
#include "runtime/eigen.hpp"
#include "runtime/random.hpp"

namespace pycsamp {

Regularity probe_regularity(const Operator& A, Input column_energy) {
  const ColumnNorms norms(A.cols, column_energy);
  Vector x = random_signs(A.cols * A.parts, 1), z(A.rows * A.parts), g(x.size());
  norms.divide_by_norm(x);
  A.sweep({{x.data(), z.data(), g.data()}}, false);
  norms.divide_by_norm(g);
  const double excess = energy(g) / energy(z) - 1 - (norms.measured - 1.0) / A.rows;

  constexpr Index kColumns = 3;
  double concentration = 0, seen = 0;
  for (Index k = 0; k < kColumns; ++k) {
    A.column((2 * k + 1) * A.cols / (2 * kColumns), z);
    const double total = energy(z);
    if (total > 0) concentration += (view(z).square() * (1 / total)).square().sum(), ++seen;
  }
  return {excess, seen > 0 ? seen / concentration : A.rows};
}

}  // namespace pycsamp
