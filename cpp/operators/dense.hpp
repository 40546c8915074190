#pragma once

#include <optional>

#include "operators/matrix_view.hpp"
#include "operators/operator.hpp"
#include "operators/packed_matrix.hpp"

namespace pycsamp {

// A dense matrix. Exact products read the caller's array, which must outlive this object. The
// others read the packed copy.
class DenseOperator final : public Operator {
 public:
  // A matrix that is read only once is not worth a copy: without `pack`, every sweep is exact.
  explicit DenseOperator(const MatrixView& A, bool pack = true);
  // Some rows of `whole`, from a multiple of MatrixView::kRowGroup on. They share its packed copy.
  DenseOperator(const DenseOperator& whole, Index first, Index count);

  void sweep(const Passes& passes, bool exactly) const override;
  void column(Index j, Output entries) const override;
  double rounding() const override { return packed_ ? PackedMatrix::kRounding : 0; }
  bool shares_reads() const override { return true; }

  const MatrixView& entries() const { return matrix_; }
  const Vector& column_energy() const { return packed_.value().column_energy(); }

 private:
  void sweep_exactly(Span<const Pass> passes) const;

  MatrixView matrix_;
  std::optional<PackedMatrix> packed_;
};

}  // namespace pycsamp
