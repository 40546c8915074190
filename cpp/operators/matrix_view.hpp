#pragma once

#include <functional>

#include "runtime/span.hpp"

namespace pycsamp {

// A block of a matrix as rows.
template <class T>
struct TileOf {
  using Entry = T;

  const T* data;
  Index stride, first_row, rows, first_col, cols;

  const T* row(Index i) const { return data + i * stride; }
};
using Tile = TileOf<double>;

enum class EntryType { float64, float32, int8 };

// The caller's matrix, read in place, with any strides (in elements).
struct MatrixView {
  const void* data;
  EntryType type;
  Index rows, cols, row_stride, col_stride;
  // If set, the columns come in adjacent pairs, as the parts of complex numbers do, and
  // `col_stride` leads from one pair to the next.
  bool paired = false;

  Index offset(Index j) const { return paired ? j / 2 * col_stride + j % 2 : j * col_stride; }

  // Calls `read` with `data` as a pointer to the type of the entries.
  template <class Read>
  auto with_entries(const Read& read) const {
    if (type == EntryType::float32) return read(static_cast<const float*>(data));
    if (type == EntryType::int8) return read(static_cast<const std::int8_t*>(data));
    return read(static_cast<const double*>(data));
  }

  double at(Index i, Index j) const {
    return with_entries(
        [&](const auto* entries) -> double { return entries[i * row_stride + offset(j)]; });
  }

  // If the rows are contiguous, some of them can be had as they lie.
  bool has_whole_rows() const { return col_stride == 1 && row_stride >= cols; }
  template <class T>
  TileOf<T> band(Index first, Index height) const {
    return {static_cast<const T*>(data) + first * row_stride, row_stride, first, height, 0, cols};
  }

  // Work is split into chunks of rows by shape alone, so sums do not depend on the thread count.
  // A chunk, and so each tile, starts on a multiple of kRowGroup.
  static constexpr Index kRowGroup = 8;
  Index chunk_rows() const;
  Index chunks() const;

  // A chunk is read as bands of rows that fit in cache, and a band as tiles that suit the layout.
  void for_each_band(Index chunk,
                     const std::function<void(Index first, Index height)>& visit) const;
  void read_band(Index first, Index height, const std::function<void(const Tile&)>& visit) const;
};

}  // namespace pycsamp
