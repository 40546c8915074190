// The chains warm up until the noise has stopped falling, and are then averaged until they agree to
// well within the posterior's own spread. What they still disagree on counts towards the variance.

#include "sites/sites.hpp"

#include "runtime/thread_pool.hpp"
#include "sites/site_chain.hpp"

namespace pycsamp {
namespace {

constexpr Index kChains = 4, kSweepsPerRound = 10;
constexpr Index kLeastWarming = 3;
constexpr Index kLeastRounds = 12;
constexpr Index kMostRounds = 60;
constexpr Index kMostWarming = 20;
// The Monte Carlo error of the mean, as a share of the variance: small enough to stop at, and
// large enough to own up to. Chains that each keep to a mode of their own give 0.2.
constexpr double kAgreement = 0.02;
constexpr double kMaterial = 0.12;
// A dense part is reported if it is in this share of the sweeps.
constexpr double kDecisive = 0.98;
constexpr Index kMostSupports = 1000, kMostStartingEffects = 10;

class Sampler {
 public:
  explicit Sampler(const SiteProblem& problem) : problem_(problem), covered_(problem.A.cols) {
    const SiteColumns& A = problem.A;
    Vector y(problem.y.begin(), problem.y.end());
    if (problem.signs) {
      edit(y) = 2 * (view(y) > 0).cast<double>() - 1;
    } else {
      unit_ = std::sqrt(energy(y) / (A.rows - A.directions));
      edit(y) /= unit_;
    }
    ProjectedVector scaled = A.zeros();
    std::copy(y.begin(), y.end(), scaled.values.begin());
    const Vector start = largest_effects(scaled);
    chains_.reserve(kChains);
    for (Index k = 0; k < kChains; ++k)
      chains_.emplace_back(problem, scaled, start, problem.noise_variance / (unit_ * unit_), k);
  }

  SiteResult run(const SiteCallback& callback) {
    std::vector<SiteResult> shown(1);
    SiteResult& result = shown[0];
    Status status = Status::running;
    for (Index round = 0; status == Status::running; ++round) {
      if (round > 0) link_stuck_effects();
      advance();
      const double before = noise_, disagreement = summarise(result);
      result.given_up = !problem_.signs && noise_ < problem_.least_noise;
      if ((averaged_ >= kLeastRounds && disagreement < kAgreement) || averaged_ >= kMostRounds) {
        status = disagreement < kMaterial ? Status::converged : Status::out_of_iterations;
      } else if (round + 1 >= problem_.most_rounds || result.given_up) {
        status = Status::out_of_iterations;
      }
      if (callback && callback(shown) && status == Status::running) status = Status::stopped;
      const bool falling = noise_ < before * (1 - 0.5 / std::sqrt(problem_.A.rows));
      warming_ = warming_ && (round + 1 < kLeastWarming || (falling && round < kMostWarming));
    }
    result.status = status;
    finish(result);
    return std::move(result);
  }

 private:
  // By matching pursuit. From nothing, the first columns that resemble an effect's would share it.
  Vector largest_effects(ProjectedVector residual) {
    const SiteColumns& A = problem_.A;
    Vector start(A.cols), pulls(A.cols);
    for (Index step = 0, j = 0; step < kMostStartingEffects; ++step) {
      A.project(residual);
      const double noise = Eigen::ArrayXf::Map(residual.values.data(), A.rows).square().mean();
      parallel_ranges(A.cols, 2048, [&](Index first, Index count) {
        for (Index k = first; k < first + count; ++k) pulls[k] = A.dot(k, residual);
      });
      if (view(pulls).square().maxCoeff(&j) <= 2 * std::log(A.cols + 1.0) * noise) break;
      start[j] += pulls[j], A.add(j, -pulls[j], residual);
      if (!covered_[j]) sets_.emplace_back(A, j).cover(covered_);
    }
    return start;
  }

  // The chains share the sets, so that one which lacks the right column is led to it.
  void link_stuck_effects() {
    for (Index turn = 0; turn < kSweepsPerRound / 2; ++turn) {
      std::vector<Index> leads;
      for (const SiteChain& chain : chains_) {
        if (const Index j = chain.stuck_effect(covered_); j >= 0)
          leads.push_back(j), covered_[j] = true;
      }
      std::vector<LinkedSet> found(leads.size());
      parallel_for(length(leads), [&](Index k) { found[k] = {problem_.A, leads[k]}; });
      for (LinkedSet& set : found) sets_.emplace_back(std::move(set)).cover(covered_);
    }
  }

  // Draws are kept at even intervals, which double whenever there are too many.
  void advance() {
    const Index done = averaged_ * kSweepsPerRound;
    parallel_for(kChains, [&](Index k) {
      if (averaged_ == 0) chains_[k].forget(), draws_[k].clear();
      for (Index sweep = 1; sweep <= kSweepsPerRound; ++sweep) {
        chains_[k].sweep(sets_);
        if ((done + sweep) % interval_ == 0) draws_[k].push_back(chains_[k].values().cast<float>());
      }
    });
    averaged_ += !warming_;
    if (warming_ || kChains * length(draws_[0]) <= problem_.most_draws) return;
    interval_ *= 2;
    for (auto& own : draws_) {
      for (Index k = 0; 2 * k + 1 < length(own); ++k) own[k] = std::move(own[2 * k + 1]);
      own.resize(own.size() / 2);
    }
  }

  template <class T>
  T mean_of(T SiteTally::* sum) const {
    T total = chains_[0].tally.*sum;
    for (Index k = 1; k < kChains; ++k) total += chains_[k].tally.*sum;
    return total / (kChains * chains_[0].tally.sweeps);
  }

  // Returns the Monte Carlo error of the mean, as a share of the posterior variance.
  double summarise(SiteResult& result) {
    const Eigen::ArrayXd mean = mean_of(&SiteTally::values);
    Eigen::ArrayXd error_of_mean = Eigen::ArrayXd::Zero(mean.size());
    for (const SiteChain& chain : chains_) {
      error_of_mean +=
          (chain.tally.values / chain.tally.sweeps - mean).square() / (kChains * (kChains - 1));
    }
    Eigen::ArrayXd variance = mean_of(&SiteTally::squares) - mean.square() + 2 * error_of_mean;
    auto own = variance.head(problem_.A.cols);
    own = own.max(mean_of(&SiteTally::least_variance));
    noise_ = mean_of(&SiteTally::noise);

    Estimate& estimate = result.estimate;
    estimate.mean.resize(mean.size()), estimate.variance.resize(mean.size());
    const double size = mean.square().sum() + variance.sum() + 1e-300;
    const double change = (view(estimate.mean) / unit_ - mean).square().sum();
    edit(estimate.mean) = unit_ * mean, edit(estimate.variance) = unit_ * unit_ * variance.max(0);
    result.noise_variance = unit_ * unit_ * noise_;
    result.history.push_back(
        {result.noise_variance, std::sqrt(change / size), variance.sum() / size, 1});
    return error_of_mean.sum() / (variance.sum() + 1e-300);
  }

  void finish(SiteResult& result) const {
    result.estimate.nonzero.resize(problem_.A.cols);
    edit(result.estimate.nonzero) = mean_of(&SiteTally::nonzero).min(1);
    const Eigen::Array4d weights = mean_of(&SiteTally::weights);
    const Eigen::Array4d energies = mean_of(&SiteTally::energies);
    const double dense = mean_of(&SiteTally::dense_variance);
    const bool decisive = mean_of(&SiteTally::with_dense) > kDecisive;
    result.mostly_dense = decisive && dense > energies.sum();
    for (int label = 0; label < 4; ++label) {
      const double variance = energies[label] / (weights[label] + 1e-300) + decisive * dense;
      result.prior.push_back({weights[label], 0.0, unit_ * unit_ * variance});
    }
    result.support_starts = {0};
    for (Index k = 0; k < kChains; ++k) {
      for (const Eigen::ArrayXf& draw : draws_[k]) {
        for (const float value : draw) result.draws.push_back(unit_ * value);
      }
      const auto& supports = chains_[k].tally.supports;
      for (Index s = 0; s < length(supports); s += 1 + kChains * length(supports) / kMostSupports) {
        auto& entries = result.support_entries;
        entries.insert(entries.end(), supports[s].begin(), supports[s].end());
        result.support_starts.push_back(static_cast<int>(entries.size()));
      }
    }
  }

  const SiteProblem& problem_;
  double unit_ = 1, noise_ = INFINITY;
  std::vector<LinkedSet> sets_;
  std::vector<bool> covered_;
  std::vector<SiteChain> chains_;
  std::array<std::vector<Eigen::ArrayXf>, kChains> draws_;
  bool warming_ = true;
  Index averaged_ = 0, interval_ = 1;  // Rounds in the tallies, and sweeps between two draws.
};

}  // namespace

SiteResult sample_sites(const SiteProblem& problem, const SiteCallback& callback) {
  return Sampler(problem).run(callback);
}

}  // namespace pycsamp
