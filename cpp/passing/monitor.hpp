// Stopping, damping and the detection of divergence, for every iterative solver.
#pragma once

#include <cmath>

#include "denoisers/denoiser.hpp"
#include "runtime/progress.hpp"

namespace pycsamp {

// What a linear step asks of the monitor.
struct MonitorSettings {
  Index rows;
  double most_damping = 1;  // The largest share of a step that should be taken.
  // A run may stop short of the tolerance once the square of a step is below this share of the
  // posterior variance: the estimate then moves far less than it errs. 0 forbids that.
  double early_stop_share = 0;
  // It may not while its relative error is above this, where small steps can also mean slow
  // progress through a bottleneck.
  double early_stop_error = 1;
  bool may_keep_moving = false;    // Even a good run, and by more than its error bars.
  double early_stop_drift = 0.03;  // The share by which the noise may still move at an early stop.
};

// From this many rows on, a run follows its state evolution closely, and iterations are costly.
constexpr Index kManyRows = 1000;

// For a step that closes in on its fixed point fast. What an early stop leaves is about 0.02 dB of
// the error, and it is allowed below an error of -20 dB.
inline MonitorSettings brisk_settings(Index rows) {
  constexpr double kEarlyStopShare = 0.02, kEarlyStopError = 0.01, kEarlyStopDrift = 0.1;
  // With fewer rows, a step is more often small by chance.
  const double trust = std::sqrt(std::min(1.0 * rows / kManyRows, 1.0));
  return {rows, 1, kEarlyStopShare * trust, kEarlyStopError, false, kEarlyStopDrift * trust};
}

class Monitor {
 public:
  Monitor(double tolerance, const Denoiser& denoiser, const MonitorSettings& settings)
      : denoiser_(denoiser),
        tolerance_(tolerance),
        most_damping_(std::min(settings.most_damping, denoiser.damping())),
        damping_(most_damping_),
        settings_(settings) {}

  // Takes in one iteration, in which `data` with noise level `noise` gave `estimate`.
  Status observe(double noise, const PseudoData& data, const Estimate& estimate);

  // Frees all but the history, so that the next runs reuse the memory.
  void release() { previous_ = Vector(), previous_step_ = FloatVector(); }

  // The share of the next step that is to be taken: 1 is no damping.
  double damping() const { return damping_; }
  // True once the change that is asked for is too small to be found with a rounded matrix.
  bool needs_exact_products() const { return needs_exact_products_; }
  const std::vector<Record>& history() const { return history_; }

 private:
  // One iteration, and its step from the previous estimate to the new one.
  struct Iteration {
    double noise, previous_noise;
    double damping;      // The share of the step that was taken.
    double change;       // |step| / |estimate|
    double energy;       // |estimate|^2
    double uncertainty;  // The sum of the posterior variances, or 0 if there are none.
    // |step|^2 and step . previous step, in noise deviations, which is how they matter to the fit.
    double step_energy, overlap;

    // The square of the undamped step over the posterior variance.
    double share_of_uncertainty() const {
      return change * change * energy / (damping * damping * uncertainty);
    }
  };

  Iteration measure(double noise, const PseudoData& data, const Estimate& estimate);
  void adapt_damping(const Iteration& now);
  void record(const Iteration& now);
  bool has_diverged(const Iteration& now) const;
  bool has_converged(const Iteration& now, int parts) const;
  bool is_circling(const Iteration& now, bool has_error_bars) const;

  const Denoiser& denoiser_;
  double tolerance_, most_damping_, damping_;
  MonitorSettings settings_;
  Vector previous_;
  FloatVector previous_step_;
  double previous_step_energy_ = 0, least_noise_ = 1e300;
  int since_progress_ = 0, wild_steps_ = 0;
  bool needs_exact_products_ = false;
  std::vector<Record> history_;
};

}  // namespace pycsamp
