#pragma once

#include "operators/operator.hpp"

namespace pycsamp {

// A with the mean of each column taken out, without a copy of A.
class CentredOperator final : public Operator {
 public:
  // `inflation` is how many times more energy a column has with its mean than without.
  CentredOperator(const Operator& A, Vector means, double inflation);

  void sweep(const Passes& passes, bool exactly) const override;
  double rounding() const override { return rounding_; }
  bool runs_on_any_thread() const override { return A_.runs_on_any_thread(); }
  void column(Index j, Output entries) const override;

 private:
  const Operator& A_;
  Vector means_;
  double rounding_;
};

}  // namespace pycsamp
