#pragma once

#include <complex>
#include <utility>

#include "denoisers/denoiser.hpp"

namespace pycsamp {

// A Gaussian, circular if the entries are complex. With variance 0 it is a point mass.
struct Component {
  double weight;
  std::complex<double> mean;
  double variance;
};

using Mixture = std::vector<Component>;

// The posterior of x under a mixture prior. A component whose mean square is at most `negligible`
// counts as zero in estimate.nonzero.
void mixture_posterior(const Mixture& prior, const PseudoData& data, Estimate& estimate,
                       double negligible = 0);

// The same for real x, with each component cut off at zero and scaled back to its weight.
void nonnegative_posterior(const Mixture& prior, const PseudoData& data, Estimate& estimate,
                           double negligible = 0);

class MixtureDenoiser final : public Denoiser {
 public:
  explicit MixtureDenoiser(Mixture prior, bool nonnegative = false)
      : prior_(std::move(prior)), nonnegative_(nonnegative) {}

  bool accepts(Index, int parts) const override { return parts == 1 || !nonnegative_; }
  void denoise(const PseudoData& data, Estimate& estimate) const override {
    (nonnegative_ ? nonnegative_posterior : mixture_posterior)(prior_, data, estimate, 0);
  }

 private:
  Mixture prior_;
  bool nonnegative_;
};

}  // namespace pycsamp
