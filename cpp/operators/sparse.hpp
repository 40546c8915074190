#pragma once

#include "operators/operator.hpp"
#include "operators/sparse_view.hpp"

namespace pycsamp {

// A matrix in compressed sparse rows. Each row's columns are sorted and distinct. The values are
// read in place. The indices are copied, so that no later change to them leads outside a vector.
class SparseOperator final : public Operator {
 public:
  SparseOperator(Index cols, Span<const std::int64_t> row_starts, Span<const std::int32_t> columns,
                 Input values);

  void sweep(const Passes& passes, bool exactly) const override;
  void normal(Input x, Output g, bool exactly) const override;
  void column(Index j, Output entries) const override;
  SparseView transposed() const { return {cols, row_starts_, columns_, values_}; }

 private:
  void sweep_rows(Index first, Index count, const Pass& pass) const;

  std::vector<std::int64_t> row_starts_;
  std::vector<std::int32_t, Allocator<std::int32_t>> columns_;
  Input values_;
};

}  // namespace pycsamp
