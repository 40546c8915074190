// Draws of x, from the sweeps that were chosen for them.
#pragma once

#include "sampling/tally.hpp"

namespace pycsamp {

// The dense parts of a strip's worth of sweeps that share a spectrum, with a strip for each entry.
// Each is a draw from its prior, moved by what it leaves of y (Matheron's rule).
template <class Scalar>
void draw_dense_parts(const std::vector<const Sweep<Scalar>*>& sweeps, Index signal, Chance& chance,
                      std::vector<typename Panels<Scalar>::Strip>& x) {
  using Strip = typename Panels<Scalar>::Strip;
  const DenseGrid<Scalar>& grid = *sweeps[0]->grid;
  const Input W = grid.spectrum.weights;
  const Index rank = grid.B.rows(), count = length(sweeps);
  Strip deviations = Strip::Zero();
  for (Index k = 0; k < count; ++k)
    deviations[k] = std::sqrt(grid.ratios[sweeps[k]->level] * sweeps[k]->noise);
  std::vector<Strip> left(rank, Strip::Zero());
  x.assign(W.size(), Strip::Zero());
  for (Index j = 0; j < W.size(); ++j) {
    const double root = std::sqrt(W[j]);
    for (Index k = 0; k < count; ++k) x[j][k] = root * deviations[k] * chance.normal_of<Scalar>();
    const Strip drawn = x[j];
    for (Index r = 0; r < rank; ++r) left[r] += drawn * grid.B(r, j);
  }
  for (Index k = 0; k < count; ++k) {
    const ColumnOf<Scalar> residual = grid.residual(sweeps[k]->unknowns, signal);
    for (Index r = 0; r < rank; ++r) {
      const double precision = grid.precisions(r, sweeps[k]->level);
      // The division stands in for a draw of the noise.
      const Scalar misfit = residual[r] - left[r][k] / (1 + std::sqrt(precision));
      left[r][k] = grid.ratios[sweeps[k]->level] * precision * Eigen::numext::conj(misfit);
    }
  }
  for (Index j = 0; j < W.size(); ++j)
    x[j] += W[j] * Panels<Scalar>::combine(left.data(), grid.B.col(j).data(), rank).conjugate();
}

// One after the other, in the core's layout.
template <class Scalar>
Vector complete_draws(const Design<Scalar>& design, const std::vector<DenseGrid<Scalar>>& grids,
                      const std::vector<const Sweep<Scalar>*>& sweeps, Index signal) {
  const Index n = design.n, size = kPartsOf<Scalar> * n;
  Vector draws(length(sweeps) * size);
  ColumnOf<Scalar> x(n);
  const auto keep = [&](Index place) {
    design.spread(sweeps[place]->unknowns, x.data());
    std::copy_n(as_parts<Scalar>(x).begin(), size, draws.begin() + place * size);
  };
  for (Index place = 0; place < length(sweeps); ++place) {
    if (!sweeps[place]->grid) x.setZero(), keep(place);
  }
  Chance chance(static_cast<unsigned>(1000 + signal));
  std::vector<typename Panels<Scalar>::Strip> dense;
  for (const DenseGrid<Scalar>& grid : grids) {
    for (Index next = 0; next < length(sweeps);) {
      std::vector<const Sweep<Scalar>*> together;
      std::vector<Index> places;
      for (; next < length(sweeps) && length(places) < Panels<Scalar>::kHeight; ++next) {
        if (sweeps[next]->grid == &grid) together.push_back(sweeps[next]), places.push_back(next);
      }
      if (!places.empty()) draw_dense_parts(together, signal, chance, dense);
      for (Index k = 0; k < length(places); ++k) {
        for (Index j = 0; j < n; ++j) x[j] = dense[j][k];
        keep(places[k]);
      }
    }
  }
  return draws;
}

}  // namespace pycsamp
