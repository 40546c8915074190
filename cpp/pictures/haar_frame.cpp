#include "pictures/haar_frame.hpp"

#include "pictures/planes.hpp"

namespace pycsamp {
namespace {

// By the number of axes. The coarsest details then span 64 pixels, or 256 samples in time.
constexpr Index kLevels[] = {8, 3, 2};

}  // namespace

HaarFrame::HaarFrame(const Canvas& canvas)
    : pixels(canvas.pixels()),
      levels(kLevels[canvas.axes.size() - 1]),
      per_level((Index{1} << canvas.axes.size()) - 1),
      details(levels * per_level),
      coefficients((details + 1) * pixels),
      strides_(strides_of(canvas.axes)) {}

double HaarFrame::redundancy(Index index) const {
  return std::pow(per_level + 1, 1 + std::min(index, details - 1) / per_level);
}

// A pair's difference goes to a band of its own. Its mean is then the first entry less that.
void HaarFrame::analyse(const float* plane) {
  std::copy_n(plane, pixels, split(0, 0));
  for (Index level = 0; level < levels; ++level) {
    for (Index a = 0; a < length(strides_); ++a) {
      for (Index k = 0; k < Index{1} << a; ++k) {
        float *low = split(level, k), *high = split(level, k + (Index{1} << a));
        in_shifted_ranges(pixels, shift_of(level, a),
                          [&](Range r, Range s) { r(high) = 0.5f * (r(low) - s(low)); });
        in_ranges(pixels, [&](Range r) { r(low) -= r(high); });
      }
    }
  }
}

void HaarFrame::synthesise(float* plane) {
  for (Index level = levels - 1; level >= 0; --level) {
    for (Index a = length(strides_) - 1; a >= 0; --a) {
      for (Index k = 0; k < Index{1} << a; ++k) {
        float *low = split(level, k), *high = split(level, k + (Index{1} << a));
        in_ranges(pixels, [&](Range r) { r(high) = 0.5f * (r(high) - r(low)); });
        in_shifted_ranges(pixels, -shift_of(level, a),
                          [&](Range r, Range s) { r(low) += r(high) - s(high); });
      }
    }
  }
  std::copy_n(split(0, 0), pixels, plane);
}

// All the coefficients of a level weigh the pixels under them equally.
void HaarFrame::diagonal(const float* weights, float* plane) {
  std::fill_n(plane, pixels, 0.0f);
  for (Index level = levels - 1; level >= 0; --level) {
    for (Index index = level * per_level; index < (level + 1) * per_level; ++index)
      in_ranges(pixels, [&](Range r) { r(plane) += r(weights + index * pixels); });
    for (Index a = 0; a < length(strides_); ++a) {
      in_shifted_ranges(pixels, -shift_of(level, a),
                        [&](Range r, Range s) { r(coefficients) = 0.25f * (r(plane) + s(plane)); });
      std::copy_n(coefficients.data(), pixels, plane);
    }
  }
}

}  // namespace pycsamp
