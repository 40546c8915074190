// A few chains cool down from a high noise level, so that each finds a mode. One that is left in a
// far poorer mode is replaced by a copy of the best. Then all are averaged, until they agree to
// well within the posterior's own spread or their budget is spent. What they still disagree on
// counts towards the variance.

#include "solvers/gibbs.hpp"

#include "runtime/thread_pool.hpp"
#include "solvers/gibbs_chain.hpp"

namespace pycsamp {
namespace {

constexpr Index kChains = 4, kCoolingRounds = 6, kLeastRounds = 3, kMostRounds = 24;

template <class Scalar>
class Sampler {
  static constexpr int kParts = Eigen::NumTraits<Scalar>::IsComplex ? 2 : 1;

 public:
  explicit Sampler(const GibbsProblem& problem) : data_(problem), n_(problem.A.cols) {
    for (Index k = 0; k < kChains; ++k)
      chains_.emplace_back(data_, k, k == 0 ? problem.start : Input());
  }

  GibbsResult run(Index most_rounds, const std::function<bool(Input)>& callback) {
    GibbsResult result{Status::running, {}, 0, data_.problem.priors, {}};
    for (Index round = 0; result.status == Status::running; ++round) {
      if (round <= kCoolingRounds) sums_.assign(kChains, GibbsSums<Scalar>(n_));
      advance(round);
      const double disagreement = summarise(result);
      const Index sampled = round + 1 - kCoolingRounds;
      average_priors(std::max<Index>(sampled, 1), result.priors);
      if (sampled == -1 || sampled == 0) replace_stuck_chains();
      if (sampled >= kMostRounds || (sampled >= kLeastRounds && disagreement < 0.02) ||
          (sampled >= kLeastRounds && work_ > 3e10)) {
        result.status = Status::converged;
      } else if (round + 1 >= most_rounds) {
        result.status = Status::out_of_iterations;
      }
      if (callback && callback(result.estimate.mean) && result.status == Status::running) {
        result.status = Status::stopped;
      }
    }
    return result;
  }

 private:
  void advance(Index round) {
    Index members = 0;
    for (const auto& chain : chains_) members = std::max(members, chain.members());
    const double work_of_sweep = n_ * (members + 8.0) * (members + 50.0) * kParts * kParts;
    // With many measurements for each unknown, the posterior has few modes to find.
    const double most = data_.problem.A.rows >= 8 * n_ ? 10 : 25;
    const auto sweeps = static_cast<Index>(std::clamp(3e8 / work_of_sweep, 8.0, most));
    work_ += kChains * sweeps * work_of_sweep;
    const auto advance_one = [&](Index k) {
      for (Index sweep = 0; sweep < sweeps; ++sweep) {
        // 13 dB a round at first, and then ever faster, down to noiseless.
        const double age = round + 1.0 * sweep / sweeps;
        const double cooled_db = 13 * age + 15 * std::pow(std::max(age - 3, 0.0), 2);
        const bool warm_start = k == 0 && !data_.problem.start.empty();
        chains_[k].sweep(warm_start ? 0 : std::pow(10, -0.1 * std::min(cooled_db, 200.0)),
                         sums_[k]);
      }
    };
    parallel_for(kChains, advance_one, data_.problem.A.runs_on_any_thread());
  }

  void replace_stuck_chains() {
    const auto density = [&](Index k) { return sums_[k].log_density / sums_[k].sweeps; };
    Index best = 0;
    for (Index k = 1; k < kChains; ++k) best = density(k) > density(best) ? k : best;
    for (Index k = 0; k < kChains; ++k) {
      // Chains that differ only in which columns they use show how little y decides. They stay.
      const double members = chains_[best].members();
      const bool worse =
          chains_[k].members() > 1.3 * members + 1 || sums_[k].noise > 30 * sums_[best].noise;
      if (!worse || density(k) > density(best) - 15 - 0.5 * members) continue;
      const auto own = chains_[k].generator;
      chains_[k] = chains_[best];
      chains_[k].generator = own;
    }
  }

  // Returns the Monte Carlo error of the mean, as a share of the posterior variance.
  double summarise(GibbsResult& result) const {
    GibbsSums<Scalar> all(n_);
    for (const auto& one : sums_) {
      const double share = 1 / (one.sweeps * kChains);
      all.mean += share * one.mean, all.square += share * one.square;
      all.nonzero += share * one.nonzero, all.noise += share * one.noise;
    }
    Eigen::ArrayXd scatter = Eigen::ArrayXd::Zero(n_);
    for (const auto& one : sums_) scatter += (one.mean / one.sweeps - all.mean).abs2();
    scatter /= kChains * (kChains - 1);
    const Eigen::ArrayXd variance = (all.square - all.mean.abs2()).max(0) + 2 * scatter;

    Estimate& estimate = result.estimate;
    Vector previous = std::move(estimate.mean);
    previous.resize(kParts * n_);
    estimate.mean = as_parts<Scalar>(all.mean.matrix());
    estimate.variance.resize(n_), estimate.nonzero.resize(n_);
    edit(estimate.variance) = variance / kParts, edit(estimate.nonzero) = all.nonzero.min(1);
    const double given = data_.problem.noise_variance;
    result.noise_variance = given < 0 ? all.noise : given;
    const double size = energy(estimate.mean) + variance.sum() + 1e-300;
    const double change = (view(estimate.mean) - view(previous)).square().sum();
    result.history.push_back({all.noise, std::sqrt(change / size), variance.sum() / size, 1});
    return scatter.sum() / (variance.sum() + 1e-300);
  }

  void average_priors(Index rounds, std::vector<Mixture>& averages) const {
    for (Index g = 0; g < length(averages); ++g) {
      averages[g].resize(chains_[0].priors[g].size(), {0, 0.0, 0});
      for (Index k = 0; k < length(averages[g]) && data_.problem.priors[g].empty(); ++k) {
        Component& average = averages[g][k];
        average.weight *= 1 - 1.0 / rounds, average.variance *= 1 - 1.0 / rounds;
        for (const auto& chain : chains_) {
          average.weight += chain.priors[g][k].weight / (rounds * kChains);
          average.variance += chain.priors[g][k].variance / (rounds * kChains);
        }
      }
    }
  }

  GibbsData<Scalar> data_;
  Index n_;
  std::vector<GibbsChain<Scalar>> chains_;
  std::vector<GibbsSums<Scalar>> sums_;
  double work_ = 0;
};

}  // namespace

GibbsResult gibbs_sample(const GibbsProblem& problem, Index most_rounds,
                         const std::function<bool(Input)>& callback) {
  if (problem.y.size() == problem.A.rows)
    return Sampler<double>(problem).run(most_rounds, callback);
  return Sampler<std::complex<double>>(problem).run(most_rounds, callback);
}

}  // namespace pycsamp
