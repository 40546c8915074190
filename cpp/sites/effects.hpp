// The prior of the standardised coefficients: each is the sum of an effect, which is mostly zero,
// and of a dense Gaussian part, which may be absent. An effect's label names one of three
// Gaussians. All the sizes are set against the noise, so that the prior has no units.
#pragma once

#include <array>

#include "sampling/chance.hpp"

namespace pycsamp {

using PerLabel = Eigen::Array4f;  // No effect, and then the three sizes.

// What one draw of the coefficients says of their prior.
struct Census {
  std::array<double, 4> counts{};
  double squares = 0;  // Of the effects, each over the relative variance of its label.
  double dense_squares = 0;
};

class EffectPrior {
 public:
  static constexpr double kSizes[4] = {0, 1, 4, 16};

  // For y of unit power, under `rows` measurements of `cols` columns of unit norm. The odds of
  // a part that is more than `most_ratio` times as strong as the noise fall off exponentially.
  EffectPrior(double rows, double cols, double noise, double effects, double dense_share,
              double most_ratio);

  PerLabel weights() const;
  PerLabel effect_variances() const;

  void draw_effects(const Census& census, Chance& chance);
  void draw_dense_given_values(const Census& census, Chance& chance);
  // With the dense part's values held in proportion to its deviation t, the log-likelihood is
  // (t pull - t^2 energy / 2) / noise. Returns the new t, which may be negative.
  double draw_dense_given_pattern(double pull, double energy, bool may_switch, Chance& chance);
  void draw_noise(double residual_energy, double count, Chance& chance);
  void rescale(double factor);

  double noise, dense_variance;

 private:
  double log_prior() const;
  double fall_of_dense(double variance) const;
  double dense_share(double variance) const { return cols_ * variance / (rows_ * noise); }

  double rows_, cols_, most_ratio_, density_, variance_;
};

// The posterior of one coefficient b, given that pull = precision b + N(0, precision noise).
class SiteOdds {
 public:
  SiteOdds(const PerLabel& weights, const PerLabel& variances, double noise, double precision = 1)
      : gains(variances / (float(precision) * variances + float(noise))),
        heights_(weights * (1 + float(precision / noise) * variances).rsqrt()),
        slopes_((gains - gains[3]) * float(0.5 / noise)),
        noise_(noise) {}

  // In proportion to each label's probability.
  PerLabel odds(double pull) const {
    return heights_ * (slopes_ * float(pull * pull)).max(-60.0f).exp();
  }
  auto odds(int label, const Eigen::ArrayXf& squared_pulls) const {
    return heights_[label] * (slopes_[label] * squared_pulls).max(-60.0f).exp();
  }
  // The logarithm of the factor that `odds` leaves out.
  double log_factor(double pull) const { return 0.5 * gains[3] * pull * pull / noise_; }

  double draw(int label, double pull, Chance& chance) const {
    const double gain = gains[label];
    return gain == 0 ? 0 : gain * pull + std::sqrt(gain * noise_) * chance.normal();
  }

  PerLabel gains;  // Given a label, b has mean gain pull and variance gain noise.

 private:
  PerLabel heights_, slopes_;
  double noise_;
};

}  // namespace pycsamp
