#include "channels/interval.hpp"

#include <algorithm>
#include <utility>

#include "denoisers/truncated_normal.hpp"
#include "runtime/exponential.hpp"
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

// The density of N(0, 1) at t, and its mass beyond t. Past 12 deviations there is none of either.
struct Edge {
  explicit Edge(Doubles at) : t(min(max(at, -12.0), 12.0)) {
    // Mills's ratio, interpolated to 1e-13 at the Chebyshev points of s. The highest power is
    // first.
    constexpr double kMills[] = {
        1.1065999626620648e-09, 4.788762763656236e-09,   -1.0394632355998103e-08,
        -8.569648207938809e-08, 2.61655537044019e-08,    1.1706809993788224e-06,
        5.272298927677985e-07,  -1.6895533642348616e-05, -5.757301455850369e-06,
        0.0002896931543807136,  -0.0003825935719266518,  -0.004925213611096864,
        0.032963498799517134,   -0.11414685205080538,    0.26941371118773133,
        -0.46647574713917267,   0.36605080868714945};
    const Doubles size = max(t, 0.0 - t), s = (5.0 * size - 12.0) / (3.0 * size + 12.0);
    Doubles ratio = 0.0;
    for (const double coefficient : kMills) ratio = ratio * s + coefficient;
    density = 0.3989422804014327 * exp_above(-0.5 * t * t, -72.0);
    const Doubles tail = density * ratio;
    beyond.packet =
        simd::pselect(simd::pcmp_eq(t.packet, size.packet), tail.packet, (1.0 - tail).packet);
  }

  Doubles t, density, beyond;
};

}  // namespace

IntervalChannel::IntervalChannel(Vector low, Vector high, double noise_variance, double power)
    : low_(std::move(low)),
      high_(std::move(high)),
      noise_variance_(std::max(noise_variance, 0.0)),
      power_(power),
      learns_(noise_variance < 0) {}

void IntervalChannel::score(Input p, Input v, Output slope, Output curvature) const {
  parallel_ranges(p.size(), 512, [&](Index first, Index count) {
    for (Index i = first; i < first + count; i += Doubles::size) {
      const Index left = std::min(first + count - i, Doubles::size);
      const auto load = [&](Input values) { return Doubles::load(&values[i], left); };
      const Doubles scale = 1.0 / sqrt(load(v) + noise_variance_);
      const Edge a((load(low_) - load(p)) * scale), b((load(high_) - load(p)) * scale);
      const Doubles mass = a.beyond - b.beyond, inverse = 1.0 / mass;
      const Doubles mean = (a.density - b.density) * inverse;
      (mean * scale).store(&slope[i], left);
      ((mean * mean - (a.t * a.density - b.t * b.density) * inverse) * scale * scale)
          .store(&curvature[i], left);

      // Those differences cancel in an interval that is narrow or far out, which few are.
      constexpr double kLeastMass = 1e-2;
      double masses[Doubles::size];
      mass.store(masses);
      for (Index j = i; j < i + left; ++j) {
        if (masses[j - i] > kLeastMass && std::isfinite(p[j] + v[j])) continue;
        const double unit = 1 / std::sqrt(v[j] + noise_variance_);
        const auto [shift, variance] =
            moments_between((low_[j] - p[j]) * unit, (high_[j] - p[j]) * unit);
        slope[j] = shift * unit;
        curvature[j] = (1 - variance) * unit * unit;
      }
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
