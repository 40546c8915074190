// The random choices of one Markov chain.
#pragma once

#include <array>
#include <cmath>
#include <complex>
#include <cstdint>

#include "runtime/eigen.hpp"
#include "runtime/random.hpp"

namespace pycsamp {

class Chance {
 public:
  explicit Chance(unsigned seed) : state_(random_bits(seed, 1)) {}

  Index below(Index count) { return static_cast<Index>(uniform() * count); }
  double uniform() { return fraction(bits()); }

  // The ziggurat of Marsaglia and Tsang (2000).
  double normal() {
    static const std::array<double, kLayers + 1> edges = ziggurat();
    for (;;) {
      const std::uint64_t drawn = bits();
      const Index layer = drawn % kLayers;
      const double x = (2 * fraction(drawn) - 1) * edges[layer];
      if (std::abs(x) < edges[layer + 1]) return x;
      if (layer == 0) return std::copysign(tail(), x);
      const double low = bell(edges[layer]), high = bell(edges[layer + 1]);
      if (low + uniform() * (high - low) < bell(x)) return x;
    }
  }

  // By their squeezed cube of a normal.
  double gamma(double shape) {
    if (shape < 1) return gamma(shape + 1) * std::pow(uniform(), 1 / shape) + 1e-100;
    const double mode = shape - 1.0 / 3, slope = 1 / std::sqrt(9 * mode);
    for (;;) {
      const double z = normal(), root = 1 + slope * z, cube = root * root * root;
      if (cube > 0 && accepts(0.5 * z * z + mode * (1 - cube + std::log(cube)))) return mode * cube;
    }
  }

  // Each part has variance 1.
  template <class Scalar>
  Scalar normal_of() {
    Scalar value = normal();
    if constexpr (Eigen::NumTraits<Scalar>::IsComplex) value.imag(normal());
    return value;
  }

  template <class Scalar>
  Eigen::Matrix<Scalar, Eigen::Dynamic, 1> normals(Index count) {
    Eigen::Matrix<Scalar, Eigen::Dynamic, 1> values(count);
    for (Scalar& value : values) value = normal_of<Scalar>();
    return values;
  }

  // The rule of Metropolis, for a proposal that is exp(log_ratio) times as probable.
  bool accepts(double log_ratio) {
    return log_ratio >= 0 || std::log(uniform() + 1e-300) < log_ratio;
  }

  // An index, in proportion to `odds`, which sum to `total`.
  template <class Odds>
  Index pick(const Odds& odds, double total) {
    double rest = total * uniform();
    Index k = 0;
    while (k + 1 < length(odds) && (rest -= odds[k]) >= 0) ++k;
    return k;
  }

  Index pick_by_logarithms(const Eigen::ArrayXd& log_odds) {
    const Eigen::ArrayXd odds = (log_odds - log_odds.maxCoeff()).max(-100).exp();
    return pick(odds, odds.sum());
  }

 private:
  static constexpr Index kLayers = 128;
  static constexpr double kTailStart = 3.442619855899, kLayerArea = 9.91256303526217e-3;

  static double bell(double x) { return std::exp(-0.5 * x * x); }
  static double fraction(std::uint64_t drawn) {
    return static_cast<double>(static_cast<std::int64_t>(drawn >> 11)) * 0x1p-53;
  }

  // The half widths of layers of equal area, from the bottom up.
  static std::array<double, kLayers + 1> ziggurat() {
    std::array<double, kLayers + 1> edges{kLayerArea / bell(kTailStart), kTailStart};
    for (Index k = 2; k < kLayers; ++k)
      edges[k] = std::sqrt(-2 * std::log(kLayerArea / edges[k - 1] + bell(edges[k - 1])));
    return edges;
  }

  double tail() {
    for (;;) {
      const double beyond = -std::log(1 - uniform()) / kTailStart;
      if (uniform() < bell(beyond)) return kTailStart + beyond;
    }
  }

  // SplitMix64
  std::uint64_t bits() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    return z ^ z >> 31;
  }

  std::uint64_t state_;
};

}  // namespace pycsamp
