// A few chains cool down from a high noise level, so that each finds a mode. One that is left in a
// far poorer mode is replaced by a copy of the best. Then all are averaged, until they agree to
// well within the posterior's own spread or their budget is spent. What they still disagree on
// counts towards the variance.

#include "sampling/gibbs.hpp"

#include "runtime/thread_pool.hpp"
#include "sampling/gibbs_chain.hpp"

namespace pycsamp {
namespace {

constexpr Index kChains = 4, kCoolingRounds = 6, kLeastRounds = 3, kMostRounds = 24;

template <class Scalar>
class Sampler {
  static constexpr int kParts = Eigen::NumTraits<Scalar>::IsComplex ? 2 : 1;

 public:
  explicit Sampler(const GibbsProblem& problem) : problem_(problem), gram_(problem) {
    for (Index k = 0; k < kChains; ++k)
      chains_.emplace_back(problem, gram_, k, k == 0 ? problem.start : Input());
  }

  std::vector<GibbsResult> run(Index most_rounds, const GibbsCallback& callback) {
    std::vector<GibbsResult> results(problem_.signals,
                                     {Status::running, {}, 0, problem_.priors, {}});
    Status status = Status::running;
    for (Index round = 0; status == Status::running; ++round) {
      advance(round);
      const Index sampled = round + 1 - kCoolingRounds;
      double disagreement = 0;
      for (Index b = 0; b < problem_.signals; ++b) {
        disagreement += summarise(b, results[b]) / problem_.signals;
        average_priors(b, std::max<Index>(sampled, 1), results[b].priors);
      }
      if (sampled == -1 || sampled == 0) replace_stuck_chains();
      if (sampled >= kMostRounds ||
          (sampled >= kLeastRounds && (disagreement < 0.02 || work_ > 3e10))) {
        status = Status::converged;
      } else if (round + 1 >= most_rounds) {
        status = Status::out_of_iterations;
      }
      if (callback && callback(results) && status == Status::running) status = Status::stopped;
    }
    for (GibbsResult& result : results) result.status = status;
    return results;
  }

 private:
  void advance(Index round) {
    const Operator& A = problem_.A;
    Index members = 0;
    for (const auto& chain : chains_) members = std::max(members, chain.members());
    const double work_of_sweep =
        A.cols * (members + 8.0) * (members + 50.0) * kParts * kParts * problem_.signals;
    // With many measurements for each unknown, the posterior has few modes to find.
    const double most = A.rows >= 8 * A.cols ? 10 : 25;
    const auto sweeps = static_cast<Index>(std::clamp(3e8 / work_of_sweep, 8.0, most));
    work_ += kChains * sweeps * work_of_sweep;
    const auto advance_one = [&](Index k) {
      if (round <= kCoolingRounds) chains_[k].reset_sums();
      for (Index sweep = 0; sweep < sweeps; ++sweep) {
        // 13 dB a round at first, and then ever faster, down to noiseless.
        const double age = round + 1.0 * sweep / sweeps;
        const double cooled_db =
            std::min(13 * age + 15 * std::pow(std::max(age - 3, 0.0), 2), 200.0);
        chains_[k].sweep(k == 0 && !problem_.start.empty() ? 0 : std::pow(10, -0.1 * cooled_db));
      }
    };
    parallel_for(kChains, advance_one, A.runs_on_any_thread());
  }

  void replace_stuck_chains() {
    const auto lower = [](const auto& a, const auto& b) { return a.log_density < b.log_density; };
    const auto& best = *std::max_element(chains_.begin(), chains_.end(), lower);
    for (auto& chain : chains_) {
      // Chains that differ only in which columns they use show how little y decides. They stay.
      const bool worse = chain.members() > 1.3 * best.members() + 1 ||
                         chain.signals[0].sums.noise > 30 * best.signals[0].sums.noise;
      const double behind = (best.log_density - chain.log_density) / best.sweeps;
      if (!worse || behind < 15 + 0.5 * best.members()) continue;
      const auto own = chain.generator;
      chain = best;
      chain.generator = own;
    }
  }

  // Returns the Monte Carlo error of the mean, as a share of the posterior variance.
  double summarise(Index signal, GibbsResult& result) const {
    const Index n = problem_.A.cols;
    const double sweeps = chains_[0].sweeps, share = 1 / (sweeps * kChains);
    auto all = chains_[0].signals[signal].sums;
    for (Index k = 1; k < kChains; ++k) {
      const auto& one = chains_[k].signals[signal].sums;
      all.mean += one.mean, all.square += one.square, all.nonzero += one.nonzero,
          all.noise += one.noise;
    }
    all.mean *= share;
    Eigen::ArrayXd scatter = Eigen::ArrayXd::Zero(n);
    for (const auto& chain : chains_)
      scatter += (chain.signals[signal].sums.mean / sweeps - all.mean).abs2();
    scatter /= kChains * (kChains - 1);
    const Eigen::ArrayXd variance = (share * all.square - all.mean.abs2()).max(0) + 2 * scatter;

    Estimate& estimate = result.estimate;
    Vector previous = std::move(estimate.mean);
    previous.resize(kParts * n);
    estimate.mean = as_parts<Scalar>(all.mean.matrix());
    estimate.variance.resize(n), estimate.nonzero.resize(n);
    edit(estimate.variance) = variance / kParts,
    edit(estimate.nonzero) = (share * all.nonzero).min(1);
    const Input given = problem_.noise_variances;
    result.noise_variance = given.empty() ? share * all.noise : given[signal];
    const double size = energy(estimate.mean) + variance.sum() + 1e-300;
    const double change = (view(estimate.mean) - view(previous)).square().sum();
    result.history.push_back(
        {share * all.noise, std::sqrt(change / size), variance.sum() / size, 1});
    return scatter.sum() / (variance.sum() + 1e-300);
  }

  void average_priors(Index signal, Index rounds, std::vector<Mixture>& averages) const {
    for (Index g = 0; g < length(averages); ++g) {
      if (!problem_.priors[g].empty()) continue;
      averages[g].resize(chains_[0].signals[signal].priors[g].size(), {0, 0.0, 0});
      for (Index k = 0; k < length(averages[g]); ++k) {
        Component& average = averages[g][k];
        average.weight *= 1 - 1.0 / rounds, average.variance *= 1 - 1.0 / rounds;
        for (const auto& chain : chains_) {
          const Component& one = chain.signals[signal].priors[g][k];
          average.weight += one.weight / (rounds * kChains);
          average.variance += one.variance / (rounds * kChains);
        }
      }
    }
  }

  const GibbsProblem& problem_;
  GramColumns<Scalar> gram_;
  std::vector<GibbsChain<Scalar>> chains_;
  double work_ = 0;
};

}  // namespace

std::vector<GibbsResult> gibbs_sample(const GibbsProblem& problem, Index most_rounds,
                                      const GibbsCallback& callback) {
  if (problem.y.size() == problem.signals * problem.A.rows)
    return Sampler<double>(problem).run(most_rounds, callback);
  return Sampler<std::complex<double>>(problem).run(most_rounds, callback);
}

}  // namespace pycsamp
