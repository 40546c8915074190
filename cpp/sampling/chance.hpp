// The random choices of one Markov chain.
#pragma once

#include <cmath>
#include <complex>
#include <random>

#include "runtime/eigen.hpp"

namespace pycsamp {

class Chance {
 public:
  explicit Chance(unsigned seed) : generator_(seed) {}

  Index below(Index count) { return static_cast<Index>(generator_() % count); }
  double uniform() { return static_cast<double>(generator_() >> 11) * 0x1p-53; }
  double normal() { return normal_(generator_); }
  double gamma(double shape) { return std::gamma_distribution<double>(shape)(generator_) + 1e-100; }

  // Each part of each entry has variance 1.
  template <class Scalar>
  Eigen::Matrix<Scalar, Eigen::Dynamic, 1> normals(Index count) {
    Eigen::Matrix<Scalar, Eigen::Dynamic, 1> values(count);
    for (Scalar& value : values) {
      value = normal();
      if constexpr (Eigen::NumTraits<Scalar>::IsComplex) value.imag(normal());
    }
    return values;
  }

  // The rule of Metropolis, for a proposal that is exp(log_ratio) times as probable.
  bool accepts(double log_ratio) { return std::log(uniform() + 1e-300) < log_ratio; }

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
  std::mt19937_64 generator_;
  std::normal_distribution<double> normal_;
};

}  // namespace pycsamp
