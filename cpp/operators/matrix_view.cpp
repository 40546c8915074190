#include "operators/matrix_view.hpp"

#include <algorithm>
#include <cstdlib>
#include <type_traits>

#include "runtime/interrupt.hpp"
#include "runtime/lanes.hpp"

namespace pycsamp {
namespace {

bool by_rows(const MatrixView& A) { return std::abs(A.col_stride) <= std::abs(A.row_stride); }

// Columns that are contiguous in memory become rows, a square of SIMD registers at a time.
template <class T>
void transpose(const T* from, Index col_stride, Index rows, Index cols, double* to, Index stride) {
  constexpr Index kSide = Doubles::size;
  for (Index j = 0; j < cols; j += kSide) {
    for (Index i = 0; i < rows; i += kSide) {
      simd::PacketBlock<Doubles::Packet, kSide> square;
      for (Index k = 0; k < kSide; ++k) {
        const T* entries = from + (j + k) * col_stride + i;
        if constexpr (std::is_same_v<T, double>) {
          square.packet[k] = Doubles::load(entries).packet;
        } else {
          double column[kSide];
          std::copy_n(entries, kSide, column);
          square.packet[k] = Doubles::load(column).packet;
        }
      }
      simd::ptranspose(square);
      for (Index k = 0; k < kSide; ++k) Doubles(square.packet[k]).store(to + (i + k) * stride + j);
    }
  }
}

template <class T>
void convert(const MatrixView& A, const T* entries, const Tile& tile, double* to) {
  const T* corner = entries + tile.first_row * A.row_stride + A.offset(tile.first_col);
  if (A.row_stride == 1 && !A.paired && tile.rows % Doubles::size == 0 &&
      tile.cols % Doubles::size == 0) {
    return transpose(corner, A.col_stride, tile.rows, tile.cols, to, tile.stride);
  }
  for (Index i = 0; i < tile.rows; ++i) {
    const T* from = corner + i * A.row_stride;
    double* row = to + i * tile.stride;
    if (A.col_stride == 1) {
      std::copy_n(from, tile.cols, row);
    } else {
      for (Index j = 0; j < tile.cols; ++j) row[j] = from[A.offset(j)];
    }
  }
}

}  // namespace

Index MatrixView::chunk_rows() const {
  constexpr Index kMostChunks = 32, kLeastRows = 64, kLeastEntries = 1 << 17;
  const Index most = std::min({kMostChunks, rows / kLeastRows, rows * cols / kLeastEntries});
  Index count = 1;  // A power of two, which most numbers of threads divide.
  while (2 * count <= most) count *= 2;
  return round_up(ceil_div(rows, count), kRowGroup);
}

Index MatrixView::chunks() const { return ceil_div(rows, chunk_rows()); }

void MatrixView::for_each_band(Index chunk, const std::function<void(Index, Index)>& visit) const {
  const Index begin = chunk * chunk_rows(), end = std::min(rows, begin + chunk_rows());
  const Index height = by_rows(*this) ? round_up(ceil_div(1 << 15, cols), kRowGroup) : 256;
  for (Index i = begin; i < end; i += height) {
    check_interrupt();
    visit(i, std::min(height, end - i));
  }
}

void MatrixView::read_band(Index first, Index height,
                           const std::function<void(const Tile&)>& visit) const {
  if (type == EntryType::float64 && has_whole_rows()) return visit(band<double>(first, height));
  const Index tile_rows = by_rows(*this) ? kRowGroup : height;
  const Index width = std::min<Index>(cols, by_rows(*this) ? 512 : 16);
  const Buffer<double> scratch(tile_rows * width);
  for (Index i = 0; i < height; i += tile_rows) {
    for (Index j = 0; j < cols; j += width) {
      const Tile tile{
          scratch.data(),           width, first + i, std::min(tile_rows, height - i), j,
          std::min(width, cols - j)};
      with_entries([&](const auto* entries) { convert(*this, entries, tile, scratch.data()); });
      visit(tile);
    }
  }
}

}  // namespace pycsamp
