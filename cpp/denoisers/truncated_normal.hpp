#pragma once

#include <cmath>

namespace pycsamp {

// N(t, 1) restricted to [0, infinity), accurate for every t.
struct TruncatedNormal {
  double mean, variance;
  double log_mass, log_mills;  // log Phi(t), the mass that was kept, and log(Phi(t) / phi(t))

  explicit TruncatedNormal(double t) {
    constexpr double kLogSqrt2Pi = 0.9189385332046728, kSqrtHalf = 0.7071067811865476;
    if (t > -5) {
      log_mass = std::log(0.5 * std::erfc(-t * kSqrtHalf));
      log_mills = log_mass + 0.5 * t * t + kLogSqrt2Pi;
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
    log_mass = log_mills - 0.5 * t * t - kLogSqrt2Pi;
  }
};

// Cuts N(mean, variance) off at zero. Returns the logarithm of the mass that was kept.
inline double keep_nonnegative(double& mean, double& variance) {
  const double deviation = std::sqrt(variance);
  if (mean > 9 * deviation) return 0;
  const TruncatedNormal cut(mean / deviation);
  mean = deviation * cut.mean, variance *= cut.variance;
  return cut.log_mass;
}

}  // namespace pycsamp
