// Stopping, damping and the detection of divergence, for every iterative solver.
#pragma once

#include "denoisers/denoiser.hpp"
#include "runtime/progress.hpp"

namespace pycsamp {

// What a linear step asks of the monitor.
struct Pace {
  Index rows;
  double damping = 1;  // The largest share of a step that should be taken.
  // If steps are costly: a change whose square is this share of the posterior variance is as none.
  double negligible = 0;
  // That holds only below this relative error. Above it, a run may be creeping through a
  // bottleneck.
  double largest_error = 1;
  bool restless = false;  // Whether a run may go on moving by more than its error bars.
};

class Monitor {
 public:
  Monitor(double tolerance, const Denoiser& denoiser, const Pace& pace)
      : denoiser_(denoiser),
        tolerance_(tolerance),
        most_damping_(std::min(pace.damping, denoiser.damping())),
        damping_(most_damping_),
        pace_(pace) {}

  // Takes in one iteration, in which `data` with noise level `noise` gave `estimate`.
  Status observe(double noise, const PseudoData& data, const Estimate& estimate);

  // Frees all but the history, so that the next runs reuse the memory.
  void release() { previous_ = Vector(), previous_step_ = FloatVector(); }

  double damping() const { return damping_; }
  // True once the change that is asked for is too small to be found with a rounded matrix.
  bool needs_exact_products() const { return needs_exact_products_; }
  const std::vector<Record>& history() const { return history_; }

 private:
  const Denoiser& denoiser_;
  double tolerance_, most_damping_, damping_;
  Pace pace_;
  Vector previous_;
  FloatVector previous_step_;
  double previous_step_energy_ = 0, least_noise_ = 1e300;
  int since_progress_ = 0, wild_steps_ = 0;
  bool needs_exact_products_ = false;
  std::vector<Record> history_;
};

}  // namespace pycsamp
