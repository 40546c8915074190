#pragma once

#include "denoisers/mixture_moves.hpp"

namespace pycsamp {

// Which mixtures a learner considers. By default, all.
struct MixtureScope {
  bool symmetric = true;  // Also those that are symmetric about zero, which the papers lack.
  int order = 0;  // If not 0, only the spike and this many Gaussians of free mean and variance.
  bool nonnegative = false;
};

// The default denoiser. It keeps a few mixtures of different structure fitted to the pseudo-data,
// searches for better ones when progress slows, and denoises with their average.
class LearnedMixture final : public Denoiser {
 public:
  // `ratio` is m/n, from which the first guess of the density is made.
  explicit LearnedMixture(double ratio, MixtureScope scope = {}) : ratio_(ratio), scope_(scope) {}

  bool accepts(Index, int parts) const override { return parts == 1 || !scope_.nonnegative; }
  void learn(const PseudoData& data) override;
  bool settled() const override { return settled_; }
  void denoise(const PseudoData& data, Estimate& estimate) const override;
  void add_own_doubt(const PseudoData& data, Estimate& estimate) const override;

  // Of the latest data under the best mixture, up to a constant that depends on their number.
  double log_evidence() const { return log_evidence_; }
  // The best of the mixtures, which is easier to read than their average.
  Mixture prior() const;

 private:
  bool due_for_search(double noise) const;
  Models propose(const Cells& cells) const;
  void search(const Cells& cells);
  void keep_best();
  void average();

  double ratio_;
  MixtureScope scope_;
  Models pool_;  // Best first.
  Mixture average_;
  double log_evidence_ = 0, noise_ = 0, noise_at_search_ = 1e300;
  int parts_ = 1, idle_ = 0, patience_ = 2, searches_at_this_noise_ = 0;
  bool improving_ = false, settled_ = false;
};

}  // namespace pycsamp
