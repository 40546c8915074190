#pragma once

#include "operators/matrix_view.hpp"
#include "operators/operator.hpp"
#include "operators/packed_matrix.hpp"

namespace pycsamp {

// A dense matrix. Exact products read the caller's array, which must outlive this object; sweeps
// read the packed copy.
class DenseOperator final : public Operator {
 public:
  explicit DenseOperator(const MatrixView& A);

  void forward(const Sources& x, const Targets& y) const override;
  void adjoint(const Sources& z, const Targets& g) const override;
  void column(Index j, Output entries) const override;
  void sweep(const std::vector<Pass>& passes) const override { packed_.sweep(passes); }
  double rounding() const override { return PackedMatrix::kRounding; }

  const Vector& column_energy() const { return packed_.column_energy(); }

 private:
  MatrixView matrix_;
  PackedMatrix packed_;
};

}  // namespace pycsamp
