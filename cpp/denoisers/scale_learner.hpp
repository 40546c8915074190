#pragma once

#include <optional>

#include "denoisers/learned_mixture.hpp"

namespace pycsamp {

// Where the columns of A differ much in norm, the entries of x may share a distribution, or their
// contributions to y may: in a library of powers, large columns have small coefficients. This
// learns a mixture for each reading, and denoises with the one that explains the data better.
class ScaleLearner final : public Denoiser {
 public:
  ScaleLearner(double ratio, MixtureScope scope) : plain_(ratio, scope) {}

  bool accepts(Index entries, int parts) const override { return plain_.accepts(entries, parts); }
  void learn(const PseudoData& data) override;
  bool settled() const override { return (standardises_ ? *standardised_ : plain_).settled(); }
  void denoise(const PseudoData& data, Estimate& estimate) const override;
  void add_own_doubt(const PseudoData& data, Estimate& estimate) const override;

  double log_evidence() const { return plain_.log_evidence(); }
  // In the units of x. For standardised entries, it has copies for columns of several norms.
  Mixture prior() const;

 private:
  LearnedMixture plain_;
  std::optional<LearnedMixture> standardised_;
  bool started_ = false, standardises_ = false;
  Vector scales_;  // x_j times scales_[j] is standardised.
};

}  // namespace pycsamp
