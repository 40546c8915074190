#include "variances/learned_variances.hpp"

#include <limits>
#include <optional>
#include <random>

#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"
#include "variances/lasso.hpp"
#include "variances/scales.hpp"

namespace pycsamp {
namespace {

using Eigen::ArrayXd;

constexpr double kFirstNoise = 0.05, kLeastNoise = 1e-14;  // As shares of the power of y.
constexpr double kStep = 0.7, kGuardedStep = 0.85, kWidest = 1.5;
// A prior variance stays above this share of its pseudo-data's noise, so the entry can come back.
constexpr double kLeastSeen = 1e-6;
// A run has settled when a round moves x by this share of its posterior variance, or less.
constexpr double kSettled = 0.01;
// Under a tight frame, also when the noise is under this share of the squared tolerance.
constexpr double kMet = 0.3;
// It is circling after this many rounds in which neither its moves nor its variances shrank.
constexpr Index kPatience = 8;
// c is scaled by this power of the excess that the pseudo-data show, since some is the entries'
// own.
constexpr double kCalibration = 0.5;
// This many imagined entries show no excess, so that a few real ones cannot move it far.
constexpr double kImaginedEntries = 10;
// The variance of the eigenvalues of A A', over their squared mean, up to which a frame is tight.
constexpr double kTightness = 0.1;
// The variance of an entry that the lasso left at zero, as a share of the mean square of all.
constexpr double kLassoDoubt = 0.01;
// The floor of the variances is their least geometric mean over about this many cells, times the
// factor by which their scatter puts that below the plain mean.
constexpr double kFloorCells = 50, kFloorScatter = 2;
// A rough lasso can have more entries than there are rows. This share of those counts as unused.
constexpr double kLeastUnused = 0.1;

struct Signal {
  std::unique_ptr<GaussianSolver> solver;
  GaussianAnswer answer;
  Estimate tilted;  // The posterior of each entry from its pseudo-data and its true prior.
  double power;
  double step;
  ArrayXd move;      // Of x in the last round.
  ArrayXd wander;    // Each entry's squared move, averaged over the last few rounds.
  double error = 0;  // The last summed variance, weighted by the columns' energies.
  double least_error = 1e300, least_move = 1e300;
  Index fruitless = 0;  // Rounds since either of those fell.
};

struct Group {
  std::vector<Index> members;
  std::vector<Denoiser*> priors;
  std::optional<LearnedScales> scales;
};

Vector gathered(Input values, Index n, const std::vector<Index>& members) {
  Vector picked;
  for (Index first = 0; first < values.size(); first += n) {
    for (const Index j : members) picked.push_back(values[first + j]);
  }
  return picked;
}

void scatter(const Vector& picked, Index n, const std::vector<Index>& members, Vector& values) {
  const double* next = picked.data();
  for (Index first = 0; first < length(values); first += n) {
    for (const Index j : members) values[first + j] = *next++;
  }
}

// Whether A is wide and A A' is a multiple of I, as where samples of a signal in a frame are lost.
// Few atoms can then fit any y, and nothing in the fit resists a drift towards them.
bool is_tight_frame(const Operator& A) {
  if (A.rows >= A.cols) return false;
  std::mt19937_64 bits(1);
  Vector z(A.parts * A.rows);
  for (double& sign : z) sign = bits() & 1 ? 1 : -1;
  const Vector back = A.forward(A.adjoint(z));
  const double gain = (view(back) * view(z)).mean();
  return (view(back) - gain * view(z)).square().mean() < kTightness * gain * gain;
}

// Under a coherent A neighbours' errors are alike, and pooling would blur what the lasso resolved.
Pooling pooling_for(const VariancesProblem& problem) {
  if (problem.start == Start::lasso) return Pooling::none;
  return !problem.written && is_tight_frame(problem.A) ? Pooling::guarded : Pooling::free;
}

class Run {
 public:
  explicit Run(const VariancesProblem& problem)
      : results(problem.signals),
        problem_(problem),
        m_(problem.A.rows),
        n_(problem.A.cols),
        parts_(static_cast<int>(problem.y.size() / (problem.signals * m_))),
        pooling_(pooling_for(problem)),
        signals_(problem.signals),
        groups_(problem.priors.size()) {
    // A zero column's entry is given the prior of one under a column of average norm.
    const auto energy = view(problem.column_energy);
    energy_.resize(n_);
    edit(energy_) = (energy > 0).select(energy, energy.mean());
    Vector units;
    for (Index k = 0; k < problem.signals; ++k) units.push_back(start_signal(k));
    for (Index j = 0; j < n_; ++j) {
      groups_[problem.groups.empty() ? 0 : problem.groups[j]].members.push_back(j);
    }
    for (Index h = 0; h < length(groups_); ++h) start_group(h, units);
  }

  Status round(double tolerance) {
    for (Index k = 0; k < length(signals_); ++k) solve(k, false);
    for (Group& group : groups_) infer(group);
    bool settled = true, ended = true;
    for (Index k = 0; k < length(signals_); ++k) {
      const bool still = take_stock(k, tolerance);
      settled &= still, ended &= still || signals_[k].fruitless >= kPatience;
      advance(k);
    }
    return settled ? Status::converged : ended ? Status::circling : Status::running;
  }

  void finish(Status status, Index draws) {
    for (Index k = 0; k < length(signals_); ++k) {
      const Signal& signal = signals_[k];
      const GaussianAnswer& answer = signal.answer;
      VariancesResult& result = results[k];
      solve(k, true);
      const auto g = view(result.model.variance), c = view(answer.c);
      result.status = status;
      result.estimate.mean = answer.mean;
      result.estimate.variance.resize(n_);
      edit(result.estimate.variance) = (g / (1 + g / c)).max(view(signal.tilted.variance));
      if (status != Status::converged) edit(result.estimate.variance) += signal.wander;
      result.errors = signal.solver->errors(result.model, draws, 1);
      for (Index h = 0; h < length(groups_); ++h) {
        const Group& group = groups_[h];
        result.learned.push_back(group.scales ? group.scales->summary(k) : Mixture());
        result.found_clusters |= group.scales && group.scales->found_clusters();
        if (!problem_.nonnegative[h]) continue;
        Vector& mean = result.estimate.mean;
        for (const Index j : group.members) mean[j] = std::max(mean[j], 0.0);
      }
    }
  }

  std::vector<VariancesResult> results;

 private:
  // Guarded variances follow their neighbours' average, so they overshoot less.
  double longest_step() const { return pooling_ == Pooling::guarded ? kGuardedStep : kStep; }

  // Returns the mean square of a standardised entry that would account for y.
  double start_signal(Index k) {
    const Input y = problem_.y.subspan(k * parts_ * m_, parts_ * m_);
    Signal& signal = signals_[k];
    signal.solver = problem_.written ? cholesky_solver(*problem_.written, y)
                                     : conjugate_solver(problem_.A, problem_.column_energy, y,
                                                        problem_.grid, problem_.clustered);
    signal.step = longest_step();
    const double given = problem_.noise_variances.empty() ? 0 : problem_.noise_variances[k];
    signal.power = std::max({energy(y) / y.size(), given, 1e-120});
    signal.tilted.mean.resize(parts_ * n_), signal.tilted.variance.resize(n_);
    const double unit = signal.power * m_ / n_;
    GaussianModel& model = results[k].model;
    model = {Vector(parts_ * n_), Vector(n_), std::max(given, kFirstNoise * signal.power)};
    edit(model.variance) = unit / view(energy_);
    results[k].estimate.mean = model.mean;
    return problem_.start == Start::lasso ? start_from_lasso(y, unit, model) : unit;
  }

  // Centres the model on the lasso's x, and returns what that makes of `unit`.
  double start_from_lasso(Input y, double unit, GaussianModel& model) const {
    Vector lowest(n_);
    for (Index j = 0; j < n_; ++j) {
      const bool bounded = problem_.nonnegative[problem_.groups.empty() ? 0 : problem_.groups[j]];
      lowest[j] = bounded ? 0 : -std::numeric_limits<double>::infinity();
    }
    const Vector x = rough_lasso(problem_.A, energy_, y, lowest);
    const ArrayXd square = part_mean(view(x).square());
    const double found = (square * view(energy_)).mean();
    if (!(found > 0)) return unit;
    const double misfit = (view(y) - view(problem_.A.forward(x))).square().mean();
    model.mean = x;
    edit(model.variance) = square + kLassoDoubt * found / view(energy_);
    model.noise = misfit / std::max(1 - double((square > 0).count()) / m_, kLeastUnused);
    return found;
  }

  void start_group(Index h, const Vector& units) {
    Group& group = groups_[h];
    group.priors = problem_.priors[h];
    const Index size = length(group.members);
    if (group.priors.empty()) {
      group.scales.emplace(
          size == n_ ? problem_.grid : Grid{size}, gathered(energy_, n_, group.members), units,
          std::min(0.5 * m_ / n_, 0.5), problem_.nonnegative[h], pooling_, problem_.clustered);
      return;
    }
    // Pseudo-data that say nothing give the mean and the variance of the prior itself.
    for (Index k = 0; k < length(signals_); ++k) {
      GaussianModel& model = results[k].model;
      const Vector u(parts_ * size), guess = gathered(model.variance, n_, group.members);
      Vector c = guess;
      edit(c) *= 1e6;
      Estimate moments;
      group.priors[k]->denoise({u, c, parts_}, moments);
      edit(moments.variance) = view(moments.variance).max(kLeastSeen * view(guess));
      scatter(moments.mean, n_, group.members, model.mean);
      scatter(moments.variance, n_, group.members, model.variance);
    }
  }

  void solve(Index k, bool last) {
    check_interrupt();
    signals_[k].solver->solve(results[k].model, last, signals_[k].answer);
    const auto learns = [](const Group& group) { return group.scales.has_value(); };
    if (!problem_.written && std::any_of(groups_.begin(), groups_.end(), learns)) calibrate(k);
  }

  // Most of c is the other entries' errors, so if all variances are too small, then so is c. An
  // entry that took the whole excess of u for its own would overshoot by a factor of about n / m.
  // So c is moved towards what the pseudo-data show, as AMP takes it from the residual.
  void calibrate(Index k) {
    GaussianAnswer& answer = signals_[k].answer;
    const GaussianModel& model = results[k].model;
    auto c = edit(answer.c);
    const ArrayXd expected = view(model.variance) + c;
    const ArrayXd excess = part_mean((view(answer.u) - view(model.mean)).square()) / expected;
    ArrayXd weight = (c / expected).square() * view(problem_.column_energy) * c;
    if (!(weight.sum() > 0)) return;
    weight /= weight.sum();
    const double imagined = kImaginedEntries * weight.square().sum();
    c *= std::pow(((weight * excess).sum() + imagined) / (1 + imagined), kCalibration);
  }

  void infer(Group& group) {
    std::vector<Vector> u, c;
    std::vector<PseudoData> data;
    for (const Signal& signal : signals_) {
      u.push_back(gathered(signal.answer.u, n_, group.members));
      c.push_back(gathered(signal.answer.c, n_, group.members));
      data.push_back({u.back(), c.back(), parts_});
    }
    std::vector<Estimate> estimates(data.size());
    if (group.scales) group.scales->update(data, estimates);
    for (Index k = 0; k < length(signals_); ++k) {
      if (!group.scales) group.priors[k]->denoise(data[k], estimates[k]);
      scatter(estimates[k].mean, n_, group.members, signals_[k].tilted.mean);
      scatter(estimates[k].variance, n_, group.members, signals_[k].tilted.variance);
    }
  }

  ArrayXd part_mean(const ArrayXd& values) const { return (values.head(n_) + values.tail(n_)) / 2; }

  // Under a tight frame, a variance that all entries have is the same to y as noise. Clusters stand
  // out from that floor, so it is given to the noise, and no longer passed on to x.
  double white_floor(const GaussianModel& model) const {
    const auto& scales = groups_[0].scales;
    if (pooling_ != Pooling::guarded || groups_.size() > 1) return 0;
    if (!scales || !scales->found_clusters()) return 0;
    const Grid& grid = problem_.grid;
    const Widths widths(grid.size(), std::pow(kFloorCells, 1.0 / grid.size()));
    Vector logs(n_), ones(n_, 1.0);
    edit(logs) = (view(model.variance) * view(energy_)).log();
    const Vector sums = pool_neighbours(grid, widths, logs);
    const Vector counts = pool_neighbours(grid, widths, ones);
    return kFloorScatter * std::exp((view(sums) / view(counts)).minCoeff()) * n_ / m_;
  }

  // Steps 3 and 4.
  void advance(Index k) {
    const GaussianAnswer& answer = signals_[k].answer;
    const Estimate& tilted = signals_[k].tilted;
    const double power = signals_[k].power, step = signals_[k].step;
    GaussianModel& model = results[k].model;
    const auto c = view(answer.c), u = view(answer.u);
    const auto mean = view(tilted.mean), variance = view(tilted.variance);
    auto g = edit(model.variance);

    // A posterior about as wide as its pseudo-data asks for a huge or negative variance, and then
    // alike columns all overshoot. It is held near the entry's mean square, unless a prior of mean
    // zero needs more to shrink u as little.
    const ArrayXd square = part_mean(mean.square()), pull = part_mean((mean - u).square());
    const ArrayXd most = (kWidest * (square + variance)).max(c * (square / (pull + 1e-300)).sqrt());
    // Under a column that nearly vanishes, even that share of c would be far beyond any entry.
    const double typical = (square + variance).mean() + 1e-200;
    const ArrayXd least = (kLeastSeen * c.min(power / view(energy_))).min(typical);
    const ArrayXd wanted = (variance / (1 - variance / c).max(1e-12)).min(most).max(least);
    const ArrayXd centre = mean + (wanted / c).replicate(parts_, 1) * (mean - u);
    const ArrayXd precision = step / wanted + (1 - step) / g;
    const ArrayXd taken = (step / wanted / precision).replicate(parts_, 1);
    edit(model.mean) += taken * (centre - view(model.mean));
    g = 1 / precision;

    const double old_noise = model.noise;
    const double found = problem_.noise_variances.empty()
                             ? answer.misfit / std::max(answer.freedom, 1e-9) + white_floor(model)
                             : problem_.noise_variances[k];
    model.noise = std::max({std::min(found, power), old_noise / 30, kLeastNoise * power});
  }

  // Records the round and sets the next step. Returns whether the signal has settled.
  bool take_stock(Index k, double tolerance) {
    Signal& signal = signals_[k];
    VariancesResult& result = results[k];
    const auto weight = view(problem_.column_energy), x = view(signal.answer.mean);
    const ArrayXd move = x - view(result.estimate.mean), square = part_mean(move.square());
    const double moved = (weight * square).sum(), size = (weight * part_mean(x.square())).sum();
    const double error = (weight * view(signal.tilted.variance)).sum();
    const double change = size > 0 ? std::sqrt(moved / size) : 0;
    const double share = error / (size + error + 1e-300);
    bool steady = false;
    if (result.history.empty()) {
      signal.wander = square;
    } else {
      signal.wander += (square - signal.wander) / 2;
      const bool turned_back = (weight * part_mean(move * signal.move)).sum() < -moved / 2;
      signal.step = std::clamp(signal.step * (turned_back ? 0.7 : 1.1), kStep / 4, longest_step());
      steady = std::abs(error - signal.error) <= 0.05 * error || share < 1e-12;
    }
    ++signal.fruitless;
    if (error < 0.9 * signal.least_error) signal.least_error = error, signal.fruitless = 0;
    if (moved < 0.7 * signal.least_move) signal.least_move = moved, signal.fruitless = 0;
    signal.move = move, signal.error = error;
    result.estimate.mean = signal.answer.mean;
    result.history.push_back({result.model.noise, change, share, signal.step});
    // In a frame and without noise, x creeps for ever among coefficients that make the same signal.
    const bool met = pooling_ == Pooling::guarded &&
                     result.model.noise < kMet * tolerance * tolerance * signal.power;
    return steady && (moved <= kSettled * error * tolerance / 1e-3 || change < 1e-7 || met);
  }

  const VariancesProblem& problem_;
  const Index m_, n_;
  const int parts_;
  const Pooling pooling_;
  Vector energy_;
  std::vector<Signal> signals_;
  std::vector<Group> groups_;
};

}  // namespace

std::vector<VariancesResult> learn_variances(
    const VariancesProblem& problem, double tolerance, Index most_rounds, Index draws,
    const std::function<bool(const std::vector<VariancesResult>&)>& watch) {
  Run run(problem);
  Status status = Status::running;
  for (Index round = 1; status == Status::running; ++round) {
    status = run.round(tolerance);
    if (status == Status::running && round >= most_rounds) status = Status::out_of_iterations;
    if (watch && watch(run.results)) status = Status::stopped;
  }
  run.finish(status, draws);
  return std::move(run.results);
}

}  // namespace pycsamp
