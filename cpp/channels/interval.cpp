#include "channels/interval.hpp"

#include <algorithm>
#include <utility>

#include "denoisers/truncated_normal.hpp"
#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// Mean and variance of N(0, 1) between a and b: its tail beyond a, less that beyond b.
std::pair<double, double> moments_between(double a, double b) {
  if (a + b < 0) {
    const auto [mean, variance] = moments_between(-b, -a);
    return {-mean, variance};
  }
  const double width = b - a, middle = a + width / 2;
  if (width * (1 + middle) < 1e-2) return {middle * (1 - width * width / 12), width * width / 12};
  if (a < -9) return {0, 1};
  const TruncatedNormal from_a(-a);
  if (width * middle > 40) return {from_a.hazard, from_a.variance};
  const TruncatedNormal from_b(-b);
  const double share = from_a.hazard / from_b.hazard * std::exp(-width * middle);
  const double odds = share / (1 - share), gap = width + from_b.mean - from_a.mean;
  return {from_a.hazard - odds * gap,
          from_a.variance + odds * (from_a.variance - from_b.variance - (1 + odds) * gap * gap)};
}

}  // namespace

IntervalChannel::IntervalChannel(Vector low, Vector high, double noise_variance, double power)
    : low_(std::move(low)),
      high_(std::move(high)),
      noise_variance_(std::max(noise_variance, 0.0)),
      power_(power),
      learns_(noise_variance < 0) {}

void IntervalChannel::score(Input p, Input v, Output slope, Output curvature) const {
  parallel_ranges(p.size(), 512, [&](Index first, Index count) {
    for (Index i = first; i < first + count; ++i) {
      const double scale = 1 / std::sqrt(v[i] + noise_variance_);
      const auto [mean, variance] =
          moments_between((low_[i] - p[i]) * scale, (high_[i] - p[i]) * scale);
      slope[i] = mean * scale;
      curvature[i] = (1 - variance) * scale * scale;
    }
  });
}

// The log-likelihood's derivative in the noise variance is (slope^2 - curvature) / 2, and the sum
// of its squares estimates the information. Where the variance is far too small that step is far
// too short, and the ratio of the two terms is taken instead, as it would be for Gaussian noise.
void IntervalChannel::learn(Input p, Input v) {
  Vector slope(p.size()), curvature(p.size());
  for (int round = 0; learns_ && round < 20; ++round) {
    score(p, v, slope, curvature);
    const double total = view(v).mean() + noise_variance_, before = noise_variance_;
    const Eigen::ArrayXd gradient = 0.5 * total * (view(slope).square() - view(curvature));
    const double ratio = energy(slope) / (view(curvature).sum() + 1e-9 / total);
    const double step =
        ratio > 2 ? std::min(ratio, 100.0) - 1
                  : std::clamp(gradient.sum() / (gradient.square().sum() + 1e-9), -0.5, 1.0);
    // If y is unrelated to p, no variance is large enough.
    const double most = 1e3 * (view(p).square().mean() + view(v).mean());
    noise_variance_ = std::clamp(noise_variance_ + total * step, 0.0, most);
    if (std::abs(noise_variance_ - before) < 0.2 * total) break;
  }
}

}  // namespace pycsamp
