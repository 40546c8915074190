#pragma once

#include <functional>

#include "runtime/span.hpp"

namespace pycsamp {

// A block of a matrix as rows of doubles.
struct Tile {
  const double* data;
  Index stride, first_row, rows, first_col, cols;

  const double* row(Index i) const { return data + i * stride; }
};

// The caller's matrix, read in place: float32 or float64, with any strides (in elements).
struct MatrixView {
  const void* data;
  bool single_precision;
  Index rows, cols, row_stride, col_stride;

  double at(Index i, Index j) const {
    const Index k = i * row_stride + j * col_stride;
    return single_precision ? static_cast<const float*>(data)[k]
                            : static_cast<const double*>(data)[k];
  }

  // Work is split into chunks of rows by shape alone, so sums do not depend on the thread count.
  // A chunk, and so each tile, starts on a multiple of kRowGroup.
  static constexpr Index kRowGroup = 8;
  Index chunk_rows() const;
  Index chunks() const;

  // Covers one chunk with tiles, in an order that suits the layout in memory.
  void read_chunk(Index chunk, const std::function<void(const Tile&)>& visit) const;
};

}  // namespace pycsamp
