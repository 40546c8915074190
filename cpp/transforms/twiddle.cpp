#include "transforms/twiddle.hpp"

#include "runtime/thread_pool.hpp"

namespace pycsamp {

template <class T>
void twiddle(Span<T> matrix, Index width, const T* coarse, Span<const T> fine, bool conjugate) {
  const Index size = 2 * width, period = fine.size() / size;
  const T sign = conjugate ? -1 : 1;
  parallel_ranges(matrix.size() / size, 1 + (1 << 16) / width, [=](Index first, Index count) {
    for (Index r = first; r < first + count; ++r) {
      T* __restrict row = &matrix[r * size];
      const T *a = coarse + r / period * size, *b = &fine[r % period * size];
      for (Index i = 0; i < size; i += 2) {
        const T real = a[i] * b[i] - a[i + 1] * b[i + 1], imag = a[i] * b[i + 1] + a[i + 1] * b[i];
        const T x = row[i], y = row[i + 1];
        row[i] = x * real - y * imag, row[i + 1] = sign * (x * imag + y * real);
      }
    }
  });
}

template void twiddle(Span<float>, Index, const float*, Span<const float>, bool);
template void twiddle(Span<double>, Index, const double*, Span<const double>, bool);

}  // namespace pycsamp
