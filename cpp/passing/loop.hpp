// The loop that all iterative solvers share. A linear step turns the problem into
// u = x + Gaussian noise of known variance, and a denoiser estimates x from u.
#pragma once

#include <functional>

#include "denoisers/denoiser.hpp"
#include "operators/operator.hpp"
#include "passing/monitor.hpp"

namespace pycsamp {

// The state of one signal. The signals of a batch run side by side, each as if it were alone.
struct Run {
  Index index;  // In the batch.
  Denoiser* denoiser;
  Monitor monitor;
  int parts;
  Status status = Status::running;

  // Written by the linear step.
  Vector u{}, c{};
  double noise = 0;             // One number for c, which falls as the estimate improves.
  bool bears_rounding = false;  // Of the estimate. VAMP does not: it divides by 1 - slope.

  Estimate estimate{};
  double noise_variance = 0;  // Of the measurements.

  PseudoData data() const {
    return {u, c, parts, bears_rounding && !monitor.needs_exact_products()};
  }
  Index iterations() const { return length(monitor.history()); }
};

struct BatchShape {
  Index signals;
  Index entries;  // Of each signal.
  int parts;      // Of each entry.
};

// `y` holds the signals' measurements one after the other.
inline BatchShape batch_shape(const Operator& A, Input y, Index signals) {
  return {signals, A.cols, static_cast<int>(y.size() / signals / A.rows)};
}

class LinearStep {
 public:
  explicit LinearStep(const BatchShape& shape) : shape(shape) {}
  virtual ~LinearStep() = default;

  virtual MonitorSettings monitor_settings() const = 0;
  // Whether advance() may be called for different runs from several threads at once.
  virtual bool runs_on_any_thread() const { return false; }
  // Forms each run's pseudo-data from its latest estimate, of which there is none at first.
  virtual void advance(const std::vector<Run*>& runs) = 0;
  // Of the measurements, in the light of the estimate that followed advance().
  virtual double noise_variance(const Run& run) const = 0;
  // The run has ended, so the next ones may reuse its memory.
  virtual void release(const Run&) {}

  const BatchShape shape;
};

// Stands in for a power or a variance of 0, as y = 0 has, so that it can be divided by.
constexpr double kTinyVariance = 1e-170;

// The least noise that a step assumes: noiseless runs end 200 dB below y. It is above 0 for y = 0.
double noise_floor(Input y);

// A real operator keeps complex noise as far from circular as it is in the residual z, while
// denoisers take it for circular. This is its variance along the worst axis over its mean variance.
double anisotropy(Input z, int parts, const Operator& A);

struct Options {
  double tolerance = 1e-3;
  Index max_iterations = 500;
  // If set, the runs depend on one another: it sees all their data before the denoisers do, and
  // they all end together.
  std::function<void(const std::vector<PseudoData>&)> couple;
  // Called after each iteration. Returning true stops all runs.
  std::function<bool(const std::vector<Run>&)> callback;
};

// One run for each denoiser. A run that ends without converging holds its best iterate.
std::vector<Run> iterate(LinearStep& step, const std::vector<Denoiser*>& denoisers,
                         const Options& options);

// The scalar step by itself: lets the denoiser finish learning, and applies it.
Estimate denoise_alone(Denoiser& denoiser, const PseudoData& data);

}  // namespace pycsamp
