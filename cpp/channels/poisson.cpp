#include "channels/poisson.hpp"

#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "denoisers/truncated_normal.hpp"
#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// A posterior whose deviation is below this share of its mode is Gaussian to seven digits.
constexpr double kNarrow = 3e-4;

struct Node {
  double place, weight;
};

// The trapezoid rule after a sinh map, in deviations. It reaches further left, as the tail does.
const auto kNodes = [] {
  constexpr double kFirst = -7, kStep = 0.25;
  std::array<Node, 48> nodes{};
  double u = kFirst;
  for (Node& node : nodes) node = {2 * std::sinh(u / 2), std::cosh(u / 2)}, u += kStep;
  return nodes;
}();

// The positive root of r^2 - centre r - product, without cancellation.
double positive_root(double centre, double product) {
  const double root = std::sqrt(centre * centre + 4 * product);
  return centre > 0 ? (centre + root) / 2 : 2 * product / (root - centre);
}

// The posterior of the rate r is r^count N(r; prior - v, v) on r > 0. It is integrated over log r.
std::pair<double, double> score_of(double count, double prior, double v) {
  const double centre = prior - v;
  if (count == 0) {
    const TruncatedNormal cut(centre / std::sqrt(v));
    return {cut.hazard / std::sqrt(v) - 1, cut.hazard * cut.mean / v};
  }
  const double mode = positive_root(centre, (count + 1) * v);
  const double width = 1 / std::sqrt(count + 1 + mode * mode / v);
  if (width < kNarrow) {
    const double rate = positive_root(centre, count * v);
    return {count / rate - 1, 1 / (v + rate * rate / count)};
  }
  double mass = 0, first = 0, second = 0;
  for (const Node& node : kNodes) {
    const double t = width * node.place, growth = std::expm1(t), offset = mode * growth;
    const double weight =
        node.weight * std::exp((count + 1) * (t - growth) - offset * offset / (2 * v));
    mass += weight, first += weight * offset, second += weight * offset * offset;
  }
  const double shift = first / mass, variance = second / mass - shift * shift;
  return {(count + 1) / mode - 1 + shift / v, (1 - variance / v) / v};
}

}  // namespace

PoissonChannel::PoissonChannel(Vector counts, Vector background, double power)
    : counts_(std::move(counts)), background_(std::move(background)), power_(power) {}

void PoissonChannel::score(Input p, Input v, Output slope, Output curvature) const {
  parallel_ranges(p.size(), 128, [&](Index first, Index count) {
    for (Index i = first; i < first + count; ++i)
      std::tie(slope[i], curvature[i]) = score_of(counts_[i], p[i] + background_[i], v[i]);
  });
}

double PoissonChannel::noise_variance() const { return view(counts_).mean(); }

}  // namespace pycsamp
