// One Markov chain over the labels, with x integrated out. That lets correlated columns trade
// places, where a chain over x itself would hardly move. Several signals share the labels, and so
// their support. Once a sweep x is drawn, for the noise and the learned prior to be drawn from it.
// Unknown j has place i in the scope.
#pragma once

#include "runtime/interrupt.hpp"
#include "sampling/tally.hpp"

namespace pycsamp {

// How a sweep may depart from the model, to let a young chain find its way.
struct Freedom {
  bool noise;       // A given noise variance is only a lower limit.
  bool dense_part;  // Whether there may be one.
};

template <class Scalar>
class GibbsChain {
  static constexpr int kParts = kPartsOf<Scalar>;
  static constexpr Index kMostRelocations = 8, kPlacesPerToggle = 6;  // In one sweep.
  // With so few, a sweep is over before an interrupt would be missed.
  static constexpr Index kQuickMembers = 64;
  // Above this probability the screen may have saturated.
  static constexpr float kPlainlyNonzero = 0.99f;
  // A new one needs new columns of the Gram matrix.
  static constexpr Index kSweepsPerDensePart = 3;
  // Weighing one label, with its root and its exponential, takes as long as so many products. A
  // product of matrices runs so many times as fast as one with a vector.
  static constexpr double kWorkOfLabel = 80, kWorkOfScreen = 40, kSpeedOfMatrices = 4;

 public:
  // `start` is a guess of all the signals, or empty.
  GibbsChain(const Design<Scalar>& design, const std::vector<DenseGrid<Scalar>>& grids,
             unsigned seed, Input start)
      : chance(seed),
        state_{&design,
               {design, grids},
               Scope(design.size()),
               Equations<Scalar>(design),
               std::vector<Index>(design.size()),
               Eigen::ArrayXd::Ones(padded(design.size()))} {
    const GibbsProblem& problem = design.problem;
    const Index size = start.size() / problem.signals;
    MatrixOf<Scalar> guess = MatrixOf<Scalar>::Zero(design.n, problem.signals);
    for (Index b = 0; b < problem.signals; ++b) {
      signals_.emplace_back(design, b);
      if (size > 0) guess.col(b) = as_scalars<Scalar>(start.subspan(b * size, size), design.n);
    }
    for (const ColumnSizes& sizes : design.sizes)
      slabs_.emplace_back(sizes, design.rows, design.n, kParts, design.plain.y_energy / kParts);
    screen_.signals.resize(problem.signals), x_.resize(problem.signals);
    interest.setZero(design.size());
    label_the_guess(guess);
    forget();
  }

  // `rates` are those of the scope. The tallies take the sweep if it `counts`.
  void sweep(Freedom freedom, const Eigen::ArrayXd& rates, bool counts) {
    const bool knows_noise = problem().knows_noise() && !freedom.noise;
    if (freedom.dense_part && age_ % kSweepsPerDensePart == 0)
      state_.dense.draw(x_, knows_noise, chance);
    state_.equations.update(scope(), state_.scope.draw(rates, state_.labels, chance), state_.dense);
    for (Index b = 0; b < length(signals_); ++b)
      signals_[b].draw_noise(state_, x_[b], knows_noise, chance);
    // The first sweep keeps the slab's first guess, since an empty start says nothing against it.
    if (age_++ > 0) draw_slabs();
    counts_ = counts, counts_labels_ = counts && !state_.dense.present();
    score_ = state_.dense.log_prior;
    rebuild();

    Index entries = scope().size();
    while (entries > 0 && scope()[entries - 1] >= design().n) --entries;
    for (Index i = entries; i < scope().size(); ++i) visit(i);
    for (Index i = 0; i < entries;) i = visit_from(i, entries);
    open_group_ = -1;
    for (Index move = 0; move < std::min(kMostRelocations, members()); ++move) relocate();
    for (Index move = 0; move < entries; move += kPlacesPerToggle)
      toggle_pair(chance.below(entries));
    record();
  }

  // Empties the tallies.
  void forget() { tallies.assign(signals_.size(), Tally<Scalar>(design())), crowded_sweeps = 0; }

  bool has_spike(Index j) const {
    return prior_of(j)[0].variance == 0 && prior_of(j)[0].mean == 0.0;
  }
  Index members() const { return signals_[0].posterior.size(); }
  // log p(y, labels) less each label's log probability given the others, in the last sweep. On
  // average, that estimates the logarithm of the mass of the mode that the chain is in.
  double score() const { return score_; }
  double take_work() {
    return std::exchange(state_.dense.work, 0) + std::exchange(state_.equations.work, 0);
  }

  std::vector<Tally<Scalar>> tallies;  // For each signal.
  double crowded_sweeps = 0;           // That ended at the limit on members.
  Eigen::ArrayXd interest;  // Each unknown's chance of a nonzero label, summed over all sweeps.
  Chance chance;

 private:
  const Design<Scalar>& design() const { return *state_.design; }
  const GibbsProblem& problem() const { return design().problem; }
  const Scope& scope() const { return state_.scope; }
  const Mixture& prior_of(Index j) const { return signals_[0].priors[design().group[j]]; }
  bool is_learned(Index j) const { return j < design().n && problem().learns(design().group[j]); }

  bool is_nonzero(Index j) const { return j >= 0 && state_.labels[j] != 0; }
  bool lies_in_runs(Index j) const { return is_learned(j) && occupancy_of(j).has_runs(); }
  const Occupancy& occupancy_of(Index j) const { return slabs_[design().group[j]].occupancy(); }

  // What its neighbours add to the log odds that j is nonzero, with `other` taken to be `taken`.
  double log_boost(Index j, Index other = -1, bool taken = false) const {
    if (!lies_in_runs(j)) return 0;
    int count = 0;
    for (const Index beside : design().neighbours[j])
      count += beside == other ? taken : is_nonzero(beside);
    return occupancy_of(j).log_boost(count);
  }

  // Counts so many products for each place of each signal.
  void charge(double products) {
    state_.equations.work += kParts * kParts * products * scope().size() * length(signals_);
  }

  // The scope is still whole.
  void label_the_guess(const MatrixOf<Scalar>& guess) {
    for (Index g = 0; g < length(slabs_); ++g) {
      if (problem().learns(g)) publish_slab(g);
    }
    Index taken = 0;
    for (Index j = 0; j < design().n; ++j) {
      const bool may_join = taken < problem().limits.members;
      if (is_learned(j)) {
        state_.labels[j] = may_join && !guess.row(j).isZero(0) ? 1 + Slab::kRungs / 2 : 0;
      } else {
        open_odds(j, may_join);
        for (Index b = 0; b < guess.cols(); ++b)
          signals_[b].weigh_known(state_, j, guess(j, b), odds_);
        const Vector& chances = close_odds();
        state_.labels[j] = std::max_element(chances.begin(), chances.end()) - chances.begin();
      }
      taken += prior_of(j)[state_.labels[j]].variance > 0;
      for (Index b = 0; b < guess.cols() && (is_nonzero(j) || !has_spike(j)); ++b)
        x_[b].emplace_back(j, guess(j, b));
    }
    for (Index g = 0; g < length(slabs_); ++g) {
      if (!problem().learns(g) || nonzero_entries(g).empty()) continue;
      slabs_[g].start_from(nonzeros(g));
      draw_slab(g);
    }
  }

  // In the order of the latest draw. Only for a learned group.
  std::vector<Index> nonzero_entries(Index group) const {
    std::vector<Index> entries;
    entries.reserve(x_[0].size());
    for (const auto& one : x_[0]) {
      if (design().group[one.first] == group) entries.push_back(one.first);
    }
    return entries;
  }

  Runs runs(const std::vector<Index>& entries) const {
    Runs found{length(entries), 0};
    for (const Index j : entries) found.runs += !is_nonzero(design().neighbours[j][0]);
    return found;
  }

  Nonzeros nonzeros(Index group) const {
    const std::vector<Index> entries = nonzero_entries(group);
    Nonzeros found{Eigen::ArrayXd(length(entries)), Eigen::ArrayXXd(length(entries), length(x_)),
                   runs(entries), Eigen::ArrayXd(length(entries)), state_.keeps_positive_in(group)};
    for (Index p = 0; p < length(entries); ++p) found.log_sizes[p] = design().log_sizes[entries[p]];
    for (Index b = 0; b < length(x_); ++b) {
      Index p = 0;  // All the signals have their members first, and in the same order.
      for (const auto& [j, value] : x_[b]) {
        if (design().group[j] != group) continue;
        found.values[p] = std::real(value), found.squares(p++, b) = std::norm(value);
      }
    }
    return found;
  }

  void publish_slab(Index g) {
    for (Index b = 0; b < length(signals_); ++b) signals_[b].set_prior(g, slabs_[g].mixture(b));
  }

  void draw_slab(Index g) {
    const std::vector<Index> entries = nonzero_entries(g);
    const std::vector<Index> rungs = slabs_[g].draw(nonzeros(g), chance);
    for (Index p = 0; p < length(entries); ++p) state_.labels[entries[p]] = rungs[p];
    publish_slab(g);
  }

  void draw_slabs() {
    const Eigen::ArrayXd left = design().share_beside_offsets(x_);
    for (Index g = 0; g < length(slabs_); ++g) {
      slabs_[g].allow_for_offsets(left);
      if (problem().learns(g)) draw_slab(g);
    }
  }

  // Forms the posteriors for this sweep's scope and parameters, and opens its score.
  void rebuild() {
    std::vector<Index> chosen;
    chosen.reserve(x_[0].size());
    boosts_ = view(scope().rates()).template cast<float>().inverse();
    state_.factors.setOnes(padded(scope().size()));
    for (Index i = 0; i < scope().size(); ++i) {
      const Index j = scope()[i], g = design().group[j];
      if (j < design().n) state_.factors[i] = design().factors[slabs_[g].choice()][j];
      if (prior_of(j)[state_.labels[j]].variance > 0) chosen.push_back(i);
    }
    for (auto& signal : signals_) check_interrupt(), score_ += signal.rebuild(state_, chosen);
    charge(members() * members() / kSpeedOfMatrices + 4 * members() + kWorkOfScreen);
    // As if all the labels were 0. The visits make up for those that are not.
    for (Index g = 0; g < length(slabs_); ++g) {
      const double zero = signals_[0].priors[g][0].weight;
      score_ += length(design().sizes[g].entries) * std::log(zero + 1e-300);
      if (!problem().learns(g)) continue;
      score_ += slabs_[g].log_prior() + slabs_[g].occupancy().log_excess(runs(nonzero_entries(g)));
    }
  }

  void open_odds(Index j, bool may_join) {
    const Mixture& prior = prior_of(j);
    odds_.heights.resize(prior.size()), odds_.exponents.resize(prior.size());
    for (Index k = 0; k < length(prior); ++k) {
      odds_.heights[k] = prior[k].weight;
      odds_.exponents[k] =
          prior[k].weight == 0 || (prior[k].variance > 0 && !may_join) ? -1e300 : 0;
    }
    odds_.exponents[0] -= log_boost(j);
  }

  // The odds as probabilities.
  const Vector& close_odds() {
    Vector& chances = odds_.heights;
    const double top = *std::max_element(odds_.exponents.begin(), odds_.exponents.end());
    double total = 0;
    for (Index k = 0; k < length(chances); ++k)
      total += chances[k] *= std::exp(odds_.exponents[k] - top);
    for (double& one : chances) one /= total;
    return chances;
  }

  void relabel(Index i, Index label) {
    if (members() > kQuickMembers) check_interrupt();
    for (auto& signal : signals_) signal.lift(state_, i), signal.place(state_, i, label);
    state_.labels[scope()[i]] = label;
    charge(2.0 * members() + 4);
  }

  // Draws one label given all the others. Returns whether it changed.
  bool visit(Index i) {
    const Index j = scope()[i], old = state_.labels[j];
    open_odds(j, signals_[0].posterior.holds(i) || members() < problem().limits.members);
    odds_.heights[0] *= scope().rate(i);
    for (auto& signal : signals_) signal.weigh(state_, i, odds_);
    const Vector& chances = close_odds();
    state_.equations.work += kWorkOfLabel * length(chances) * length(signals_);
    // The score is that of the posterior itself, in which a zero is likelier than in the scope.
    const double excess = old == 0 ? 1 : 1 + chances[0] * (1 / scope().rate(i) - 1);
    const double opened = j < design().n ? prior_of(j)[0].weight + 1e-300 : 1;
    score_ += std::log((prior_of(j)[old].weight + 1e-300) / opened) -
              std::log(std::max(chances[old] / excess, 1e-4));
    interest[j] += 1 - chances[0];
    for (Index b = 0; counts_labels_ && j < design().n && b < length(signals_); ++b) {
      const auto [variance, nonzero] = signals_[b].doubt(chances);
      tallies[b].nonzero[j] += nonzero;
      if (!state_.has_offset(design().group[j])) tallies[b].least_squares[j] += variance;
    }
    const Index label = chance.pick(chances, 1);
    // Moves between rungs are left out, in both directions. The slab makes them far more cheaply.
    if (label == old || (is_learned(j) && label > 0 && old > 0)) return false;
    return relabel(i, label), true;
  }

  // Visits the places from `first` on for as long as they are of one group, and returns the next.
  Index visit_from(Index first, Index entries) {
    const Index g = state_.group(first);
    Index end = first + 1;
    while (end < entries && state_.group(end) == g) ++end;
    const bool screened = open_screen(g) && !state_.keeps_positive(scope()[first]);
    Index block = -1;  // The first of the places that the screen holds.
    for (Index i = first; i < end; ++i) {
      if (!screened || state_.label(i) != 0 || members() >= problem().limits.members) {
        if (visit(i)) block = -1;
        continue;
      }
      const Index lane = i % Screen::kWidth;
      if (block != i - lane) weigh_block(block = i - lane, first, end);
      if (screen_.nonzero[lane] > kPlainlyNonzero ? visit(i) : visit_zero(i, lane)) block = -1;
    }
    return end;
  }

  bool open_screen(Index group) {
    widest_.resize(signals_.size());
    for (Index b = 0; b < length(signals_); ++b) {
      const Mixture& prior = signals_[b].priors[group];
      if ((widest_[b] = Screen::widest(prior)) == 0) return false;
      for (Index r = 1; r < length(prior); ++r)
        screen_.signals[b].widths[r - 1] = static_cast<float>(prior[r].variance / widest_[b]);
    }
    return true;
  }

  // Only the places from `first` to `end` matter.
  void weigh_block(Index block, Index first, Index end) {
    const bool in_runs = lies_in_runs(scope()[first]);
    screen_.boosts.fill(0);
    for (Index i = std::max(block, first); i < std::min(block + Screen::kWidth, end); ++i) {
      screen_.boosts[i - block] = boosts_[i];
      if (in_runs) screen_.boosts[i - block] *= static_cast<float>(std::exp(log_boost(scope()[i])));
    }
    for (Index b = 0; b < length(signals_); ++b)
      signals_[b].testify(state_, block, widest_[b], screen_.signals[b]);
    screen_.weigh(prior_of(scope()[first]), kParts);
  }

  // As `visit`, from the screen.
  bool visit_zero(Index i, Index lane) {
    const Index j = scope()[i];
    const double nonzero = screen_.nonzero[lane];
    score_ -= screen_.log_zero[lane], interest[j] += nonzero;
    for (Index b = 0; counts_labels_ && b < length(signals_); ++b) {
      tallies[b].nonzero[j] += nonzero;
      if (state_.has_offset(design().group[j])) continue;
      tallies[b].least_squares[j] +=
          screen_.signals[b].doubt[lane] * widest_[b] * state_.factors[i];
    }
    if (chance.uniform() >= nonzero) return false;
    Vector& odds = odds_.heights;
    odds.resize(prior_of(j).size() - 1);
    for (Index r = 0; r < length(odds); ++r) odds[r] = screen_.odds[r][lane];
    return relabel(i, 1 + chance.pick(odds, view(odds).sum())), true;
  }

  // Draws the place of one member anew, from its own and those of the zeros of its group.
  void relocate() {
    const Index from = signals_[0].posterior.members[chance.below(members())], j = scope()[from];
    if (j >= design().n || !has_spike(j)) return;
    const bool positive = state_.keeps_positive(j), in_runs = lies_in_runs(j);
    gains_.setZero(padded(scope().size()));
    for (auto& signal : signals_) signal.add_gains(state_, from, positive, gains_);
    charge(members() + (positive ? 2 * kWorkOfLabel : kWorkOfScreen));
    if (const Index group = design().group[j]; group != open_group_) open_places(group);
    const Index label = std::exchange(state_.labels[j], 0);
    mark_open(from);
    auto gains = gains_.head(scope().size());
    for (Index i = 0; in_runs && i < gains.size(); ++i) {
      if (closed_[i] == 0) gains[i] += log_boost(scope()[i]);
    }
    gains += closed_;
    chances_ = (gains - gains.maxCoeff()).max(-60).template cast<float>();
    chances_ = chances_.exp() * boosts_;
    const Index to = chance.pick(chances_, chances_.sum());
    const bool moves = to != from && closed_[to] == 0;
    state_.labels[j] = label;
    if (moves) relabel(from, 0), relabel(to, label), mark_open(to);
    mark_open(from);
  }

  // The places to which a member of this group may move.
  void open_places(Index group) {
    open_group_ = group, closed_.resize(scope().size());
    for (Index i = 0; i < scope().size(); ++i) mark_open(i);
  }
  void mark_open(Index i) {
    closed_[i] = state_.label(i) == 0 && state_.group(i) == open_group_ ? 0 : -1e300;
  }

  // Proposes that two like columns enter or leave together. Their difference may explain much of
  // y where neither explains any by itself, as two steps make a pulse.
  void toggle_pair(Index second) {
    const std::vector<LikePair<Scalar>>& pairs = design().pairs[scope()[second]];
    if (pairs.empty()) return;
    const LikePair<Scalar>& pair = pairs[chance.below(length(pairs))];
    const Index j = pair.first, k = pair.second, first = scope().place(j);
    const bool enter = !is_nonzero(j);
    if (first < 0 || enter == is_nonzero(k) || (enter && members() + 2 > problem().limits.members))
      return;
    const Index of_first = label_in_pair(j), of_second = label_in_pair(k);
    if (of_first == 0 || of_second == 0) return;
    const Scalar gram = enter ? state_.equations.gram(pair) : Scalar(0);
    double log_odds = std::log((1 / prior_of(j)[0].weight - 1) * (1 / prior_of(k)[0].weight - 1) /
                               (scope().rate(first) * scope().rate(second)));
    log_odds += log_boost(j, k, false) + log_boost(k, j, true);
    for (const auto& signal : signals_) {
      log_odds +=
          signal.posterior.pair_evidence(first, second, gram, signal.ridge(state_, first, of_first),
                                         signal.ridge(state_, second, of_second), signal.noise);
    }
    state_.equations.work += (4 * kWorkOfLabel + 4 * kParts * members()) * length(signals_);
    if (!chance.accepts(enter ? log_odds : -log_odds)) return;
    relabel(first, enter ? of_first : 0), relabel(second, enter ? of_second : 0);
  }

  // The label that j has, or else one drawn from its prior. 0 unless it is a centred Gaussian.
  Index label_in_pair(Index j) {
    const Mixture& prior = prior_of(j);
    if (!has_spike(j) || length(prior) == 1 || state_.keeps_positive(j)) return 0;
    Index label = state_.labels[j];
    if (label == 0) {
      double rest = chance.uniform() * (1 - prior[0].weight);
      for (label = 1; label + 1 < length(prior) && (rest -= prior[label].weight) >= 0;) ++label;
    }
    return prior[label].variance > 0 && prior[label].mean == 0.0 ? label : 0;
  }

  // Draws x, and adds the sweep to the tallies.
  void record() {
    for (Index b = 0; b < length(signals_); ++b) {
      const Conditional<Scalar> conditional(state_, signals_[b]);
      x_[b] = conditional.draw(chance);
      if (!counts_) continue;
      Tally<Scalar>& tally = tallies[b];
      tally.add(conditional, b);
      tally.noise += signals_[b].noise;
      for (Index g = 0; g < length(slabs_); ++g) {
        if (problem().learns(g)) tally.priors[g] += learned_prior(b, g);
      }
      tally.draws.push_back({x_[b], state_.dense.grid(), state_.dense.level(), signals_[b].noise});
      const Index rank = state_.dense.present() ? state_.dense.grid()->B.rows() : 0;
      state_.equations.work += (kParts * kParts * rank + kWorkOfScreen) * design().n;
    }
    if (counts_) crowded_sweeps += members() >= problem().limits.members;
  }

  PriorSums learned_prior(Index b, Index g) const {
    PriorSums now;
    for (int r = 0; r < Slab::kRungs; ++r) {
      const Component& rung = signals_[b].priors[g][1 + r];
      now.weights[r] = rung.weight, now.log_variances[r] = std::log(rung.variance);
    }
    now.mean = signals_[b].priors[g][1].mean.real();
    now.exponent = ColumnSizes::exponent(slabs_[g].choice());
    for (const auto& [j, value] : x_[b]) {
      if (j == design().offset_of[g]) now.with_offset = 1, now.offset = value;
    }
    if (state_.dense.present() && !design().sizes[g].entries.empty()) {
      const Spectrum& spectrum = state_.dense.spectrum();
      const Index j = design().sizes[g].entries[0];
      now.with_dense = 1, now.dense_exponent = spectrum.exponent;
      now.dense_variance = state_.dense.ratio() * signals_[b].noise * spectrum.weights[j] *
                           std::exp(spectrum.exponent * design().log_sizes[j]);
    }
    return now;
  }

  SharedState<Scalar> state_;
  std::vector<GibbsSignal<Scalar>> signals_;
  std::vector<Slab> slabs_;          // For each group of entries, whether it is learned or not.
  std::vector<Unknowns<Scalar>> x_;  // The latest draw, for each signal.
  Odds odds_;
  Screen screen_;
  Vector widest_;          // Of the screen's Gaussians, for each signal.
  Eigen::ArrayXf boosts_;  // On the odds at each place, for its rate.
  // For relocations, at each place.
  Eigen::ArrayXd gains_, closed_;
  Eigen::ArrayXf chances_;
  Index open_group_ = -1;
  // Whether the tallies take this sweep, and whether they take its labels, which say little of x
  // beside a dense part.
  bool counts_ = false, counts_labels_ = false;
  Index age_ = 0;
  double score_ = 0;
};

}  // namespace pycsamp
