#pragma once

#include "operators/operator.hpp"

namespace pycsamp {

// A complex matrix, given as the real one whose columns alternate between the real and the
// imaginary parts. That is how it lies in memory, so the real kernels serve it with two passes in
// one read.
class ComplexOperator final : public Operator {
 public:
  explicit ComplexOperator(const Operator& interleaved)
      : Operator(interleaved.rows, interleaved.cols / 2, 2), interleaved_(interleaved) {}

  void sweep(const Passes& passes, bool exactly) const override;
  double rounding() const override { return interleaved_.rounding(); }
  bool shares_reads() const override { return interleaved_.shares_reads(); }
  bool runs_on_any_thread() const override { return interleaved_.runs_on_any_thread(); }
  void column(Index j, Output entries) const override;

 private:
  const Operator& interleaved_;
};

}  // namespace pycsamp
