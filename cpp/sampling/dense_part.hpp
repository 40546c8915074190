// A dense Gaussian part of x, of variances ratio * sigma^2 * W, is integrated out by counting it
// as noise. With A W A' = U diag(d) U', the rows of U'A and U'y then have independent noise of
// variance sigma^2 (1 + ratio d). Whitened, they pose the same problem for the nonzeros as before.
// The ratio is 0 or lies on a grid, over which it is drawn.
#pragma once

#include "sampling/design.hpp"

namespace pycsamp {

// The normal equations resolve no noise below this share of the power of y.
constexpr double kLeastNoiseShare = 1e-10;
// The prior of the noise variance's logarithm goes as the variance to this power: 10 dB less noise
// is 0.7 times as likely. With an even one, the endless range of tiny variances would prevail.
constexpr double kNoiseSlope = 0.15;

// One spectrum and its grid of ratios, for all the chains.
template <class Scalar>
struct DenseGrid {
  // From 20 dB below the noise upwards, in steps of 2 dB.
  static constexpr double kLeastRatio = 0.01, kLogStep = 0.46;

  DenseGrid(const Design<Scalar>& design, const Spectrum& given) : spectrum(given) {
    const Index rank = spectrum.eigenvalues.size(), n = design.n, signals = design.problem.signals;
    B.setZero(rank, design.size());
    B.leftCols(n) = as_scalars<Scalar>(spectrum.rotated, rank * n).reshaped(rank, n);
    for (Index j = n; j < design.size(); ++j) {
      for (const Index entry : design.sharing(j)) B.col(j) += B.col(entry);
    }
    y = as_scalars<Scalar>(spectrum.rotated_y, rank * signals).reshaped(rank, signals);

    const auto levels = static_cast<Index>(-std::log(spectrum.resolution * kLeastRatio) / kLogStep);
    ratios = kLeastRatio * (kLogStep * Eigen::ArrayXd::LinSpaced(levels, 0, levels - 1.0)).exp();
    precisions.resize(rank, levels), log_volumes.resize(levels), energies_.resize(levels);
    for (Index l = 0; l < levels; ++l) {
      const Eigen::ArrayXd inflation = 1 + ratios[l] * view(spectrum.eigenvalues);
      precisions.col(l) = inflation.inverse(), log_volumes[l] = inflation.log().sum();
    }
    y_energy.resize(levels, signals);
    for (Index b = 0; b < signals; ++b) y_energy.col(b) = whitened_energy(y.col(b), b) + 1e-200;

    std::vector<Index> all(n);
    std::iota(all.begin(), all.end(), 0);
    const auto choice = std::lround(spectrum.exponent * (ColumnSizes::kChoices - 1));
    log_prior = ColumnSizes(design.problem.column_energy, all).log_prior[choice];
  }

  // Of a residual that U spans and of the rest of that signal's y, at each ratio.
  Eigen::ArrayXd whitened_energy(const ColumnOf<Scalar>& residual, Index signal) const {
    const Eigen::VectorXd energies = residual.cwiseAbs2();
    return (precisions.transpose() * energies).array() + spectrum.outside[signal];
  }

  // Of each whitened column.
  const Eigen::ArrayXd& energy(Index level) const {
    const std::lock_guard lock(*mutex_);
    Eigen::ArrayXd& found = energies_[level];
    if (found.size() > 0) return found;
    found.resize(B.cols());
    for (Index j = 0; j < B.cols(); ++j) found[j] = B.col(j).cwiseAbs2().dot(precisions.col(level));
    return found;
  }

  // U'(y - A x), for an x that has these values at these unknowns.
  ColumnOf<Scalar> residual(const Unknowns<Scalar>& x, Index signal) const {
    ColumnOf<Scalar> left = y.col(signal);
    for (const auto& [j, value] : x) left -= value * B.col(j);
    return left;
  }

  Spectrum spectrum;
  MatrixOf<Scalar> B, y;       // U'A and U'y
  Eigen::MatrixXd precisions;  // 1 / (1 + ratio d), with a column for each ratio.
  Eigen::ArrayXd ratios, log_volumes;
  Eigen::ArrayXXd y_energy;
  double log_prior;

 private:
  std::unique_ptr<std::mutex> mutex_ = std::make_unique<std::mutex>();
  mutable std::vector<Eigen::ArrayXd> energies_;
};

// One chain's dense part.
template <class Scalar>
class DensePart {
  using Column = ColumnOf<Scalar>;
  static constexpr int kParts = kPartsOf<Scalar>;
  // The prior density of the logarithm of its share of the power of y, against no dense part: at
  // most kOdds, at a share of 1, and going as the share to the power kFaintSlope below that. So
  // noise beside a sparse signal is seldom taken for a faint dense part.
  static constexpr double kOdds = 0.3, kFaintSlope = 0.75;
  // A smaller share could be the rounding errors of the normal equations.
  static constexpr double kLeastShare = 100 * kLeastNoiseShare;

 public:
  DensePart(const Design<Scalar>& design, const std::vector<DenseGrid<Scalar>>& grids)
      : design_(&design), grids_(&grids) {}

  bool present() const { return grid_ != nullptr; }
  double ratio() const { return present() ? grid_->ratios[level_] : 0; }
  const Spectrum& spectrum() const { return grid_->spectrum; }
  double log_volume() const { return present() ? grid_->log_volumes[level_] : 0; }
  const std::vector<DenseGrid<Scalar>>& grids() const { return *grids_; }
  const DenseGrid<Scalar>* grid() const { return grid_; }
  Index level() const { return level_; }
  double y_energy(Index signal) const {
    return present() ? grid_->y_energy(level_, signal) : design_->plain.y_energy[signal];
  }

  // The least noise variance that can be worked with.
  double least_noise(Index signal) const { return least_noise(grid_, y_energy(signal), signal); }

  // Draws the ratio given the other parts of each signal's x. The noise is as given if it is
  // `known`, and else at its best for each ratio.
  void draw(const std::vector<Unknowns<Scalar>>& x, bool known, Chance& chance) {
    if (grids_->empty()) return;
    Eigen::ArrayXd odds = Eigen::ArrayXd::Zero(1), priors = odds;
    const double log_left = std::log(design_->share_beside_offsets(x).mean());
    for (const auto& grid : *grids_) {
      const Index levels = grid.ratios.size(), first = odds.size();
      odds.conservativeResize(first + levels), priors.conservativeResize(first + levels);
      odds.tail(levels) = -0.5 * kParts * length(x) * grid.log_volumes;
      Eigen::ArrayXd shares = Eigen::ArrayXd::Zero(levels);
      // The first is for no dense part.
      Eigen::ArrayXd left(1 + levels), noise(1 + levels);
      for (Index b = 0; b < length(x); ++b) {
        const Column residual = grid.residual(x[b], b);
        work += (kParts * kParts * length(x[b]) + levels) * residual.size();
        left[0] = residual.squaredNorm() + grid.spectrum.outside[b];
        left.tail(levels) = grid.whitened_energy(residual, b);
        noise[0] = least_noise(nullptr, design_->plain.y_energy[b], b);
        noise.tail(levels) =
            (kLeastNoiseShare / count() * grid.y_energy.col(b)).max(least_noise(&grid, 0, b));
        if (!known) noise = noise.max(left / count());
        const Eigen::ArrayXd fits =
            ((known ? 0 : kNoiseSlope) - 0.5 * count()) * noise.log() - 0.5 * left / noise;
        if (first == 1) odds[0] += fits[0];
        odds.tail(levels) += fits.tail(levels);
        shares += grid.ratios * noise.tail(levels) / (power(b) * length(x));
      }
      const Eigen::ArrayXd logs = shares.log();
      priors.tail(levels) =
          (shares < kLeastShare)
              .select(-1e100, (kFaintSlope * (logs - log_left)).min(0).min(-logs)) +
          grid.log_prior;
      odds.tail(levels) += priors.tail(levels) + std::log(kOdds * grid.kLogStep);
    }
    Index level = chance.pick_by_logarithms(odds);
    log_prior = priors[level];
    grid_ = nullptr, level_ = 0;
    if (level-- == 0) return;
    for (grid_ = grids_->data(); level >= grid_->ratios.size();) level -= (grid_++)->ratios.size();
    level_ = level;
  }

  double log_prior = 0;
  double work = 0;  // Multiplications that the chain has yet to count.

 private:
  double count() const { return kParts * design_->rows; }
  double power(Index signal) const { return design_->plain.y_energy[signal] / count(); }

  double least_noise(const DenseGrid<Scalar>* grid, double y_energy, Index signal) const {
    // The top of the grid must be able to explain y, with room to spare.
    const double reach = grid ? 100 * grid->spectrum.resolution * power(signal) : 0;
    const Input given = design_->problem.noise_variances;
    return std::max(
        {kLeastNoiseShare * y_energy / count(), reach, given.empty() ? 0 : given[signal]});
  }

  const Design<Scalar>* design_;
  const std::vector<DenseGrid<Scalar>>* grids_;
  const DenseGrid<Scalar>* grid_ = nullptr;
  Index level_ = 0;
};

}  // namespace pycsamp
