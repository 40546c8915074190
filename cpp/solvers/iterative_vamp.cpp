#include "solvers/iterative_vamp.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/random.hpp"
#include "runtime/thread_pool.hpp"
#include "solvers/vamp.hpp"

namespace pycsamp {
namespace {

double dot(Input a, Input b) { return (view(a) * view(b)).sum(); }

// Multiplies each part of x by `factors`.
Vector scaled(Input x, Input factors) {
  Vector product(x.size());
  for (Index first = 0; first < x.size(); first += factors.size()) {
    edit({&product[first], factors.size()}) =
        view(x.subspan(first, factors.size())) * view(factors);
  }
  return product;
}

}  // namespace

IterativeVampStep::IterativeVampStep(const Operator& A, Input column_energy,
                                     Span<const int> classes, Input y, Index signals,
                                     Input noise_variances)
    : A_(A),
      classes_(classes),
      y_(y),
      noise_variances_(noise_variances),
      size_(y.size() / signals),
      inverse_energy_(A.cols),
      class_size_(classes.empty() ? 1 : *std::max_element(classes.begin(), classes.end()) + 1),
      states_(signals) {
  const auto norms = view(column_energy).replicate(A.cols / column_energy.size(), 1);
  edit(inverse_energy_) = (norms > 1e-60 * norms.maxCoeff()).select(norms.inverse(), 0.0);
  for (Index j = 0; j < A.cols; ++j) class_size_[class_of(j)] += inverse_energy_[j] > 0;

  // A probe's estimates are good to about one part in the square root of its length.
  const Index unknowns = size_ / A.rows * A.cols;
  for (Index k = 0; k < std::clamp<Index>(4000 / std::min(size_, unknowns), 1, 8); ++k) {
    error_probes_.push_back(random_signs(unknowns, 2 * k + 2));
    noise_probes_.push_back(random_signs(size_, 2 * k + 3));
  }
  for (Index k = 0; k < signals; ++k) {
    State& state = states_[k];
    const Input measured = y.subspan(k * size_, size_);
    state.r.resize(unknowns);
    state.least_noise = noise_floor(measured);
    const double power = energy(measured) / size_ + state.least_noise;
    // The energy of y is shared out among the classes as that of A'y is.
    const Vector pulled = A.adjoint(measured);
    state.tau.assign(class_size_.size(), 1e-200);
    for (Index i = 0; i < unknowns; ++i) {
      state.tau[class_of(i % A.cols)] += pulled[i] * pulled[i] * inverse_energy_[i % A.cols];
    }
    edit(state.tau) = view(state.tau).max(1e-9 * view(state.tau).sum());
    edit(state.tau) *= power * A.rows / view(state.tau).sum() / view(class_size_).max(1);
    state.noise = noise_variances.empty() ? 0.002 * power : noise_variances[k];
    state.systems.assign(1 + error_probes_.size(), {Vector(size_), Vector(unknowns)});
  }
}

void IterativeVampStep::update_guess(const Run& run, State& state) const {
  const Index n = A_.cols;
  const double s = run.iterations() == 1 ? 1 : run.monitor.damping();
  Vector a(class_size_.size());
  for (Index j = 0; j < n; ++j) a[class_of(j)] += run.estimate.slope[j];
  for (Index k = 0; k < length(a); ++k) {
    a[k] = usable_slope(a[k] / std::max(class_size_[k], 1.0));
    state.tau[k] = damped_variance(state.tau[k], state.c[k] * a[k] / (1 - a[k]), s);
  }
  for (Index first = 0; first < length(state.r); first += n) {
    for (Index j = 0, i = first; j < n; ++j, ++i) {
      const double slope = a[class_of(j)];
      state.r[i] += s * ((run.estimate.mean[i] - slope * run.u[i]) / (1 - slope) - state.r[i]);
    }
  }
}

// `residuals` come in as b - (A T A' + sigma^2) w. All systems share each product with A.
// False if the steps ran out.
bool IterativeVampStep::solve(State& state, const Vector& prior_variance,
                              std::vector<Vector>& residuals) const {
  constexpr int kMostSteps = 100;
  const Index count = length(residuals);
  const double noise = std::max(state.noise, state.least_noise);
  // The right-hand sides are exact, so a rounded A acts only on the error of the guess.
  const bool exactly =
      A_.rounding() * (view(state.tau) * view(class_size_)).sum() > 1e-3 * noise * A_.rows;
  std::vector<Vector> directions = residuals, images(count), pulled(count), weighted(count);
  Vector left(count), first_gain(count), recent_gain(count);
  std::vector<Index> open;
  for (Index k = 0; k < count; ++k) {
    left[k] = energy(residuals[k]);
    if (left[k] > 0) open.push_back(k);
  }
  for (int step = 0; step < kMostSteps && !open.empty(); ++step) {
    Passes adjoints, forwards;
    for (const Index k : open) {
      pulled[k].resize(state.r.size());
      A_.add_passes({}, directions[k], pulled[k], adjoints);
    }
    A_.sweep(adjoints, exactly);
    for (const Index k : open) {
      weighted[k] = scaled(pulled[k], prior_variance);
      images[k].resize(size_);
      edit(images[k]) = -noise * view(directions[k]);
      A_.add_passes(weighted[k], images[k], {}, forwards);
    }
    A_.sweep(forwards, exactly);
    std::vector<Index> still_open;
    for (const Index k : open) {
      const double length = -left[k] / dot(directions[k], images[k]);
      if (!(length > 0 && std::isfinite(length))) continue;
      edit(state.systems[k].w) += length * view(directions[k]);
      edit(state.systems[k].g) += length * view(pulled[k]);
      edit(residuals[k]) += length * view(images[k]);
      // Each step lowers the error in the system's own norm by `gain`. The exact w has a norm of
      // about the number of measurements.
      const double gain = length * left[k], now = energy(residuals[k]);
      recent_gain[k] = step == 0 ? gain : 0.5 * (recent_gain[k] + gain);
      first_gain[k] += gain;
      edit(directions[k]) = view(residuals[k]) + now / left[k] * view(directions[k]);
      const bool exact = now < 1e-12 * left[k];
      left[k] = now;
      const double enough = std::min(0.01 * first_gain[k], 1e-4 * size_);
      if (!exact && recent_gain[k] > std::max(enough, 1e-7 * size_)) still_open.push_back(k);
    }
    open = std::move(still_open);
    check_interrupt();
  }
  return open.empty();
}

// Each system starts from its old w, scaled to suit the new variances best. Returns the residuals.
std::vector<Vector> IterativeVampStep::warm_start(const Run& run, const Vector& variance,
                                                  const Vector& deviation) {
  State& state = states_[run.index];
  const Index probes = length(error_probes_);
  const double noise = std::max(state.noise, state.least_noise);
  std::vector<Vector> residuals(1 + probes), images(1 + probes), inputs(2 + 2 * probes);
  Passes passes;
  for (Index k = 0; k <= probes; ++k) {
    if (k == 0) {
      const Input measured = y_.subspan(run.index * size_, size_);
      residuals[k].assign(measured.begin(), measured.end());
    } else {
      residuals[k] = noise_probes_[k - 1];
      edit(residuals[k]) *= std::sqrt(noise);
      inputs[2 * k] = scaled(error_probes_[k - 1], deviation);
    }
    A_.add_passes(k == 0 ? state.r : inputs[2 * k], residuals[k], {}, passes);
    images[k] = state.systems[k].w;
    edit(images[k]) *= -noise;
    inputs[2 * k + 1] = scaled(state.systems[k].g, variance);
    if (run.iterations() > 0) A_.add_passes(inputs[2 * k + 1], images[k], {}, passes);
  }
  A_.sweep(passes, true);
  for (Index k = 0; k <= probes && run.iterations() > 0; ++k) {
    auto& [w, g] = state.systems[k];
    const double curvature = -dot(w, images[k]);
    const double scale = curvature > 0 ? dot(w, residuals[k]) / curvature : 0;
    edit(w) *= scale, edit(g) *= scale;
    edit(residuals[k]) += scale * view(images[k]);
  }
  return residuals;
}

// Sets c for each class, and returns p. A probe's guess is off by sqrt(tau) e, so that its g, as
// for a unit column, is -p sqrt(tau) e + noise.
Vector IterativeVampStep::calibrate(Run& run, const Vector& deviation) {
  State& state = states_[run.index];
  const Index n = A_.cols, probes = length(error_probes_), classes = length(class_size_);
  Vector along(classes), square(classes), observed(classes), precision(classes);
  state.probe_energy = state.leverage = 0;
  for (Index k = 0; k <= probes; ++k) {
    const auto& [w, g] = state.systems[k];
    if (k > 0) state.probe_energy += energy(w) / probes;
    for (Index first = 0; first < length(g); first += n) {
      for (Index j = 0; j < n; ++j) {
        const double value = g[first + j] * deviation[j];
        if (k > 0) along[class_of(j)] -= value * error_probes_[k - 1][first + j];
        (k > 0 ? square : observed)[class_of(j)] += value * value;
      }
    }
  }
  const double lopsided = lopsidedness(state.systems[0].w, run.parts, A_);
  state.c.resize(classes);
  double log_noise = 0;
  for (Index k = 0; k < classes; ++k) {
    // Both the mean of value * e and that of value^2 estimate p tau. The first is the better one
    // where most of the error is seen, and the second where little is.
    const double count = std::max(class_size_[k], 1.0) * run.parts * probes;
    const double mean = along[k] / count, mean_square = std::max(square[k] / count, 1e-30);
    const double seen = mean_square < 0.3 || mean < 0.1 ? std::min(mean_square, 0.9) : mean;
    const double missed = seen == mean ? mean_square / mean - mean : 1 - seen;
    precision[k] = seen / state.tau[k];
    state.c[k] =
        std::max(lopsided * state.tau[k] * std::max(missed, 1e-9) / seen, state.least_noise);
    // Where the data's g is larger than a probe's, so is the error, and with it the aliasing.
    state.c[k] *=
        std::pow(std::clamp(observed[k] / (mean_square * count / probes), 1.0, 100.0), 1 - seen);
    state.leverage += class_size_[k] * seen / A_.rows;
    log_noise += class_size_[k] * std::log(state.c[k]);
  }
  run.noise = std::exp(log_noise / view(class_size_).sum());
  return precision;
}

void IterativeVampStep::advance(Run& run) {
  State& state = states_[run.index];
  const Index n = A_.cols;
  run.parts = static_cast<int>(size_ / A_.rows);
  if (run.iterations() > 0) update_guess(run, state);
  if (!noise_variances_.empty()) state.noise = noise_variances_[run.index];
  Vector variance(n), deviation(n);
  for (Index j = 0; j < n; ++j) variance[j] = state.tau[class_of(j)] * inverse_energy_[j];
  edit(deviation) = view(variance).sqrt();
  std::vector<Vector> residuals = warm_start(run, variance, deviation);
  const bool solved = solve(state, variance, residuals);
  const Vector precision = calibrate(run, deviation);
  if (noise_variances_.empty()) {
    // The likelihood of the noise variance peaks where w is as long as a probe's. An unfinished w
    // is too short, and less noise would make the next solve harder still.
    const double ratio = energy(state.systems[0].w) / state.probe_energy;
    state.noise = std::max(state.noise, state.least_noise) *
                  std::clamp(std::pow(ratio, 1.5), solved ? 0.1 : 1.0, 10.0);
  }

  const Vector& g = state.systems[0].g;
  const double unmeasured = 1e60 * view(inverse_energy_).maxCoeff();
  run.c.resize(n), run.u.resize(g.size());
  for (Index j = 0; j < n; ++j) {
    const int k = class_of(j);
    run.c[j] = state.c[k] * (inverse_energy_[j] > 0 ? inverse_energy_[j] : unmeasured);
    for (Index i = j; i < length(g); i += n) {
      run.u[i] = state.r[i] + g[i] * inverse_energy_[j] / precision[k];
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
