// One signal's share of a Markov chain: all that follows once each unknown has its label, which
// names a component of its prior. An unknown j goes by its place i in the scope.
#pragma once

#include "denoisers/truncated_normal.hpp"
#include "sampling/equations.hpp"
#include "sampling/gaussian_posterior.hpp"
#include "sampling/screen.hpp"

namespace pycsamp {

// What the signals of a chain have in common.
template <class Scalar>
struct SharedState {
  const Design<Scalar>* design;
  DensePart<Scalar> dense;
  Scope scope;
  Equations<Scalar> equations;
  std::vector<Index> labels;  // Of each unknown.
  Eigen::ArrayXd factors;     // On the prior variance at each place, for the size of its column.

  Index label(Index i) const { return labels[scope[i]]; }
  Index group(Index i) const { return design->group[scope[i]]; }
  const ColumnOf<Scalar>& gram(Index i) { return equations.gram(scope, i); }

  // Whether the nonzero at j must be positive. On top of an offset it need not be.
  bool keeps_positive(Index j) const {
    if (kPartsOf<Scalar> == 2) return false;
    if (j >= design->n) return design->problem.nonnegative[design->offset_groups[j - design->n]];
    return keeps_positive_in(design->group[j]);
  }
  bool keeps_positive_in(Index group) const {
    return design->problem.nonnegative[group] && !has_offset(group);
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
    for (const Mixture& prior : priors) {
      for (const Component& one : prior) has_means_ |= one.mean != 0.0;
    }
    const double y_energy = design.plain.y_energy[signal] / kParts;
    noise = y_energy / design.rows;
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

  void set_prior(Index group, Mixture prior) {
    has_means_ |= prior.back().mean != 0.0;
    priors[group] = std::move(prior);
  }

  const Mixture& prior_at(const State& state, Index i) const { return priors[state.group(i)]; }
  double ridge(const State& state, Index i, Index label) const {
    // Finite for every Gaussian, so that all the signals have the same members.
    const double variance = prior_at(state, i)[label].variance;
    return variance == 0 ? INFINITY : std::min(noise / (variance * state.factors[i]), 1e290);
  }
  Scalar prior_mean(const State& state, Index i) const {
    return mean_of(prior_at(state, i)[state.label(i)]);
  }
  // Those of the unknowns that have a point for their prior, or else of all.
  Unknowns<Scalar> prior_means(const State& state, bool points) const {
    Unknowns<Scalar> means;
    for (Index i = 0; has_means_ && i < state.scope.size(); ++i) {
      const Scalar mean = prior_mean(state, i);
      if (mean != 0.0 && !(points && posterior.holds(i))) means.emplace_back(state.scope[i], mean);
    }
    return means;
  }

  void place(State& state, Index i, Index label) {
    const Component& one = prior_at(state, i)[label];
    if (one.variance == 0 && one.mean == 0.0) return;
    posterior.add(i, state.gram(i), mean_of(one), ridge(state, i, label));
  }

  void lift(State& state, Index i) {
    if (posterior.holds(i)) posterior.remove(i);
    const Scalar mean = prior_mean(state, i);
    if (mean != 0.0) posterior.add(i, state.gram(i), -mean, INFINITY);
  }

  // Forms the posterior anew, which also sheds rounding errors. Returns log p(y | labels).
  double rebuild(State& state, const std::vector<Index>& members) {
    Vector ridges(members.size());
    for (Index p = 0; p < length(members); ++p)
      ridges[p] = ridge(state, members[p], state.label(members[p]));
    const double left = misfit(state, prior_means(state, false));
    const auto gram = [&](Index i) -> const Column& { return state.gram(i); };
    const double log_volume = design_->rows * std::log(noise) + state.dense.log_volume() +
                              posterior.reset(state.equations.energy, pull_, members, gram, ridges);
    return -0.5 * (kParts * log_volume + (left - posterior.explained(pull_)) / noise);
  }

  // Given a draw of the unknowns. Unless it is `known`, a given variance is only a lower limit.
  void draw_noise(State& state, const Unknowns<Scalar>& x, bool known, Chance& chance) {
    noise = state.dense.least_noise(signal_);
    if (known) return;
    const double count = kParts * design_->rows;
    const double drawn = misfit(state, x) / (2 * chance.gamma(count / 2 - kNoiseSlope));
    noise = std::max(noise, std::min(drawn, 2 * state.dense.y_energy(signal_) / count));
  }

  // Multiplies the odds by the likelihood of each label at place i, given the other labels.
  void weigh(const State& state, Index i, Odds& odds) {
    const auto [offset, precision] = posterior.evidence(i);
    weigh(state, i, offset + prior_mean(state, i),
          std::min(noise / precision, 1e60 * typical_variance_), odds);
  }
  void weigh_known(const State& state, Index i, Scalar value, Odds& odds) {
    weigh(state, i, value, 1e-12 * typical_variance_, odds);
  }

  // For the zeros among the places from `first` on, if the widest Gaussian has this variance.
  void testify(const State& state, Index first, double widest, Screen::Evidence& evidence) const {
    constexpr Index kWidth = Screen::kWidth;
    using Lane = Eigen::Array<double, kWidth, 1>;
    using Row = Eigen::Map<Eigen::Array<float, kWidth, 1>>;
    const Lane s = posterior.s.template segment<kWidth>(first).max(
        posterior.least_s().template segment<kWidth>(first));
    const Lane squares = posterior.q.template segment<kWidth>(first).array().abs2();
    const Lane surprise = squares * (1 / noise) / s;
    const Lane sharpness = s * (widest / noise) * state.factors.template segment<kWidth>(first);
    Row(evidence.surprise.data()) = surprise.max(1e-10).min(Screen::kLargest).cast<float>();
    Row(evidence.sharpness.data()) = sharpness.max(1e-10).min(Screen::kLargest).cast<float>();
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

  // Adds the log-likelihood that each zero would gain by taking the place of member i.
  void add_gains(const State& state, Index i, bool positive, Eigen::ArrayXd& gains) {
    const Component& one = prior_at(state, i)[state.label(i)];
    const Scalar mean = mean_of(one);
    posterior.without(i, mean, s_, q_);
    s_ = s_.max(0);
    // The prior's variance over the noise's, and then the posterior's.
    const auto width = (one.variance / noise) * state.factors;
    volumes_ = 1 + s_ * width;
    if (mean != 0.0) {
      gains += (2 * (Eigen::numext::conj(mean) * q_.array()).real() - std::norm(mean) * s_) *
               (0.5 / noise);
      q_.array() -= mean * s_;
    }
    logs_ = volumes_.min(1e30).template cast<float>();
    logs_ = logs_.log();
    gains += q_.array().abs2() * (0.5 / noise) * (width / volumes_) -
             0.5 * kParts * logs_.template cast<double>();
    if constexpr (kParts == 1) {
      for (Index k = 0; positive && k < state.scope.size(); ++k) {
        const double narrowed = width[k] / volumes_[k];
        const double t = (mean + narrowed * q_[k]) / std::sqrt(noise * narrowed);
        if (t < kSurelyPositive) gains[k] += TruncatedNormal(t).log_mass();
      }
    }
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

  // |y - A x|^2, whitened. It leaves A'(y - A x) in `pull_`.
  double misfit(State& state, const Unknowns<Scalar>& x) {
    const Column& b = state.equations.b[signal_];
    pull_ = b;
    for (const auto& [j, value] : x) pull_ -= value * state.gram(state.scope.place(j));
    state.equations.work += kParts * length(x) * b.size();
    double left = state.dense.y_energy(signal_);
    for (const auto& [j, value] : x) {
      const Index i = state.scope.place(j);
      left -= std::real(std::conj(value) * (pull_[i] + b[i]));
    }
    return std::max(left, 0.0);
  }

  // From u = x_j + N(0, c).
  void weigh(const State& state, Index i, Scalar u, double c, Odds& odds) {
    const Mixture& prior = prior_at(state, i);
    const bool positive = state.keeps_positive(state.scope[i]);
    means_.resize(prior.size()), variances_.resize(prior.size());
    for (Index k = 0; k < length(prior); ++k) {
      const double v = prior[k].variance * state.factors[i], precision = 1 / (v + c);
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
  bool has_means_ = false;
  Column pull_, q_;
  Eigen::ArrayXd s_, volumes_;
  Eigen::ArrayXf logs_;
};

}  // namespace pycsamp
