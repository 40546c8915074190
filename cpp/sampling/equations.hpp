// The normal equations that one chain works with: those of the unknowns in its scope, whitened by
// its dense part. They are indexed by place in the scope, and padded with zeros.
#pragma once

#include "sampling/dense_part.hpp"
#include "sampling/scope.hpp"

namespace pycsamp {

template <class Scalar>
class Equations {
  using Column = ColumnOf<Scalar>;
  static constexpr int kParts = kPartsOf<Scalar>;
  static constexpr Index kMostKept = Index{1} << 22;  // Entries of the Gram matrix.
  static constexpr Index kNarrow = 8;

 public:
  explicit Equations(const Design<Scalar>& design) : design_(&design) {}

  void update(const Scope& scope, bool new_scope, const DensePart<Scalar>& dense) {
    // Without a dense part U'A still gives the Gram matrix, and of a small scope far sooner than A.
    const bool narrow = design_->problem.gram.empty() && kNarrow * scope.size() < design_->n;
    const DenseGrid<Scalar>* grid = dense.grid();
    if (!grid && narrow && !dense.grids().empty()) grid = dense.grids().data();
    const Index level = dense.present() ? dense.level() : -1;
    if (new_scope || grid != grid_) rotated_is_stale_ = true;
    if (!rotated_is_stale_ && level == level_) return;
    grid_ = grid, level_ = level;
    const Index size = scope.size(), signals = design_->problem.signals;
    slots_.assign(size, -1), kept_ = 0;
    const Eigen::ArrayXd& all = level_ >= 0 ? grid_->energy(level_) : design_->plain.energy;
    energy.setZero(padded(size));
    for (Index i = 0; i < size; ++i) energy[i] = all[scope[i]];
    if (grid_ && rotated_is_stale_) gather_rotated(scope);
    rotated_is_stale_ = false;
    b.resize(signals);
    for (Index signal = 0; signal < signals; ++signal) {
      b[signal].setZero(padded(size));
      if (grid_) whitened_adjoint(grid_->y.col(signal).data(), b[signal]);
      for (Index i = 0; !grid_ && i < size; ++i) b[signal][i] = design_->plain.b(scope[i], signal);
    }
  }

  // A column of the Gram matrix. It lasts until the next call.
  const Column& gram(const Scope& scope, Index i) {
    if (slots_[i] >= 0) return columns_[slots_[i]];
    if (kept_ * scope.size() > kMostKept) slots_.assign(scope.size(), -1), kept_ = 0;
    if (kept_ == length(columns_)) columns_.emplace_back();
    Column& column = columns_[slots_[i] = kept_++];
    column.setZero(energy.size());
    if (grid_) return whitened_adjoint(grid_->B.col(scope[i]).data(), column), column;
    const auto whole = design_->gram(scope[i]);
    for (Index other = 0; other < scope.size(); ++other) column[other] = (*whole)[scope[other]];
    return column;
  }

  Scalar gram(const LikePair<Scalar>& pair) {
    if (level_ < 0) return pair.gram;
    work += 2.0 * kParts * kParts * grid_->B.rows();
    const auto whitened = grid_->precisions.col(level_).cwiseProduct(grid_->B.col(pair.second));
    return grid_->B.col(pair.first).dot(whitened);
  }

  Eigen::ArrayXd energy;  // The diagonal of the Gram matrix.
  std::vector<Column> b;  // A'y, for each signal.
  double work = 0;        // Multiplications that the chain has yet to count.

 private:
  void gather_rotated(const Scope& scope) {
    constexpr Index kHeight = Panels<Scalar>::kHeight;
    const Index rank = grid_->B.rows();
    rotated_.reset(scope.size(), rank);
    for (Index i = 0; i < scope.size(); ++i) {
      const Scalar* from = grid_->B.col(scope[i]).data();
      Scalar* to = &rotated_(i, 0);
      for (Index r = 0; r < rank; ++r) to[r * kHeight] = Eigen::numext::conj(from[r]);
    }
    work += 8.0 * rank * scope.size();
  }

  void whitened_adjoint(const Scalar* rotated, Column& product) {
    const Index rank = grid_->B.rows();
    whitened_ = Column::Map(rotated, rank);
    if (level_ >= 0) whitened_.array() *= grid_->precisions.col(level_).array();
    rotated_.times(whitened_.data(), rank, product);
    work += 1.0 * kParts * kParts * rank * product.size();
  }

  const Design<Scalar>* design_;
  const DenseGrid<Scalar>* grid_ = nullptr;
  Index level_ = -1;        // Without a dense part.
  Panels<Scalar> rotated_;  // A'U
  bool rotated_is_stale_ = true;
  Column whitened_;
  std::vector<Column> columns_;
  std::vector<Index> slots_;  // In `columns_`, or -1.
  Index kept_ = 0;
};

}  // namespace pycsamp
