// How often each zero is taken into a chain's scope. The rates change only between rounds, and
// less with each, so the averages still tend to the posterior's.
#pragma once

#include "sampling/design.hpp"

namespace pycsamp {

class Rates {
  // A scope takes about so many zeros at random, and beyond those each at so many times its chance
  // to be nonzero.
  static constexpr double kFreshZeros = 128, kRatePerChance = 4;
  // What is left of the rounds so far, after one more of warming up.
  static constexpr double kFading = 0.7;

 public:
  // An unknown whose label 0 is not a spike at zero must be in every scope.
  template <class HasSpike>
  Rates(Index entries, Index unknowns, const HasSpike& has_spike) {
    if (entries < 2 * kFreshZeros) return;
    chances_.setZero(unknowns), least_.setOnes(unknowns);
    for (Index j = 0; j < entries; ++j) least_[j] = has_spike(j) ? kFreshZeros / entries : 1;
    rates_ = least_;
  }

  // Empty if every scope is whole.
  const Eigen::ArrayXd& values() const { return rates_; }

  // From each unknown's chance of a nonzero label, summed over so many more sweeps.
  template <class Scalar>
  void adapt(const Design<Scalar>& design, const Eigen::ArrayXd& chances, Index sweeps, bool fade) {
    if (rates_.size() == 0) return;
    const double kept = fade ? kFading : 1;
    chances_ = kept * chances_ + chances, sweeps_ = kept * sweeps_ + sweeps;
    const Eigen::ArrayXd own = kRatePerChance / sweeps_ * chances_;
    rates_ = own;
    // A nonzero is most likely to move to a column like its own.
    for (const auto& pairs : design.pairs) {
      for (const auto& pair : pairs)
        rates_[pair.first] = std::max(rates_[pair.first], own[pair.second]);
    }
    rates_ = (least_ + rates_).min(1);
  }

 private:
  Eigen::ArrayXd rates_, least_, chances_;
  double sweeps_ = 0;
};

}  // namespace pycsamp
