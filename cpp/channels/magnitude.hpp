#pragma once

#include "channels/channel.hpp"

namespace pycsamp {

// y = |z + Gaussian noise|. The parts of a complex z pass through it together.
class MagnitudeChannel final : public Channel {
 public:
  // A negative `noise_variance` is learned. At p = 0 all phases are as likely, and no iteration
  // could leave that point. There they are taken from `start`, a guess of z with one or two parts.
  MagnitudeChannel(Vector y, Vector start, double noise_variance);

  bool accepts(Index size) const override { return size == length(start_); }
  double power() const override;
  void learn(Input p, Input v) override;
  void score(Input p, Input v, Output slope, Output curvature) const override;
  double noise_variance() const override { return noise_variance_; }

 private:
  Vector y_, start_;
  int parts_;
  double noise_variance_;
  bool learns_;
};

}  // namespace pycsamp
