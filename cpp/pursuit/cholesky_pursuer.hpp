// The steps of orthogonal matching pursuit for one signal, from products with A alone.
//
// It keeps the Cholesky factor L of the chosen columns' Gram matrix, and not the columns, so k
// steps take O(k^2 + m + n) memory. Each step solves L L' dx = A_S' r for the true residual r,
// which also takes out the rounding of the steps before. A complex column a counts as the two real
// ones a, i a.
#pragma once

#include "operators/operator.hpp"

namespace pycsamp {

class CholeskyPursuer {
 public:
  // `inverse_norms` is 0 for a zero column.
  CholeskyPursuer(const Operator& A, Input inverse_norms, Input y);

  double residual_energy() const { return left_; }
  // False if the next column is too near the others for a Gram matrix to resolve.
  bool step();
  // The least-squares fit on the first `steps` columns. No step may follow.
  void solve(Index steps, Output x);

 private:
  Index best_column() const;
  bool append(Index entry, Input products);
  Vector forward_substituted(Input products) const;
  void refit();
  void measure();

  const Operator& A_;
  const Input inverse_norms_, y_;
  const Index parts_;
  std::vector<Index> entries_;  // Of x, one for each row of L.
  std::vector<Vector> L_;
  Vector open_;  // inverse_norms, but 0 for a column that is chosen.
  Vector x_, residual_, correlations_;
  double left_ = 0;
};

}  // namespace pycsamp
