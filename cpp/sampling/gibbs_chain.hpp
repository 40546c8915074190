// One Markov chain over the labels, with x integrated out. That lets correlated columns trade
// places, where a chain over x itself would hardly move. Several signals share the labels, and so
// their support. Once a sweep x is drawn, for the noise and the learned prior to be drawn from it.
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
  static constexpr Index kMostRelocations = 12, kMostToggles = 256;  // In one sweep.
  // A new one needs new columns of the Gram matrix.
  static constexpr Index kSweepsPerDensePart = 3;
  // Weighing one label, with its root and its exponential, takes as long as so many products. A
  // product of matrices runs so many times as fast as one with a vector.
  static constexpr double kWorkOfLabel = 80, kSpeedOfMatrices = 4;

 public:
  // `start` is a guess of all the signals, or empty.
  GibbsChain(const Design<Scalar>& design, const std::vector<DenseGrid<Scalar>>& grids,
             unsigned seed, Input start)
      : chance(seed),
        state_{&design, {design, grids}, std::vector<Index>(design.size()), design.factors[0]} {
    const GibbsProblem& problem = design.problem;
    const Index size = start.size() / problem.signals;
    x_.setZero(design.size(), problem.signals);
    for (Index b = 0; b < problem.signals; ++b) {
      signals_.emplace_back(design, b);
      if (size > 0)
        x_.col(b).head(design.n) = as_scalars<Scalar>(start.subspan(b * size, size), design.n);
    }
    for (const ColumnSizes& sizes : design.sizes)
      slabs_.emplace_back(sizes, problem.A.rows, design.n, kParts, design.plain.y_energy / kParts);
    label_the_guess();
    forget();
  }

  void sweep(Freedom freedom, Index most_draws) {
    const bool knows_noise = !problem().noise_variances.empty() && !freedom.noise;
    if (freedom.dense_part && age_ % kSweepsPerDensePart == 0)
      state_.dense.draw(x_, knows_noise, chance);
    for (Index b = 0; b < length(signals_); ++b)
      signals_[b].draw_noise(state_, x_.col(b), knows_noise, chance);
    // The first sweep keeps the slab's first guess, since an empty start says nothing against it.
    if (age_++ > 0) draw_slabs();
    score_ = state_.dense.log_prior;
    for (Index g = 0; g < length(slabs_); ++g) {
      if (!problem().learns(g)) continue;
      score_ += slabs_[g].log_prior() + slabs_[g].occupancy().log_excess(runs(nonzero_entries(g)));
    }
    for (auto& signal : signals_) check_interrupt(), score_ += signal.rebuild(state_);
    charge(members() * members() / kSpeedOfMatrices + 4 * members(),
           signals_[0].prior_of(0).size());

    for (Index j = design().n; j < design().size(); ++j) visit(j);
    for (Index j = 0; j < design().n; ++j) visit(j);
    for (Index move = 0; move < kMostRelocations; ++move) relocate(move);
    const Index toggles = std::min({length(design().pairs), design().n, kMostToggles});
    for (Index move = 0; move < toggles; ++move) toggle_pair();
    record(most_draws);
  }

  // Empties the tallies.
  void forget() { tallies.assign(signals_.size(), Tally<Scalar>(design())), crowded_sweeps = 0; }

  Index members() const { return signals_[0].posterior.size(); }
  // log p(y, labels) less each label's log probability given the others, in the last sweep. On
  // average, that estimates the logarithm of the mass of the mode that the chain is in.
  double score() const { return score_; }
  double take_work() { return std::exchange(state_.dense.work, 0); }

  std::vector<Tally<Scalar>> tallies;  // For each signal.
  double crowded_sweeps = 0;           // That ended at the limit on members.
  Chance chance;

 private:
  const Design<Scalar>& design() const { return *state_.design; }
  const GibbsProblem& problem() const { return design().problem; }
  const Mixture& prior_of(Index j) const { return signals_[0].prior_of(j); }
  bool is_learned(Index j) const { return j < design().n && problem().learns(design().group[j]); }
  bool has_spike(Index j) const {
    return prior_of(j)[0].variance == 0 && prior_of(j)[0].mean == 0.0;
  }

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

  // Counts so many products and so many labels weighed, for each unknown of each signal.
  void charge(double products, double labels = 0) {
    state_.dense.work +=
        (kParts * kParts * products + kWorkOfLabel * labels) * design().size() * length(signals_);
  }

  void label_the_guess() {
    for (Index g = 0; g < length(slabs_); ++g) {
      if (problem().learns(g)) publish_slab(g);
    }
    Index taken = 0;
    for (Index j = 0; j < design().n; ++j) {
      const bool may_join = taken < problem().limits.members;
      if (is_learned(j)) {
        state_.labels[j] = may_join && !x_.row(j).isZero(0) ? 1 + Slab::kRungs / 2 : 0;
      } else {
        open_odds(j, may_join);
        for (Index b = 0; b < x_.cols(); ++b) signals_[b].weigh_known(state_, j, x_(j, b), odds_);
        const Vector& chances = close_odds();
        state_.labels[j] = std::max_element(chances.begin(), chances.end()) - chances.begin();
      }
      taken += prior_of(j)[state_.labels[j]].variance > 0;
    }
    for (Index g = 0; g < length(slabs_); ++g) {
      const std::vector<Index> entries = nonzero_entries(g);
      if (!problem().learns(g) || entries.empty()) continue;
      slabs_[g].start_from(nonzeros(entries));
      draw_slab(g);
    }
  }

  std::vector<Index> nonzero_entries(Index group) const {
    std::vector<Index> entries;
    for (const Index j : design().sizes[group].entries) {
      if (state_.labels[j] != 0) entries.push_back(j);
    }
    return entries;
  }

  Runs runs(const std::vector<Index>& entries) const {
    Runs found{length(entries), 0};
    for (const Index j : entries) found.runs += !is_nonzero(design().neighbours[j][0]);
    return found;
  }

  Nonzeros nonzeros(const std::vector<Index>& entries) const {
    Nonzeros found{Eigen::ArrayXd(length(entries)), Eigen::ArrayXXd(length(entries), x_.cols()),
                   runs(entries)};
    for (Index p = 0; p < length(entries); ++p) {
      found.log_sizes[p] = design().log_sizes[entries[p]];
      found.squares.row(p) = x_.row(entries[p]).array().abs2();
    }
    return found;
  }

  void publish_slab(Index g) {
    for (Index b = 0; b < length(signals_); ++b) signals_[b].priors[g] = slabs_[g].mixture(b);
    for (const Index j : design().sizes[g].entries)
      state_.factors[j] = design().factors[slabs_[g].choice()][j];
  }

  void draw_slab(Index g) {
    const std::vector<Index> entries = nonzero_entries(g);
    const std::vector<Index> rungs = slabs_[g].draw(nonzeros(entries), chance);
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

  void relabel(Index j, Index label) {
    check_interrupt();
    for (auto& signal : signals_) signal.lift(state_, j), signal.place(state_, j, label);
    state_.labels[j] = label;
    charge(2.0 * members() + 4);
  }

  // Draws one label given all the others.
  void visit(Index j) {
    const Index old = state_.labels[j];
    open_odds(j, signals_[0].posterior.holds(j) || members() < problem().limits.members);
    for (auto& signal : signals_) signal.weigh(state_, j, odds_);
    const Vector& chances = close_odds();
    score_ += std::log((prior_of(j)[old].weight + 1e-300) / std::max(chances[old], 1e-4));
    for (Index b = 0; j < design().n && b < length(signals_); ++b) {
      const auto [variance, nonzero] = signals_[b].doubt(chances);
      tallies[b].nonzero[j] += nonzero;
      if (!state_.dense.present() && !state_.has_offset(design().group[j]))
        tallies[b].least_squares[j] += variance;
    }
    const Index label = chance.pick(chances, 1);
    // Moves between rungs are left out, in both directions. The slab makes them far more cheaply.
    if (label != old && !(is_learned(j) && label > 0 && old > 0)) relabel(j, label);
  }

  // Lifts one member and draws its place anew from all the zero entries of its group.
  void relocate(Index move) {
    if (move >= members()) return;
    const Index from = signals_[0].posterior.members[chance.below(members())];
    if (from >= design().n || !has_spike(from)) return;
    const Index label = state_.labels[from];
    relabel(from, 0);
    Eigen::ArrayXd odds = Eigen::ArrayXd::Zero(design().size());
    for (auto& signal : signals_)
      odds += signal.gains(state_, signal.prior_of(from)[label], state_.keeps_positive(from));
    charge(0, state_.keeps_positive(from) ? 2 : 0.3);
    const auto open = [&](Index j) {
      return state_.labels[j] == 0 && design().group[j] == design().group[from];
    };
    for (Index j = 0; j < odds.size(); ++j) odds[j] = open(j) ? odds[j] + log_boost(j) : -1e300;
    const Index to = chance.pick_by_logarithms(odds);
    relabel(open(to) ? to : from, label);
  }

  // Proposes that two like columns enter or leave together. Their difference may explain much of
  // y where neither explains any by itself, as two steps make a pulse.
  void toggle_pair() {
    const LikePair<Scalar>& pair = design().pairs[chance.below(length(design().pairs))];
    const Index i = pair.first, j = pair.second;
    const bool enter = state_.labels[i] == 0;
    if (enter != (state_.labels[j] == 0) || (enter && members() + 2 > problem().limits.members))
      return;
    const Index first = label_in_pair(i), second = label_in_pair(j);
    if (first == 0 || second == 0) return;
    const Scalar gram = enter ? state_.dense.gram(pair) : Scalar(0);
    double log_odds = std::log((1 / prior_of(i)[0].weight - 1) * (1 / prior_of(j)[0].weight - 1));
    log_odds += log_boost(i, j, false) + log_boost(j, i, true);
    for (const auto& signal : signals_) {
      log_odds += signal.posterior.pair_evidence(i, j, gram, signal.ridge(state_, i, first),
                                                 signal.ridge(state_, j, second), signal.noise);
    }
    state_.dense.work += (4 * kWorkOfLabel + 4 * kParts * members()) * length(signals_);
    if (!chance.accepts(enter ? log_odds : -log_odds)) return;
    relabel(i, enter ? first : 0), relabel(j, enter ? second : 0);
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
  void record(Index most_draws) {
    crowded_sweeps += members() >= problem().limits.members;
    for (Index b = 0; b < length(signals_); ++b) {
      const Conditional<Scalar> conditional(state_, signals_[b]);
      const ColumnOf<Scalar> source = conditional.draw_source(chance);
      x_.col(b) = conditional.unknowns(source);
      Tally<Scalar>& tally = tallies[b];
      tally.add(conditional);
      tally.noise += signals_[b].noise;
      for (Index g = 0; g < length(slabs_); ++g) {
        if (problem().learns(g)) tally.priors[g] += learned_prior(b, g);
      }
      if (most_draws == 0 || !tally.wants_draw()) continue;
      ColumnOf<Scalar> x = conditional.x(source);
      if (state_.dense.present())
        x += std::sqrt(signals_[b].noise) * state_.dense.draw_error(chance);
      tally.keep(std::move(x), most_draws);
    }
  }

  PriorSums learned_prior(Index b, Index g) const {
    PriorSums now;
    for (int r = 0; r < Slab::kRungs; ++r) {
      const Component& rung = signals_[b].priors[g][1 + r];
      now.weights[r] = rung.weight, now.log_variances[r] = std::log(rung.variance);
    }
    now.exponent = ColumnSizes::exponent(slabs_[g].choice());
    if (state_.has_offset(g)) now.with_offset = 1, now.offset = x_(design().offset_of[g], b);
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
  std::vector<Slab> slabs_;  // For each group of entries, whether it is learned or not.
  MatrixOf<Scalar> x_;       // The latest draw of the unknowns, with a column for each signal.
  Odds odds_;
  Index age_ = 0;
  double score_ = 0;
};

}  // namespace pycsamp
