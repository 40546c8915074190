#include "transforms/radon.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/interrupt.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// Zeros around the picture: one for the interpolation, and one for rounding in `clip`.
constexpr Index kBorder = 2;
constexpr int kStrip = 256;
// Back projection sums the angles in this many pictures, whatever the threads.
constexpr Index kMostViewGroups = 8, kAnglesInGroup = 8;
constexpr Index kLeastSamplesToShare = 1 << 16;

Index stride_of(const RadonGeometry& geometry) { return geometry.width + 2 * kBorder; }
Index bordered_size(const RadonGeometry& geometry) {
  return (geometry.height + 2 * kBorder) * stride_of(geometry);
}
Index row_start(const RadonGeometry& geometry, Index row) {
  return (row + kBorder) * stride_of(geometry) + kBorder;
}
bool is_worth_sharing(const RadonGeometry& geometry) {
  return bordered_size(geometry) * geometry.radians.size() >= kLeastSamplesToShare;
}

// Narrows [first, last] to the k for which start + k * step is within a pixel of the picture.
void clip(double start, double step, Index size, double& first, double& last) {
  const double low = kBorder - 1 - start, high = kBorder + size - start;
  if (std::abs(step) < 1e-12) {
    if (low > 0 || high < 0) last = -1;
    return;
  }
  first = std::max(first, std::min(low / step, high / step));
  last = std::min(last, std::max(low / step, high / step));
}

// Calls visit(detector, corner, down, across) for each sample of one view. `corner` is the place of
// the upper left of its four pixels, and the last two are its distances from there.
template <class T, class Visit>
void for_each_sample(const RadonGeometry& geometry, Index angle, const Visit& visit) {
  const double cosine = std::cos(geometry.radians[angle]), sine = std::sin(geometry.radians[angle]);
  const Index middle = geometry.side / 2;
  const int stride = static_cast<int>(stride_of(geometry));
  for (Index depth = -middle; depth < geometry.side - middle; ++depth) {
    const double row = kBorder + geometry.pivot_row + sine * middle + cosine * depth;
    const double column = kBorder + geometry.pivot_column - cosine * middle + sine * depth;
    double first = 0, last = geometry.side - 1;
    clip(row, -sine, geometry.height, first, last);
    clip(column, cosine, geometry.width, first, last);
    if (first > last) continue;
    const int end = static_cast<int>(last) + 1;
    for (int start = static_cast<int>(std::ceil(first)); start < end; start += kStrip) {
      // The places are found in a loop of their own, which vectorises.
      const int count = std::min(kStrip, end - start);
      int corners[kStrip];
      T down[kStrip], across[kStrip];
      for (int k = 0; k < count; ++k) {
        const double y = row - sine * (start + k), x = column + cosine * (start + k);
        const int i = static_cast<int>(y), j = static_cast<int>(x);
        corners[k] = i * stride + j;
        down[k] = static_cast<T>(y - i);
        across[k] = static_cast<T>(x - j);
      }
      for (int k = 0; k < count; ++k) visit(Index{start} + k, corners[k], down[k], across[k]);
    }
  }
  check_interrupt();
}

}  // namespace

template <class T>
void project(const RadonGeometry& geometry, const T* picture, T* sinogram) {
  const Index angles = geometry.radians.size(), stride = stride_of(geometry);
  std::vector<T> bordered(bordered_size(geometry));
  for (Index i = 0; i < geometry.height; ++i) {
    std::copy_n(picture + i * geometry.width, geometry.width, &bordered[row_start(geometry, i)]);
  }
  const auto project_view = [&](Index angle) {
    std::vector<T> view(geometry.side);
    const T *upper = bordered.data(), *lower = upper + stride;
    T* __restrict sums = view.data();
    for_each_sample<T>(geometry, angle, [=](Index detector, int corner, T down, T across) {
      const T left = upper[corner] + down * (lower[corner] - upper[corner]);
      const T right = upper[corner + 1] + down * (lower[corner + 1] - upper[corner + 1]);
      sums[detector] += left + across * (right - left);
    });
    for (Index k = 0; k < geometry.side; ++k) sinogram[k * angles + angle] = view[k];
  };
  parallel_for(angles, project_view, is_worth_sharing(geometry));
}

template <class T>
void back_project(const RadonGeometry& geometry, const T* sinogram, T* picture) {
  const Index angles = geometry.radians.size(), stride = stride_of(geometry);
  const Index groups = std::clamp<Index>(angles / kAnglesInGroup, 1, kMostViewGroups);
  std::vector<std::vector<T>> sums(groups);
  const auto spread_group = [&](Index group) {
    sums[group].resize(bordered_size(geometry));
    std::vector<T> view(geometry.side);
    T *upper = sums[group].data(), *lower = upper + stride;
    const T* values = view.data();
    for (Index angle = group; angle < angles; angle += groups) {
      for (Index k = 0; k < geometry.side; ++k) view[k] = sinogram[k * angles + angle];
      for_each_sample<T>(geometry, angle, [=](Index detector, int corner, T down, T across) {
        const T right = values[detector] * across, left = values[detector] - right;
        upper[corner] += left - down * left;
        lower[corner] += down * left;
        upper[corner + 1] += right - down * right;
        lower[corner + 1] += down * right;
      });
    }
  };
  parallel_for(groups, spread_group, is_worth_sharing(geometry));
  std::fill_n(picture, geometry.height * geometry.width, T{0});
  for (const std::vector<T>& sum : sums) {
    for (Index i = 0; i < geometry.height; ++i) {
      const T* row = &sum[row_start(geometry, i)];
      for (Index j = 0; j < geometry.width; ++j) picture[i * geometry.width + j] += row[j];
    }
  }
}

template void project(const RadonGeometry&, const float*, float*);
template void project(const RadonGeometry&, const double*, double*);
template void back_project(const RadonGeometry&, const float*, float*);
template void back_project(const RadonGeometry&, const double*, double*);

}  // namespace pycsamp
