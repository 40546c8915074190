// The linear step of generalised AMP (Rangan, 2011), where y depends on z = A x through any
// channel:
//   v = |A|^2 (tau * slope),   p = A x - v s,
//   (s, t) = the channel's slope and curvature at (p, v),
//   tau = 1 / (|A|^2' t),   u = x + tau A's,   c = tau sum(s^2) / sum(t).
// The last factor is 1 if the channel is right. As in AMP II, it makes c a measurement.
#pragma once

#include "channels/channel.hpp"
#include "passing/loop.hpp"
#include "passing/residuals.hpp"

namespace pycsamp {

// Near the edge of being an outlier a channel's curvature is negative, but its mean must not be. It
// is kept above these shares of mean(s^2), which it equals if the channel is right, and of 1 / v.
constexpr double kLeastCurvatureOfSlope = 0.05, kLeastCurvatureOfPrecision = 1e-12;

struct ChannelSetup {
  std::vector<Channel*> channels;  // One for each signal.
  int parts;
  // If y says nothing of the scale of x, it is held where z has a mean square of 1.
  bool scale_free;
};

class GampStep final : public LinearStep {
 public:
  // `squared` is |A|^2. If it is null, each column's energy is taken to be spread evenly.
  GampStep(const Operator& A, const Operator* squared, Input column_energy, ChannelSetup setup);

  MonitorSettings monitor_settings() const override {
    constexpr double kMostDamping = 0.85;  // The channel closes a second loop that can oscillate.
    return {A_.rows, kMostDamping};
  }
  void advance(const std::vector<Run*>& runs) override;
  double noise_variance(const Run& run) const override {
    return setup_.channels[run.index]->noise_variance();
  }

 private:
  struct State {
    Vector x, tau;      // For each entry.
    Vector p, v, s, t;  // For each part of each measurement.
    double excess = 1;  // sum(s^2) / sum(t)
  };

  void predict(const Run& run);
  void consult_channel(Run& run);

  const Operator& A_;
  const Operator* squared_;
  Vector column_energy_;
  ChannelSetup setup_;
  Vector zeros_;
  Residuals products_;  // Of y = 0, so that they are -A x.
  std::vector<State> states_;
};

}  // namespace pycsamp
