#include "transforms/hadamard.hpp"

#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// Two levels of butterflies in one pass over memory.
template <class T>
void combine(T* __restrict a, T* __restrict b, T* __restrict c, T* __restrict d, Index count) {
  for (Index i = 0; i < count; ++i) {
    const T p = a[i] + b[i], q = a[i] - b[i], r = c[i] + d[i], s = c[i] - d[i];
    a[i] = p + r, b[i] = q + s, c[i] = p - r, d[i] = q - s;
  }
}

// With its size known, the compiler vectorises even the shortest butterflies.
template <Index kSize, Index kQuarter = 1, class T>
void transform_block(T* x) {
  for (Index i = 0; i < kSize; i += 4 * kQuarter) {
    combine(x + i, x + i + kQuarter, x + i + 2 * kQuarter, x + i + 3 * kQuarter, kQuarter);
  }
  if constexpr (16 * kQuarter <= kSize) transform_block<kSize, 4 * kQuarter>(x);
}

}  // namespace

// Depth first, so that most levels run in cache.
template <class T>
void hadamard_transform(Span<T> x) {
  constexpr Index kBlock = 256;
  const Index half = x.size() / 2, quarter = half / 2;
  if (x.size() == kBlock) return transform_block<kBlock>(x.data());
  if (x.size() == 2 * kBlock || x.size() == 2) {
    hadamard_transform(x.subspan(0, half)), hadamard_transform(x.subspan(half, half));
    for (Index i = 0; i < half; ++i) {
      const T sum = x[i] + x[half + i];
      x[half + i] = x[i] - x[half + i], x[i] = sum;
    }
    return;
  }
  if (quarter == 0) return;
  const auto transform_quarter = [&](Index k) {
    hadamard_transform(x.subspan(k * quarter, quarter));
  };
  if (quarter >= 1 << 14) {
    parallel_for(4, transform_quarter);
  } else {
    for (Index k = 0; k < 4; ++k) transform_quarter(k);
  }
  combine(&x[0], &x[quarter], &x[2 * quarter], &x[3 * quarter], quarter);
}

template void hadamard_transform(Span<float>);
template void hadamard_transform(Span<double>);

}  // namespace pycsamp
