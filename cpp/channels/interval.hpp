#pragma once

#include "channels/channel.hpp"

namespace pycsamp {

// All that is known is that z + Gaussian noise lies between `low` and `high`, of which one may be
// infinite. This is a quantiser, or a sign.
class IntervalChannel final : public Channel {
 public:
  // A negative `noise_variance` is learned.
  IntervalChannel(Vector low, Vector high, double noise_variance, double power);

  bool accepts(Index size) const override { return size == length(low_); }
  double power() const override { return power_; }
  void learn(Input p, Input v) override;
  void score(Input p, Input v, Output slope, Output curvature) const override;
  double noise_variance() const override { return noise_variance_; }

 private:
  Vector low_, high_;
  double noise_variance_, power_;
  bool learns_;
};

}  // namespace pycsamp
