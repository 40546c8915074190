// Each component's posterior is that of the whole Gaussian, cut off at zero. Its weight is
// multiplied by the mass that the cut leaves of the posterior, over what it leaves of the prior.

#include <algorithm>

#include "denoisers/mixture.hpp"
#include "denoisers/truncated_normal.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

void nonnegative_posterior(const Mixture& prior, const PseudoData& data, Estimate& estimate,
                           double negligible) {
  estimate.resize(data);
  Vector log_weights;
  for (const auto& [weight, mean, variance] : prior) {
    const double kept =
        variance > 0 ? TruncatedNormal(mean.real() / std::sqrt(variance)).log_mass() : 0;
    log_weights.push_back(std::log(weight) - kept);
  }
  parallel_ranges(data.size(), 256, [&](Index first, Index count) {
    Vector weights(prior.size()), means(prior.size()), variances(prior.size());
    for (Index j = first; j < first + count; ++j) {
      const double c = data.noise(j);
      for (Index k = 0; k < length(prior); ++k) {
        const double v = prior[k].variance, offset = data.u[j] - prior[k].mean.real();
        weights[k] = log_weights[k] - 0.5 * (std::log(v + c) + offset * offset / (v + c));
        means[k] = prior[k].mean.real() + v / (v + c) * offset, variances[k] = v / (v + c) * c;
        if (v > 0) weights[k] += keep_nonnegative(means[k], variances[k]);
      }
      const double top = *std::max_element(weights.begin(), weights.end());
      double total = 0, mean = 0, variance = 0, nonzero = 0;
      for (double& weight : weights) total += weight = std::exp(weight - top);
      for (Index k = 0; k < length(prior); ++k) mean += weights[k] / total * means[k];
      for (Index k = 0; k < length(prior); ++k) {
        variance += weights[k] * (variances[k] + (means[k] - mean) * (means[k] - mean));
        nonzero += std::norm(prior[k].mean) + prior[k].variance > negligible ? weights[k] : 0;
      }
      estimate.mean[j] = mean, estimate.variance[j] = variance / total;
      estimate.slope[j] = variance / (total * c), estimate.nonzero[j] = nonzero / total;
    }
  });
}

}  // namespace pycsamp
