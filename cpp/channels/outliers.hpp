#pragma once

#include "channels/channel.hpp"
#include "denoisers/mixture_model.hpp"

namespace pycsamp {

// y = z + noise that is now and then far larger than usual: a mixture of two Gaussians. Since
// y - p is that noise plus N(0, v), it is learned and estimated as a prior is.
class OutlierChannel final : public Channel {
 public:
  // `noise` is the usual component and then the outliers', or empty to have both learned.
  OutlierChannel(Vector y, Mixture noise);

  bool accepts(Index size) const override { return size == length(y_); }
  double power() const override { return power_; }
  void learn(Input p, Input v) override;
  void score(Input p, Input v, Output slope, Output curvature) const override;
  double noise_variance() const override { return noise_[0].variance; }

  const Mixture& noise() const { return noise_; }
  // Of each measurement, at the latest score().
  const Vector& outlier_probability() const { return estimate_.nonzero; }

 private:
  Vector misfit(Input p) const;

  Vector y_;
  Mixture noise_;
  bool learns_;
  double power_;
  mutable Estimate estimate_;
};

}  // namespace pycsamp
