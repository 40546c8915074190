// The working copy of a dense matrix, in bfloat16, and the fused pass over it.
//
// An iteration is bound by reading A. This copy is a quarter of float64 and is read once: while a
// group of rows is in cache it gives both z_i -= a_i.x and g += z_i a_i. bfloat16 keeps a float's
// exponent, so packing needs no knowledge of the columns' sizes and fits in the first read of A.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

#include "operators/matrix_view.hpp"
#include "operators/operator.hpp"

namespace pycsamp {

class PackedMatrix {
 public:
  // Energy of the error of rounding to 8 significant bits, relative to that of the entries.
  static constexpr double kRounding = 2.8e-6;

  explicit PackedMatrix(const MatrixView& A);
  // The rows of `whole` from `first` on, of which `rows` is the view. They have no column_energy().
  PackedMatrix(const PackedMatrix& whole, Index first, const MatrixView& rows);

  // |a_j|^2 of the true matrix. Not finite if the column holds NaN or infinity.
  const Vector& column_energy() const { return column_energy_; }

  void sweep(const Passes& passes) const;

 private:
  struct FloatPass;

  void pack(const MatrixView& A);
  void sweep_rows(Index begin, Index end, Span<const FloatPass> passes) const;
  void sweep_by_rows(const Passes& passes) const;
  void sweep_by_columns(Span<const Pass> passes) const;
  std::uint32_t* row_pair(Index row) const { return words_ + row / 2 * stride_; }

  Index rows_, cols_, stride_, chunk_rows_, chunks_;
  std::shared_ptr<Buffer<std::uint32_t>> storage_;
  std::uint32_t* words_;  // Rows 2i and 2i + 1 share words, as upper and lower half.
  Vector column_unit_;    // a_ij = column_unit_[j] * packed entry
  Vector column_energy_;
  mutable std::atomic<unsigned> sweeps_{0};
};

}  // namespace pycsamp
