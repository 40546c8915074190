// One signal's share of a Markov chain: all that follows once each unknown has its label, which
// names a component of its prior.
#pragma once

#include "denoisers/truncated_normal.hpp"
#include "sampling/dense_part.hpp"
#include "sampling/gaussian_posterior.hpp"

namespace pycsamp {

// What the signals of a chain have in common.
template <class Scalar>
struct SharedState {
  const Design<Scalar>* design;
  DensePart<Scalar> dense;
  std::vector<Index> labels;
  Eigen::ArrayXd factors;  // On each unknown's prior variance, for the size of its column.

  // Whether the nonzero at j must be positive. On top of an offset it need not be.
  bool keeps_positive(Index j) const {
    if (kPartsOf<Scalar> == 2) return false;
    if (j >= design->n) return design->problem.nonnegative[design->offset_groups[j - design->n]];
    return design->problem.nonnegative[design->group[j]] && !has_offset(design->group[j]);
  }
  bool has_offset(Index group) const {
    return design->offset_of[group] >= 0 && labels[design->offset_of[group]] != 0;
  }
};

// The odds of an unknown's labels, as height * exp(exponent), which saves the logarithms.
struct Odds {
  Vector heights, exponents;
};

template <class Scalar>
class GibbsSignal {
  using Column = ColumnOf<Scalar>;
  using State = SharedState<Scalar>;
  static constexpr int kParts = kPartsOf<Scalar>;
  static constexpr double kChanceOfOffset = 0.02;

 public:
  GibbsSignal(const Design<Scalar>& design, Index signal)
      : priors(design.problem.priors[signal]), design_(&design), signal_(signal) {
    const double y_energy = design.plain.y_energy[signal] / kParts;
    noise = y_energy / design.problem.A.rows;
    typical_variance_ = y_energy / (design.plain.energy.head(design.n).mean() + 1e-300);
    for (Index j = design.n; j < design.size(); ++j) {
      // An offset may explain all of y. Columns that cancel do not make it any larger.
      double energy = 1e-300;
      for (const Index entry : design.sharing(j)) energy += design.plain.energy[entry];
      const double variance = std::min(y_energy / std::max(energy, design.plain.energy[j]), 1e200);
      // They do make it harder to refute, so its odds fall with the share of it that y sees.
      const double chance = kChanceOfOffset * std::min(design.plain.energy[j] / energy, 1.0);
      priors.push_back({{1 - chance, 0.0, 0}, {chance, 0.0, variance}});
    }
  }

  const Mixture& prior_of(Index j) const { return priors[design_->group[j]]; }
  double ridge(const State& state, Index j, Index label) const {
    return noise / (prior_of(j)[label].variance * state.factors[j]);
  }
  Column prior_means(const State& state) const {
    return Column::NullaryExpr(design_->size(),
                               [&](Index j) { return mean_of(prior_of(j)[state.labels[j]]); });
  }

  void place(State& state, Index j, Index label) {
    const Component& one = prior_of(j)[label];
    if (one.variance == 0 && one.mean == 0.0) return;
    posterior.add(j, *state.dense.gram(j), mean_of(one), ridge(state, j, label));
  }

  void lift(State& state, Index j) {
    if (posterior.holds(j)) posterior.remove(j);
    const Scalar mean = mean_of(prior_of(j)[state.labels[j]]);
    if (mean != 0.0) posterior.add(j, *state.dense.gram(j), -mean, INFINITY);
  }

  // Forms the posterior anew, which also sheds rounding errors. Returns log p(y | labels).
  double rebuild(State& state) {
    std::vector<Index> members;
    Vector ridges;
    for (Index j = 0; j < design_->size(); ++j) {
      if (prior_of(j)[state.labels[j]].variance == 0) continue;
      members.push_back(j), ridges.push_back(ridge(state, j, state.labels[j]));
    }
    MatrixOf<Scalar> gram(design_->size(), length(members));
    for (Index p = 0; p < gram.cols(); ++p) gram.col(p) = *state.dense.gram(members[p]);
    const auto [b, left] = misfit(state, prior_means(state));
    const double log_volume =
        design_->problem.A.rows * std::log(noise) + state.dense.log_volume() +
        posterior.reset(state.dense.equations().energy, b, std::move(members), gram, ridges);
    return -0.5 * (kParts * log_volume + (left - posterior.explained(b)) / noise);
  }

  // Given a draw of the unknowns. Unless it is `known`, a given variance is only a lower limit.
  void draw_noise(State& state, const Column& x, bool known, Chance& chance) {
    noise = state.dense.least_noise(signal_);
    if (known) return;
    const double count = kParts * design_->problem.A.rows;
    const double drawn = misfit(state, x).second / (2 * chance.gamma(count / 2 - kNoiseSlope));
    noise = std::max(noise, std::min(drawn, 2 * state.dense.equations().y_energy[signal_] / count));
  }

  // Multiplies the odds by the likelihood of each label of unknown j, given the other labels.
  void weigh(const State& state, Index j, Odds& odds) {
    const auto [offset, precision] = posterior.evidence(j);
    weigh(state, j, offset + mean_of(prior_of(j)[state.labels[j]]),
          std::min(noise / precision, 1e60 * typical_variance_), odds);
  }
  void weigh_known(const State& state, Index j, Scalar value, Odds& odds) {
    weigh(state, j, value, 1e-12 * typical_variance_, odds);
  }

  // Of the unknown that was weighed last, given the other labels: its variance, over all its
  // parts, and the probability that it is not zero.
  std::pair<double, double> doubt(const Vector& chances) const {
    Scalar mean = 0;
    for (Index k = 0; k < length(chances); ++k) mean += chances[k] * means_[k];
    double variance = 0, nonzero = 0;
    for (Index k = 0; k < length(chances); ++k) {
      variance += chances[k] * (std::norm(means_[k] - mean) + kParts * variances_[k]);
      nonzero += means_[k] != 0.0 || variances_[k] > 0 ? chances[k] : 0;
    }
    return {variance, nonzero};
  }

  // For each unknown that is zero, the log-likelihood that it gains as a member like `one`.
  Eigen::ArrayXd gains(const State& state, const Component& one, bool positive) const {
    const auto s = posterior.s.max(0);
    const auto q = posterior.q.array();
    const Scalar mean = mean_of(one);
    const Eigen::ArrayXd ridges = (noise / one.variance) / state.factors;
    const auto fit = (q - mean * s).abs2() / (s + ridges) +
                     2 * (Eigen::numext::conj(mean) * q).real() - std::norm(mean) * s;
    Eigen::ArrayXd gain = fit * (0.5 / noise) - 0.5 * kParts * (1 + s / ridges).log();
    if constexpr (kParts == 1) {
      for (Index j = 0; positive && j < gain.size(); ++j) {
        const double t = (q[j] + ridges[j] * mean) / std::sqrt(noise * (s[j] + ridges[j]));
        if (t < kSurelyPositive) gain[j] += TruncatedNormal(t).log_mass();
      }
    }
    return gain;
  }

  static constexpr double kSurelyPositive = 5;  // Deviations above zero.
  std::vector<Mixture> priors;                  // For each group, those of the offsets too.
  GaussianPosterior<Scalar> posterior;
  double noise;

 private:
  static Scalar mean_of(const Component& one) {
    if constexpr (kParts == 2) {
      return one.mean;
    } else {
      return one.mean.real();
    }
  }

  // A'(y - A x) and |y - A x|^2, whitened.
  std::pair<Column, double> misfit(State& state, const Column& x) const {
    const auto& equations = state.dense.equations();
    Column g = equations.b.col(signal_);
    for (Index j = 0; j < x.size(); ++j) {
      if (x[j] != 0.0) g -= x[j] * *state.dense.gram(j), state.dense.work += kParts * g.size();
    }
    const double left =
        equations.y_energy[signal_] - std::real(x.dot(g + equations.b.col(signal_)));
    return {std::move(g), std::max(left, 0.0)};
  }

  // From u = x_j + N(0, c).
  void weigh(const State& state, Index j, Scalar u, double c, Odds& odds) {
    const Mixture& prior = prior_of(j);
    const bool positive = state.keeps_positive(j);
    means_.resize(prior.size()), variances_.resize(prior.size());
    for (Index k = 0; k < length(prior); ++k) {
      const double v = prior[k].variance * state.factors[j], precision = 1 / (v + c);
      const Scalar offset = u - mean_of(prior[k]);
      double &height = odds.heights[k], &exponent = odds.exponents[k];
      exponent -= 0.5 * std::norm(offset) * precision;
      height *= kParts == 2 ? c * precision : std::sqrt(c * precision);
      if (height < 1e-100) exponent += std::log(height), height = 1;
      means_[k] = mean_of(prior[k]) + v * precision * offset, variances_[k] = v * precision * c;
      if constexpr (kParts == 1) {
        if (!positive || v == 0) continue;
        exponent += keep_nonnegative(means_[k], variances_[k]);
        if (prior[k].mean == 0.0) {
          height *= 2;
        } else {
          exponent -= TruncatedNormal(prior[k].mean.real() / std::sqrt(v)).log_mass();
        }
      }
    }
  }

  const Design<Scalar>* design_;
  Index signal_;
  double typical_variance_;
  std::vector<Scalar> means_;
  Vector variances_;
};

}  // namespace pycsamp
