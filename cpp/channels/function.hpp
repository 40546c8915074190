#pragma once

#include <functional>
#include <utility>

#include "channels/channel.hpp"

namespace pycsamp {

// A caller's own channel.
class FunctionChannel final : public Channel {
 public:
  using Learn = std::function<void(Input p, Input v)>;
  // Gives the posterior mean and variance of z.
  using Posterior = std::function<std::pair<Vector, Vector>(Input p, Input v)>;

  FunctionChannel(double power, Learn learn, Posterior posterior)
      : power_(power), learn_(std::move(learn)), posterior_(std::move(posterior)) {}

  bool accepts(Index) const override { return true; }
  double power() const override { return power_; }
  void learn(Input p, Input v) override { learn_(p, v); }
  void score(Input p, Input v, Output slope, Output curvature) const override {
    const auto [mean, variance] = posterior_(p, v);
    for (Index i = 0; i < p.size(); ++i) {
      slope[i] = (mean[i] - p[i]) / v[i];
      curvature[i] = (1 - variance[i] / v[i]) / v[i];
    }
  }
  double noise_variance() const override { return 0; }
  bool runs_on_any_thread() const override { return false; }

 private:
  double power_;
  Learn learn_;
  Posterior posterior_;
};

}  // namespace pycsamp
