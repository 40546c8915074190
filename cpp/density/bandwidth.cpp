// With a_k the cosine transform of the binned samples on a unit interval, |f^(s)|^2 is estimated by
//   F_s(t) = 2 pi^2s sum_k k^2s a_k^2 exp(-pi^2 k^2 t).
// F_7(t) gives the best t for F_6, and so on down to F_2, which gives the best t for the density.
// The bandwidth is the square root of the smallest t that this chain maps to itself.

#include "density/bandwidth.hpp"

#include <algorithm>
#include <cmath>

#include "density/diffusion.hpp"
#include "runtime/eigen.hpp"

namespace pycsamp {
namespace {

// What a few hundred of the samples tell.
struct Survey {
  double scale = 0;     // A standard deviation that outliers do not move.
  double rounding = 0;  // The spacing of tied values. 0 if there are no ties.

  explicit Survey(const Samples& samples) {
    std::vector<std::pair<double, double>> some;
    const Index n = samples.values.size();
    double total = 0, mean = 0;
    for (Index k = 0, count = std::min<Index>(n, 400); k < count; ++k) {
      const Index i = n == count ? k : static_cast<Index>(n * std::fmod(k * 0.6180339887498949, 1));
      some.emplace_back(samples.values[i], samples.weights.empty() ? 1 : samples.weights[i]);
      total += some.back().second;
    }
    std::sort(some.begin(), some.end());
    for (const auto& [x, weight] : some) mean += weight / total * (x - some[0].first);
    double below = 0, variance = 0, quartile[2] = {0, 0};
    for (const auto& [x, weight] : some) {
      for (const int q : {0, 1}) quartile[q] = below <= 0.25 + 0.5 * q ? x : quartile[q];
      below += weight / total;
      variance += weight / total * std::pow((x - some[0].first - mean) / samples.range.width(), 2);
    }
    scale = samples.range.width() * std::sqrt(variance > 0 ? variance : 1.0 / n);
    if (quartile[1] > quartile[0]) scale = std::min(scale, (quartile[1] - quartile[0]) / 1.349);

    Vector gaps;
    for (Index k = 1; k < length(some); ++k) {
      if (some[k].first > some[k - 1].first) gaps.push_back(some[k].first - some[k - 1].first);
    }
    if (length(gaps) + 1 > 0.7 * some.size()) return;
    std::sort(gaps.begin(), gaps.end());
    rounding = gaps.empty() ? scale : gaps[(gaps.size() - 1) / 4];
  }
};

class SheatherJones {
 public:
  // Frequencies above `highest` are left out.
  SheatherJones(const Vector& a, double highest, double samples) : samples_(samples) {
    const auto count = static_cast<Index>(std::clamp(highest, 1.0, a.size() - 1.0));
    frequency2_ = (kPi * Eigen::ArrayXd::LinSpaced(count, 1, count)).square();
    Eigen::ArrayXd term = 2 * (view(a).segment(1, count) / a[0] * frequency2_).square();
    for (int s = 2; s <= 7; ++s, term *= frequency2_) terms_[s] = term;
  }

  // The map is increasing, so iterating it from below finds the smallest fixed point. Returns 0 if
  // that is below `start`, and infinity if there is none.
  double solve(double start) {
    double t = start;
    for (int iteration = 0; iteration < 500; ++iteration) {
      const double next = map(t);
      if (next < t && iteration == 0) return 0;
      if (!(next <= 0.1)) return INFINITY;
      if (next < t * (1 + 1e-5)) return next;
      t = next;
    }
    return t;
  }

  double curvature_time = 0;

 private:
  double functional(int s, double t) const {
    const double reach = std::sqrt(70 / t) / kPi + 1;
    const auto count = static_cast<Index>(std::min<double>(reach, frequency2_.size()));
    return (terms_[s].head(count) * (-t * frequency2_.head(count)).max(-600).exp()).sum();
  }

  double map(double t) {
    double norm = functional(7, t), odd_factorial = 10395;  // (2s - 1)!! at s = 6
    for (int s = 6; s >= 2; odd_factorial /= 2 * s - 1, --s) {
      const double constant = (1 + std::sqrt(0.5) / (1 << s)) * odd_factorial / std::sqrt(kPi / 2);
      curvature_time = std::pow(constant / (3 * samples_ * norm), 2.0 / (3 + 2 * s));
      norm = functional(s, curvature_time);
    }
    return std::pow(2 * samples_ * std::sqrt(kPi) * norm, -0.4);
  }

  double samples_;
  Eigen::ArrayXd frequency2_, terms_[8];
};

}  // namespace

Bandwidths select_bandwidth(const Samples& samples, Interval bounds) {
  const Survey survey(samples);
  const auto weights = view(samples.weights);
  const double count = samples.weights.empty()
                           ? samples.values.size()
                           : std::pow((weights + 0).sum(), 2) / weights.square().sum();
  const double silverman = 0.9 * survey.scale * std::pow(count, -0.2);

  const double padding = 0.1 * samples.range.width();
  const double width = std::min(padding, samples.range.low - bounds.low) + samples.range.width() +
                       std::min(padding, bounds.high - samples.range.high);
  double cell = std::min(width / 1024, silverman / 12);
  for (int refinement = 0;; ++refinement) {
    cell = width / std::exp2(std::ceil(std::log2(width / cell) - 1e-9));
    Binning bins(samples, cell, width / cell < 20000 ? padding : 100 * cell, bounds);
    const Vector a = cosine_transform(bins.mass);
    const double span = a.size() * cell;
    // Rounded samples say nothing of frequencies above half the rounding's own.
    SheatherJones rule(a, survey.rounding > 0 ? span / survey.rounding : INFINITY, count);
    double bandwidth = span * std::sqrt(rule.solve(std::pow(1.5 / a.size(), 2)));
    double curvature = span * std::sqrt(rule.curvature_time);

    // A value that many samples share draws the bandwidth to zero, at any resolution.
    const bool can_refine = survey.rounding == 0 && refinement < 8 && a.size() < 1 << 20;
    if (bandwidth < 5 * cell && can_refine) {
      cell = std::max(bandwidth, cell) / 12;
      continue;
    }
    if (bandwidth == 0 || std::isinf(bandwidth)) bandwidth = silverman, curvature = 2 * silverman;
    bandwidth = std::max(bandwidth, 0.55 * survey.rounding);
    return {bandwidth,      std::max(curvature, bandwidth), count,
            bins.centres(), std::move(bins.mass),           cell};
  }
}

}  // namespace pycsamp
