// VAMP with an output channel (Schniter, Rangan and Fletcher, 2016), as a wrapper (Meng, Wu and
// Zhu, 2018). The channel turns what the linear step predicts of z into Gaussian
// pseudo-measurements:
//   variance = 1 / mean(t) - v,   y = p + s / mean(t),
// for its slope s and curvature t. The linear step's solve for w then gives the next prediction:
//   q = mean(w^2) for a probe,   p = y - w / q,   v = 1 / q - variance.
#pragma once

#include "passing/gamp.hpp"
#include "passing/iterative_vamp.hpp"

namespace pycsamp {

class GeneralisedVampStep final : public LinearStep {
 public:
  GeneralisedVampStep(const Operator& A, Input column_energy, Span<const int> classes,
                      ChannelSetup setup);

  MonitorSettings monitor_settings()
      const override {  // The channel lags the solve by an iteration, so steps are shorter and stop
                        // later than there.
    constexpr double kMostDamping = 0.7, kEarlyStopShare = 0.001;
    return {rows_, kMostDamping, kEarlyStopShare};
  }
  void advance(const std::vector<Run*>& runs) override;
  double noise_variance(const Run& run) const override {
    return setup_.channels[run.index]->noise_variance();
  }

  // Of all the signals, one after the other.
  const Vector& pseudo_measurements() const { return y_; }
  const Vector& pseudo_variances() const { return variances_; }

 private:
  void consult_channel(Index signal, Input p, double v, double step);
  const Vector& first_measurements();

  ChannelSetup setup_;
  Index rows_, size_;
  Vector y_, variances_;
  IterativeVampStep inner_;
};

}  // namespace pycsamp
