#include "channels/magnitude.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/eigen.hpp"

namespace pycsamp {
namespace {

constexpr int kLearningRounds = 3;

// 1 - I1(k) / I0(k), by Perron's continued fraction, which converges quickly for every k.
double circular_variance(double k) {
  constexpr double kLarge = 1e3;  // From here on, three terms of the series give nine digits.
  if (k > kLarge) return (0.5 + (0.125 + 0.125 / k) / k) / k;
  double tail = 0;
  for (int j = k > 50 ? 10 : 32; j >= 1; --j) tail = (2 * j + 1) * k / (2 + j + 2 * k - tail);
  return (2 - tail) / (2 + k - tail);
}

// One less the mean cosine of the angle between z + noise and its prediction.
double phase_doubt(double concentration, int parts) {
  return parts == 2 ? circular_variance(concentration) : 2 / (1 + std::exp(2 * concentration));
}

bool is_zero(Input p) { return (view(p) == 0).all(); }

Eigen::ArrayXd magnitudes(Input z, Index rows) {
  return view(z).reshaped(rows, z.size() / rows).square().rowwise().sum().sqrt();
}

}  // namespace

MagnitudeChannel::MagnitudeChannel(Vector y, Vector start, double noise_variance)
    : y_(std::move(y)),
      start_(std::move(start)),
      parts_(static_cast<int>(start_.size() / y_.size())),
      noise_variance_(std::max(noise_variance, 0.0)),
      learns_(noise_variance < 0) {}

double MagnitudeChannel::power() const {
  const double total = view(y_).square().mean() / parts_;
  return learns_ ? total : std::max(total - noise_variance_, 0.1 * total);
}

void MagnitudeChannel::score(Input p, Input v, Output slope, Output curvature) const {
  const Input guide = is_zero(p) ? Input(start_) : p;
  const Index rows = length(y_);
  const Eigen::ArrayXd size = magnitudes(guide, rows);
  for (Index i = 0; i < rows; ++i) {
    const double total = v[i] + noise_variance_, y = y_[i];
    const double doubt = phase_doubt(y * size[i] / total, parts_);
    const double gain = size[i] > 0 ? y * (1 - doubt) / size[i] : 0;
    const double variance = y * y * doubt * (2 - doubt) / parts_;
    for (Index j = i; j < p.size(); j += rows) {
      slope[j] = (gain * guide[j] - p[j]) / total;
      curvature[j] = (1 - variance / total) / total;
    }
  }
}

// Expectation maximisation, with the phases hidden: z + noise - p has the variance v + sigma^2.
void MagnitudeChannel::learn(Input p, Input v) {
  if (!learns_ || is_zero(p)) return;
  const Eigen::ArrayXd size = magnitudes(p, length(y_));
  for (int round = 0; round < kLearningRounds; ++round) {
    double squares = 0;
    for (Index i = 0; i < length(y_); ++i) {
      const double product = y_[i] * size[i], miss = y_[i] - size[i];
      squares +=
          miss * miss + 2 * product * phase_doubt(product / (v[i] + noise_variance_), parts_);
    }
    noise_variance_ = std::max(squares / p.size() - view(v).mean(), 0.0);
  }
}

}  // namespace pycsamp
