#include "sites/effects.hpp"

#include <algorithm>

namespace pycsamp {
namespace {

constexpr double kWeights[4] = {0, 0.5, 0.35, 0.15}, kMeanSize = 4.3;
// Effects that are too small to be told from none would pile up. So the odds fall with the fourth
// power below a variance of this many times the noise's, over the root of their number.
constexpr double kLeastSize = 35;
constexpr double kOddsOfDense = 0.05;

}  // namespace

EffectPrior::EffectPrior(double rows, double cols, double noise, double effects, double share,
                         double most_ratio)
    : noise(noise),
      dense_variance(share * rows / cols),
      rows_(rows),
      cols_(cols),
      most_ratio_(most_ratio),
      density_(std::min(effects, cols / 2) / cols),
      variance_(
          std::max(0.2 * rows / (kMeanSize * effects), kLeastSize * noise / std::sqrt(effects))) {}

PerLabel EffectPrior::weights() const {
  return PerLabel(1 - density_, density_ * kWeights[1], density_ * kWeights[2],
                  density_ * kWeights[3]);
}

PerLabel EffectPrior::effect_variances() const {
  return float(variance_) * PerLabel(kSizes[0], kSizes[1], kSizes[2], kSizes[3]);
}

// A density in the logarithms of the density and of the variances. The effects' number is even in
// its logarithm and their share of y from 0 to 1, and the dense part's deviation over that of the
// noise is half Cauchy.
double EffectPrior::log_prior() const {
  const double count = cols_ * density_, size = variance_ / noise;
  if (count < std::min(1.0, cols_ / 4) || density_ >= 1) return -INFINITY;
  const double ratio = count * kMeanSize * size / rows_, dense = dense_share(dense_variance);
  return std::log(ratio) - 2 * std::log1p(ratio) - ratio / most_ratio_ +
         4 * std::min(0.0, std::log(size * std::sqrt(count) / kLeastSize)) +
         (dense > 0 ? 0.5 * std::log(dense) - fall_of_dense(dense_variance) : 0);
}

double EffectPrior::fall_of_dense(double variance) const {
  return std::log1p(dense_share(variance)) + dense_share(variance) / most_ratio_;
}

void EffectPrior::draw_effects(const Census& census, Chance& chance) {
  const double count = cols_ - census.counts[0], step = 2 / std::sqrt(count + 1);
  const auto log_posterior = [&] {
    const double prior = log_prior();
    if (prior == -INFINITY) return prior;
    return prior + count * std::log(density_ / std::sqrt(variance_)) +
           census.counts[0] * std::log1p(-density_) - 0.5 * census.squares / variance_;
  };
  double current = log_posterior();
  for (double* parameter : {&density_, &variance_, &density_, &variance_, &density_, &variance_}) {
    const double before = *parameter;
    *parameter *= std::exp(step * chance.normal());
    const double proposed = log_posterior();
    if (chance.accepts(proposed - current)) {
      current = proposed;
    } else {
      *parameter = before;
    }
  }
}

void EffectPrior::draw_dense_given_values(const Census& census, Chance& chance) {
  const double before = dense_variance, current = log_prior();
  dense_variance = census.dense_squares / (2 * chance.gamma(cols_ / 2));
  if (!chance.accepts(log_prior() - current)) dense_variance = before;
}

// The proposal is the posterior under a prior that is as high everywhere as the true one at zero.
double EffectPrior::draw_dense_given_pattern(double pull, double energy, bool may_switch,
                                             Chance& chance) {
  const double mean = pull / energy, variance = noise / energy;
  double proposed = mean + std::sqrt(variance) * chance.normal();
  const double log_odds = std::log(kOddsOfDense * std::sqrt(2 * dense_share(variance) / kPi)) +
                          0.5 * mean * mean / variance;
  if (may_switch && chance.uniform() * (1 + std::exp(std::min(log_odds, 100.0))) < 1) proposed = 0;
  const double fall = fall_of_dense(proposed * proposed) - fall_of_dense(dense_variance);
  if (!chance.accepts(-fall)) return std::sqrt(dense_variance);
  dense_variance = proposed * proposed;
  return proposed;
}

void EffectPrior::draw_noise(double residual_energy, double count, Chance& chance) {
  const double before = noise, current = log_prior();
  noise = std::max(residual_energy / (2 * chance.gamma(count / 2)), 1e-8);
  if (!chance.accepts(log_prior() - current)) noise = before;
}

void EffectPrior::rescale(double factor) {
  for (double* variance : {&noise, &dense_variance, &variance_}) *variance *= factor * factor;
}

}  // namespace pycsamp
