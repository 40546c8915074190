#include "variances/scales.hpp"

#include <map>

#include "denoisers/inflation.hpp"
#include "denoisers/truncated_normal.hpp"
#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

using Eigen::ArrayXd;

// Rungs are a factor 4 apart, from 4^-7 to 4^7 times the level, and one is 0.
constexpr int kRungs = 16, kUnitRung = 8;
constexpr double kRungRatio = 4;
using Rungs = Eigen::Array<double, kRungs, 1>;
using Chances = Eigen::Array<float, kRungs, 1>;

constexpr double kWidths[] = {0, 1.5, 5, 15};
// Where clusters are expected, widths start from one cell and move by this factor, within bounds.
constexpr double kWidthStep = 2, kNarrowest = 0.25, kWidestScale = 32;
// Under a tight frame neighbours' errors come to confirm each other, and the widths would shrink to
// nothing. So they are kept from this round on.
constexpr Index kGuardedChoices = 3;
// Pooling must gain this much log-likelihood: chance gains a few units among so many rivals.
constexpr double kPoolingPenalty = 4;
constexpr Index kFewestToPool = 24;
constexpr int kEmSteps = 12;
// Imagined entries that are spread over the rungs, so that none is ever ruled out.
constexpr double kImagined = 1;
// The lowest rungs give their weight to 0 while that costs less log-likelihood than this. Else
// they would hold as much variance as the noise can hide. The first rounds are too blurred to tell.
constexpr double kPruningCost = 3;
constexpr Index kFirstPruningRound = 3;
// Guarded pooling takes log t to be normal with this deviation: a factor 2 or so.
constexpr double kGuardedSpread = 0.75;
constexpr Index kChunk = 1024;

bool pools(const Widths& widths) {
  return std::any_of(widths.begin(), widths.end(), [](double width) { return width > 0; });
}

// The expected root mean square of so many standard normal numbers.
double mean_root(Index count) {
  double root = std::sqrt(2 / kPi);
  for (Index k = 1; k < count; ++k) root = std::sqrt(k / (k + 1.0)) / root;
  return root;
}

double square_of(const PseudoData& data, Index j) {
  const double first = data.u[j], second = data.parts == 2 ? data.u[data.size() + j] : 0;
  return first * first + second * second;
}

// Of a variance to its noise, within the range in which single precision is quick and finite.
float as_ratio(double value) { return static_cast<float>(std::clamp(value, 1e-20, 1e30)); }

// The likelihood of entry j on each rung, over the largest, whose logarithm is added to `total`.
// It is relative to terms that depend on the pseudo-data alone.
Chances likelihoods(const std::vector<PseudoData>& data, const Vector& units, Index j, double level,
                    const Chances& ladder, bool nonnegative, double& total) {
  Chances logs = Chances::Zero();
  for (Index k = 0; k < length(data); ++k) {
    const double c = data[k].c[j];
    const Chances ratio = ladder * as_ratio(level * units[k] / c), widening = 1 + ratio;
    logs -= as_ratio(square_of(data[k], j) / (2 * c)) / widening;
    logs -= 0.5f * data[k].parts * widening.log();
    for (int t = 1; nonnegative && t < kRungs; ++t) {
      const double z = data[k].u[j] * std::sqrt(ratio[t] / widening[t] / c);
      logs[t] += static_cast<float>(std::log(2.0) + (z > 6 ? 0 : TruncatedNormal(z).log_mass()));
    }
  }
  const float most = logs.maxCoeff();
  total += most;
  return (logs - most).max(-40).exp();
}

// Falls off above the level fast enough to add little to an entry's mean square.
Rungs imagined_counts(const Vector& ladder) {
  const Rungs counts = 1 / (1 + view(ladder) / 16);
  return kImagined * counts / counts.sum();
}

double log_likelihood(const std::vector<Chances>& table, const Rungs& weights) {
  const Chances current = weights.cast<float>();
  double sum = 0;
  for (const Chances& row : table) sum += std::log((row * current).sum());
  return sum;
}

// No rung falls below its `least` weight.
Rungs pruned(const std::vector<Chances>& table, Rungs weights, const Rungs& least) {
  const double enough = log_likelihood(table, weights) - kPruningCost;
  for (int t = 1; t < kRungs; ++t) {
    Rungs trial = weights;
    trial[t] = std::min(weights[t], least[t]);
    trial[0] += weights[t] - trial[t];
    if (log_likelihood(table, trial) < enough) break;
    weights = trial;
  }
  return weights;
}

}  // namespace

LearnedScales::LearnedScales(Grid grid, Vector column_energy, Vector units, double density,
                             bool nonnegative, Pooling pooling, bool clustered)
    : grid_(std::move(grid)),
      energy_(std::move(column_energy)),
      units_(std::move(units)),
      nonnegative_(nonnegative),
      clustered_(clustered),
      pooling_(pooling),
      ladder_(kRungs) {
  for (int t = 1; t < kRungs; ++t) ladder_[t] = std::pow(kRungRatio, t - kUnitRung);
  mean_energy_ = view(energy_).mean();
  log_inflation_ = log_inflation(view(energy_).log());
  uneven_ = view(energy_).maxCoeff() > 2 * view(energy_).minCoeff();
  Rungs weights = imagined_counts(ladder_) * (1 + view(ladder_)).inverse();
  weights *= (1 - density) / weights.sum();
  weights[kUnitRung] += density / 2;
  weights[kUnitRung + 1] += density / 2;
  chosen_ = {Widths(grid_.size()), true, Vector(weights.begin(), weights.end())};
  chosen_.scale = 1 / (weights * view(ladder_)).sum();
}

Vector LearnedScales::levels(const Model& model) const {
  const Index n = length(energy_);
  ArrayXd size = ArrayXd::Constant(n, mean_energy_);
  if (model.standardised) size = view(energy_);
  Vector level(n, 1.0);
  if (pools(model.widths)) {
    Vector square(n);
    edit(square) = view(square_) * size;
    // Guarded levels cannot be undone by t. Clusters have steep sides, so there the deviations are
    // averaged, and a strong entry spills less on its weak neighbours.
    const bool rooted = pooling_ == Pooling::guarded;
    if (rooted) edit(square) = (view(square) * view(seen_)).sqrt();
    const double overall = view(square).sum() / view(seen_).sum();
    // Where the neighbours say nothing at all, the level is that of the whole.
    const double trace = 1e-9 * view(seen_).mean();
    edit(level) = (view(pool_neighbours(grid_, model.widths, square)) + trace * overall) /
                  (view(pool_neighbours(grid_, model.widths, seen_)) + trace);
    if (rooted) edit(level) = (view(level) / mean_root(squares_in_entry_)).square();
  }
  edit(level) *= model.scale / size;
  return level;
}

bool LearnedScales::found_clusters() const { return pools(chosen_.widths); }

std::vector<Widths> LearnedScales::other_widths() const {
  std::vector<Widths> found;
  const auto add = [&](Index axis, double width) {
    if (width == chosen_.widths[axis]) return;
    found.push_back(chosen_.widths);
    found.back()[axis] = width;
  };
  if (clustered_ && pooling_ == Pooling::guarded && found_clusters() && round_ >= kGuardedChoices)
    return found;
  if (clustered_ && found_clusters()) {
    for (Index axis = 0; axis < length(grid_); ++axis) {
      const double width = chosen_.widths[axis];
      add(axis, std::clamp(width * kWidthStep, 2 * kNarrowest, kWidestScale));
      add(axis, width > kNarrowest ? width / kWidthStep : 0);
    }
    if (std::all_of(found.begin(), found.end(), pools)) found.emplace_back(grid_.size());
    return found;
  }
  if (clustered_) found.emplace_back(grid_.size(), 1.0);
  // Guarded widths have too few rounds to come back from a start along one axis of several.
  if (clustered_ && pooling_ == Pooling::guarded && grid_.size() > 1) return found;
  const Index axis = round_ % length(grid_);
  for (const double width : kWidths) {
    if (4 * width <= grid_[axis]) add(axis, width);
  }
  return found;
}

// The chosen model with other units, or with another width along one axis.
std::vector<LearnedScales::Model> LearnedScales::rivals() {
  std::vector<Model> found;
  const auto add = [&](const Widths& widths, bool standardised) {
    for (const Model& old : tried_) {
      if (old.widths == widths && old.standardised == standardised) return found.push_back(old);
    }
    Model fresh = chosen_;
    fresh.widths = widths, fresh.standardised = standardised;
    if (pools(widths) && !pools(chosen_.widths)) fresh.scale = 1;
    found.push_back(fresh);
  };
  // There is no way back: a weak column beside a like one would claim that one's evidence.
  if (uneven_ && chosen_.standardised) add(chosen_.widths, false);
  if (pooling_ == Pooling::none) return found;
  if (round_ == 0 || length(energy_) < kFewestToPool || !(view(square_).sum() > 0)) return found;
  for (const Widths& widths : other_widths()) add(widths, chosen_.standardised);
  return found;
}

// EM for the weights, then MacKay's step for the scale. `score` is that before the latter.
void LearnedScales::fit(Model& model, const std::vector<PseudoData>& data) const {
  const Vector level = levels(model);
  const Index n = length(level);
  const Rungs imagined = imagined_counts(ladder_);
  const Chances ladder = view(ladder_).cast<float>();
  std::vector<Chances> table(n);
  double total = 0;
  for (Index j = 0; j < n; ++j) {
    table[j] = likelihoods(data, units_, j, level[j], ladder, nonnegative_, total);
  }
  Rungs weights = view(model.weights);
  for (int step = 0; step < kEmSteps; ++step) {
    const Chances current = weights.cast<float>();
    Chances sums = Chances::Zero();
    for (const Chances& row : table) sums += row * (1 / (row * current).sum());
    weights = (weights * sums.cast<double>() + imagined) / (n + kImagined);
  }
  if (round_ >= kFirstPruningRound && !pools(model.widths)) {
    weights = pruned(table, weights, imagined / n);
  }
  edit(model.weights) = weights;

  double found = 1, expected = 1;
  const Chances learned = weights.cast<float>();
  for (Index j = 0; j < n; ++j) {
    const Chances odds = table[j] * learned;
    const float sum = odds.sum();
    total += std::log(sum);
    for (Index k = 0; k < length(data); ++k) {
      const double c = data[k].c[j];
      const Chances ratio = ladder * as_ratio(level[j] * units_[k] / c), unseen = 1 / (1 + ratio);
      const Chances seen = odds * (1 / sum) * (ratio * unseen);
      found += (seen * unseen).sum() * square_of(data[k], j) / c;
      expected += seen.sum() * data[k].parts;
    }
  }
  model.score = total - (pools(model.widths) ? kPoolingPenalty : 0);
  if (model.standardised) model.score -= log_inflation_;
  model.scale *= std::clamp(found / expected, 1 / kRungRatio, kRungRatio);
}

void LearnedScales::choose(const std::vector<Model>& models) {
  const Model* best[2] = {};  // Without pooling, and with it.
  for (const Model& model : models) {
    const Model*& rival = best[pools(model.widths)];
    if (!rival || model.score > rival->score) rival = &model;
  }
  if (!best[0] || !best[1]) {
    chosen_ = *best[!best[0]];
    return;
  }
  // Only a lead is remembered: the drift is away from pooling.
  const double earlier = pooling_ == Pooling::guarded ? std::max(lead_of_pooling_, 0.0) : 0;
  lead_of_pooling_ = earlier + best[1]->score - best[0]->score;
  chosen_ = *best[lead_of_pooling_ > 0];
}

Vector LearnedScales::weights_in_use() const {
  Vector weights = chosen_.weights;
  if (pooling_ != Pooling::guarded || !pools(chosen_.widths)) return weights;
  const double centre = std::clamp(1 / chosen_.scale, ladder_[1], ladder_.back());
  const Rungs distance = (view(ladder_) / centre).max(1e-30).log() / kGuardedSpread;
  const Rungs near = (-distance.square() / 2).max(-100).exp();
  edit(weights) = near / near.sum();
  return weights;
}

void LearnedScales::infer(const std::vector<PseudoData>& data, std::vector<Estimate>& estimates) {
  level_ = levels(chosen_);
  const Index n = length(level_);
  square_.assign(n, 0), seen_.assign(n, 0);
  squares_in_entry_ = length(data) * data[0].parts;
  for (Index k = 0; k < length(data); ++k) estimates[k].resize(data[k]);
  const Rungs ladder = view(ladder_), weights = view(weights_in_use());
  const Chances rough_ladder = ladder.cast<float>();
  parallel_ranges(n, kChunk, [&](Index first, Index count) {
    for (Index j = first; j < first + count; ++j) {
      double unused = 0;
      const Rungs variances = level_[j] * ladder;
      Rungs chances = likelihoods(data, units_, j, level_[j], rough_ladder, nonnegative_, unused)
                          .cast<double>();
      chances = (chances > 1e-17).select(chances * weights, 0);
      chances /= chances.sum();
      for (Index k = 0; k < length(data); ++k) {
        const auto& [u, c, parts, rough, entries] = data[k];
        const Rungs own = variances * units_[k], shrink = own / (own + c[j]);
        const double seen = (chances * shrink).sum();
        double variance = 0;
        for (Index at = j; at < u.size(); at += n) {
          Rungs means = shrink * u[at], spreads = shrink * c[j];
          for (int t = 1; nonnegative_ && t < kRungs; ++t) keep_nonnegative(means[t], spreads[t]);
          const double mean = estimates[k].mean[at] = (chances * means).sum();
          variance += (chances * (spreads + (means - mean).square())).sum() / parts;
          square_[j] += seen * u[at] * seen * u[at] / (parts * units_[k]);
        }
        estimates[k].variance[j] = variance;
        seen_[j] += seen;
      }
    }
  });
}

void LearnedScales::update(const std::vector<PseudoData>& data, std::vector<Estimate>& estimates) {
  std::vector<Model> models = rivals();
  models.insert(models.begin(), chosen_);
  parallel_for(length(models), [&](Index k) {
    check_interrupt();
    fit(models[k], data);
  });
  choose(models);
  tried_ = std::move(models);
  infer(data, estimates);
  ++round_;
}

Mixture LearnedScales::summary(Index signal) const {
  std::map<long, double> shares;  // By the nearest power of the rungs' ratio.
  const double first = view(level_).mean();
  const Vector weights = weights_in_use();
  for (const double level : level_) {
    const long shift = std::lround(std::log(level / first) / std::log(kRungRatio));
    for (int t = 1; t < kRungs; ++t) shares[shift + t - kUnitRung] += weights[t];
  }
  Mixture mixture{{weights[0], 0, 0}};
  for (const auto& [power, share] : shares) {
    const double variance = units_[signal] * first * std::pow(kRungRatio, power);
    mixture.push_back({share / length(level_), 0, variance});
  }
  return mixture;
}

}  // namespace pycsamp
