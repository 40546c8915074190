#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// How one signal's measurements y, which the channel holds, came from z = A x. The parts of a
// complex measurement pass through it one by one.
class Channel {
 public:
  virtual ~Channel() = default;

  // Whether p and v may have that many numbers.
  virtual bool accepts(Index size) const = 0;

  // A first guess of the mean square of z.
  virtual double power() const = 0;

  // For z ~ N(p, v). learn() refits the channel's parameters. score() gives the first derivative of
  // log p(y | p, v) in p, and minus the second: (E[z | y] - p) / v and (1 - Var[z | y] / v) / v.
  virtual void learn(Input p, Input v) = 0;
  virtual void score(Input p, Input v, Output slope, Output curvature) const = 0;

  virtual double noise_variance() const = 0;
  virtual bool runs_on_any_thread() const { return true; }
};

}  // namespace pycsamp
