#include "channels/gaussian.hpp"

#include <algorithm>
#include <utility>

#include "runtime/eigen.hpp"

namespace pycsamp {

GaussianChannel::GaussianChannel(Vector y, Vector variances)
    : y_(std::move(y)), variances_(std::move(variances)), learns_(variances_.empty()) {
  variances_.resize(y_.size());
}

// The noisiest measurements say least about it.
double GaussianChannel::power() const {
  const Eigen::ArrayXd trust = 1 / (1 + view(variances_) / (view(y_).square().mean() + 1e-170));
  const double total = (trust * view(y_).square()).sum();
  return std::max(total - (trust * view(variances_)).sum(), 0.1 * total) / trust.sum();
}

// y - p has the variance v + sigma^2. A step of Fisher scoring, which is exact if v is even.
void GaussianChannel::learn(Input p, Input v) {
  if (!learns_) return;
  const double typical = view(v).mean() + variances_[0];
  const Eigen::ArrayXd weight = (typical / (view(v) + variances_[0] + 0.01 * typical)).square();
  const double excess = (weight * ((view(y_) - view(p)).square() - view(v))).sum() / weight.sum();
  edit(variances_) = std::max(excess, 0.0);
}

void GaussianChannel::score(Input p, Input v, Output slope, Output curvature) const {
  edit(curvature) = (view(v) + view(variances_)).inverse();
  edit(slope) = (view(y_) - view(p)) * view(curvature);
}

double GaussianChannel::noise_variance() const { return view(variances_).mean(); }

}  // namespace pycsamp
