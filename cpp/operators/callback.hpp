#pragma once

#include <functional>
#include <utility>

#include "operators/operator.hpp"

namespace pycsamp {

// An operator that the caller applies. It is given whole sweeps, so it can fuse or batch them.
class CallbackOperator final : public Operator {
 public:
  using Sweep = std::function<void(const Passes&, bool exactly)>;

  CallbackOperator(Index rows, Index cols, int parts, double rounding, Sweep sweep)
      : Operator(rows, cols, parts), rounding_(rounding), sweep_(std::move(sweep)) {}

  void sweep(const Passes& passes, bool exactly) const override { sweep_(passes, exactly); }
  double rounding() const override { return rounding_; }
  bool runs_on_any_thread() const override { return false; }

  // In one sweep, which may be one read of a file.
  Vector columns(const std::vector<Index>& chosen) const override {
    Vector units(cols * parts * chosen.size());
    for (Index k = 0; k < length(chosen); ++k) units[k * cols * parts + chosen[k]] = 1;
    return forward(units);
  }

 private:
  double rounding_;
  Sweep sweep_;
};

}  // namespace pycsamp
