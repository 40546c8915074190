#include "operators/dense.hpp"

#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

using RowMajor = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Eigen::Map<const RowMajor, 0, Eigen::OuterStride<>> as_matrix(const Tile& tile) {
  return {tile.data, tile.rows, tile.cols, Eigen::OuterStride<>(tile.stride)};
}

}  // namespace

DenseOperator::DenseOperator(const MatrixView& A)
    : Operator(A.rows, A.cols, 1), matrix_(A), packed_(A) {}

void DenseOperator::forward(const Sources& x, const Targets& y) const {
  for (double* target : y) edit({target, rows}) = 0;
  parallel_for(matrix_.chunks(), [&](Index chunk) {
    matrix_.read_chunk(chunk, [&](const Tile& tile) {
      for (Index k = 0; k < length(x); ++k) {
        edit({y[k] + tile.first_row, tile.rows}).matrix().noalias() +=
            as_matrix(tile) * view({x[k] + tile.first_col, tile.cols}).matrix();
      }
    });
  });
}

void DenseOperator::column(Index j, Output entries) const {
  for (Index i = 0; i < rows; ++i) entries[i] = matrix_.at(i, j);
}

void DenseOperator::adjoint(const Sources& z, const Targets& g) const {
  Eigen::MatrixXd partial(cols, matrix_.chunks());
  for (Index k = 0; k < length(z); ++k) {
    partial.setZero();
    parallel_for(matrix_.chunks(), [&](Index chunk) {
      matrix_.read_chunk(chunk, [&](const Tile& tile) {
        partial.col(chunk).segment(tile.first_col, tile.cols).noalias() +=
            as_matrix(tile).transpose() * view({z[k] + tile.first_row, tile.rows}).matrix();
      });
    });
    edit({g[k], cols}) = 0;
    for (Index chunk = 0; chunk < partial.cols(); ++chunk) {
      edit({g[k], cols}) += partial.col(chunk).array();
    }
  }
}

}  // namespace pycsamp
