#include "variances/pooling.hpp"

#include <algorithm>
#include <cmath>

namespace pycsamp {
namespace {

// Adds to `sums` the other cells along one axis, by a recursion from each end.
void add_along(Index cells, Index stride, double decay, const Vector& values, Vector& sums) {
  Vector carried(stride);
  for (Index first = 0; first < length(values); first += cells * stride) {
    for (const bool forwards : {true, false}) {
      std::fill(carried.begin(), carried.end(), 0);
      for (Index k = 0; k < cells; ++k) {
        const Index at = first + (forwards ? k : cells - 1 - k) * stride;
        for (Index i = 0; i < stride; ++i) {
          sums[at + i] += carried[i];
          carried[i] = decay * (carried[i] + values[at + i]);
        }
      }
    }
  }
}

}  // namespace

Vector pool_neighbours(const Grid& grid, const Widths& widths, Input values) {
  Vector others(values.size()), all(values.size());
  Index stride = values.size();
  for (Index axis = 0; axis < length(grid); ++axis) {
    stride /= grid[axis];
    if (widths[axis] == 0) continue;
    for (Index j = 0; j < values.size(); ++j) all[j] = others[j] + values[j];
    add_along(grid[axis], stride, std::exp(-1 / widths[axis]), all, others);
  }
  return others;
}

}  // namespace pycsamp
