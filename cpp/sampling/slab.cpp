#include "sampling/slab.hpp"

#include <algorithm>
#include <utility>

#include "denoisers/inflation.hpp"
#include "denoisers/truncated_normal.hpp"
#include "runtime/exponential.hpp"

namespace pycsamp {
namespace {

// The weights are fixed, so that rungs too small to be seen cannot fill up with idle members.
constexpr double kWeights[Slab::kRungs] = {0.125, 0.25, 0.25, 0.25, 0.125};
constexpr int kMiddle = Slab::kRungs / 2;
// The spacing is exponential beforehand, with a mean of 4 dB, and stops at 20 dB.
constexpr double kMeanSpacing = 0.92, kWidestSpacing = 4.6;
// The log odds against any exponent but 0 where the columns are alike.
constexpr double kDoubtOfExponent = 1;
// A nonzero with the energy of fewer measurements can be neither seen in noise nor refuted.
constexpr double kFaintest = 12;
// The log odds against a mean, beside all the exponents together. Its lean is even up to this size.
constexpr double kDoubtOfMean = 4, kMostLean = 4;
constexpr Index kFewestToLean = 5;  // Fewer nonzeros are often alike by chance.

}  // namespace

ColumnSizes::ColumnSizes(Input energy, std::vector<Index> own) : entries(std::move(own)) {
  Vector logs;
  for (const Index j : entries) {
    if (energy[j] > 0) logs.push_back(std::log(energy[j]));
  }
  if (logs.empty()) logs.push_back(0);
  log_typical = view(logs).mean();
  const Eigen::ArrayXd sizes = view(logs) - log_typical;
  for (int choice = 0; choice < kChoices; ++choice) {
    mean_energy[choice] = std::exp(log_typical) * ((1 - exponent(choice)) * sizes).exp().mean();
    if (choice > 0) log_prior[choice] = -kDoubtOfExponent - log_inflation(sizes, exponent(choice));
  }
}

double Slab::Shape::power() const {
  double power = shift() * shift();
  for (int r = 0; r < kRungs; ++r) power += kWeights[r] * std::exp((r - kMiddle) * spacing);
  return power;
}

Slab::Slab(const ColumnSizes& sizes, Index rows, Index cols, int parts, Eigen::ArrayXd y_energy)
    : sizes_(&sizes),
      rows_(rows),
      parts_(parts),
      y_energy_(std::move(y_energy)),
      log_left_(Eigen::ArrayXd::Zero(y_energy_.size())),
      occupancy_(length(sizes.entries), rows, cols) {
  const double expected = Occupancy::typical_count(rows, cols);
  shape_ = {(y_energy_ / (expected * sizes.mean_energy[0])).log(), kMeanSpacing, 0};
}

void Slab::start_from(const Nonzeros& nonzeros) {
  if (nonzeros.squares.rows() == 0) return;
  for (Index b = 0; b < y_energy_.size(); ++b) {
    const double mean = nonzeros.squares.col(b).mean() / parts_;
    if (mean > 0) shape_.centres[b] = std::log(mean) - shape_.spacing;
  }
}

// The mean energy that a nonzero adds to y is even in its logarithm, from that of kFaintest
// measurements to that of them all. It falls off on both sides, so the slab can neither vanish nor
// explode.
double Slab::log_prior(const Shape& shape) const {
  const double mean = shape.power();
  const double log_faintest = std::log(kFaintest / (rows_ + kFaintest));
  double total = sizes_->log_prior[shape.choice] - shape.spacing / kMeanSpacing;
  if (shape.lean != 0) total -= kDoubtOfMean;
  for (Index b = 0; b < y_energy_.size(); ++b) {
    const double log_share =
        shape.centres[b] + std::log(mean * sizes_->mean_energy[shape.choice] / y_energy_[b]);
    total += std::min({-log_share, 0.0, 2 * (log_share - log_faintest - log_left_[b])});
  }
  return total;
}

// Leaves the odds of each nonzero's rungs in `odds_`.
double Slab::log_posterior(const Shape& shape, const Nonzeros& nonzeros) {
  const Index count = nonzeros.squares.rows(), signals = y_energy_.size();
  const double exponent = ColumnSizes::exponent(shape.choice), half = 0.5 * parts_;
  squares_.setZero(round_up(count, Doubles::size)), odds_.resize(squares_.size(), kRungs);
  auto squares = squares_.head(count);
  for (Index b = 0; b < signals; ++b)
    squares += nonzeros.squares.col(b) * (0.5 * std::exp(-shape.centres[b]));
  const double shift = shape.shift();
  if (shift != 0)
    squares = 0.5 * (nonzeros.values * std::exp(-shape.centres[0] / 2) - shift).square();
  if (exponent != 0) squares *= (exponent * nonzeros.log_sizes).exp();
  double levels[kRungs], slopes[kRungs];
  for (int r = 0; r < kRungs; ++r) {
    const double height = (r - kMiddle) * shape.spacing;
    levels[r] = std::log(kWeights[r]) - half * signals * height, slopes[r] = std::exp(-height);
    if (shift != 0 && nonzeros.are_cut_off)
      levels[r] -= std::log(2.0) + TruncatedNormal(shift * std::sqrt(slopes[r])).log_mass();
  }
  for (Index p = 0; p < count; p += Doubles::size) {
    Doubles logs[kRungs], top = -1e300, sum = 0.0;
    for (int r = 0; r < kRungs; ++r)
      logs[r] = Doubles(levels[r]) - Doubles::load(&squares_[p]) * slopes[r],
      top = max(top, logs[r]);
    for (int r = 0; r < kRungs; ++r) {
      const Doubles odds = exp_above(logs[r] - top, -100.0);
      odds.store(&odds_(p, r)), sum += odds;
    }
    (top + log(sum)).store(&squares_[p]);
  }
  return log_prior(shape) + squares.sum() +
         half * (signals * exponent * nonzeros.log_sizes.sum() - count * shape.centres.sum());
}

// Metropolis steps with the rungs summed out, since the rungs would pin the shape down.
void Slab::draw_shape(const Nonzeros& nonzeros, Chance& chance) {
  const Index count = nonzeros.squares.rows();
  const double step = 3 / std::sqrt(count + 1.0);  // About twice the posterior's deviation.
  double current = log_posterior(shape_, nonzeros);
  accepted_.swap(odds_);
  const auto propose = [&](const Shape& shape) {
    const double proposed = log_posterior(shape, nonzeros);
    if (!chance.accepts(proposed - current)) return;
    shape_ = shape, current = proposed, accepted_.swap(odds_);
  };
  const double stride = step / std::cosh(shape_.lean);  // The scale moves the mean too.
  propose({shape_.centres + stride * chance.normal(), shape_.spacing, shape_.choice, shape_.lean});
  const double spacing = std::abs(shape_.spacing + step * chance.normal());
  if (spacing < kWidestSpacing) propose({shape_.centres, spacing, shape_.choice, shape_.lean});

  // Another exponent or lean, with the nonzeros as large as before on the whole.
  const auto propose_kind = [&](int choice, double lean) {
    if (std::abs(lean) > kMostLean || (choice == shape_.choice && lean == shape_.lean)) return;
    Shape shape{shape_.centres, shape_.spacing, choice,
                nonzeros.are_cut_off ? std::abs(lean) : lean};
    const double change = ColumnSizes::exponent(choice) - ColumnSizes::exponent(shape_.choice);
    shape.centres += (count > 0 ? change * nonzeros.log_sizes.mean() : 0) +
                     std::log(shape_.power() / shape.power());
    propose(shape);
  };
  const bool may_lean = parts_ == 1 && y_energy_.size() == 1 && count >= kFewestToLean;
  if (may_lean && chance.uniform() < 0.5) {
    propose_kind(0, kMostLean * (2 * chance.uniform() - 1));
  } else {
    propose_kind(static_cast<int>(chance.below(ColumnSizes::kChoices)), 0);
  }
  if (shape_.lean != 0) propose_kind(0, shape_.lean + step * chance.normal());
}

// Each signal's centre is proposed from its likelihood, and accepted by its prior.
void Slab::draw_centres(const Nonzeros& nonzeros, const std::vector<Index>& rungs, Chance& chance) {
  Eigen::ArrayXd precisions = ColumnSizes::exponent(shape_.choice) * nonzeros.log_sizes;
  for (Index p = 0; p < length(rungs); ++p)
    precisions[p] -= (rungs[p] - 1 - kMiddle) * shape_.spacing;
  precisions = precisions.exp();
  double current = log_prior();
  for (Index b = 0; b < y_energy_.size(); ++b) {
    Shape shape = shape_;
    if (rungs.empty()) {
      shape.centres[b] += 2 * chance.normal();
    } else {
      const double squares = (nonzeros.squares.col(b) * precisions).sum() + 1e-300;
      shape.centres[b] = std::log(squares / (2 * chance.gamma(0.5 * parts_ * length(rungs))));
    }
    const double proposed = log_prior(shape);
    if (chance.accepts(proposed - current)) shape_ = shape, current = proposed;
  }
}

std::vector<Index> Slab::draw(const Nonzeros& nonzeros, Chance& chance) {
  draw_shape(nonzeros, chance);
  std::vector<Index> rungs(nonzeros.squares.rows());
  for (Index p = 0; p < length(rungs); ++p)
    rungs[p] = 1 + chance.pick(accepted_.row(p), accepted_.row(p).sum());
  if (shape_.lean == 0) draw_centres(nonzeros, rungs, chance);
  occupancy_.draw(nonzeros.runs, chance);
  return rungs;
}

Mixture Slab::mixture(Index signal) const {
  const double density = occupancy_.density();
  const double mean = shape_.shift() * std::exp(shape_.centres[signal] / 2);
  Mixture prior{{1 - density, 0.0, 0}};
  for (int r = 0; r < kRungs; ++r) {
    const double variance = std::exp(shape_.centres[signal] + (r - kMiddle) * shape_.spacing);
    prior.push_back({density * kWeights[r], mean, variance});
  }
  return prior;
}

}  // namespace pycsamp
