#include "denoisers/scale_learner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/eigen.hpp"

namespace pycsamp {
namespace {

// Of the noise in the worst and the best measured entry. Chance gives up to 10 over 32 rows.
constexpr double kUnlikeNoise = 30;
// The log-likelihood by which the caller's own units are preferred, and by which the reading in use
// is, so that a run does not swing between the two.
constexpr double kPreferenceForOwnUnits = 8, kPreferenceForSame = 1;
constexpr Index kReportedScales = 8;

}  // namespace

void ScaleLearner::learn(const PseudoData& data) {
  if (!standardised_ && (started_ || data.even())) return plain_.learn(data);
  const auto c = view(data.c).replicate(data.size() / data.c.size(), 1).eval();
  const auto measured = c <= data.unmeasured_noise();
  const double worst = measured.select(c, 0).maxCoeff();
  if (!std::exchange(started_, true) && worst > kUnlikeNoise * c.minCoeff()) {
    standardised_.emplace(plain_);
    const Eigen::ArrayXd log_deviation = 0.5 * c.min(worst).log();
    scales_.resize(c.size()), inverse_scales_.resize(c.size());
    edit(scales_) = (log_deviation.mean() - log_deviation).exp();
    edit(inverse_scales_) = view(scales_).inverse();
  }
  plain_.learn(data);
  if (!standardised_) return;

  u_.resize(data.u.size()), c_.resize(c.size());
  edit(u_) = view(data.u) * view(scales_).replicate(data.parts, 1);
  edit(c_) = c * view(scales_).square();
  standardised_->learn(standardised_data(data.parts));
  const double jacobian = data.parts * measured.select(view(scales_).log(), 0).sum();
  const double lead = standardised_->log_evidence() + jacobian - plain_.log_evidence();
  standardises_ = lead > kPreferenceForOwnUnits + (standardises_ ? -1 : 1) * kPreferenceForSame;
}

void ScaleLearner::rescale(Estimate& estimate, int parts, const Vector& factors) {
  edit(estimate.mean) *= view(factors).replicate(parts, 1);
  edit(estimate.variance) *= view(factors).square();
}

void ScaleLearner::denoise(const PseudoData& data, Estimate& estimate) const {
  if (!standardises_) return plain_.denoise(data, estimate);
  standardised_->denoise(standardised_data(data.parts), estimate);
  rescale(estimate, data.parts, inverse_scales_);
}

void ScaleLearner::add_own_doubt(const PseudoData& data, Estimate& estimate) const {
  if (!standardises_) return plain_.add_own_doubt(data, estimate);
  rescale(estimate, data.parts, scales_);
  standardised_->add_own_doubt(standardised_data(data.parts), estimate);
  rescale(estimate, data.parts, inverse_scales_);
}

Mixture ScaleLearner::prior() const {
  if (!standardises_) return plain_.prior();
  Vector factors = inverse_scales_;
  std::sort(factors.begin(), factors.end());
  Mixture prior;
  for (const auto& [weight, mean, variance] : standardised_->prior()) {
    const Index copies = mean == 0.0 && variance == 0 ? 1 : kReportedScales;
    for (Index k = 0; k < copies; ++k) {
      const double factor = factors[k * (length(factors) - 1) / (kReportedScales - 1)];
      // A point mass lies elsewhere for each column, so its copies must reach one another.
      prior.push_back({weight / copies, 0.0, factor * factor * (variance + std::norm(mean))});
    }
  }
  return prior;
}

}  // namespace pycsamp
