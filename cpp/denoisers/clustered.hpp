#pragma once

#include <memory>

#include "denoisers/scale_learner.hpp"
#include "denoisers/support.hpp"

namespace pycsamp {

// For large entries that come together. A quiet entry is zero or small, an active one is from a
// mixture of zero-mean Gaussians, and a Support ties their states. The estimate is averaged with
// the default learner's by their evidence, so that a signal without clusters loses nothing.
class ClusteredDenoiser final : public Denoiser {
 public:
  // A null `support` is that of a line of any length. `ratio` is m/n.
  ClusteredDenoiser(std::unique_ptr<Support> support, double ratio, bool nonnegative);

  bool accepts(Index entries, int parts) const override;
  void learn(const PseudoData& data) override;
  bool settled() const override { return settled_ && independent_.settled(); }
  void denoise(const PseudoData& data, Estimate& estimate) const override;
  void add_own_doubt(const PseudoData& data, Estimate& estimate) const override {
    independent_.add_own_doubt(data, estimate);
  }

  // Of that entry, given the others. Empty before any data, or if there is no such entry.
  Mixture prior(Index entry) const;

 private:
  void start(const PseudoData& data);
  double refit(const PseudoData& data);

  std::unique_ptr<Support> support_;
  double ratio_;
  bool nonnegative_;
  ScaleLearner independent_;
  Mixture components_;  // The quiet one, of weight 1, and then the active ones.
  double density_ = 0;
  double log_likelihood_ = 0;
  double share_ = 0;  // The probability that there are clusters.
  bool settled_ = false;
};

}  // namespace pycsamp
