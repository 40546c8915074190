// The odds of the labels of a register's worth of zeros at once. Nearly all unknowns are zero and
// stay so, and single precision does for that. The prior is a spike and a few centred Gaussians.
#pragma once

#include "denoisers/mixture.hpp"
#include "runtime/exponential.hpp"

namespace pycsamp {

class Screen {
 public:
  static constexpr Index kWidth = Floats::size, kMostGaussians = 8;
  using Row = std::array<float, kWidth>;

  // For one signal, with the data saying x = u + N(0, c).
  struct Evidence {
    Row surprise;   // |u|^2 / c
    Row sharpness;  // The variance of the widest Gaussian, over c.
    Row doubt;      // Comes out: the posterior variance, over that of the widest Gaussian.
    std::array<float, kMostGaussians> widths;  // Each Gaussian's variance over the widest's.
  };
  static constexpr double kLargest = 1e20;  // Of a surprise or a sharpness.

  // The variance of the widest Gaussian, or 0 if the prior is not of that kind.
  static double widest(const Mixture& prior) {
    double most = 0, least = INFINITY;
    for (Index k = 1; k < length(prior); ++k) {
      if (prior[k].mean != 0.0) return 0;
      most = std::max(most, prior[k].variance), least = std::min(least, prior[k].variance);
    }
    const bool spike = prior[0].variance == 0 && prior[0].mean == 0.0 && prior[0].weight > 1e-6;
    return spike && length(prior) <= 1 + kMostGaussians && least > 1e-10 * most ? most : 0;
  }

  // From `signals` and `boosts` to all else.
  void weigh(const Mixture& prior, int parts) {
    const Index count = length(prior) - 1;
    const bool several = signals.size() > 1;
    Floats each[kMostGaussians], total = 0.0f;
    for (Index r = 0; r < count; ++r) {
      Floats exponent = 0.0f, height = 1.0f;
      for (const Evidence& one : signals) {
        const Floats t = load(one.sharpness) * one.widths[r], left = Floats(1.0f) / (t + 1.0f);
        exponent += load(one.surprise) * (t * left) * 0.5f;
        height = parts == 2 ? left : sqrt(left);
        if (several) exponent += log(height), height = 1.0f;
      }
      const Floats likelihood = min(height * exp_above(min(exponent, 85.0f), -50.0f), 1e15f);
      each[r] =
          likelihood * load(boosts) * static_cast<float>(prior[1 + r].weight / prior[0].weight);
      each[r].store(odds[r].data()), total += each[r];
    }
    const Floats zero = Floats(1.0f) / (total + 1.0f);
    (total * zero).store(nonzero.data());
    log(max(zero, 1e-4f)).store(log_zero.data());
    for (Evidence& one : signals) {
      const Floats sharpness = load(one.sharpness), surprise = load(one.surprise);
      Floats mean = 0.0f, square = 0.0f;
      for (Index r = 0; r < count; ++r) {
        const Floats variance = Floats(one.widths[r]) / (sharpness * one.widths[r] + 1.0f);
        const Floats share = each[r] * zero * variance;
        mean += share;
        square += share * (sharpness * variance * surprise + static_cast<float>(parts));
      }
      max(square - sharpness * mean * surprise * mean, 0.0f).store(one.doubt.data());
    }
  }

  std::vector<Evidence> signals;
  Row boosts;                            // On the prior odds of a nonzero.
  std::array<Row, kMostGaussians> odds;  // Against zero.
  Row nonzero, log_zero;                 // Probabilities.

 private:
  static Floats load(const Row& row) { return Floats::load(row.data()); }
};

}  // namespace pycsamp
