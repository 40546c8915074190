#pragma once

#include "channels/channel.hpp"

namespace pycsamp {

// y = z + Gaussian noise.
class GaussianChannel final : public Channel {
 public:
  // `variances` has one for each entry of y, or is empty to have one learned for all.
  GaussianChannel(Vector y, Vector variances);

  bool accepts(Index size) const override { return size == length(y_); }
  double power() const override;
  void learn(Input p, Input v) override;
  void score(Input p, Input v, Output slope, Output curvature) const override;
  double noise_variance() const override;

 private:
  Vector y_, variances_;
  bool learns_;
};

}  // namespace pycsamp
