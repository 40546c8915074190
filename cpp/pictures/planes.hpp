// Passes over planes of floats. A plane counts as one ring, on which a step along any axis is a
// step by that axis's stride. So one loop serves signals, pictures and volumes of any size.
#pragma once

#include <cmath>
#include <numeric>

#include "pictures/canvas.hpp"
#include "runtime/eigen.hpp"
#include "runtime/random.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

// The same stretch of several arrays.
struct Range {
  Index first, count;

  template <class T>
  auto operator()(T* data) const {
    using Array = Eigen::Array<std::remove_const_t<T>, Eigen::Dynamic, 1>;
    return Eigen::Map<std::conditional_t<std::is_const_v<T>, const Array, Array>>(data + first,
                                                                                  count);
  }
  template <class Container, class = decltype(std::declval<Container&>().data())>
  auto operator()(Container& values) const {
    return (*this)(values.data());
  }
};

// Short enough for the cache. A few of them are not worth waking a thread for.
constexpr Index kRangeLength = 1 << 13, kFewRanges = 4;

template <class Task>
void in_ranges(Index size, const Task& task) {
  const Index ranges = (size + kRangeLength - 1) / kRangeLength;
  parallel_for(
      ranges,
      [&](Index k) {
        task(Range{k * kRangeLength, std::min(kRangeLength, size - k * kRangeLength)});
      },
      ranges > kFewRanges);
}

template <class Task>
double sum_over_ranges(Index size, const Task& task) {
  Vector sums((size + kRangeLength - 1) / kRangeLength);
  in_ranges(size, [&](Range r) { sums[r.first / kRangeLength] = task(r); });
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

// Calls task(here, there), where `there` lies `shift` further round a ring of `size` entries.
template <class Task>
void in_shifted_ranges(Index size, Index shift, const Task& task) {
  shift = (shift % size + size) % size;
  in_ranges(size, [&](Range r) {
    const Index there = (r.first + shift) % size, before_seam = std::min(r.count, size - there);
    task(Range{r.first, before_seam}, Range{there, before_seam});
    const Index rest = r.count - before_seam;
    if (rest > 0) task(Range{r.first + before_seam, rest}, Range{0, rest});
  });
}

inline double dot(const Planes& a, const Planes& b) {
  return sum_over_ranges(length(a), [&](Range r) { return (r(a) * r(b)).sum(); });
}

inline double mean_of(const float* values, Index size) {
  return sum_over_ranges(size, [&](Range r) { return r(values).sum(); }) / size;
}

// to += factor * from
inline void add_to(Planes& to, double factor, const Planes& from) {
  in_ranges(length(to), [&](Range r) { r(to) += static_cast<float>(factor) * r(from); });
}

// +1 or -1, the same for the same seed. Each hash serves 32 entries.
inline Planes float_signs(Index count, std::uint64_t seed) {
  constexpr Index kBits = 32;
  Planes signs((count + kBits - 1) / kBits * kBits);
  for (Index word = 0; word * kBits < count; ++word) {
    const auto bits = static_cast<std::uint32_t>(random_bits(word, seed) >> kBits);
    for (int b = 0; b < kBits; ++b) signs[word * kBits + b] = bits >> b & 1 ? 1.0f : -1.0f;
  }
  signs.resize(count);
  return signs;
}

inline std::vector<Index> strides_of(const std::vector<Index>& axes) {
  std::vector<Index> strides(axes.size(), 1);
  for (Index a = length(axes) - 1; a > 0; --a) strides[a - 1] = strides[a] * axes[a];
  return strides;
}

// By (1/4, 1/2, 1/4) along each axis, between entries that are `reach` apart.
inline void smooth(const std::vector<Index>& axes, Index reach, float* plane, Planes& scratch) {
  const Index size = axes[0] * strides_of(axes)[0];
  scratch.resize(std::max(size, length(scratch)));
  for (const Index stride : strides_of(axes)) {
    in_shifted_ranges(size, reach * stride,
                      [&](Range r, Range s) { r(scratch) = r(plane) + s(plane); });
    in_shifted_ranges(size, -reach * stride,
                      [&](Range r, Range s) { r(plane) = 0.25f * (r(scratch) + s(scratch)); });
  }
}

// Entry (k, j) of the orthonormal DCT of type II.
inline double cosine(Index size, Index k, Index j) {
  return std::sqrt((k > 0 ? 2.0 : 1.0) / size) * std::cos(EIGEN_PI * k * (j + 0.5) / size);
}

}  // namespace pycsamp
