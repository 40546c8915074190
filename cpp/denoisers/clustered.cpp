#include "denoisers/clustered.hpp"

#include <utility>

#include "denoisers/markov_support.hpp"
#include "denoisers/pseudo_data.hpp"
#include "denoisers/truncated_normal.hpp"
#include "runtime/eigen.hpp"

namespace pycsamp {
namespace {

using Eigen::ArrayXd;
using Eigen::ArrayXXd;

constexpr double kFirstScales[] = {0.3, 1, 4}, kFirstWeights[] = {0.3, 0.6, 0.1};
constexpr int kEmSteps = 3;
// Clusters must gain this much log-likelihood: chance gains a few units.
constexpr double kPenalty = 5;
constexpr double kLeastClusterShare = 0.02;
// The noise of pseudo-data is known only roughly, so quiet entries below this share of it are zero.
constexpr double kHiddenShare = 0.25;
// A larger logarithm of a likelihood ratio changes nothing, and products of such would overflow.
constexpr double kCertain = 200;
constexpr double kSettledGain = 0.05;  // In log-likelihood.

// A column for each component: the logarithm of its weight times its density, but for a constant.
ArrayXXd log_terms(const Mixture& mixture, const PseudoData& data, bool nonnegative) {
  const ArrayXd c = noise_of(data);
  ArrayXXd logs(data.size(), length(mixture));
  for (Index k = 0; k < length(mixture); ++k) {
    const auto& [weight, mean, variance] = mixture[k];
    const auto terms = [&](const auto& noise) {
      using std::log;
      logs.col(k) = std::log(weight) - 0.5 * data.parts * log(1 + variance / noise) -
                    mean_square(data, mean) * (0.5 * data.parts / (variance + noise));
    };
    data.even() ? terms(data.c[0]) : terms(c);
    if (!nonnegative || variance == 0) continue;
    logs.col(k) -= TruncatedNormal(mean.real() / std::sqrt(variance)).log_mass();
    for (Index j = 0; j < data.size(); ++j) {
      const double gain = variance / (variance + c[j]);
      double centre = mean.real() + gain * (data.u[j] - mean.real()), spread = gain * c[j];
      logs(j, k) += keep_nonnegative(centre, spread);
    }
  }
  return logs;
}

// Turns logarithms into terms relative to the largest in their row, whose logarithm is returned.
ArrayXd exponentiate(ArrayXXd& logs) {
  const ArrayXd top = logs.rowwise().maxCoeff();
  for (auto column : logs.colwise()) column = (column - top).max(-kCertain).exp();
  return top;
}

// Turns the components' terms into their responsibilities, and returns each entry's likelihood.
ArrayXd weigh(ArrayXXd& terms, const Vector& odds) {
  terms.rightCols(terms.cols() - 1).colwise() *= view(odds);
  const ArrayXd total = terms.rowwise().sum();
  terms.colwise() /= total;
  return total / (1 + view(odds));
}

// The posterior that is each of `pieces` with the probability in that column of `chances`.
void average(const std::vector<Estimate>& pieces, const ArrayXXd& chances, const PseudoData& data,
             Estimate& whole) {
  whole = {};
  whole.resize(data);
  for (Index k = 0; k < length(pieces); ++k) {
    edit(whole.mean) += chances.col(k).replicate(data.parts, 1) * view(pieces[k].mean);
    edit(whole.nonzero) += chances.col(k) * view(pieces[k].nonzero);
  }
  for (Index k = 0; k < length(pieces); ++k) {
    const ArrayXd offset = view(pieces[k].mean) - view(whole.mean);
    const ArrayXd square = mean_square({{offset.data(), offset.size()}, data.c, data.parts});
    edit(whole.variance) += chances.col(k) * (view(pieces[k].variance) + square);
  }
  edit(whole.nonzero) = view(whole.nonzero).min(1);
  edit(whole.slope) = view(whole.variance) / noise_of(data);
}

double typical_noise(const PseudoData& data) { return 1 / view(data.c).inverse().mean(); }

}  // namespace

ClusteredDenoiser::ClusteredDenoiser(std::unique_ptr<Support> support, double ratio,
                                     bool nonnegative)
    : support_(std::move(support)),
      ratio_(ratio),
      nonnegative_(nonnegative),
      independent_(ratio, {!nonnegative, 0, nonnegative}) {}

bool ClusteredDenoiser::accepts(Index entries, int parts) const {
  const bool fits = !support_ || length(support_->odds()) == entries;
  return fits && independent_.accepts(entries, parts);
}

void ClusteredDenoiser::start(const PseudoData& data) {
  if (!support_) support_ = std::make_unique<MarkovSupport>(std::vector<Index>{data.size()});
  density_ = 0.5 * std::min(ratio_, 0.5);
  const double excess = (mean_square(data) / noise_of(data)).mean() - 1;
  const double variance = std::max(excess, density_) * typical_noise(data) / density_;
  components_ = {{1, 0.0, 0}};
  for (int k = 0; k < int{std::size(kFirstScales)}; ++k) {
    components_.push_back({kFirstWeights[k], 0.0, kFirstScales[k] * variance});
  }
}

// One step of EM. Returns the log-likelihood of each entry given the others, before that step.
double ClusteredDenoiser::refit(const PseudoData& data) {
  const Index n = data.size(), slabs = length(components_) - 1;
  ArrayXXd r = log_terms(components_, data, nonnegative_);
  const ArrayXd top = exponentiate(r), ratios = r.rightCols(slabs).rowwise().sum() / r.col(0);
  support_->update({ratios.data(), n}, density_);
  const double log_likelihood = (top + weigh(r, support_->odds()).log()).sum();

  const ArrayXd c = noise_of(data), excess = mean_square(data) - c;
  const double active = r.rightCols(slabs).sum(), noise = typical_noise(data);
  density_ = (active + 0.5) / (n + 1);
  for (Index k = 0; k <= slabs; ++k) {
    Component& one = components_[k];
    // Fisher scoring, in which the old variance counts as one more entry.
    const ArrayXd trust = r.col(k) * ((one.variance + noise) / (one.variance + c)).square();
    one.variance = ((trust * excess).sum() + one.variance) / (trust.sum() + 1);
    if (k > 0) {
      one.variance = std::max(one.variance, kHiddenShare * noise);
      one.weight = (r.col(k).sum() + 1.0 / slabs) / (active + 1);
    } else {
      // From 0 at the hidden share to all of it at twice that.
      one.variance =
          std::max(std::min(one.variance, 2 * (one.variance - kHiddenShare * noise)), 0.0);
    }
  }
  return log_likelihood;
}

void ClusteredDenoiser::learn(const PseudoData& data) {
  independent_.learn(data);
  if (components_.empty()) start(data);
  double before = 0;
  for (int step = 0; step < kEmSteps; ++step) {
    before = std::exchange(log_likelihood_, refit(data));
  }
  ArrayXXd terms = log_terms(independent_.prior(), data, nonnegative_);
  const ArrayXd top = exponentiate(terms);
  const double rival = (top + terms.rowwise().sum().log()).sum();
  const double lead = std::min(log_likelihood_ - rival, support_->gain()) - kPenalty;
  share_ = std::clamp(
      (1 / (1 + std::exp(-lead)) - kLeastClusterShare) / (1 - 2 * kLeastClusterShare), 0.0, 1.0);
  settled_ = share_ == 0 || log_likelihood_ - before < kSettledGain;
}

Mixture ClusteredDenoiser::prior(Index entry) const {
  if (components_.empty() || entry < 0 || entry >= length(support_->odds())) return {};
  if (share_ < 0.5) return independent_.prior();
  const double odds = support_->odds()[entry];
  Mixture prior = components_;
  for (Index k = 0; k < length(prior); ++k) prior[k].weight *= (k == 0 ? 1 : odds) / (1 + odds);
  return prior;
}

void ClusteredDenoiser::denoise(const PseudoData& data, Estimate& estimate) const {
  independent_.denoise(data, estimate);
  if (!(share_ > 0)) return;
  ArrayXXd r = log_terms(components_, data, nonnegative_), chances(r.rows(), r.cols() + 1);
  exponentiate(r);
  weigh(r, support_->odds());
  chances << share_ * r, ArrayXd::Constant(r.rows(), 1 - share_);
  std::vector<Estimate> pieces(components_.size());
  for (Index k = 0; k < length(components_); ++k) {
    (nonnegative_ ? nonnegative_posterior : mixture_posterior)(
        {{1, 0.0, components_[k].variance}}, data, pieces[k], 0.5 * typical_noise(data));
  }
  pieces.push_back(std::move(estimate));
  average(pieces, chances, data, estimate);
}

}  // namespace pycsamp
