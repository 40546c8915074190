#pragma once

#include "channels/channel.hpp"

namespace pycsamp {

// Counts whose mean is z + background, which cannot be negative.
class PoissonChannel final : public Channel {
 public:
  PoissonChannel(Vector counts, Vector background, double power);

  bool accepts(Index size) const override { return size == length(counts_); }
  double power() const override { return power_; }
  void learn(Input, Input) override {}
  void score(Input p, Input v, Output slope, Output curvature) const override;
  double noise_variance() const override;

 private:
  Vector counts_, background_;
  double power_;
};

}  // namespace pycsamp
