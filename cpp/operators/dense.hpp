#pragma once

#include "operators/matrix_view.hpp"
#include "operators/operator.hpp"
#include "operators/packed_matrix.hpp"

namespace pycsamp {

// A dense matrix. Exact products read the caller's array, which must outlive this object. The
// others read the packed copy.
class DenseOperator final : public Operator {
 public:
  explicit DenseOperator(const MatrixView& A);

  void sweep(const Passes& passes, bool exactly) const override;
  void column(Index j, Output entries) const override;
  double rounding() const override { return PackedMatrix::kRounding; }

  const Vector& column_energy() const { return packed_.column_energy(); }

 private:
  void sweep_exactly(Span<const Pass> passes) const;

  MatrixView matrix_;
  PackedMatrix packed_;
};

}  // namespace pycsamp
