#pragma once

#include <cmath>

namespace pycsamp {

// N(t, 1) restricted to [0, infinity), accurate for every t.
struct TruncatedNormal {
  double mean, variance;
  double log_mills;  // log(Phi(t) / phi(t)), where Phi(t) is the mass that was kept.

  explicit TruncatedNormal(double t) {
    constexpr double kLogSqrt2Pi = 0.9189385332046728, kSqrtHalf = 0.7071067811865476;
    if (t > -5) {
      log_mills = std::log(0.5 * std::erfc(-t * kSqrtHalf)) + 0.5 * t * t + kLogSqrt2Pi;
      const double hazard = std::exp(-log_mills);
      mean = t + hazard;
      variance = 1 - hazard * mean;
      return;
    }
    // Those differences cancel in the tail. Laplace's continued fraction gives them directly.
    double tail = 0;
    for (int k = t > -12 ? 32 : 12; k >= 2; --k) tail = k / (tail - t);
    mean = 1 / (tail - t);
    variance = mean * (tail - mean);
    log_mills = -std::log(mean - t);
  }
};

}  // namespace pycsamp
