#include "operators/hadamard.hpp"

#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// Two levels of butterflies in one pass over memory.
void combine(double* __restrict a, double* __restrict b, double* __restrict c, double* __restrict d,
             Index count) {
  for (Index i = 0; i < count; ++i) {
    const double p = a[i] + b[i], q = a[i] - b[i], r = c[i] + d[i], s = c[i] - d[i];
    a[i] = p + r, b[i] = q + s, c[i] = p - r, d[i] = q - s;
  }
}

}  // namespace

// Depth first, so that most levels run in cache.
void hadamard_transform(Output x) {
  const Index quarter = x.size() / 4;
  if (x.size() == 2) {
    const double sum = x[0] + x[1];
    x[1] = x[0] - x[1], x[0] = sum;
  }
  if (quarter == 0) return;
  const auto transform_quarter = [&](Index k) {
    hadamard_transform(x.subspan(k * quarter, quarter));
  };
  if (quarter >= 1 << 14) {
    parallel_for(4, transform_quarter);
  } else if (quarter > 1) {
    for (Index k = 0; k < 4; ++k) transform_quarter(k);
  }
  combine(&x[0], &x[quarter], &x[2 * quarter], &x[3 * quarter], quarter);
}

}  // namespace pycsamp
