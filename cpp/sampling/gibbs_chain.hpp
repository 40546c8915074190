// One Markov chain over the mixture component of each entry, with x integrated out. That lets
// correlated columns trade places, where a chain over x itself would hardly move. Several signals
// share the components, and so their support.
#pragma once

#include <array>

#include "runtime/interrupt.hpp"
#include "sampling/gibbs_signal.hpp"

namespace pycsamp {

template <class Scalar>
class GibbsChain {
 public:
  // `start` is a guess of all the signals, or empty.
  GibbsChain(const GibbsProblem& problem, GramColumns<Scalar>& gram, unsigned seed, Input start)
      : generator(seed), problem_(&problem), labels_(problem.A.cols) {
    const Index n = problem.A.cols, size = start.size() / problem.signals;
    Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic> guess;
    guess.setZero(n, problem.signals);
    for (Index b = 0; b < problem.signals; ++b) {
      signals.emplace_back(problem, gram, b);
      if (size > 0) guess.col(b) = as_scalars<Scalar>(start.subspan(b * size, size), n);
    }
    for (Index j = 0, taken = 0; j < n; ++j) {
      open_odds(j, taken < problem.most_members);
      for (Index b = 0; b < problem.signals; ++b) signals[b].weigh_known(j, guess(j, b), odds_);
      const Vector& chances = close_odds();
      labels_[j] = std::max_element(chances.begin(), chances.end()) - chances.begin();
      taken += signals[0].prior_of(j)[labels_[j]].variance > 0;
    }
    for (auto& signal : signals) signal.rebuild(labels_);
  }

  // A high `temperature` raises the noise, to let a young chain roam.
  void sweep(double temperature) {
    for (auto& signal : signals) signal.draw_variances(labels_, temperature, generator);
    log_density += draw_weights(), ++sweeps;
    for (auto& signal : signals) check_interrupt(), log_density += signal.rebuild(labels_);
    for (Index j = 0; j < length(labels_); ++j) visit(j);
    for (Index move = std::min<Index>(members(), 24); move > 0; --move) relocate();
  }

  void reset_sums() {
    sweeps = log_density = 0;
    for (auto& signal : signals) signal.reset_sums();
  }

  Index members() const { return signals[0].posterior.size(); }

  std::vector<GibbsSignal<Scalar>> signals;
  double sweeps = 0, log_density = 0;  // The second is summed over the sweeps.
  std::mt19937_64 generator;

 private:
  template <class Chances>
  Index pick(const Chances& chances, double total) {
    double rest = total * std::uniform_real_distribution<double>()(generator);
    Index k = 0;
    while (k + 1 < length(chances) && (rest -= chances[k]) >= 0) ++k;
    return k;
  }

  // Returns log p(labels).
  double draw_weights() {
    // Most entries are expected to be zero, the more so the fewer measurements there are.
    const std::array<double, 4> belief{std::max(2.0 * problem_->A.cols / problem_->A.rows, 1.0),
                                       0.2, 1, 0.1};
    std::vector<Vector> counts;
    for (const Mixture& prior : signals[0].priors) counts.emplace_back(prior.size());
    for (Index j = 0; j < length(labels_); ++j) ++counts[problem_->group(j)][labels_[j]];
    double log_prior = 0;
    for (Index g = 0; g < length(counts); ++g) {
      if (problem_->priors[g].empty()) {
        Eigen::Array4d weights;
        for (int k = 0; k < 4; ++k) weights[k] = draw_gamma(belief[k] + counts[g][k], generator);
        for (auto& signal : signals) {
          for (int k = 0; k < 4; ++k) signal.priors[g][k].weight = weights[k] / weights.sum();
        }
      }
      for (Index k = 0; k < length(counts[g]); ++k) {
        log_prior += counts[g][k] * std::log(signals[0].priors[g][k].weight);
      }
    }
    return log_prior;
  }

  void open_odds(Index j, bool may_join) {
    odds_.heights.clear(), odds_.exponents.clear();
    for (const Component& one : signals[0].prior_of(j)) {
      odds_.heights.push_back(one.weight);
      odds_.exponents.push_back(one.variance > 0 && !may_join ? -1e300 : 0);
    }
  }

  // The odds as probabilities.
  const Vector& close_odds() {
    Vector& chances = odds_.heights;
    const double top = *std::max_element(odds_.exponents.begin(), odds_.exponents.end());
    double total = 0;
    for (Index k = 0; k < length(chances); ++k)
      total += chances[k] *= std::exp(odds_.exponents[k] - top);
    for (double& chance : chances) chance /= total;
    return chances;
  }

  void visit(Index j) {
    open_odds(j, signals[0].posterior.holds(j) || members() < problem_->most_members);
    for (auto& signal : signals) signal.weigh(j, labels_[j], odds_);
    const Vector& chances = close_odds();
    for (auto& signal : signals) signal.count(j, chances);
    const Index label = pick(chances, 1);
    if (label == labels_[j]) return;
    check_interrupt();
    for (auto& signal : signals) signal.lift(j, labels_[j]), signal.place(j, label);
    labels_[j] = label;
  }

  // Lifts one member and draws its place anew from all the zero entries of its group.
  void relocate() {
    const Index from = signals[0].posterior.members[generator() % members()], label = labels_[from];
    const Component& first = signals[0].prior_of(from)[0];
    if (first.variance > 0 || first.mean != 0.0) return;
    Eigen::ArrayXd odds = Eigen::ArrayXd::Zero(length(labels_));
    for (auto& signal : signals) {
      signal.lift(from, label);
      odds += signal.gains(signal.prior_of(from)[label]);
    }
    labels_[from] = 0;
    const auto open = [&](Index j) {
      return labels_[j] == 0 && problem_->group(j) == problem_->group(from);
    };
    for (Index j = 0; j < odds.size(); ++j) odds[j] = open(j) ? odds[j] : -1e300;
    odds = (odds - odds.maxCoeff()).max(-100).exp();
    Index to = pick(odds, odds.sum());
    if (!open(to)) to = from;
    labels_[to] = label;
    for (auto& signal : signals) signal.place(to, label);
  }

  const GibbsProblem* problem_;
  Labels labels_;
  Odds odds_;
};

}  // namespace pycsamp
