// One signal's share of a Markov chain: all that follows once each entry has its mixture component.
//
// A prior that is not given is a spike and three zero-mean Gaussians, ten times apart in variance.
// Their common scale and the noise are sampled too, so their uncertainty is counted.
#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <random>

#include "denoisers/truncated_normal.hpp"
#include "operators/columns.hpp"
#include "sampling/gaussian_posterior.hpp"
#include "sampling/gibbs.hpp"

namespace pycsamp {

using Labels = std::vector<Index>;

inline double draw_gamma(double shape, std::mt19937_64& generator) {
  return std::gamma_distribution<double>(shape)(generator) + 1e-100;
}

// The columns of A'A, for all the chains of a problem. Up to 256 MB of them are kept.
template <class Scalar>
class GramColumns {
 public:
  using Column = typename GaussianPosterior<Scalar>::Column;

  explicit GramColumns(const GibbsProblem& problem) : problem_(problem), cache_(problem.A.cols) {}

  std::shared_ptr<const Column> operator()(Index j) {
    const Operator& A = problem_.A;
    if (const std::lock_guard lock(mutex_); cache_[j]) return cache_[j];
    const Index size = A.parts * A.cols;
    const Vector computed = problem_.gram.empty() ? A.adjoint(A.columns({j})) : Vector();
    auto column = std::make_shared<const Column>(as_scalars<Scalar>(
        computed.empty() ? problem_.gram.subspan(j * size, size) : Input(computed), A.cols));
    const std::lock_guard lock(mutex_);
    if (++cached_ * A.cols * sizeof(Scalar) > 1 << 28) cache_.assign(A.cols, nullptr), cached_ = 0;
    return cache_[j] = column;
  }

 private:
  const GibbsProblem& problem_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<const Column>> cache_;
  std::size_t cached_ = 0;
};

// The odds of an entry's components, as height * exp(exponent), which saves the logarithms.
struct Odds {
  Vector heights, exponents;
};

template <class Scalar>
class GibbsSignal {
  using Column = typename GaussianPosterior<Scalar>::Column;
  static constexpr int kParts = Eigen::NumTraits<Scalar>::IsComplex ? 2 : 1;
  static constexpr double kScales[] = {0, 0.1, 1, 10};

 public:
  // Sums over sweeps. Each entry adds its exact posterior given the other entries' components.
  struct Sums {
    Eigen::Array<Scalar, Eigen::Dynamic, 1> mean;
    Eigen::ArrayXd square, nonzero;
    double noise;
  };

  GibbsSignal(const GibbsProblem& problem, GramColumns<Scalar>& gram, Index signal)
      : priors(problem.priors), problem_(&problem), gram_(&gram) {
    const Index m = problem.A.rows, n = problem.A.cols;
    const Input y = problem.y.subspan(signal * kParts * m, kParts * m);
    b_ = as_scalars<Scalar>(problem.A.adjoint(y), n);
    column_energy_ = view(problem.column_energy);
    y_energy_ = energy(y) + 1e-170;
    given_noise_ = problem.noise_variances.empty() ? -1 : problem.noise_variances[signal];
    noise_ = y_energy_ / (kParts * m);
    const double expected = std::clamp(0.25 * m, 1.0, 1.0 * n), density = 0.5 * expected / n;
    typical_variance_ = y_energy_ / (kParts * column_energy_.mean() * expected);
    for (Mixture& prior : priors) {
      if (!prior.empty()) continue;
      for (const double scale : kScales) {
        prior.push_back({scale > 0 ? density / 3 : 1 - density, 0.0, scale * typical_variance_});
      }
    }
    reset_sums();
  }

  void reset_sums() {
    sums.mean.setZero(b_.size()), sums.square.setZero(b_.size()), sums.nonzero.setZero(b_.size());
    sums.noise = 0;
  }

  void place(Index j, Index label) {
    const Component& one = prior_of(j)[label];
    if (one.variance == 0 && one.mean == 0.0) return;
    posterior.add(j, *(*gram_)(j), mean_of(one), noise_ / one.variance);
  }

  void lift(Index j, Index label) {
    if (posterior.holds(j)) posterior.remove(j);
    const Scalar mean = mean_of(prior_of(j)[label]);
    if (mean != 0.0) posterior.add(j, *(*gram_)(j), -mean, INFINITY);
  }

  // Forms the posterior anew, which also sheds rounding errors. Returns log p(y | labels).
  double rebuild(const Labels& labels) {
    const auto [b, left] = misfit(prior_means(labels));
    posterior.reset(column_energy_, b);
    double log_volume = problem_->A.rows * std::log(noise_);
    for (Index j = 0; j < length(labels); ++j) {
      const double variance = prior_of(j)[labels[j]].variance;
      if (variance == 0) continue;
      log_volume +=
          std::log(posterior.add(j, *(*gram_)(j), 0.0, noise_ / variance) * variance / noise_);
    }
    return -0.5 * (kParts * log_volume + (left - posterior.explained(b)) / noise_);
  }

  // The noise is held above `temperature` times the power of y.
  void draw_variances(const Labels& labels, double temperature, std::mt19937_64& generator) {
    std::normal_distribution<double> normal(0, std::sqrt(noise_));
    const Column offsets = posterior.draw([&] {
      Scalar value = normal(generator);
      if constexpr (kParts == 2) value.imag(normal(generator));
      return value;
    });
    Column x = prior_means(labels);
    for (Index p = 0; p < offsets.size(); ++p) x[posterior.members[p]] += offsets[p];

    const double count = kParts * problem_->A.rows, power = y_energy_ / count;
    noise_ = given_noise_;
    if (noise_ < 0)
      noise_ = std::min(misfit(x).second / (2 * draw_gamma(count / 2, generator)), 2 * power);
    // The normal equations resolve no less.
    noise_ = std::max(noise_, std::max(temperature, 1e-10) * power);
    sums.noise += noise_;

    Vector squares(priors.size(), 2 * typical_variance_), terms(priors.size(), 2);
    for (Index j = 0; j < x.size(); ++j) {
      const int g = problem_->group(j);
      if (labels[j] == 0 || !problem_->priors[g].empty()) continue;
      squares[g] += std::norm(x[j]) / kScales[labels[j]], terms[g] += kParts;
    }
    for (Index g = 0; g < length(priors); ++g) {
      if (!problem_->priors[g].empty()) continue;
      const double variance = squares[g] / (2 * draw_gamma(terms[g] / 2, generator));
      for (int k = 0; k < 4; ++k) priors[g][k].variance = kScales[k] * variance;
    }
  }

  // Multiplies the odds by the likelihood of each component of entry j, which now has `label`.
  void weigh(Index j, Index label, Odds& odds) {
    const auto [offset, precision] = posterior.evidence(j);
    weigh(j, offset + mean_of(prior_of(j)[label]),
          std::min(noise_ / precision, 1e60 * typical_variance_), odds);
  }
  void weigh_known(Index j, Scalar value, Odds& odds) {
    weigh(j, value, 1e-12 * typical_variance_, odds);
  }

  // Adds the entry that was weighed last to the sums.
  void count(Index j, const Vector& probabilities) {
    for (Index k = 0; k < length(probabilities); ++k) {
      const double p = probabilities[k];
      sums.mean[j] += p * means_[k];
      sums.square[j] += p * (std::norm(means_[k]) + kParts * variances_[k]);
      sums.nonzero[j] += means_[k] != 0.0 || variances_[k] > 0 ? p : 0;
    }
  }

  // For each entry that is zero, the log-likelihood that it gains as a member like `one`.
  Eigen::ArrayXd gains(const Component& one) const {
    const auto s = posterior.s.max(0);
    const auto q = posterior.q.array();
    const Scalar mean = mean_of(one);
    const double ridge = noise_ / one.variance;
    const auto fit = (q - mean * s).abs2() / (s + ridge) +
                     2 * (Eigen::numext::conj(mean) * q).real() - std::norm(mean) * s;
    Eigen::ArrayXd gain = fit * (0.5 / noise_) - 0.5 * kParts * (s + ridge).log();
    if (problem_->nonnegative) gain = ((q + ridge * mean).real() < 0).select(gain - 1e100, gain);
    return gain;
  }

  const Mixture& prior_of(Index j) const { return priors[problem_->group(j)]; }

  std::vector<Mixture> priors;
  GaussianPosterior<Scalar> posterior;
  Sums sums;

 private:
  static Scalar mean_of(const Component& one) {
    if constexpr (kParts == 2) {
      return one.mean;
    } else {
      return one.mean.real();
    }
  }

  Column prior_means(const Labels& labels) const {
    return Column::NullaryExpr(length(labels),
                               [&](Index j) { return mean_of(prior_of(j)[labels[j]]); });
  }

  // A'(y - A x) and |y - A x|^2.
  std::pair<Column, double> misfit(const Column& x) {
    Column g = b_;
    for (Index j = 0; j < x.size(); ++j) {
      if (x[j] != 0.0) g -= x[j] * *(*gram_)(j);
    }
    const double left = y_energy_ - std::real(x.dot(g + b_));
    return {std::move(g), std::max(left, 0.0)};
  }

  // From u = x_j + N(0, c).
  void weigh(Index j, Scalar u, double c, Odds& odds) {
    const Mixture& prior = prior_of(j);
    means_.resize(prior.size()), variances_.resize(prior.size());
    for (Index k = 0; k < length(prior); ++k) {
      const double v = prior[k].variance, precision = 1 / (v + c);
      const Scalar offset = u - mean_of(prior[k]);
      double &height = odds.heights[k], &exponent = odds.exponents[k];
      exponent -= 0.5 * std::norm(offset) * precision;
      height *= kParts == 2 ? c * precision : std::sqrt(c * precision);
      if (height < 1e-100) exponent += std::log(height), height = 1;
      means_[k] = mean_of(prior[k]) + v * precision * offset, variances_[k] = v * precision * c;
      if constexpr (kParts == 1) {
        if (problem_->nonnegative && v > 0) {
          exponent += keep_nonnegative(means_[k], variances_[k]) -
                      TruncatedNormal(prior[k].mean.real() / std::sqrt(v)).log_mass();
        }
      }
    }
  }

  const GibbsProblem* problem_;
  GramColumns<Scalar>* gram_;
  Column b_;  // A'y
  Eigen::ArrayXd column_energy_;
  double y_energy_, given_noise_, noise_, typical_variance_;
  std::vector<Scalar> means_;
  Vector variances_;
};

}  // namespace pycsamp
