#include "passing/iterative_vamp.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

#include "operators/column_norms.hpp"
#include "passing/vamp.hpp"
#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/random.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

double dot(Input a, Input b) { return (view(a) * view(b)).sum(); }

// Multiplies each part of x by `factors`.
void multiply(Input x, Input factors, Vector& product) {
  product.resize(x.size());
  for (Index first = 0; first < x.size(); first += factors.size()) {
    edit({&product[first], factors.size()}) =
        view(x.subspan(first, factors.size())) * view(factors);
  }
}

}  // namespace

IterativeVampStep::IterativeVampStep(const Operator& A, Input column_energy,
                                     Span<const int> classes, Mixing mixing, Input y, Index signals,
                                     Input noise_variances)
    : LinearStep(batch_shape(A, y, signals)),
      A_(A),
      has_classes_(!classes.empty()),
      mixing_(mixing),
      y_(y),
      noise_variances_(noise_variances),
      size_(y.size() / signals),
      inverse_energy_(A.cols),
      class_size_(classes.empty() ? 1 : *std::max_element(classes.begin(), classes.end()) + 1),
      states_(signals) {
  const auto norms = view(column_energy).replicate(A.cols / column_energy.size(), 1);
  const double strongest = norms.maxCoeff();
  edit(inverse_energy_) = (norms > kZeroColumn * strongest).select(norms.inverse(), 0.0);
  for (Index j = 0; j < A.cols; ++j) {
    const int label = classes.empty() ? 0 : classes[j];
    class_size_[label] += inverse_energy_[j] > 0;
    if (stretches_.empty() || stretches_.back().label != label) stretches_.push_back({label, j, 0});
    ++stretches_.back().count;
  }

  // A probe's estimates are good to about one part in the square root of its length.
  constexpr Index kProbedEntries = 4000, kMostProbes = 8;
  const Index unknowns = size_ / A.rows * A.cols;
  for (Index k = 0;
       k < std::clamp<Index>(kProbedEntries / std::min(size_, unknowns), 1, kMostProbes); ++k) {
    error_probes_.push_back(random_signs(unknowns, 2 * k + 2));
    noise_probes_.push_back(random_signs(size_, 2 * k + 3));
  }
  // The solve multiplies two variances, which must not underflow for y = 0.
  constexpr double kLeastNoise = 1e-130;
  constexpr double kLeastClassShare = 1e-9;   // A class with tau = 0 could never move.
  constexpr double kFirstNoiseShare = 0.002;  // Unknown noise starts 27 dB below y.
  for (Index k = 0; k < signals; ++k) {
    State& state = states_[k];
    const Input measured = y.subspan(k * size_, size_);
    state.r.resize(unknowns);
    state.least_noise = std::max(noise_floor(measured), kLeastNoise);
    const double power = energy(measured) / size_ + state.least_noise;
    // The energy of y is shared out among the classes as that of A'y is.
    const Vector pulled = A.adjoint(measured);
    state.tau.assign(class_size_.size(), 1e-200);
    for (Index first = 0; first < unknowns; first += A.cols) {
      for (const auto& [label, j, count] : stretches_) {
        state.tau[label] += energy({&pulled[first + j], count}) / strongest;
      }
    }
    edit(state.tau) = view(state.tau).max(kLeastClassShare * view(state.tau).sum());
    edit(state.tau) *= power * A.rows / view(state.tau).sum() / view(class_size_).max(1);
    state.noise = noise_variances.empty() ? kFirstNoiseShare * power : noise_variances[k];
    state.systems.assign(1 + error_probes_.size(), {Vector(size_), Vector(unknowns)});
  }
}

// Local measurements do not mix the errors, so a few entries may never come to rest. If they are
// also weakly measured, they feed on their own error: short steps slow that down, and the rest has
// settled before it matters.
MonitorSettings IterativeVampStep::monitor_settings() const {
  if (mixing_ == Mixing::local_and_uneven) return {A_.rows, 0.4, 0.08};
  // Unfinished solves and probes add scatter, and more of it where each class has its own.
  constexpr double kMostDamping = 0.8, kEarlyStopShare = 0.002, kEarlyStopShareWithClasses = 0.02;
  return {A_.rows, kMostDamping, has_classes_ ? kEarlyStopShareWithClasses : kEarlyStopShare, 1,
          mixing_ == Mixing::local};
}

void IterativeVampStep::update_guess(const Run& run, State& state) const {
  const Index n = A_.cols;
  const double s = run.iterations() == 1 ? 1 : run.monitor.damping();
  Vector a(class_size_.size());
  for (const auto& [label, j, count] : stretches_)
    a[label] += view({&run.estimate.slope[j], count}).sum();
  for (Index k = 0; k < length(a); ++k) {
    a[k] = usable_slope(a[k] / std::max(class_size_[k], 1.0));
    state.tau[k] = damped_variance(state.tau[k], state.c[k] * a[k] / (1 - a[k]), s);
  }
  for (Index first = 0; first < length(state.r); first += n) {
    for (const auto& [label, j, count] : stretches_) {
      const double slope = a[label], scale = 1 / (1 - slope);
      for (Index i = first + j; i < first + j + count; ++i) {
        state.r[i] += s * ((run.estimate.mean[i] - slope * run.u[i]) * scale - state.r[i]);
      }
    }
  }
}

IterativeVampStep::Covariance IterativeVampStep::covariance(const State& state) const {
  const Index n = A_.cols;
  Covariance K{Vector(n), Vector(n), std::max(state.noise, state.least_noise), false};
  for (const auto& [label, j, count] : stretches_) {
    edit({&K.variance[j], count}) = state.tau[label] * view({&inverse_energy_[j], count});
  }
  edit(K.deviation) = view(K.variance).sqrt();
  // A rounded A acts only on the error of the guess.
  K.exactly = rounding_shows((view(state.tau) * view(class_size_)).sum(), K.noise);
  return K;
}

// Each system starts from its old w, scaled to suit the new variances best. Its right-hand side is
// z - A x, which shares a product with A T A'w.
void IterativeVampStep::warm_start(Index signal, const Covariance& K, Index first, Index count) {
  State& state = states_[signal];
  std::vector<Vector> inputs(count);
  Vector weighted;
  Passes passes;
  for (Index k = first; k < first + count; ++k) {
    auto& [w, g, z] = state.systems[k];
    Vector& x = inputs[k - first];
    if (k > 0) {
      z = noise_probes_[k - 1];
      edit(z) *= std::sqrt(K.noise);
      multiply(error_probes_[k - 1], K.deviation, x);
    } else {
      z.assign(&y_[signal * size_], &y_[signal * size_] + size_);
      x = state.r;
      if (rounding_shows(energy(z) * A_.rows / size_, K.noise)) {
        edit(z) -= view(A_.forward(x));
        edit(x) = 0;
      }
    }
    multiply(g, K.variance, weighted);
    const double curvature = dot(g, weighted) + K.noise * energy(w);
    const double scale = curvature > 0 ? (dot(w, z) - dot(g, x)) / curvature : 0;
    edit(w) *= scale, edit(g) *= scale;
    edit(x) += scale * view(weighted);
    edit(z) -= K.noise * view(w);
    A_.add_passes(x, z, {}, passes);
  }
  A_.sweep(passes, K.exactly);
}

// The systems share each product with A. False if the steps ran out.
bool IterativeVampStep::solve(const Covariance& K, Span<System> systems) const {
  constexpr int kMostSteps = 100;          // The next iteration goes on from where this one ends.
  constexpr double kSolvedAtOnce = 1e-12;  // A step that leaves this share has left only rounding.
  // A search ends when its steps gain this share of all it has gained, within bounds that are
  // relative to the norm of the exact w.
  constexpr double kSmallGain = 0.01, kAlwaysSmallGain = 1e-7, kNeverSmallGain = 1e-4;
  struct Search {
    System* system;
    Vector direction{}, image{}, pulled{}, weighted{};
    double left = 0, total_gain = 0, recent_gain = 0;
  };
  // False if there is nothing left to solve for.
  const auto next_direction = [&](Search& search) {
    const Vector& residual = search.system->residual;
    const double before = std::exchange(search.left, energy(residual));
    edit(search.direction) =
        view(residual) + (before > 0 ? search.left / before : 0) * view(search.direction);
    return search.left > kSolvedAtOnce * before;
  };
  std::vector<Search> open;
  for (System& system : systems) {
    Search search{&system, Vector(size_), Vector(size_), Vector(system.g.size())};
    if (next_direction(search)) open.push_back(std::move(search));
  }
  for (int step = 0; step < kMostSteps && !open.empty(); ++step) {
    Passes adjoints, forwards;
    for (Search& search : open) A_.add_passes({}, search.direction, search.pulled, adjoints);
    A_.sweep(adjoints, K.exactly);
    for (Search& search : open) {
      multiply(search.pulled, K.variance, search.weighted);
      edit(search.image) = -K.noise * view(search.direction);
      A_.add_passes(search.weighted, search.image, {}, forwards);
    }
    A_.sweep(forwards, K.exactly);
    std::vector<Search> still_open;
    for (Search& search : open) {
      const double length = -search.left / dot(search.direction, search.image);
      if (!(length > 0 && std::isfinite(length))) continue;
      edit(search.system->w) += length * view(search.direction);
      edit(search.system->g) += length * view(search.pulled);
      edit(search.system->residual) += length * view(search.image);
      // Each step lowers the error in the system's own norm by `gain`. The exact w has a norm of
      // about the number of measurements.
      const double gain = length * search.left;
      search.recent_gain = step == 0 ? gain : 0.5 * (search.recent_gain + gain);
      search.total_gain += gain;
      const double enough = std::clamp(kSmallGain * search.total_gain, kAlwaysSmallGain * size_,
                                       kNeverSmallGain * size_);
      if (search.recent_gain > enough && next_direction(search))
        still_open.push_back(std::move(search));
    }
    open = std::move(still_open);
    check_interrupt();
  }
  return open.empty();
}

// Sets c for each class, and returns p. A probe's guess is off by sqrt(tau) e, so that its g, as
// for a unit column, is -p sqrt(tau) e + noise.
Vector IterativeVampStep::calibrate(Run& run, const Vector& deviation) {
  State& state = states_[run.index];
  const Index n = A_.cols, probes = length(error_probes_), classes = length(class_size_);
  Vector along(classes), square(classes), observed(classes), precision(classes);
  state.probe_energy = state.leverage = 0;
  for (Index k = 0; k <= probes; ++k) {
    const auto& [w, g, residual] = state.systems[k];
    if (k > 0) state.probe_energy += energy(w) / probes;
    for (Index first = 0; first < length(g); first += n) {
      for (const auto& [label, j, count] : stretches_) {
        const auto value = view({&g[first + j], count}) * view({&deviation[j], count});
        if (k > 0) along[label] -= (value * view({&error_probes_[k - 1][first + j], count})).sum();
        (k > 0 ? square : observed)[label] += value.square().sum();
      }
    }
  }
  // Below these, little of the error is seen. The other two keep c positive.
  constexpr double kSmallMeanSquare = 0.3, kSmallMean = 0.1, kMostSeen = 0.9, kLeastMissed = 1e-9;
  constexpr double kMostExcess = 100;  // So that one bad solve cannot raise c without limit.
  const double worst_axis = anisotropy(state.systems[0].w, run.parts, A_);
  state.c.resize(classes);
  double log_noise = 0;
  for (Index k = 0; k < classes; ++k) {
    // Both the mean of value * e and that of value^2 estimate p tau. The first is the better one
    // where most of the error is seen, and the second where little is.
    const double count = std::max(class_size_[k], 1.0) * run.parts * probes;
    const double mean = along[k] / count, mean_square = std::max(square[k] / count, 1e-30);
    const double seen = mean_square < kSmallMeanSquare || mean < kSmallMean
                            ? std::min(mean_square, kMostSeen)
                            : mean;
    const double missed = seen == mean ? mean_square / mean - mean : 1 - seen;
    precision[k] = seen / state.tau[k];
    state.c[k] = std::max(worst_axis * state.tau[k] * std::max(missed, kLeastMissed) / seen,
                          state.least_noise);
    // Where the data's g is larger than a probe's, so is the error, and with it the aliasing.
    state.c[k] *= std::pow(
        std::clamp(observed[k] / (mean_square * count / probes), 1.0, kMostExcess), 1 - seen);
    state.leverage += class_size_[k] * seen / A_.rows;
    log_noise += class_size_[k] * std::log(state.c[k]);
  }
  run.noise = std::exp(log_noise / view(class_size_).sum());
  return precision;
}

void IterativeVampStep::advance(Run& run) {
  State& state = states_[run.index];
  const Index n = A_.cols;
  if (run.iterations() > 0) update_guess(run, state);
  if (!noise_variances_.empty()) state.noise = noise_variances_[run.index];
  const Covariance K = covariance(state);
  const Index systems = length(state.systems);
  constexpr Index kWorthAThread = 1 << 12;  // Columns.
  const bool apart = A_.runs_on_any_thread() && !A_.shares_reads() && n >= kWorthAThread;
  std::atomic<bool> solved{true};
  parallel_ranges(systems, apart ? 1 : systems, [&](Index first, Index count) {
    warm_start(run.index, K, first, count);
    if (!solve(K, {&state.systems[first], count})) solved = false;
  });
  const Vector precision = calibrate(run, K.deviation);
  if (noise_variances_.empty()) {
    // The likelihood of the noise variance peaks where w is as long as a probe's. An unfinished w
    // is too short, and less noise would make the next solve harder still.
    const double ratio = energy(state.systems[0].w) / state.probe_energy;
    // The ratio understates how far off the noise is, hence the power. It moves by 10 dB at most.
    constexpr double kPower = 1.5, kLeastFactor = 0.1, kMostFactor = 10;
    // Nor must the noise outrun short steps of tau, for it would not come back.
    const double least = !solved ? 1 : mixing_ == Mixing::local_and_uneven ? 0.6 : kLeastFactor;
    state.noise = K.noise * std::clamp(std::pow(ratio, kPower), least, kMostFactor);
  }

  const Vector& g = state.systems[0].g;
  constexpr double kUnmeasured = 1e60;  // Noise under which a zero column's posterior is the prior.
  const double unmeasured = kUnmeasured * view(inverse_energy_).maxCoeff();
  run.c.resize(n), run.u.resize(g.size());
  for (const auto& [label, j, count] : stretches_) {
    const auto inverse = view({&inverse_energy_[j], count});
    edit({&run.c[j], count}) = state.c[label] * (inverse > 0).select(inverse, unmeasured);
    for (Index i = j; i < length(g); i += n) {
      edit({&run.u[i], count}) =
          view({&state.r[i], count}) + view({&g[i], count}) * inverse * (1 / precision[label]);
    }
  }
}

// With q the mean of the diagonal of (A T A' + sigma^2)^-1, the leverage is 1 - sigma^2 q.
// Whichever of the two terms is smaller is measured the better.
std::pair<Vector, double> IterativeVampStep::predict_measurements(Index signal) const {
  const State& state = states_[signal];
  const double noise = std::max(state.noise, state.least_noise);
  const double q = state.leverage < 0.5 ? (1 - state.leverage) / noise : state.probe_energy / size_;
  Vector p(size_);
  edit(p) = view(y_.subspan(signal * size_, size_)) - view(state.systems[0].w) / q;
  return {p, std::max(state.leverage < 0.5 ? state.leverage : 1 - noise * q, 1e-12) / q};
}

void IterativeVampStep::rescale(Run& run, double factor) {
  State& state = states_[run.index];
  for (Vector* values : {&state.r, &run.u, &run.estimate.mean}) edit(*values) *= factor;
  for (Vector* variances : {&state.tau, &state.c}) edit(*variances) *= factor * factor;
}

void IterativeVampStep::advance(const std::vector<Run*>& runs) {
  parallel_for(length(runs), [&](Index k) { advance(*runs[k]); }, A_.runs_on_any_thread());
}

}  // namespace pycsamp
