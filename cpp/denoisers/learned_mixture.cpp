#include "denoisers/learned_mixture.hpp"

#include <algorithm>
#include <cmath>

#include "denoisers/hidden_signal.hpp"
#include "runtime/interrupt.hpp"

namespace pycsamp {
namespace {

constexpr int kWarmSteps = 3, kProposalSteps = 12;
constexpr int kKeptPerFamily = 3;
constexpr double kOutOfTheRace = 12;  // How far a score may trail the best.
constexpr double kLeastShare = 0.01;

// The signal's power is what the cells hold beyond the noise.
MixtureModel first_guess(const Cells& cells, double ratio) {
  double power = 0, weight = 0;
  for (Index i = 0; i < cells.occupied; ++i) {
    const double noise = cells.even() ? 1 : cells.noise[i];
    const double trust = cells.count[i] / std::max(noise * noise, 1.0);
    for (int p = 0; p < cells.parts; ++p) {
      power += trust * (double{cells.high[p][i]} * cells.high[p][i] - noise);
      weight += trust;
    }
  }
  const double density = std::min(0.4 * ratio, 0.9);
  power = std::max(power / weight, 0.5 * std::min(ratio, 1.0));
  return bernoulli_gaussian(density, power / density * cells.deviation * cells.deviation);
}

// With few measurements, AMP can bend the pseudo-data towards whatever point masses it is given,
// and then report a small error. The likelihood must gain more before they are believed.
double caution(const Cells& cells, double ratio) {
  return std::clamp(1000 / (std::min(ratio, 1.0) * cells.samples) - 5, 0.0, 20.0);
}

bool in_family(const MixtureModel& model, bool symmetric) {
  return model.symmetric == symmetric || model.centred();
}

}  // namespace

void LearnedMixture::learn(const PseudoData& data) {
  const Cells cells(data, scope_.nonnegative);
  const double noise = cells.deviation * cells.deviation;
  if (pool_.empty()) {
    pool_.push_back(first_guess(cells, ratio_));
    if (scope_.order > 0) pool_[0] = scale_ladder(pool_[0], scope_.order);
  }
  for (auto& model : pool_) model.fit(cells, kWarmSteps, caution(cells, ratio_));
  keep_best();

  ++idle_;
  if (due_for_search(noise)) {
    const double before = pool_[0].score;
    search(cells);
    searches_at_this_noise_ = noise < 0.8 * noise_at_search_ ? 1 : searches_at_this_noise_ + 1;
    improving_ = pool_[0].score > before + 1 && searches_at_this_noise_ < 16;
    patience_ = improving_ ? 1 : std::min(2 * std::max(patience_, 2), 32);
    noise_at_search_ = noise;
    idle_ = 0;
  }
  noise_ = noise;
  settled_ = !improving_ && noise >= 0.5 * noise_at_search_;
  parts_ = data.parts;
  log_evidence_ = pool_[0].score - cells.samples * data.parts * std::log(cells.deviation);
  average();
}

// While the noise falls fast the prior is good enough. Once it slows, search; and search less and
// less often for as long as that finds nothing and the noise stays where it was.
bool LearnedMixture::due_for_search(double noise) const {
  if (improving_) return true;
  if (noise_ == 0 || noise < 0.75 * noise_) return false;
  return idle_ >= patience_ || noise < 0.5 * noise_at_search_;
}

Models LearnedMixture::propose(const Cells& cells) const {
  Models proposals;
  proposals.reserve(48);
  if (scope_.order > 0) {
    propose_fresh(pool_[0], cells, {scope_.order}, proposals);
    proposals[0] = scale_ladder(proposals[0], scope_.order);
    set_free(proposals[1], cells);
    return proposals;
  }
  bool centred_start = false;
  for (const bool symmetric : {false, true}) {
    if (symmetric && !scope_.symmetric) break;
    const auto leader = std::find_if(pool_.begin(), pool_.end(), [&](const auto& one) {
      return in_family(one, symmetric) && one.levels == 1;
    });
    MixtureModel start = *leader;
    const bool same_as_before = symmetric && centred_start && start.centred();
    centred_start = start.centred();
    start.symmetric = symmetric;
    const Index first = length(proposals);
    propose_edits(start, cells, proposals);
    propose_fresh(start, cells, {1, 2, 3, 4, 6}, proposals);
    if (!same_as_before) continue;
    proposals.erase(std::remove_if(proposals.begin() + first, proposals.end(),
                                   [](const auto& one) { return one.centred(); }),
                    proposals.end());
  }
  return proposals;
}

void LearnedMixture::search(const Cells& cells) {
  double best = pool_[0].score;
  for (auto& model : propose(cells)) {
    check_interrupt();
    model.fit(cells, kProposalSteps, caution(cells, ratio_), best - kOutOfTheRace / 2);
    best = std::max(best, model.score);
    pool_.push_back(std::move(model));
  }
  keep_best();
}

// Keeps the best model of each structure, and at least one in each family to search from.
void LearnedMixture::keep_best() {
  std::stable_sort(pool_.begin(), pool_.end(),
                   [](const auto& a, const auto& b) { return a.score > b.score; });
  Models kept;
  int members[2] = {0, 0};
  for (auto& model : pool_) {
    const auto twin = [&](const auto& other) { return other.same_structure(model); };
    if (std::any_of(kept.begin(), kept.end(), twin)) continue;
    const bool in_the_race = kept.empty() || model.score > kept[0].score - kOutOfTheRace;
    bool wanted = model.levels > 1 && in_the_race;
    for (const bool symmetric : {false, true}) {
      if (!in_family(model, symmetric) || model.levels > 1) continue;
      wanted |= members[symmetric]++ < (in_the_race ? kKeptPerFamily : 1);
    }
    if (wanted) kept.push_back(std::move(model));
  }
  pool_ = std::move(kept);
}

// Picking one model makes about 3% of runs cycle between two. Their average does not.
void LearnedMixture::average() {
  const auto share = [&](const MixtureModel& model) {
    return std::max(std::exp(model.score - pool_[0].score) - kLeastShare, 0.0);
  };
  double total = 0;
  for (const auto& model : pool_) total += share(model);
  average_.clear();
  for (const auto& model : pool_) {
    if (share(model) > 0) model.append_to(average_, share(model) / total, parts_);
  }
}

Mixture LearnedMixture::prior() const {
  Mixture best;
  if (!pool_.empty()) pool_[0].append_to(best, 1, parts_);
  return best;
}

void LearnedMixture::add_own_doubt(const PseudoData& data, Estimate& estimate) const {
  add_hidden_signal(data, ratio_, estimate);
}

void LearnedMixture::denoise(const PseudoData& data, Estimate& estimate) const {
  // A component much narrower than the noise is the spike by another name.
  (scope_.nonnegative ? nonnegative_posterior : mixture_posterior)(average_, data, estimate,
                                                                   0.5 * noise_);
}

}  // namespace pycsamp
