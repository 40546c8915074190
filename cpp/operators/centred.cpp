#include "operators/centred.hpp"

#include <utility>

#include "runtime/eigen.hpp"

namespace pycsamp {

// Under large means, the rounded copy of A keeps too little of the rest to be of use.
CentredOperator::CentredOperator(const Operator& A, Vector means, double inflation)
    : Operator(A.rows, A.cols, A.parts),
      A_(A),
      means_(std::move(means)),
      rounding_(inflation < 100 ? inflation * A.rounding() : 0) {}

void CentredOperator::sweep(const Passes& passes, bool exactly) const {
  // Part p of the means times part q of a vector counts towards part p xor q of their product.
  const auto mean = [&](int p) { return view({&means_[p * cols], cols}); };
  for (const Pass& pass : passes) {
    for (int p = 0; pass.x != nullptr && p < parts; ++p) {
      for (int q = 0; q < parts; ++q) {
        const double product = (mean(p) * view({pass.x + q * cols, cols})).sum();
        edit({pass.z + (p ^ q) * rows, rows}) += p && q ? -product : product;
      }
    }
  }
  A_.sweep(passes, exactly || rounding_ == 0);
  for (const Pass& pass : passes) {
    for (int q = 0; pass.g != nullptr && q < parts; ++q) {
      const double total = view({pass.z + q * rows, rows}).sum();
      for (int p = 0; p < parts; ++p) {
        edit({pass.g + (p ^ q) * cols, cols}) -= (p && !q ? -total : total) * mean(p);
      }
    }
  }
}

void CentredOperator::column(Index j, Output entries) const {
  A_.column(j, entries);
  for (int p = 0; p < parts; ++p) edit(entries.subspan(p * rows, rows)) -= means_[p * cols + j];
}

}  // namespace pycsamp
