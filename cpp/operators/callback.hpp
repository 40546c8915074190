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
  using Normal = std::function<void(const double* x, double* g, bool exactly)>;

  // If `sweep` is reentrant, it is given one pass at a time from several threads instead.
  // `normal` is a faster way to A'A x, and may be empty.
  CallbackOperator(Index rows, Index cols, int parts, double rounding, bool reentrant, Sweep sweep,
                   Normal normal = {})
      : Operator(rows, cols, parts),
        rounding_(rounding),
        reentrant_(reentrant),
        sweep_(std::move(sweep)),
        normal_(std::move(normal)) {}

  void sweep(const Passes& passes, bool exactly) const override {
    if (!runs_on_any_thread()) return sweep_(passes, exactly);
    parallel_for(length(passes), [&](Index k) { sweep_({passes[k]}, exactly); });
  }
  void normal(Input x, Output g, bool exactly) const override {
    if (!normal_) return Operator::normal(x, g, exactly);
    for (Index k = 0; k < x.size(); k += parts * cols) normal_(&x[k], &g[k], exactly);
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
  Normal normal_;
};

}  // namespace pycsamp
