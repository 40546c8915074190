// Draws of x, from the sweeps that were chosen for them.
#pragma once

#include "sampling/tally.hpp"

namespace pycsamp {

// One after the other, in the core's layout. The dense part is a draw from its prior, moved by
// what it leaves of y (Matheron's rule). Those of one spectrum share their products with U'A.
template <class Scalar>
Vector complete_draws(const Design<Scalar>& design, const std::vector<const Sweep<Scalar>*>& sweeps,
                      Index signal) {
  constexpr Index kParts = kPartsOf<Scalar>, kAtOnce = 16;
  const Index n = design.n;
  Chance chance(static_cast<unsigned>(1000 + signal));
  Vector draws(length(sweeps) * kParts * n);
  std::vector<Index> order(sweeps.size());
  std::iota(order.begin(), order.end(), 0);
  const auto exponent = [&](Index k) {
    return sweeps[k]->grid ? sweeps[k]->grid->spectrum.exponent : -1;
  };
  std::stable_sort(order.begin(), order.end(),
                   [&](Index a, Index b) { return exponent(a) < exponent(b); });
  MatrixOf<Scalar> x, left, back;
  for (Index first = 0, count = 0; first < length(order); first += count) {
    const auto sweep = [&](Index k) -> const Sweep<Scalar>& { return *sweeps[order[first + k]]; };
    const DenseGrid<Scalar>* grid = sweep(0).grid;
    for (count = 1; count < kAtOnce && first + count < length(order) && sweep(count).grid == grid;)
      ++count;
    x.setZero(n, count);
    if (grid) {
      const auto W = view(grid->spectrum.weights);
      const Eigen::ArrayXd roots = W.sqrt();
      for (Index k = 0; k < count; ++k) {
        const double deviation = std::sqrt(grid->ratios[sweep(k).level] * sweep(k).noise);
        x.col(k) = deviation * roots * chance.normals<Scalar>(n).array();
      }
      left.noalias() = grid->B.leftCols(n) * x;
      for (Index k = 0; k < count; ++k) {
        const auto precisions = grid->precisions.col(sweep(k).level).array();
        // The division stands in for a draw of the noise.
        left.col(k).array() /= -(1 + precisions.sqrt());
        left.col(k) += grid->residual(sweep(k).unknowns, signal);
        left.col(k).array() *= grid->ratios[sweep(k).level] * precisions;
      }
      back.noalias() = grid->B.leftCols(n).adjoint() * left;
      for (Index k = 0; k < count; ++k) x.col(k).array() += W * back.col(k).array();
    }
    for (Index k = 0; k < count; ++k) {
      design.spread(sweep(k).unknowns, x.col(k).data());
      const Vector parts = as_parts<Scalar>(x.col(k));
      std::copy(parts.begin(), parts.end(), draws.begin() + order[first + k] * kParts * n);
    }
  }
  return draws;
}

}  // namespace pycsamp
