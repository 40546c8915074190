#include "operators/matrix_view.hpp"

#include <algorithm>
#include <cstdlib>

#include "runtime/interrupt.hpp"
#include "runtime/lanes.hpp"

namespace pycsamp {
namespace {

template <class T>
void convert(const MatrixView& A, const Tile& tile, double* to) {
  const T* corner =
      static_cast<const T*>(A.data) + tile.first_row * A.row_stride + tile.first_col * A.col_stride;
  for (Index i = 0; i < tile.rows; ++i) {
    const T* from = corner + i * A.row_stride;
    double* row = to + i * tile.stride;
    if (A.col_stride == 1) {
      std::copy_n(from, tile.cols, row);
    } else {
      for (Index j = 0; j < tile.cols; ++j) row[j] = from[j * A.col_stride];
    }
  }
}

}  // namespace

Index MatrixView::chunk_rows() const {
  constexpr Index kMostChunks = 32, kLeastRows = 64, kLeastEntries = 1 << 17;
  const Index count = std::min({kMostChunks, rows / kLeastRows, rows * cols / kLeastEntries});
  return round_up(ceil_div(rows, std::max<Index>(count, 1)), kRowGroup);
}

Index MatrixView::chunks() const { return ceil_div(rows, chunk_rows()); }

void MatrixView::read_chunk(Index chunk, const std::function<void(const Tile&)>& visit) const {
  const Index begin = chunk * chunk_rows(), end = std::min(rows, begin + chunk_rows());
  const bool in_place = !single_precision && col_stride == 1 && row_stride >= cols;
  const bool by_rows = std::abs(col_stride) <= std::abs(row_stride);
  const Index height = in_place || !by_rows ? 256 : kRowGroup;
  const Index width = in_place ? cols : std::min<Index>(cols, by_rows ? 512 : 16);
  const Buffer<double> scratch(in_place ? 0 : height * width);
  for (Index i = begin; i < end; i += height) {
    check_interrupt();
    for (Index j = 0; j < cols; j += width) {
      Tile tile{scratch.data(), width, i, std::min(height, end - i), j, std::min(width, cols - j)};
      if (in_place) {
        tile.data = static_cast<const double*>(data) + i * row_stride;
        tile.stride = row_stride;
      } else if (single_precision) {
        convert<float>(*this, tile, scratch.data());
      } else {
        convert<double>(*this, tile, scratch.data());
      }
      visit(tile);
    }
  }
}

}  // namespace pycsamp
