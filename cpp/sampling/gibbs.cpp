// A few chains set out from different starts, and warm up until none of them is still climbing.
// One that is left in a far poorer mode is replaced by a copy of the best. Then all are averaged,
// until they agree to well within the posterior's own spread or their budget is spent. What they
// still disagree on counts towards the variance.

#include "sampling/gibbs.hpp"

#include <optional>

#include "runtime/thread_pool.hpp"
#include "sampling/draws.hpp"
#include "sampling/gibbs_chain.hpp"
#include "sampling/rates.hpp"

namespace pycsamp {
namespace {

constexpr Index kChains = 4, kSweepsPerRound = 6;
// In its young rounds a chain may overstate the noise. In all but the last of them only the last
// chain may have a dense part, so that the others seek a sparse x.
constexpr Index kYoungRounds = 6;
// Rounds of warming up, the least being those after the young ones, and of averaging.
constexpr Index kLeastWarming = 2, kMostWarming = 60, kLeastRounds = 5, kMostRounds = 120;
// Shares of the budget: for warming up, and past which the averages are not begun anew.
constexpr double kWarmingShare = 0.5, kLastRestart = 0.75;
// The Monte Carlo error of the mean, as a share of the variance. The chains stop at the first
// level, or at up to the second as their work mounts: that costs 0.25 dB. The third is large enough
// to own up to. Chains that each keep to a mode of their own give 0.2.
constexpr double kClose = 0.01, kLoose = 0.06, kMaterial = 0.1, kWorkPerShare = 2e9;
// While this share of x is unknown, a sparse x may yet be found. The search gets so much work, and
// at most a round for so many entries.
constexpr double kUnknown = 0.03, kWorkOfSearch = 6e7, kEntriesPerRound = 2;
constexpr double kKnown = 0.01;  // Below this share, x has been found.
// A chain is stuck if its score is behind by this much, and by so many deviations of a sweep's.
constexpr double kStuck = 10, kStuckDeviations = 2;
// A dense part or an offset is reported if it is there in this share of the sweeps.
constexpr double kDecisive = 0.95;
// The limit on members held the chains back if they met it in this share of the sweeps.
constexpr double kCrowded = 0.25;
constexpr Index kMostSupports = 1000;

struct Score {
  double mean = -INFINITY, deviation = 0;  // Over the sweeps of a round.
};

// Of the estimates after a round, on average over the signals.
struct Standing {
  double disagreement = 0;  // The Monte Carlo error, as a share of the variance.
  double unknown = 0;       // The variance, as a share of the energy of x.
};

// At most so many, at even intervals.
template <class T>
std::vector<T> thinned(const std::vector<T>& all, Index most) {
  std::vector<T> chosen(std::min(most, length(all)));
  for (Index k = 0; k < length(chosen); ++k)
    chosen[k] = all[(2 * k + 1) * length(all) / (2 * length(chosen))];
  return chosen;
}

template <class Scalar>
class Sampler {
  static constexpr int kParts = kPartsOf<Scalar>;

 public:
  explicit Sampler(const GibbsProblem& problem) : problem_(problem), design_(problem) {
    for (const Spectrum& spectrum : problem.spectra) grids_.emplace_back(design_, spectrum);
    for (Index k = 0; k < kChains; ++k) {
      const bool guessed = k < length(problem.starts) && k + 1 < kChains;
      chains_.emplace_back(design_, grids_, k, guessed ? problem.starts[k] : Input());
    }
    rates_.emplace(design_.n, design_.size(), [&](Index j) { return chains_[0].has_spike(j); });
  }

  std::vector<GibbsResult> run(const GibbsCallback& callback) {
    std::vector<GibbsResult> results(problem_.signals);
    Status status = Status::running;
    for (Index round = 0; status == Status::running; ++round) {
      advance(round);
      Standing now;
      for (Index b = 0; b < problem_.signals; ++b) {
        now.disagreement += summarise(b, results[b]) / problem_.signals;
        now.unknown += results[b].history.back().error / problem_.signals;
      }
      if (is_enough(now) || averaged_ >= kMostRounds || (averaged_ > 1 && spent() > 1)) {
        status = now.disagreement < kMaterial ? Status::converged : Status::out_of_iterations;
      } else if (round + 1 >= problem_.limits.rounds) {
        status = Status::out_of_iterations;
      }
      if (callback && callback(results) && status == Status::running) status = Status::stopped;
      if (status == Status::running) review(round, now);
    }
    for (Index b = 0; b < problem_.signals; ++b) finish(b, status, results[b]);
    return results;
  }

 private:
  double spent() const { return work_ / problem_.limits.work; }

  bool is_enough(Standing now) const {
    const bool searching =
        now.unknown > kUnknown && work_ < kWorkOfSearch && averaged_ * kEntriesPerRound < design_.n;
    return averaged_ >= kLeastRounds && !searching &&
           now.disagreement < std::min(kClose + work_ / kWorkPerShare, kLoose);
  }

  void advance(Index round) {
    earlier_ = scores_;
    if (spent() >= kWarmingShare / 2) youth_ = std::min(youth_, round);
    const bool young = round < youth_;
    const auto advance_one = [&](Index k) {
      if (averaged_ == 0) chains_[k].forget();
      const Freedom freedom{young, round + 1 >= youth_ || k + 1 == kChains};
      Eigen::Array<double, kSweepsPerRound, 1> scores;
      for (Index sweep = 0; sweep < kSweepsPerRound; ++sweep) {
        // A round of warming up needs only some estimate to show.
        chains_[k].sweep(freedom, rates_->values(), !warming_ || sweep + 1 == kSweepsPerRound);
        scores[sweep] = chains_[k].score();
      }
      // From the differences, which a chain that is still climbing inflates less.
      const auto steps = scores.tail(kSweepsPerRound - 1) - scores.head(kSweepsPerRound - 1);
      scores_[k] = {scores.mean(), steps.abs().mean()};
    };
    parallel_for(kChains, advance_one, problem_.A.runs_on_any_thread());
    Eigen::ArrayXd interest = Eigen::ArrayXd::Zero(design_.size());
    for (auto& chain : chains_)
      work_ += chain.take_work(), interest += chain.interest, chain.interest.setZero();
    averaged_ += !warming_;
    rates_->adapt(design_, interest, kChains * kSweepsPerRound, averaged_ <= 1);
  }

  // Decides whether the next round warms up or counts.
  void review(Index round, Standing now) {
    if (round < youth_) {
      // All the chains have found the same x, so there is nothing left to seek.
      if (now.unknown < kKnown && now.disagreement < kMaterial) youth_ = round + 1;
      return;
    }
    if (!warming_) {
      if (spent() < kLastRestart && round < kMostRounds && replace_stuck_chains()) averaged_ = 0;
      return;
    }
    bool climbing = round + 1 < youth_ + kLeastWarming;
    for (Index k = 0; k < kChains; ++k)
      climbing |= scores_[k].mean > earlier_[k].mean + kStuck / 2 + scores_[k].deviation;
    if (climbing && round < kMostWarming && spent() < kWarmingShare) return;
    replace_stuck_chains();
    warming_ = false;
  }

  // With enough members any y can be fitted, in countless ways. Such a mode makes y less probable
  // than white noise does, and that no other chain has found a better one proves nothing.
  bool fits_by_chance(Index k) const {
    const double m = design_.rows, count = kParts * m;
    const double as_noise = -0.5 * count * ((design_.plain.y_energy / count).log() + 1).sum();
    return 2 * chains_[k].members() > m && scores_[k].mean < as_noise;
  }

  bool replace_stuck_chains() {
    const auto lower = [](const Score& a, const Score& b) { return a.mean < b.mean; };
    const Index best = std::max_element(scores_.begin(), scores_.end(), lower) - scores_.begin();
    if (fits_by_chance(best)) return false;
    bool replaced = false;
    for (Index k = 0; k < kChains; ++k) {
      const double deviation = std::hypot(scores_[k].deviation, scores_[best].deviation);
      // Two rounds in a row, since a score also swings with the number of members.
      const double behind = std::min(scores_[best].mean - scores_[k].mean,
                                     warming_ ? INFINITY : earlier_[best].mean - earlier_[k].mean);
      if (behind < kStuck + kStuckDeviations * deviation) continue;
      const Chance own = chains_[k].chance;
      chains_[k] = chains_[best];
      chains_[k].chance = own, scores_[k] = scores_[best], replaced = true;
    }
    return replaced;
  }

  // Returns the Monte Carlo error of the mean, as a share of the posterior variance.
  double summarise(Index signal, GibbsResult& result) const {
    const Index n = design_.n;
    const double share = 1 / (chains_[0].tallies[signal].sweeps * kChains);
    Eigen::Array<Scalar, Eigen::Dynamic, 1> mean = ColumnOf<Scalar>::Zero(n);
    for (const auto& chain : chains_) mean += chain.tallies[signal].mean / double{kChains};
    Eigen::ArrayXd between = Eigen::ArrayXd::Zero(n), within = between, least = between;
    double noise = 0;
    for (const auto& chain : chains_) {
      const Tally<Scalar>& tally = chain.tallies[signal];
      between += (tally.mean - mean).abs2() / kChains;
      within += share * tally.squares, least += share * tally.least_squares;
      noise += share * tally.noise;
    }
    const Eigen::ArrayXd error_of_mean = between / (kChains - 1);
    const Eigen::ArrayXd variance = (within + between + 2 * error_of_mean).max(least);

    Estimate& estimate = result.estimate;
    Vector previous = std::move(estimate.mean);
    previous.resize(kParts * n);
    estimate.mean = as_parts<Scalar>(mean.matrix());
    clip(estimate.mean.data());
    estimate.variance.resize(n);
    edit(estimate.variance) = variance / kParts;
    result.noise_variance = problem_.knows_noise() ? problem_.noise_variances[signal] : noise;
    const double size = energy(estimate.mean) + variance.sum() + 1e-300;
    const double change = (view(estimate.mean) - view(previous)).square().sum();
    result.history.push_back({noise, std::sqrt(change / size), variance.sum() / size, 1});
    return error_of_mean.sum() / (variance.sum() + 1e-300);
  }

  // The dense part knows nothing of signs.
  void clip(double* x) const {
    const std::vector<bool>& signs = problem_.nonnegative;
    if (std::find(signs.begin(), signs.end(), true) == signs.end()) return;
    for (Index j = 0; j < design_.n; ++j) {
      if (problem_.nonnegative[design_.group[j]]) x[j] = std::max(x[j], 0.0);
    }
  }

  void finish(Index signal, Status status, GibbsResult& result) const {
    const double sweeps = chains_[0].tallies[signal].sweeps * kChains;
    Eigen::ArrayXd nonzero = Eigen::ArrayXd::Zero(design_.n);
    std::vector<const Sweep<Scalar>*> all, sparse;
    std::vector<PriorSums> priors(problem_.group_count());
    double crowded = 0;
    for (const auto& chain : chains_) {
      const Tally<Scalar>& tally = chain.tallies[signal];
      nonzero += tally.nonzero;
      for (const Sweep<Scalar>& sweep : tally.draws) {
        all.push_back(&sweep);
        if (!sweep.grid) sparse.push_back(&sweep);
      }
      for (Index g = 0; g < length(priors); ++g) priors[g] += tally.priors[g];
      crowded += chain.crowded_sweeps / sweeps;
    }
    // A dense part may as well stand for many small nonzeros, and nothing says which those are. So
    // only the sweeps without one say which entries are nonzero, if there are enough of them.
    const bool dense = length(all) - length(sparse) > kDecisive * sweeps;
    result.estimate.nonzero.resize(dense ? 0 : design_.n);
    if (!dense) edit(result.estimate.nonzero) = (nonzero / length(sparse)).min(1);
    add_supports(thinned(dense ? all : sparse, kMostSupports), result);
    result.draws = complete_draws(design_, grids_, thinned(all, problem_.limits.draws), signal);
    for (Index at = 0; at < length(result.draws); at += kParts * design_.n) clip(&result.draws[at]);
    result.crowded = crowded > kCrowded && problem_.limits.members < design_.n;
    result.status =
        result.crowded && status == Status::converged ? Status::out_of_iterations : status;
    result.priors = problem_.priors[signal];
    result.exponents.resize(priors.size());
    for (Index g = 0; g < length(priors); ++g) {
      if (problem_.learns(g)) report_prior(priors[g], sweeps, g, result);
    }
  }

  void add_supports(const std::vector<const Sweep<Scalar>*>& sweeps, GibbsResult& result) const {
    std::vector<int>& entries = result.support_entries;
    result.support_starts = {0};
    for (const Sweep<Scalar>* sweep : sweeps) {
      for (const auto& one : sweep->unknowns) {
        if (one.first < design_.n) entries.push_back(static_cast<int>(one.first));
      }
      std::sort(entries.begin() + result.support_starts.back(), entries.end());
      result.support_starts.push_back(static_cast<int>(entries.size()));
    }
  }

  void report_prior(const PriorSums& sums, double sweeps, Index g, GibbsResult& result) const {
    const bool dense = sums.with_dense > kDecisive * sweeps;
    const bool offset = sums.with_offset > kDecisive * sweeps;
    const double floor = dense ? sums.dense_variance / sums.with_dense : 0;
    const std::complex<double> mean = offset ? sums.offset / sums.with_offset : 0;
    Mixture& prior = result.priors[g] = {{1 - sums.weights.sum() / sweeps, mean, floor}};
    for (int r = 0; r < Slab::kRungs; ++r)
      prior.push_back({sums.weights[r] / sweeps, mean + sums.mean / sweeps,
                       floor + std::exp(sums.log_variances[r] / sweeps)});
    result.exponents[g] = dense ? sums.dense_exponent / sums.with_dense : sums.exponent / sweeps;
    if (!offset || result.estimate.nonzero.empty()) return;
    const double everywhere = sums.with_offset / sweeps;
    for (const Index j : design_.sizes[g].entries)
      result.estimate.nonzero[j] = 1 - (1 - everywhere) * (1 - result.estimate.nonzero[j]);
  }

  const GibbsProblem& problem_;
  Design<Scalar> design_;
  std::vector<DenseGrid<Scalar>> grids_;
  std::vector<GibbsChain<Scalar>> chains_;
  std::array<Score, kChains> scores_, earlier_;  // Of the last round, and of the one before.
  std::optional<Rates> rates_;
  bool warming_ = true;
  Index youth_ = kYoungRounds;
  Index averaged_ = 0;  // Rounds in the tallies, once the chains are warm.
  double work_ = 0;
};

}  // namespace

std::vector<GibbsResult> gibbs_sample(const GibbsProblem& problem, const GibbsCallback& callback) {
  if (problem.y.size() == problem.signals * problem.A.rows)
    return Sampler<double>(problem).run(callback);
  return Sampler<std::complex<double>>(problem).run(callback);
}

}  // namespace pycsamp
