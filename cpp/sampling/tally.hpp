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
    for (Index p = 0; p < posterior.size(); ++p) {
      const Index i = posterior.members[p];
      unknowns_.emplace_back(state.scope[i], signal.prior_mean(state, i) + posterior.mean()[p]);
    }
    for (const auto& point : signal.prior_means(state, true)) unknowns_.push_back(point);
    shift_.setZero(posterior.size());
    if constexpr (kPartsOf<Scalar> == 1) keep_positive();
  }

  // The members are their mean + sigma R z.
  Unknowns<Scalar> draw(Chance& chance) const {
    const Column z = chance.normals<Scalar>(shift_.size());
    return unknowns(narrowing_.size() == 0 ? z : Column(shift_ + narrowing_ * z));
  }

  // The nonzeros, the offsets and the dense part's mean given those, ratio W A'(y - A unknowns).
  Column mean(Index signal) const {
    const Index n = state_.design->n;
    const Unknowns<Scalar> sparse = unknowns(shift_);
    Column x = Column::Zero(n);
    if (const DenseGrid<Scalar>* grid = state_.dense.grid()) {
      Column left = grid->residual(sparse, signal);
      left.array() *= state_.dense.ratio() * grid->precisions.col(state_.dense.level()).array();
      x.noalias() = grid->B.leftCols(n).adjoint() * left;
      x.array() *= view(grid->spectrum.weights);
    }
    state_.design->spread(sparse, x.data());
    return x;
  }

  // Of one part of each entry.
  Eigen::ArrayXd variance() const {
    const Design<Scalar>& design = *state_.design;
    const auto& posterior = signal_.posterior;
    const DenseGrid<Scalar>* grid = state_.dense.grid();
    Eigen::ArrayXd total = Eigen::ArrayXd::Zero(design.n), gains;
    if (grid) {
      gains = state_.dense.ratio() * view(grid->spectrum.weights);
      total = gains * (1 - gains * grid->energy(state_.dense.level()).head(design.n)).max(0);
    }
    Column slope(posterior.size());  // dx_j / dz, over sigma
    const auto square = [&] {
      if constexpr (kPartsOf<Scalar> == 1) {
        if (narrowing_.size() > 0) return (narrowing_.transpose() * slope).eval().squaredNorm();
      }
      return slope.squaredNorm();
    };
    const auto add_root = [&](Index j) {
      const Index i = j < 0 ? -1 : state_.scope.place(j);
      if (i >= 0 && posterior.holds(i)) slope += posterior.root(posterior.slot(i));
    };
    Vector by_offset(design.sizes.size());
    for (Index g = 0; g < length(by_offset); ++g) {
      if (!state_.has_offset(g)) continue;
      slope.setZero(), add_root(design.offset_of[g]), by_offset[g] = square();
      for (const Index j : design.sizes[g].entries) total[j] += by_offset[g];
    }
    for (Index i = 0; i < state_.scope.size() && state_.scope[i] < design.n; ++i) {
      const Index j = state_.scope[i], g = design.group[j];
      if (!grid && !posterior.holds(i)) continue;
      // A zero stands for those like it outside the scope too.
      const double weight = state_.labels[j] == 0 ? 1 / state_.scope.rate(i) : 1;
      if (!posterior.holds(i) && !state_.has_offset(g) && narrowing_.size() == 0) {
        const double explained = state_.equations.energy[i] - posterior.s[i];
        total[j] += weight * gains[j] * std::max(explained, 0.0) * gains[j];
        continue;
      }
      slope.setZero(), add_root(j), add_root(design.offset_of[g]);
      if (grid) slope -= gains[j] * posterior.gram_times_root(i);
      total[j] = std::max(total[j] + weight * (square() - by_offset[g]), 0.0);
    }
    return signal_.noise * total;
  }

 private:
  Unknowns<Scalar> unknowns(const Column& z) const {
    Unknowns<Scalar> all = unknowns_;
    const Column change = signal_.posterior.root_times(z);
    for (Index p = 0; p < z.size(); ++p) all[p].second += deviation_ * change[p];
    return all;
  }

  // Cuts off one member after the other at zero, and each time matches the moments of z.
  void keep_positive() {
    const auto& posterior = signal_.posterior;
    for (Index p = 0; p < posterior.size(); ++p) {
      if (!state_.keeps_positive(unknowns_[p].first)) continue;
      Column slope = deviation_ * posterior.root(p);
      const double mean = unknowns_[p].second + slope.dot(shift_);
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
  Unknowns<Scalar> unknowns_;  // Their means, with the members first.
  // z has this mean, and is narrowing times a standard normal. Empty stands for the identity.
  Column shift_;
  Matrix narrowing_;
};

// Sums over the sweeps of a learned prior, for one group.
struct PriorSums {
  using Rungs = Eigen::Array<double, Slab::kRungs, 1>;

  Rungs weights = Rungs::Zero(), log_variances = Rungs::Zero();
  double exponent = 0, mean = 0;
  double with_offset = 0, with_dense = 0;  // Counts of sweeps, over which the rest are summed.
  std::complex<double> offset = 0;
  double dense_variance = 0, dense_exponent = 0;

  void operator+=(const PriorSums& other) {
    weights += other.weights, log_variances += other.log_variances, exponent += other.exponent;
    mean += other.mean;
    with_offset += other.with_offset, with_dense += other.with_dense, offset += other.offset;
    dense_variance += other.dense_variance, dense_exponent += other.dense_exponent;
  }
};

// A draw of x, all but for its dense part, which is drawn only if the sweep is among those chosen.
template <class Scalar>
struct Sweep {
  Unknowns<Scalar> unknowns;
  const DenseGrid<Scalar>* grid;
  Index level;
  double noise;
};

template <class Scalar>
struct Tally {
  explicit Tally(const Design<Scalar>& design) : priors(design.problem.group_count()) {
    mean.setZero(design.n), squares.setZero(design.n);
    least_squares.setZero(design.n), nonzero.setZero(design.n);
  }

  // Welford's update, since the variance may be 200 dB below the squared mean.
  void add(const Conditional<Scalar>& conditional, Index signal) {
    const Eigen::Array<Scalar, Eigen::Dynamic, 1> change = conditional.mean(signal).array() - mean;
    ++sweeps;
    mean += change / sweeps;
    squares += (1 - 1 / sweeps) * change.abs2() + kPartsOf<Scalar> * conditional.variance();
  }

  double sweeps = 0, noise = 0;
  Eigen::Array<Scalar, Eigen::Dynamic, 1> mean;
  Eigen::ArrayXd squares;  // The sum of E |x - mean|^2.
  // From each entry's exact posterior given the other labels, which also sees the labels that are
  // too rare to be drawn: the sums of its variance, a lower limit, and of its chance to be nonzero.
  Eigen::ArrayXd least_squares, nonzero;
  std::vector<PriorSums> priors;
  std::vector<Sweep<Scalar>> draws;
};

}  // namespace pycsamp
