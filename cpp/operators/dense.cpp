#include "operators/dense.hpp"

#include <algorithm>

#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

using RowMajor = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Eigen::Map<const RowMajor, 0, Eigen::OuterStride<>> as_matrix(const Tile& tile) {
  return {tile.data, tile.rows, tile.cols, Eigen::OuterStride<>(tile.stride)};
}

}  // namespace

DenseOperator::DenseOperator(const MatrixView& A, bool pack)
    : Operator(A.rows, A.cols, 1), matrix_(A) {
  if (pack) packed_.emplace(A);
}

DenseOperator::DenseOperator(const DenseOperator& whole, Index first, Index count)
    : Operator(count, whole.cols, 1), matrix_(whole.matrix_) {
  matrix_.rows = count;
  matrix_.data = matrix_.with_entries(
      [&](const auto* entries) -> const void* { return entries + first * matrix_.row_stride; });
  if (whole.packed_) packed_.emplace(*whole.packed_, first, matrix_);
}

void DenseOperator::column(Index j, Output entries) const {
  for (Index i = 0; i < rows; ++i) entries[i] = matrix_.at(i, j);
}

void DenseOperator::sweep(const Passes& passes, bool exactly) const {
  if (packed_ && !exactly) return packed_->sweep(passes);
  constexpr Index kAtOnce = 16;
  for (Index first = 0; first < length(passes); first += kAtOnce) {
    sweep_exactly({&passes[first], std::min(kAtOnce, length(passes) - first)});
  }
}

// A is read from memory once: a few rows at a time give both products for all the passes.
void DenseOperator::sweep_exactly(Span<const Pass> passes) const {
  const Index count = passes.size(), chunks = matrix_.chunks();
  const bool forward = passes[0].x != nullptr, adjoint = passes[0].g != nullptr;
  Eigen::MatrixXd partial = Eigen::MatrixXd::Zero(adjoint ? cols : 0, chunks * count);
  parallel_for(chunks, [&](Index chunk) {
    const auto subtract = [&](const Tile& tile) {
      for (const Pass& pass : passes) {
        edit({pass.z + tile.first_row, tile.rows}).matrix().noalias() -=
            as_matrix(tile) * view({pass.x + tile.first_col, tile.cols}).matrix();
      }
    };
    const auto gather = [&](const Tile& tile) {
      for (Index k = 0; k < count; ++k) {
        partial.col(chunk * count + k).segment(tile.first_col, tile.cols).noalias() +=
            as_matrix(tile).transpose() * view({passes[k].z + tile.first_row, tile.rows}).matrix();
      }
    };
    matrix_.for_each_band(chunk, [&](Index first, Index height) {
      if (forward) matrix_.read_band(first, height, subtract);
      if (adjoint) matrix_.read_band(first, height, gather);
    });
  });
  for (Index k = 0; adjoint && k < count; ++k) {
    auto g = edit({passes[k].g, cols});
    g = partial.col(k);
    for (Index chunk = 1; chunk < chunks; ++chunk) g += partial.col(chunk * count + k).array();
  }
}

}  // namespace pycsamp
