#include "denoisers/scale_learner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "denoisers/pseudo_data.hpp"

namespace pycsamp {
namespace {

// Of the noise in the worst and the best measured entry. Chance gives up to 10 over 32 rows.
constexpr double kUnlikeNoise = 30;
// The log-likelihood by which the caller's own units are preferred, and by which the reading in use
// is, so that a run does not swing between the two.
constexpr double kPreferenceForOwnUnits = 8, kPreferenceForSame = 1;
constexpr Index kReportedScales = 8;

// Pseudo-data in the units of the standardised entries, and estimates to and from those units.
class Standardised {
 public:
  Standardised(const PseudoData& data, const Vector& scales)
      : parts_(data.parts), scales_(data.size()), u_(data.u.size()), c_(data.size()) {
    for (Index k = 0; k < data.size(); ++k)
      scales_[k] = scales[data.entries.empty() ? k : data.entries[k]];
    edit(u_) = view(data.u) * scales_.replicate(parts_, 1);
    edit(c_) = noise_of(data) * scales_.square();
  }

  PseudoData data() const { return {u_, c_, parts_}; }
  void enter(Estimate& estimate) const { rescale(estimate, scales_); }
  void leave(Estimate& estimate) const { rescale(estimate, scales_.inverse()); }

 private:
  void rescale(Estimate& estimate, const Eigen::ArrayXd& factors) const {
    edit(estimate.mean) *= factors.replicate(parts_, 1);
    edit(estimate.variance) *= factors.square();
  }

  int parts_;
  Eigen::ArrayXd scales_;
  Vector u_, c_;
};

}  // namespace

void ScaleLearner::learn(const PseudoData& data) {
  if (!standardised_ && (started_ || data.even())) return plain_.learn(data);
  const Eigen::ArrayXd c = noise_of(data);
  const auto measured = c <= data.unmeasured_noise();
  const double worst = measured.select(c, 0).maxCoeff();
  if (!std::exchange(started_, true) && worst > kUnlikeNoise * c.minCoeff()) {
    standardised_.emplace(plain_);
    const Eigen::ArrayXd log_deviation = 0.5 * c.min(worst).log();
    scales_.resize(c.size());
    edit(scales_) = (log_deviation.mean() - log_deviation).exp();
  }
  plain_.learn(data);
  if (!standardised_) return;

  standardised_->learn(Standardised(data, scales_).data());
  const double jacobian = data.parts * measured.select(view(scales_).log(), 0).sum();
  const double lead = standardised_->log_evidence() + jacobian - plain_.log_evidence();
  standardises_ = lead > kPreferenceForOwnUnits + (standardises_ ? -1 : 1) * kPreferenceForSame;
}

void ScaleLearner::denoise(const PseudoData& data, Estimate& estimate) const {
  if (!standardises_) return plain_.denoise(data, estimate);
  const Standardised units(data, scales_);
  standardised_->denoise(units.data(), estimate);
  units.leave(estimate);
}

void ScaleLearner::add_own_doubt(const PseudoData& data, Estimate& estimate) const {
  if (!standardises_) return plain_.add_own_doubt(data, estimate);
  const Standardised units(data, scales_);
  units.enter(estimate);
  standardised_->add_own_doubt(units.data(), estimate);
  units.leave(estimate);
}

Mixture ScaleLearner::prior() const {
  if (!standardises_) return plain_.prior();
  Eigen::ArrayXd factors = view(scales_).inverse();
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
