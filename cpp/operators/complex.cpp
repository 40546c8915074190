#include "operators/complex.hpp"

namespace pycsamp {

void ComplexOperator::sweep(const Passes& passes, bool exactly) const {
  const Index n = cols;
  const Buffer<double> scratch(8 * n * passes.size());
  Passes halves;
  double* next = scratch.data();
  for (const auto& [x, z, g] : passes) {
    // Re(A x) = a . (xr, -xi) and Im(A x) = a . (xi, xr), for a row a of pairs (ar, ai).
    for (Index j = 0; x != nullptr && j < n; ++j) {
      next[2 * j] = next[2 * n + 2 * j + 1] = x[j];
      next[2 * j + 1] = -x[n + j], next[2 * n + 2 * j] = x[n + j];
    }
    for (const Index part : {0, 1}) {
      halves.push_back({x ? next + 2 * n * part : nullptr, z + part * rows,
                        g ? next + 2 * n * (2 + part) : nullptr});
    }
    next += 8 * n;
  }
  interleaved_.sweep(halves, exactly);
  for (Index k = 0; k < length(passes); ++k) {
    const double *of_real = halves[2 * k].g, *of_imag = halves[2 * k + 1].g;
    for (Index j = 0; passes[k].g != nullptr && j < n; ++j) {
      passes[k].g[j] = of_real[2 * j] + of_imag[2 * j + 1];
      passes[k].g[n + j] = of_imag[2 * j] - of_real[2 * j + 1];
    }
  }
}

void ComplexOperator::column(Index j, Output entries) const {
  interleaved_.column(2 * j, entries.subspan(0, rows));
  interleaved_.column(2 * j + 1, entries.subspan(rows, rows));
}

}  // namespace pycsamp
