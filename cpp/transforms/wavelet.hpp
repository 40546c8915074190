// A periodic, separable wavelet transform, as a bank of the caller's two filters.
#pragma once

#include <array>

#include "operators/operator.hpp"

namespace pycsamp {

// One level along one axis, of the block that starts in the first corner and has the shape
// `corner`. Its even part is split into halves, coarse first, and an odd last sample goes between
// them.
struct WaveletSplit {
  std::vector<Index> corner;
  Index axis;
  Index shift;  // Of the atoms along that axis.
};

class WaveletBank {
 public:
  // `splits` come in the order of analysis. The filters are those of synthesis, of even length.
  WaveletBank(std::vector<Index> shape, std::vector<WaveletSplit> splits, Input low, Input high);

  Index size() const { return size_; }

  // Both work in place on a real array of that shape, and each is the other's adjoint.
  void synthesise(double* array) const;
  void analyse(double* array) const;

 private:
  void apply(const WaveletSplit& split, bool synthesis, double* array) const;

  Index size_ = 1;
  std::vector<Index> strides_;
  std::vector<WaveletSplit> splits_;
  std::vector<std::array<double, 4>> analysis_taps_, synthesis_taps_;
};

// A W, where W is the synthesis. A must outlive it.
class WaveletProduct final : public Operator {
 public:
  WaveletProduct(const Operator& A, WaveletBank bank)
      : Operator(A.rows, A.cols, A.parts), A_(A), bank_(std::move(bank)) {}

  void sweep(const Passes& passes, bool exactly) const override;
  double rounding() const override { return A_.rounding(); }
  bool runs_on_any_thread() const override { return A_.runs_on_any_thread(); }

 private:
  const Operator& A_;
  WaveletBank bank_;
};

}  // namespace pycsamp
