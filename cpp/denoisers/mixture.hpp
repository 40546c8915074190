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

class MixtureDenoiser final : public Denoiser {
 public:
  explicit MixtureDenoiser(Mixture prior) : prior_(std::move(prior)) {}

  void denoise(const PseudoData& data, Estimate& estimate) const override {
    mixture_posterior(prior_, data, estimate);
  }

 private:
  Mixture prior_;
};

}  // namespace pycsamp
