// What a chain has seen of one signal. Once a sweep it adds the mean and the variance of x given
// all the labels. Means that were taken under different labels would not do: large terms under
// collinear columns cancel only under the same ones.
#pragma once

#include "sampling/gibbs_signal.hpp"

namespace pycsamp {

// The Gaussian posterior of one signal, given the labels and the learned parameters.
template <class Scalar>
class Conditional {
  using Column = ColumnOf<Scalar>;
  using Matrix = MatrixOf<Scalar>;

 public:
  Conditional(const SharedState<Scalar>& state, const GibbsSignal<Scalar>& signal)
      : state_(state), signal_(signal), deviation_(std::sqrt(signal.noise)) {
    const auto& posterior = signal.posterior;
    unknowns_ = signal.prior_means(state);
    for (Index p = 0; p < posterior.size(); ++p)
      unknowns_[posterior.members[p]] += posterior.mean()[p];
    shift_.setZero(posterior.size());
    if constexpr (kPartsOf<Scalar> == 1) keep_positive();
  }

  // The members are their mean + sigma R z. This draws z.
  Column draw_source(Chance& chance) const {
    const Column z = chance.normals<Scalar>(shift_.size());
    return narrowing_.size() == 0 ? z : Column(shift_ + narrowing_ * z);
  }

  Column unknowns(const Column& z) const {
    Column all = unknowns_;
    const Column change = signal_.posterior.root() * z;
    for (Index p = 0; p < z.size(); ++p)
      all[signal_.posterior.members[p]] += deviation_ * change[p];
    return all;
  }

  // The nonzeros, the offsets and the dense part's mean given those, ratio W A'(y - A unknowns).
  Column x(const Column& z) const {
    const Design<Scalar>& design = *state_.design;
    const Column all = unknowns(z);
    Column sum = all.head(design.n);
    for (Index j = design.n; j < design.size(); ++j) {
      for (const Index entry : design.sharing(j)) sum[entry] += all[j];
    }
    if (!state_.dense.present()) return sum;
    const Column q = signal_.posterior.q - deviation_ * (signal_.posterior.gram_times_root() * z);
    sum.array() += dense_gains() * q.head(design.n).array();
    return sum;
  }

  Column mean() const { return x(shift_); }

  // Of one part of each entry.
  Eigen::ArrayXd variance() const {
    const Design<Scalar>& design = *state_.design;
    const auto& posterior = signal_.posterior;
    Eigen::ArrayXd total = Eigen::ArrayXd::Zero(design.n);
    Matrix slopes = Matrix::Zero(design.n, posterior.size());  // dx / dz, over sigma
    if (state_.dense.present()) {
      const Eigen::ArrayXd gains = dense_gains();
      total = gains * (1 - gains * state_.dense.equations().energy.head(design.n)).max(0);
      slopes = (-gains).matrix().asDiagonal() * posterior.gram_times_root().topRows(design.n);
    }
    for (Index p = 0; p < posterior.size(); ++p) {
      const Index j = posterior.members[p];
      if (j < design.n) {
        slopes.row(j) += posterior.root().row(p);
      } else {
        for (const Index entry : design.sharing(j)) slopes.row(entry) += posterior.root().row(p);
      }
    }
    if (narrowing_.size() > 0) slopes = slopes * narrowing_;
    for (Index p = 0; p < slopes.cols(); ++p) total += slopes.col(p).array().abs2();
    return signal_.noise * total;
  }

 private:
  Eigen::ArrayXd dense_gains() const {
    return state_.dense.ratio() * view(state_.dense.spectrum().weights);
  }

  // Cuts off one member after the other at zero, and each time matches the moments of z.
  void keep_positive() {
    const auto& posterior = signal_.posterior;
    for (Index p = 0; p < posterior.size(); ++p) {
      if (!state_.keeps_positive(posterior.members[p])) continue;
      Column slope = deviation_ * posterior.root().row(p).transpose();
      const double mean = unknowns_[posterior.members[p]] + slope.dot(shift_);
      if (narrowing_.size() > 0) slope = narrowing_.transpose() * slope;
      const double spread = slope.norm();
      if (!(spread > 0) || mean > signal_.kSurelyPositive * spread) continue;
      if (narrowing_.size() == 0) narrowing_.setIdentity(slope.size(), slope.size());
      const TruncatedNormal cut(mean / spread);
      slope /= spread;
      const Column along = narrowing_ * slope;
      shift_ += cut.hazard * along;
      narrowing_.noalias() -= ((1 - std::sqrt(cut.variance)) * along) * slope.transpose();
    }
  }

  const SharedState<Scalar>& state_;
  const GibbsSignal<Scalar>& signal_;
  double deviation_;
  Column unknowns_;
  // z has this mean, and is narrowing times a standard normal. Empty stands for the identity.
  Column shift_;
  Matrix narrowing_;
};

// Sums over the sweeps of a learned prior, for one group.
struct PriorSums {
  using Rungs = Eigen::Array<double, Slab::kRungs, 1>;

  Rungs weights = Rungs::Zero(), log_variances = Rungs::Zero();
  double exponent = 0;
  double with_offset = 0, with_dense = 0;  // Counts of sweeps, over which the rest are summed.
  std::complex<double> offset = 0;
  double dense_variance = 0, dense_exponent = 0;

  void operator+=(const PriorSums& other) {
    weights += other.weights, log_variances += other.log_variances, exponent += other.exponent;
    with_offset += other.with_offset, with_dense += other.with_dense, offset += other.offset;
    dense_variance += other.dense_variance, dense_exponent += other.dense_exponent;
  }
};

template <class Scalar>
struct Tally {
  explicit Tally(const Design<Scalar>& design) : priors(design.problem.group_count()) {
    mean.setZero(design.n), squares.setZero(design.n);
    least_squares.setZero(design.n), nonzero.setZero(design.n);
  }

  // Welford's update, since the variance may be 200 dB below the squared mean.
  void add(const Conditional<Scalar>& conditional) {
    const Eigen::Array<Scalar, Eigen::Dynamic, 1> change = conditional.mean().array() - mean;
    ++sweeps;
    mean += change / sweeps;
    squares += (1 - 1 / sweeps) * change.abs2() + kPartsOf<Scalar> * conditional.variance();
  }

  // Draws are kept at even intervals, which double whenever there are too many.
  bool wants_draw() const { return static_cast<Index>(sweeps) % interval == 0; }
  void keep(ColumnOf<Scalar> draw, Index most) {
    draws.push_back(std::move(draw));
    if (length(draws) <= most) return;
    for (Index k = 0; 2 * k + 1 < length(draws); ++k) draws[k] = std::move(draws[2 * k + 1]);
    draws.resize(draws.size() / 2), interval *= 2;
  }

  double sweeps = 0, noise = 0;
  Eigen::Array<Scalar, Eigen::Dynamic, 1> mean;
  Eigen::ArrayXd squares;  // The sum of E |x - mean|^2.
  // From each entry's exact posterior given the other labels, which also sees the labels that are
  // too rare to be drawn: the sums of its variance, a lower limit, and of its chance to be nonzero.
  Eigen::ArrayXd least_squares, nonzero;
  std::vector<PriorSums> priors;
  std::vector<ColumnOf<Scalar>> draws;
  Index interval = 1;
};

}  // namespace pycsamp
