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
    squares = B.array().abs2();
    y = as_scalars<Scalar>(spectrum.rotated_y, rank * signals).reshaped(rank, signals);

    const auto levels = static_cast<Index>(-std::log(spectrum.resolution * kLeastRatio) / kLogStep);
    ratios = kLeastRatio * (kLogStep * Eigen::ArrayXd::LinSpaced(levels, 0, levels - 1.0)).exp();
    const Eigen::ArrayXXd inflation =
        1 + (view(spectrum.eigenvalues).matrix() * ratios.matrix().transpose()).array();
    precisions = inflation.inverse();
    log_volumes = inflation.log().colwise().sum().transpose();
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

  Spectrum spectrum;
  MatrixOf<Scalar> B, y;       // U'A and U'y
  Eigen::MatrixXd squares;     // |B|^2
  Eigen::MatrixXd precisions;  // 1 / (1 + ratio d), with a column for each ratio.
  Eigen::ArrayXd ratios, log_volumes;
  Eigen::ArrayXXd y_energy;
  double log_prior;
};

// One chain's dense part, and the normal equations that it leaves for the nonzeros.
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
      : design_(&design), grids_(&grids), cache_(design.size(), Index{1} << 25) {}

  bool present() const { return grid_ != nullptr; }
  double ratio() const { return present() ? grid_->ratios[level_] : 0; }
  const Spectrum& spectrum() const { return grid_->spectrum; }
  double log_volume() const { return present() ? grid_->log_volumes[level_] : 0; }
  const NormalEquations<Scalar>& equations() const { return present() ? own_ : design_->plain; }

  typename GramCache<Scalar>::Shared gram(Index j) {
    if (!present()) return design_->gram(j);
    if (auto found = cache_.find(j)) return found;
    return cache_.keep(j, whitened_adjoint(grid_->B.col(j)));
  }

  Scalar gram(const LikePair<Scalar>& pair) {
    if (!present()) return pair.gram;
    work += 2.0 * kParts * kParts * grid_->B.rows();
    const auto whitened = grid_->precisions.col(level_).cwiseProduct(grid_->B.col(pair.second));
    return grid_->B.col(pair.first).dot(whitened);
  }

  // The least noise variance that can be worked with.
  double least_noise(Index signal) const {
    return least_noise(grid_, equations().y_energy[signal], signal);
  }

  // Draws the ratio given the other parts of x, which has a column for each signal. The noise is
  // as given if it is `known`, and else at its best for each ratio.
  void draw(const MatrixOf<Scalar>& x, bool known, Chance& chance) {
    if (grids_->empty()) return;
    Eigen::ArrayXd odds = Eigen::ArrayXd::Zero(1), priors = odds;
    const double log_left = std::log(design_->share_beside_offsets(x).mean());
    for (const auto& grid : *grids_) {
      const Index levels = grid.ratios.size(), first = odds.size();
      odds.conservativeResize(first + levels), priors.conservativeResize(first + levels);
      odds.tail(levels) = -0.5 * kParts * x.cols() * grid.log_volumes;
      Eigen::ArrayXd shares = Eigen::ArrayXd::Zero(levels);
      for (Index b = 0; b < x.cols(); ++b) {
        Column residual = grid.y.col(b);
        for (Index j = 0; j < x.rows(); ++j) {
          if (x(j, b) != 0.0) residual -= x(j, b) * grid.B.col(j), work += kParts * residual.size();
        }
        if (first == 1) {
          const double left = residual.squaredNorm() + grid.spectrum.outside[b];
          odds[0] += weigh(left, least_noise(nullptr, design_->plain.y_energy[b], b), known).first;
        }
        const Eigen::ArrayXd left = grid.whitened_energy(residual, b);
        for (Index l = 0; l < levels; ++l) {
          const auto [log_odds, noise] =
              weigh(left[l], least_noise(&grid, grid.y_energy(l, b), b), known);
          odds[first + l] += log_odds;
          shares[l] += grid.ratios[l] * noise / (power(b) * x.cols());
        }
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
    if (level-- == 0) return move_to(nullptr, 0);
    auto grid = grids_->begin();
    while (level >= grid->ratios.size()) level -= (grid++)->ratios.size();
    move_to(&*grid, level);
  }

  // A draw of the dense part less its mean, given the other parts, for sigma = 1.
  Column draw_error(Chance& chance) {
    const Index n = design_->n;
    const auto W = view(spectrum().weights);
    const Column from_prior = W.sqrt() * chance.normals<Scalar>(n).array();
    const Eigen::ArrayXd kept = grid_->precisions.col(level_).array().sqrt();
    Column seen = grid_->B.leftCols(n) * from_prior;
    seen.array() *= ratio() * kept.square() / (1 + kept);
    const Column back = grid_->B.leftCols(n).adjoint() * seen;
    work += 2.0 * kParts * kParts * grid_->B.size();
    return std::sqrt(ratio()) * (from_prior.array() - W * back.array());
  }

  double log_prior = 0;
  double work = 0;  // Multiplications that the chain has yet to count.

 private:
  double count() const { return kParts * design_->problem.A.rows; }
  double power(Index signal) const { return design_->plain.y_energy[signal] / count(); }

  double least_noise(const DenseGrid<Scalar>* grid, double y_energy, Index signal) const {
    // The top of the grid must be able to explain y, with room to spare.
    const double reach = grid ? 100 * grid->spectrum.resolution * power(signal) : 0;
    const Input given = design_->problem.noise_variances;
    return std::max(
        {kLeastNoiseShare * y_energy / count(), reach, given.empty() ? 0 : given[signal]});
  }

  // The log odds of a whitened residual of energy `left`, and the noise variance behind them.
  std::pair<double, double> weigh(double left, double least, bool known) const {
    const double noise = known ? least : std::max(left / count(), least);
    const double slope = known ? 0 : kNoiseSlope;
    return {(slope - 0.5 * count()) * std::log(noise) - 0.5 * left / noise, noise};
  }

  Column whitened_adjoint(const Column& rotated) {
    work += 1.0 * kParts * kParts * grid_->B.size();
    const Column whitened = grid_->precisions.col(level_).cwiseProduct(rotated);
    return grid_->B.adjoint() * whitened;
  }

  void move_to(const DenseGrid<Scalar>* grid, Index level) {
    if (grid == grid_ && level == level_) return;
    grid_ = grid, level_ = level;
    if (!present()) return;
    cache_.clear();
    own_.energy = grid->squares.transpose() * grid->precisions.col(level);
    work += grid->squares.size();
    own_.y_energy = grid->y_energy.row(level).transpose();
    own_.b.resize(design_->size(), grid->y.cols());
    for (Index b = 0; b < grid->y.cols(); ++b) own_.b.col(b) = whitened_adjoint(grid->y.col(b));
  }

  const Design<Scalar>* design_;
  const std::vector<DenseGrid<Scalar>>* grids_;
  const DenseGrid<Scalar>* grid_ = nullptr;
  Index level_ = 0;
  NormalEquations<Scalar> own_;
  GramCache<Scalar> cache_;
};

}  // namespace pycsamp
