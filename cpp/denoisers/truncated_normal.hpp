#pragma once

#include <cmath>

namespace pycsamp {

// N(t, 1) restricted to [0, infinity), accurate for every t.
class TruncatedNormal {
 public:
  explicit TruncatedNormal(double t) : t_(t) {
    constexpr double kSqrtHalf = 0.7071067811865476;
    if (t > kTail) {
      mass_ = 0.5 * std::erfc(-t * kSqrtHalf);
      hazard = std::exp(log_density()) / mass_;
      mean = t + hazard;
      variance = 1 - hazard * mean;
      return;
    }
    // Those differences cancel in the tail. Laplace's continued fraction gives them directly.
    double tail = 0;
    for (int k = t > -12 ? 32 : 12; k >= 2; --k) tail = k / (tail - t);
    mean = 1 / (tail - t);
    variance = mean * (tail - mean);
    hazard = mean - t;
  }

  // log Phi(t), the mass that was kept, and log(Phi(t) / phi(t)).
  double log_mass() const { return t_ > kTail ? std::log(mass_) : log_mills() + log_density(); }
  double log_mills() const {
    return t_ > kTail ? std::log(mass_) - log_density() : -std::log(hazard);
  }

  double mean, variance;
  double hazard;  // phi(t) / Phi(t)

 private:
  static constexpr double kTail = -5, kLogSqrt2Pi = 0.9189385332046728;

  double log_density() const { return -0.5 * t_ * t_ - kLogSqrt2Pi; }

  double t_, mass_ = 0;
};

// Cuts N(mean, variance) off at zero. Returns the logarithm of the mass that was kept.
inline double keep_nonnegative(double& mean, double& variance) {
  const double deviation = std::sqrt(variance);
  if (mean > 9 * deviation) return 0;
  const TruncatedNormal cut(mean / deviation);
  mean = deviation * cut.mean, variance *= cut.variance;
  return cut.log_mass();
}

}  // namespace pycsamp
