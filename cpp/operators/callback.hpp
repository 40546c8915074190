#pragma once

#include <functional>
#include <utility>

#include "operators/operator.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

// An operator that the caller applies. It is given whole sweeps, so it can fuse or batch them.
class CallbackOperator final : public Operator {
 public:
  using Sweep = std::function<void(const Passes&, bool exactly)>;

  // If `sweep` is reentrant, it is given one pass at a time from several threads instead.
  CallbackOperator(Index rows, Index cols, int parts, double rounding, bool reentrant, Sweep sweep)
      : Operator(rows, cols, parts),
        rounding_(rounding),
        reentrant_(reentrant),
        sweep_(std::move(sweep)) {}

  void sweep(const Passes& passes, bool exactly) const override {
    if (!runs_on_any_thread()) return sweep_(passes, exactly);
    parallel_for(length(passes), [&](Index k) { sweep_({passes[k]}, exactly); });
  }
  double rounding() const override { return rounding_; }
  // Threads would spend a short product waiting for the caller's lock.
  bool runs_on_any_thread() const override { return reentrant_ && cols >= 1 << 14; }

  // In one sweep, which may be one read of a file.
  Vector columns(const std::vector<Index>& chosen) const override {
    Vector units(cols * parts * chosen.size());
    for (Index k = 0; k < length(chosen); ++k) units[k * cols * parts + chosen[k]] = 1;
    return forward(units);
  }

 private:
  double rounding_;
  bool reentrant_;
  Sweep sweep_;
};

}  // namespace pycsamp
