#include "pursuit/cholesky_pursuer.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"

namespace pycsamp {

CholeskyPursuer::CholeskyPursuer(const Operator& A, Input inverse_norms, Input y)
    : A_(A),
      inverse_norms_(inverse_norms),
      y_(y),
      parts_(y.size() / A.rows),
      open_(inverse_norms.begin(), inverse_norms.end()),
      x_(parts_ * A.cols),
      correlations_(x_.size()) {
  measure();
}

bool CholeskyPursuer::step() {
  check_interrupt();
  const Index n = A_.cols, j = best_column();
  if (j < 0) return false;
  Vector unit(A_.parts * n), products(x_.size());
  unit[j] = inverse_norms_[j];
  A_.normal(unit, {products.data(), length(unit)}, true);
  if (!append(j, products)) return false;
  if (parts_ == 2) {
    std::swap_ranges(&products[0], &products[n], &products[n]);
    edit(products).head(n) *= -1;  // Now those of i a.
    if (!append(n + j, products)) return false;
  }
  open_[j] = 0;
  const double before = left_;
  refit();
  // What is left of an exact fit is rounding, which must not pass for one more column.
  constexpr double kCollapse = 1e-12;
  if (left_ < kCollapse * before) refit();
  return true;
}

void CholeskyPursuer::solve(Index steps, Output x) {
  if (parts_ * steps < length(entries_)) {
    for (Index k = parts_ * steps; k < length(entries_); ++k) x_[entries_[k]] = 0;
    entries_.resize(parts_ * steps), L_.resize(parts_ * steps);
    measure();
    refit();
  }
  refit();
  std::copy(x_.begin(), x_.end(), x.begin());
}

Index CholeskyPursuer::best_column() const {
  const Index n = A_.cols;
  Vector score(n);
  for (Index p = 0; p < parts_; ++p) {
    edit(score) += (view({&correlations_[p * n], n}) * view(open_)).square();
  }
  const double top = view(score).maxCoeff();
  if (!(top > 1e-24 * left_)) return -1;
  const Index j = std::find(score.begin(), score.end(), top) - score.begin();
  return j < n ? j : -1;
}

// `products` are those of the new column, at unit norm, with all of A.
bool CholeskyPursuer::append(Index entry, Input products) {
  constexpr double kLeastNewShare = 1e-6;  // Of a column's energy.
  Vector row = forward_substituted(products);
  const double whole = products[entry] * inverse_norms_[entry % A_.cols];
  const double rest = whole - energy(row);
  if (!(rest > kLeastNewShare * whole)) return false;
  row.push_back(std::sqrt(rest));
  L_.push_back(std::move(row));
  entries_.push_back(entry);
  return true;
}

// L^-1 times the chosen entries of `products`, as for columns of unit norm.
Vector CholeskyPursuer::forward_substituted(Input products) const {
  Vector solved;
  solved.reserve(entries_.size() + 1);
  for (Index k = 0; k < length(entries_); ++k) {
    const double value = products[entries_[k]] * inverse_norms_[entries_[k] % A_.cols];
    solved.push_back((value - (view(L_[k]).head(k) * view(solved)).sum()) / L_[k][k]);
  }
  return solved;
}

void CholeskyPursuer::refit() {
  Vector rest = forward_substituted(correlations_);
  for (Index k = length(entries_) - 1; k >= 0; --k) {
    const double change = rest[k] / L_[k][k];
    edit(rest).head(k) -= change * view(L_[k]).head(k);
    x_[entries_[k]] += change * inverse_norms_[entries_[k] % A_.cols];
  }
  measure();
}

void CholeskyPursuer::measure() {
  residual_.assign(y_.begin(), y_.end());
  Passes passes;
  A_.add_passes(entries_.empty() ? Input() : Input(x_), residual_, correlations_, passes);
  A_.sweep(passes, true);
  left_ = energy(residual_);
}

}  // namespace pycsamp
