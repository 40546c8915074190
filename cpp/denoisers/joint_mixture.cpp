#include "denoisers/joint_mixture.hpp"

#include <algorithm>
#include <cmath>

#include "denoisers/hidden_signal.hpp"
#include "denoisers/pseudo_data.hpp"
#include "runtime/eigen.hpp"

namespace pycsamp {
namespace {

// A learned prior lets rows differ in strength by these factors.
constexpr double kScales[] = {0, 1.0 / 36, 1.0 / 6, 1, 6, 36};
constexpr double kFirstRowWeights[] = {0.85, 0.005, 0.02, 0.1, 0.02, 0.005};
constexpr Index kUnitScale = 3;

}  // namespace

JointMixture::JointMixture(Index signals, std::vector<Mixture> priors, double ratio)
    : priors_(std::move(priors)), ratio_(ratio), learns_(priors_.empty()) {
  for (Index b = 0; b < signals; ++b) members_.emplace_back(*this, b);
}

void JointMixture::weigh(const std::vector<PseudoData>& data) {
  const Index n = data[0].size(), count = length(priors_[0]);
  responsibilities_.resize(n * count);
  Eigen::Map<Eigen::ArrayXXd> r(responsibilities_.data(), n, count);
  for (Index k = 0; k < count; ++k) r.col(k) = std::log(priors_[0][k].weight);
  for (Index b = 0; b < length(data); ++b) {
    const Eigen::ArrayXd c = noise_of(data[b]), square = mean_square(data[b]);
    for (Index k = 0; k < count; ++k) {
      const auto total = c + priors_[b][k].variance;
      r.col(k) -= 0.5 * data[b].parts * (total.log() + square / total);
    }
  }
  const Eigen::ArrayXd top = r.rowwise().maxCoeff();
  for (Index k = 0; k < count; ++k)
    r.col(k) = (r.col(k) - top > -200).select((r.col(k) - top).max(-200).exp(), 0.0);
  const Eigen::ArrayXd total = r.rowwise().sum();
  r.colwise() /= total;
}

// The weights by EM, and each signal's scale by Fisher scoring.
void JointMixture::refit(const std::vector<PseudoData>& data) {
  const Index n = data[0].size(), count = length(priors_[0]);
  const auto r = view(responsibilities_).reshaped(n, count);
  for (Index b = 0; b < length(data); ++b) {
    const Eigen::ArrayXd c = noise_of(data[b]), square = mean_square(data[b]);
    double gradient = 0, information = 1e-9;
    for (Index k = 1; k < count; ++k) {
      const double v = priors_[b][k].variance;
      gradient += (r.col(k) * v / (v + c) * (square / (v + c) - 1)).sum();
      information += (r.col(k) * (v / (v + c)).square()).sum();
    }
    const double least = 1e-3 * c.minCoeff();
    const double scale = std::max(
        priors_[b][kUnitScale].variance * std::clamp(1 + gradient / information, 0.3, 3.0), least);
    for (Index k = 0; k < count; ++k)
      priors_[b][k] = {r.col(k).mean() + 1e-3 / n, 0.0, kScales[k] * scale};
  }
}

void JointMixture::observe(const std::vector<PseudoData>& data) {
  for (Index b = length(priors_); b < length(data); ++b) {
    const Eigen::ArrayXd c = noise_of(data[b]);
    const double power = (mean_square(data[b]) / c - 1).sum() / c.inverse().sum();
    const double scale = std::max(power, 0.1 / c.inverse().mean()) / 0.4;
    priors_.emplace_back();
    for (Index k = 0; k < 6; ++k)
      priors_[b].push_back({kFirstRowWeights[k], 0.0, kScales[k] * scale});
  }
  for (int step = 0; learns_ && step < 2; ++step) weigh(data), refit(data);
  weigh(data);
}

void JointMixture::Member::add_own_doubt(const PseudoData& data, Estimate& estimate) const {
  if (whole_.learns_) add_hidden_signal(data, whole_.ratio_, estimate);
}

void JointMixture::Member::denoise(const PseudoData& data, Estimate& estimate) const {
  const Mixture& prior = whole_.priors_[signal_];
  const Index n = data.size();
  const auto r = view(whole_.responsibilities_).reshaped(n, length(prior));
  const Eigen::ArrayXd c = noise_of(data);
  const auto gain_of = [&](Index k) { return prior[k].variance / (prior[k].variance + c); };
  Eigen::ArrayXd gain = Eigen::ArrayXd::Zero(n), spread = gain;
  for (Index k = 0; k < length(prior); ++k) gain += r.col(k) * gain_of(k);
  for (Index k = 0; k < length(prior); ++k) spread += r.col(k) * (gain_of(k) - gain).square();
  estimate.resize(data);
  edit(estimate.mean) = view(data.u) * gain.replicate(data.parts, 1);
  edit(estimate.variance) = gain * c + spread * mean_square(data);
  edit(estimate.slope) = view(estimate.variance) / c;
  edit(estimate.nonzero) =
      prior[0].variance > 0 ? Eigen::ArrayXd::Ones(n).eval() : (1 - r.col(0)).eval();
}

}  // namespace pycsamp
