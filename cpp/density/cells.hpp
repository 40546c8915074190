#pragma once

#include <array>

#include "denoisers/denoiser.hpp"

namespace pycsamp {

// Pseudo-data gathered into cells a fraction of a noise deviation wide, so that fitting a prior
// costs O(cells) and not O(n). Only occupied cells are kept, so any range of values fits.
//
// The arrays are padded with empty cells to whole SIMD registers. They are in units of `deviation`.
// A cell's mean is the sum of two floats, high + low: at 200 dB one float cannot resolve the noise.
struct Cells {
  explicit Cells(const PseudoData& data, bool nonnegative = false);

  Index size() const { return length(count); }
  bool even() const { return noise.empty(); }

  int parts;
  bool nonnegative;  // Whether x is known to be.
  Index occupied;
  double deviation;  // Of the typical entry's noise.
  double samples;
  FloatVector count;
  std::array<FloatVector, 2> high, low;
  FloatVector noise;  // Variance in each cell. Empty if it is 1 throughout.
};

}  // namespace pycsamp
