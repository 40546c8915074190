#pragma once

#include <algorithm>
#include <cstdint>

#include "runtime/span.hpp"

namespace pycsamp {

// u = x + Gaussian noise. An entry has `parts` real numbers (two if it is complex), and u holds
// part 0 of all n entries, then part 1. Throughout the core a variance is that of one part.
struct PseudoData {
  Input u;
  Input c;  // The noise variance: one for all entries, or one for each.
  int parts = 1;
  bool rough = false;  // Whether an estimate in single precision will do.
  // The entry of x that each datum is about. If empty, there is one datum for each entry, in order.
  Span<const std::int32_t> entries{};

  Index size() const { return u.size() / parts; }
  bool even() const { return c.size() == 1; }
  double noise(Index j) const { return c[even() ? 0 : j]; }
  // Only the entry of a zero column has more noise than this.
  double unmeasured_noise() const { return 1e50 * *std::min_element(c.begin(), c.end()); }
};

// What a denoiser says of x. `variance` and `nonzero` stay empty where it cannot know them.
struct Estimate {
  Vector mean;      // Laid out as u.
  Vector slope;     // d mean / du of each entry, averaged over its parts.
  Vector variance;  // Of each entry, averaged over its parts.
  Vector nonzero;   // Probability that the entry is not zero.

  void resize(const PseudoData& data) {
    mean.resize(data.u.size());
    for (Vector* field : {&slope, &variance, &nonzero}) field->resize(data.size());
  }
};

class Denoiser {
 public:
  virtual ~Denoiser() = default;

  // Whether it can denoise a signal of that many entries, each of that many parts.
  virtual bool accepts(Index /*entries*/, int /*parts*/) const { return true; }

  // Called once an iteration, before denoise().
  virtual void learn(const PseudoData&) {}
  // False while more calls of learn() on much the same data may still change the result.
  virtual bool settled() const { return true; }

  virtual void denoise(const PseudoData& data, Estimate& estimate) const = 0;
  // For an engine that needs no slope, which may be dear.
  virtual Vector mean(const PseudoData& data) const {
    Estimate estimate;
    denoise(data, estimate);
    return std::move(estimate.mean);
  }
  // Called once, on the last estimate: adds what is unknown about a prior that was learned.
  virtual void add_own_doubt(const PseudoData&, Estimate&) const {}

  // The largest share of a step that a solver should take with this denoiser.
  virtual double damping() const { return 1; }
  // Whether the estimate may jump as u moves, so that an iteration need not come to rest.
  virtual bool discontinuous() const { return false; }
  // If so, the iterations without progress after which a run may end.
  virtual int patience() const { return 20; }
  virtual bool runs_on_any_thread() const { return true; }
};

}  // namespace pycsamp
