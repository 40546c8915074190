// One Markov chain over the mixture component of each entry, with x integrated out. That lets
// correlated columns trade places, where a chain over x itself would hardly move.
//
// A prior that is not given is a spike and three zero-mean Gaussians, ten times apart in variance.
// Their weights, their common scale and the noise are sampled too, so their uncertainty is counted.
#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <random>

#include "denoisers/truncated_normal.hpp"
#include "operators/columns.hpp"
#include "runtime/interrupt.hpp"
#include "solvers/gaussian_posterior.hpp"
#include "solvers/gibbs.hpp"

namespace pycsamp {

// What the chains of one problem share.
template <class Scalar>
class GibbsData {
 public:
  using Column = typename GaussianPosterior<Scalar>::Column;

  explicit GibbsData(const GibbsProblem& problem)
      : problem(problem),
        column_energy(view(problem.column_energy)),
        b(as_scalars<Scalar>(problem.A.adjoint(problem.y), problem.A.cols)),
        y_energy(energy(problem.y) + 1e-170),
        cache_(problem.A.cols) {}

  // Column j of A'A. Up to 256 MB of them are kept.
  std::shared_ptr<const Column> gram(Index j) {
    const Operator& A = problem.A;
    if (const std::lock_guard lock(mutex_); cache_[j]) return cache_[j];
    Vector computed(A.parts * A.rows);
    if (problem.gram.empty()) A.column(j, computed), computed = A.adjoint(computed);
    const Index size = A.parts * A.cols;
    auto column = std::make_shared<const Column>(as_scalars<Scalar>(
        problem.gram.empty() ? Input(computed) : problem.gram.subspan(j * size, size), A.cols));
    const std::lock_guard lock(mutex_);
    if (++cached_ * A.cols * sizeof(Scalar) > 1 << 28) cache_.assign(A.cols, nullptr), cached_ = 0;
    return cache_[j] = column;
  }

  const GibbsProblem& problem;
  const Eigen::ArrayXd column_energy;
  const Column b;
  const double y_energy;

 private:
  std::mutex mutex_;
  std::vector<std::shared_ptr<const Column>> cache_;
  std::size_t cached_ = 0;
};

// Sums over sweeps. Each entry's share is its exact posterior given the other entries' components.
template <class Scalar>
struct GibbsSums {
  explicit GibbsSums(Index n) { mean.setZero(n), square.setZero(n), nonzero.setZero(n); }

  Eigen::Array<Scalar, Eigen::Dynamic, 1> mean;
  Eigen::ArrayXd square, nonzero;
  double sweeps = 0, noise = 0, log_density = 0;
};

template <class Scalar>
class GibbsChain {
  using Column = typename GaussianPosterior<Scalar>::Column;
  static constexpr int kParts = Eigen::NumTraits<Scalar>::IsComplex ? 2 : 1;
  static constexpr double kScales[] = {0, 0.1, 1, 10};

 public:
  GibbsChain(GibbsData<Scalar>& data, unsigned seed, Input start)
      : priors(data.problem.priors), generator(seed), data_(&data), labels_(data.b.size()) {
    const Index m = problem().A.rows, n = problem().A.cols;
    const double expected = std::clamp(0.25 * m, 1.0, 1.0 * n);
    typical_variance_ = data.y_energy / (kParts * data.column_energy.mean() * expected);
    noise_ = data.y_energy / (kParts * m);
    for (Mixture& prior : priors) {
      if (!prior.empty()) continue;
      const double density = 0.5 * expected / n;
      for (const double scale : kScales) {
        prior.push_back({scale > 0 ? density / 3 : 1 - density, 0.0, scale * typical_variance_});
      }
    }
    const Column guess = start.empty() ? Column::Zero(n) : as_scalars<Scalar>(start, n);
    Index members = 0;
    for (Index j = 0; j < n; ++j) {
      weigh(j, guess[j], 1e-12 * typical_variance_, members < problem().most_members);
      labels_[j] = std::max_element(odds_.begin(), odds_.end()) - odds_.begin();
      members += component(j).variance > 0;
    }
    rebuild();
  }

  // The noise is held above `temperature` times the power of y, to let a young chain roam.
  void sweep(double temperature, GibbsSums<Scalar>& sums) {
    check_interrupt();
    draw_parameters(temperature);
    sums.log_density += rebuild();
    sums.noise += noise_, ++sums.sweeps;
    for (Index j = 0; j < length(labels_); ++j) visit(j, sums);
    for (Index move = std::min<Index>(posterior_.size(), 24); move > 0; --move) relocate();
  }

  Index members() const { return posterior_.size(); }

  std::vector<Mixture> priors;
  std::mt19937_64 generator;

 private:
  const GibbsProblem& problem() const { return data_->problem; }
  int group(Index j) const { return problem().groups.empty() ? 0 : problem().groups[j]; }
  const Component& component(Index j) const { return priors[group(j)][labels_[j]]; }
  double uniform() { return std::uniform_real_distribution<double>()(generator); }
  double gamma(double shape) { return std::gamma_distribution<double>(shape)(generator) + 1e-100; }

  static Scalar mean_of(const Component& one) {
    if constexpr (kParts == 2) {
      return one.mean;
    } else {
      return one.mean.real();
    }
  }

  template <class Odds>
  Index pick(const Odds& odds, double total) {
    Index k = 0;
    for (double rest = total * uniform(); k + 1 < length(odds) && (rest -= odds[k]) >= 0;) ++k;
    return k;
  }

  double place(Index j) {
    const Component& one = component(j);
    if (one.variance == 0 && one.mean == 0.0) return 1;
    return posterior_.add(j, *data_->gram(j), mean_of(one), noise_ / one.variance);
  }

  void lift(Index j) {
    if (posterior_.holds(j)) posterior_.remove(j);
    const Scalar mean = mean_of(component(j));
    if (mean != 0.0) posterior_.add(j, *data_->gram(j), -mean, INFINITY);
  }

  // A'(y - A x) and |y - A x|^2.
  std::pair<Column, double> misfit(const Column& x) {
    Column g = data_->b;
    for (Index j = 0; j < x.size(); ++j) {
      if (x[j] != 0.0) g -= x[j] * *data_->gram(j);
    }
    const double left = data_->y_energy - std::real(x.dot(g + data_->b));
    return {std::move(g), std::max(left, 0.0)};
  }

  Column prior_means() const {
    return Column::NullaryExpr(length(labels_), [&](Index j) { return mean_of(component(j)); });
  }

  // Forms the posterior anew, which also sheds rounding errors. Returns log p(y, labels).
  double rebuild() {
    const auto [b, left] = misfit(prior_means());
    posterior_.reset(data_->column_energy, b);
    double log_prior = 0, log_volume = problem().A.rows * std::log(noise_);
    std::vector<Vector> log_weights;
    for (const Mixture& prior : priors) {
      log_weights.emplace_back();
      for (const Component& one : prior) log_weights.back().push_back(std::log(one.weight));
    }
    for (Index j = 0; j < length(labels_); ++j) {
      log_prior += log_weights[group(j)][labels_[j]];
      if (component(j).variance == 0) continue;
      const double ridge = noise_ / component(j).variance;
      log_volume += std::log(posterior_.add(j, *data_->gram(j), 0.0, ridge) / ridge);
    }
    return log_prior - 0.5 * (kParts * log_volume + (left - posterior_.explained(b)) / noise_);
  }

  void draw_parameters(double temperature) {
    std::normal_distribution<double> normal(0, std::sqrt(noise_));
    const Column offsets = posterior_.draw([&] {
      Scalar value = normal(generator);
      if constexpr (kParts == 2) value.imag(normal(generator));
      return value;
    });
    Column x = prior_means();
    for (Index p = 0; p < offsets.size(); ++p) x[posterior_.members[p]] += offsets[p];

    const double count = kParts * problem().A.rows, power = data_->y_energy / count;
    noise_ = problem().noise_variance;
    if (noise_ < 0) noise_ = std::min(misfit(x).second / (2 * gamma(count / 2)), 2 * power);
    // The normal equations resolve no less.
    noise_ = std::max(noise_, std::max(temperature, 1e-10) * power);

    // Most entries are expected to be zero, the more so the fewer measurements there are.
    const double zeros = std::max(2.0 * problem().A.cols / problem().A.rows, 1.0);
    std::vector<std::array<double, 4>> counts(priors.size(), {zeros, 0.2, 1, 0.1});
    Vector squares(priors.size(), 2 * typical_variance_), terms(priors.size(), 2);
    for (Index j = 0; j < x.size(); ++j) {
      if (!problem().priors[group(j)].empty()) continue;
      ++counts[group(j)][labels_[j]];
      if (labels_[j] == 0) continue;
      squares[group(j)] += std::norm(x[j]) / kScales[labels_[j]], terms[group(j)] += kParts;
    }
    for (Index g = 0; g < length(priors); ++g) {
      if (!problem().priors[g].empty()) continue;
      const double variance = squares[g] / (2 * gamma(terms[g] / 2));
      double total = 0;
      for (double& weight : counts[g]) total += weight = gamma(weight);
      for (int k = 0; k < 4; ++k) priors[g][k] = {counts[g][k] / total, 0.0, kScales[k] * variance};
    }
  }

  // Fills odds_, means_ and variances_ with the posterior of entry j from u = x_j + N(0, c).
  double weigh(Index j, Scalar u, double c, bool may_join) {
    const Mixture& prior = priors[group(j)];
    const Index count = length(prior);
    odds_.resize(count), means_.resize(count), variances_.resize(count), heights_.resize(count);
    double top = -INFINITY, total = 0;
    for (Index k = 0; k < count; ++k) {
      const double v = prior[k].variance, precision = 1 / (v + c);
      const Scalar offset = u - mean_of(prior[k]);
      odds_[k] = v > 0 && !may_join ? -1e300 : -0.5 * std::norm(offset) * precision;
      heights_[k] = prior[k].weight * (kParts == 2 ? c * precision : std::sqrt(c * precision));
      means_[k] = mean_of(prior[k]) + v * precision * offset, variances_[k] = v * precision * c;
      if constexpr (kParts == 1) {
        if (problem().nonnegative && v > 0) {
          odds_[k] += keep_nonnegative(means_[k], variances_[k]) -
                      TruncatedNormal(prior[k].mean.real() / std::sqrt(v)).log_mass;
        }
      }
      top = std::max(top, odds_[k]);
    }
    for (Index k = 0; k < count; ++k) total += odds_[k] = heights_[k] * std::exp(odds_[k] - top);
    return total;
  }

  void visit(Index j, GibbsSums<Scalar>& sums) {
    const auto [offset, precision] = posterior_.evidence(j);
    const bool may_join = posterior_.holds(j) || members() < problem().most_members;
    const double c = std::min(noise_ / precision, 1e60 * typical_variance_);
    const double total = weigh(j, offset + mean_of(component(j)), c, may_join);
    for (Index k = 0; k < length(odds_); ++k) {
      const double p = odds_[k] / total;
      sums.mean[j] += p * means_[k];
      sums.square[j] += p * (std::norm(means_[k]) + kParts * variances_[k]);
      sums.nonzero[j] += means_[k] != 0.0 || variances_[k] > 0 ? p : 0;
    }
    const Index label = pick(odds_, total);
    if (label == labels_[j]) return;
    lift(j);
    labels_[j] = label;
    place(j);
  }

  // Lifts one member and draws its place anew from all the zero entries of its group.
  void relocate() {
    const Index from = posterior_.members[generator() % members()], label = labels_[from];
    const Mixture& prior = priors[group(from)];
    if (prior[0].variance > 0 || prior[0].mean != 0.0) return;
    lift(from);
    labels_[from] = 0;
    const auto s = posterior_.s.max(0);
    const auto q = posterior_.q.array();
    const Scalar mean = mean_of(prior[label]);
    const double ridge = noise_ / prior[label].variance;
    const Eigen::ArrayXd gain = (q - mean * s).abs2() / (s + ridge) +
                                2 * (Eigen::numext::conj(mean) * q).real() - std::norm(mean) * s;
    Eigen::ArrayXd odds = gain * (0.5 / noise_) - 0.5 * kParts * (s + ridge).log();
    for (Index j = 0; j < odds.size(); ++j) {
      const bool wrong_sign = problem().nonnegative && std::real(q[j] + ridge * mean) < 0;
      if (j != from && (labels_[j] != 0 || group(j) != group(from) || wrong_sign)) odds[j] = -1e300;
    }
    odds = (odds - odds.maxCoeff()).max(-100).exp();
    Index to = pick(odds, odds.sum());
    if (labels_[to] != 0 || group(to) != group(from)) to = from;
    labels_[to] = label;
    place(to);
  }

  GibbsData<Scalar>* data_;
  GaussianPosterior<Scalar> posterior_;
  std::vector<Index> labels_;
  double noise_, typical_variance_;
  Vector odds_, heights_, variances_;
  std::vector<Scalar> means_;
};

}  // namespace pycsamp
