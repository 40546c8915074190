#include "sites/site_chain.hpp"

#include "runtime/interrupt.hpp"

namespace pycsamp {
namespace {

// An effect whose square is under this many times the noise variance comes and goes by itself.
constexpr double kStuckSize = 16;
constexpr Index kSweepsPerSwitch = 3;  // To offer a dense part takes a pass over A.
// Under signs, each direction's prior variance is this many times the energy of the noise.
constexpr double kBroad = 25;
// Few signs cannot show that there is no noise, and without any the chains would stand still.
constexpr double kSignsPerRatio = 16;
constexpr double kOrdinarySquare = 5;  // Of a pull, over its variance. Few are larger.

auto floats(FloatVector& values) { return Eigen::ArrayXf::Map(values.data(), length(values)); }

// A standard normal that is at least `bound` (Robert, 1995).
double normal_above(double bound, Chance& chance) {
  while (bound < 0.4) {
    if (const double value = chance.normal(); value >= bound) return value;
  }
  const double rate = (bound + std::sqrt(bound * bound + 4)) / 2;
  while (true) {
    const double value = bound - std::log1p(-chance.uniform()) / rate;
    if (chance.accepts(-0.5 * std::norm(value - rate))) return value;
  }
}

std::vector<Index> measured(const SiteColumns& A) {
  std::vector<Index> sites;
  for (Index j = 0; j < A.cols; ++j) {
    if (A.norms()[j] > 0) sites.push_back(j);
  }
  return sites;
}

// The chains set out with few effects or many, and with a dense part or without.
EffectPrior first_prior(const SiteProblem& problem, double noise_variance, unsigned number) {
  const SiteColumns& A = problem.A;
  const double rows = A.rows - A.directions, cols = std::max<Index>(length(measured(A)), 1);
  return {rows,
          cols,
          noise_variance > 0 ? noise_variance : 0.7,
          number < 2 ? 3 : std::max(rows / 20, 3.0),
          number % 2 ? 0.2 : 0,
          problem.signs ? rows / kSignsPerRatio : INFINITY};
}

}  // namespace

SiteChain::SiteChain(const SiteProblem& problem, const ProjectedVector& y, const Vector& start,
                     double noise_variance, unsigned number)
    : problem_(problem),
      A_(problem.A),
      chance_(number),
      prior_(first_prior(problem, noise_variance, number)),
      knows_noise_(noise_variance > 0),
      sites_(measured(A_)),
      effects_(A_.cols),
      dense_(A_.cols),
      amounts_(problem.signs ? A_.directions : 0),
      y_(y),
      squared_pulls_(Eigen::ArrayXf::Zero(A_.cols)) {
  y_along_ = A_.project(y_);
  residual_ = y_;
  for (const Index j : sites_) {
    if (start[j] != 0) effects_[j] = {start[j], 3}, A_.add(j, -start[j], residual_);
  }
  A_.project(residual_);
  forget();
}

void SiteChain::forget() {
  tally = {};
  tally.values.setZero(A_.cols + length(amounts_)), tally.squares = tally.values;
  tally.nonzero.setZero(A_.cols), tally.least_variance.setZero(A_.cols);
}

void SiteChain::sweep(const std::vector<LinkedSet>& sets) {
  if (problem_.signs) draw_latent_y();
  visit_sites();
  move_linked_effects(sets);
  A_.project(residual_);
  draw_prior();
  record();
  ++age_;
}

void SiteChain::visit_sites() {
  const PerLabel variances = prior_.effect_variances();
  const double dense = prior_.dense_variance, noise = prior_.noise;
  const SiteOdds site(prior_.weights(), variances + float(dense), noise);
  // Most labels are decided by the chance of an effect at the largest ordinary pull alone.
  const double ordinary = std::sqrt(kOrdinarySquare * (noise + dense));
  const PerLabel at_most = site.odds(ordinary);
  const double rare = 1 - at_most[0] / at_most.sum() + 1e-6;
  for (const Index j : sites_) {
    if (j % 4096 == 0) check_interrupt();
    const double before = effects_[j].value + dense_[j], pull = A_.dot(j, residual_) + before;
    squared_pulls_[j] = pull * pull;
    int label = 0;
    if (const double luck = chance_.uniform(); luck < rare || std::abs(pull) > ordinary) {
      const PerLabel odds = site.odds(pull);
      double rest = luck * odds.sum();
      for (label = 3; label > 0 && (rest -= odds[label]) >= 0;) --label;
    }
    const double value = site.draw(label, pull, chance_);
    if (label == 0) {
      effects_[j] = {}, dense_[j] = value;
    } else {
      const double part = dense / (dense + variances[label]);
      dense_[j] = part * value + std::sqrt(part * variances[label]) * chance_.normal();
      effects_[j] = {value - dense_[j], label};
    }
    if (value != before) A_.add(j, before - value, residual_);
  }
  tally_visits(site);
}

void SiteChain::tally_visits(const SiteOdds& site) {
  Eigen::ArrayXf odds = site.odds(0, squared_pulls_), total = odds, gain = site.gains[0] * odds;
  Eigen::ArrayXf square = site.gains[0] * gain, effect = 0 * odds;
  for (int label = 1; label < 4; ++label) {
    odds = site.odds(label, squared_pulls_);
    effect += odds, gain += site.gains[label] * odds, square += std::norm(site.gains[label]) * odds;
  }
  total += effect, gain /= total;
  // The dense part stands for as many more of the smallest effects as would have its energy.
  const float more = prior_.dense_variance / (prior_.weights() * prior_.effect_variances())[1];
  odds = more * site.odds(1, squared_pulls_);
  tally.nonzero += ((effect + odds) / (total + odds)).cast<double>();
  odds = gain * float(prior_.noise) + (square / total - gain.square()).max(0) * squared_pulls_;
  tally.least_variance += odds.cast<double>();
}

Index SiteChain::stuck_effect(const std::vector<bool>& covered) const {
  Index lead = -1;
  double largest = kStuckSize * prior_.noise;
  for (const Index j : sites_) {
    if (const double square = std::norm(effects_[j].value); square > largest && !covered[j])
      lead = j, largest = square;
  }
  return lead;
}

// The sets take turns, so that this costs no more than the sweep did.
void SiteChain::move_linked_effects(const std::vector<LinkedSet>& sets) {
  for (Index count = 0, columns = 0; count < length(sets) && columns < A_.cols; ++count) {
    const LinkedSet& set = sets[next_set_++ % length(sets)];
    set.move(A_, prior_, effects_, residual_, chance_);
    columns += set.size();
  }
}

void SiteChain::draw_prior() {
  Census census;
  for (const Index j : sites_) {
    const auto [value, label] = effects_[j];
    ++census.counts[label];
    if (label > 0) census.squares += value * value / EffectPrior::kSizes[label];
  }
  census.dense_squares = energy(dense_);
  prior_.draw_effects(census, chance_);
  if (prior_.dense_variance > 0) prior_.draw_dense_given_values(census, chance_);
  const bool may_switch = age_ % kSweepsPerSwitch == kSweepsPerSwitch - 1;
  if (prior_.dense_variance > 0 || may_switch) draw_dense_scale(may_switch);
  if (knows_noise_) return;
  double left = floats(residual_.values).square().sum(), count = A_.rows - A_.directions;
  if (problem_.signs) left += energy(y_along_) / (1 + kBroad * A_.rows), count = A_.rows;
  prior_.draw_noise(left, count, chance_);
}

// Given its values, the dense part's size could move only by 1 / sqrt(n) of itself. So it is also
// drawn with the values scaled along.
void SiteChain::draw_dense_scale(bool may_switch) {
  const double deviation = std::sqrt(prior_.dense_variance);
  ProjectedVector pattern = A_.zeros();
  if (deviation == 0) {
    for (const Index j : sites_) A_.add(j, dense_[j] = chance_.normal(), pattern);
  } else {
    for (const Index j : sites_) {
      if (effects_[j].label > 0) A_.add(j, -effects_[j].value, pattern);
    }
    floats(pattern.values) += floats(y_.values) - floats(residual_.values);
    floats(pattern.values) /= deviation, edit(dense_) /= deviation;
  }
  A_.project(pattern);
  const auto f = floats(pattern.values);
  const double size = f.square().sum() + 1e-30;
  const double pull = (f * floats(residual_.values)).sum() + deviation * size;
  const double drawn = prior_.draw_dense_given_pattern(pull, size, may_switch, chance_);
  floats(residual_.values) -= float(drawn - deviation) * f;
  edit(dense_) *= drawn;
}

// After Albert and Chib (1993). Signs have no scale, so everything is brought back to unit power.
void SiteChain::draw_latent_y() {
  const double deviation = std::sqrt(prior_.noise), gain = 1 / (1 + 1 / (kBroad * A_.rows));
  for (Index k = 0; k < A_.directions; ++k)
    amounts_[k] = gain * y_along_[k] + std::sqrt(gain) * deviation * chance_.normal();
  FloatVector& y = y_.values;
  floats(y) -= floats(residual_.values);
  A_.add_directions(amounts_, y);
  for (Index i = 0; i < A_.rows; ++i) {
    const double sign = problem_.y[i] > 0 ? 1 : -1;
    y[i] += residual_.values[i] =
        sign * deviation * normal_above(-sign * y[i] / deviation, chance_);
  }
  const double factor = std::sqrt(A_.rows / floats(y).square().sum());
  floats(y) *= factor, floats(residual_.values) *= factor;
  edit(dense_) *= factor, edit(amounts_) *= factor, prior_.rescale(factor);
  for (Effect& effect : effects_) effect.value *= factor;
  y_along_ = A_.project(y_), A_.project(residual_);
}

Eigen::ArrayXd SiteChain::values() const {
  Eigen::ArrayXd all(A_.cols + length(amounts_));
  for (Index j = 0; j < A_.cols; ++j) all[j] = dense_[j] + effects_[j].value;
  all.tail(length(amounts_)) = view(amounts_);
  return all;
}

void SiteChain::record() {
  const Eigen::ArrayXd now = values();
  ++tally.sweeps, tally.values += now, tally.squares += now.square();
  tally.noise += prior_.noise, tally.dense_variance += prior_.dense_variance;
  tally.with_dense += prior_.dense_variance > 0;
  tally.weights += prior_.weights().cast<double>();
  tally.energies += (prior_.weights() * prior_.effect_variances()).cast<double>();
  std::vector<int>& support = tally.supports.emplace_back();
  for (const Index j : sites_) {
    if (effects_[j].label > 0) support.push_back(static_cast<int>(j));
  }
}

}  // namespace pycsamp
