// Weighted sums over the neighbours of each cell of a grid.
#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

using Grid = std::vector<Index>;     // The length of each axis. The last one varies fastest.
using Widths = std::vector<double>;  // For each axis, in cells. 0 pools nothing along it.

// For each cell, the sum of the other cells' values, weighted by exp(-distance / width) along each
// axis. Nothing is subtracted, so a small sum beside a huge cell is accurate.
Vector pool_neighbours(const Grid& grid, const Widths& widths, Input values);

}  // namespace pycsamp
