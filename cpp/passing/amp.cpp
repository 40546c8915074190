#include "passing/amp.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

// The prediction holds for large problems and the true prior. If it falls far below what z shows,
// the denoiser trusts noise and the run is lost. A threshold can bear more of that.
double believed_noise(double predicted, double measured, bool has_posterior) {
  constexpr double kLeastShareForThreshold = 0.4, kLeastShareForPosterior = 0.9;
  return std::max(predicted,
                  (has_posterior ? kLeastShareForPosterior : kLeastShareForThreshold) * measured);
}

AmpStep::AmpStep(const Operator& A, Input column_energy, Input y, Index signals,
                 Input noise_variances)
    : LinearStep(batch_shape(A, y, signals)),
      states(signals),
      A_(A),
      noise_variances_(noise_variances),
      norms_(A.cols, column_energy),
      residuals_(A, column_energy, y, signals) {
  const Index size = y.size() / signals;
  for (Index k = 0; k < signals; ++k) {
    State& state = states[k];
    state.z.assign(y.begin() + k * size, y.begin() + (k + 1) * size);
    state.x.resize(size / A.rows * A.cols);
    state.least_noise = noise_floor(state.z);
  }
}

double AmpStep::onsager(const Run& run) const { return view(run.estimate.slope).sum() / A_.rows; }

void AmpStep::advance(const std::vector<Run*>& runs) {
  std::vector<Residuals::Update> updates(runs.size());
  parallel_for(length(runs), [&](Index k) { updates[k] = absorb_estimate(*runs[k]); });
  const auto needs_exact = [](const Run* run) { return run->monitor.needs_exact_products(); };
  residuals_.update(updates, std::any_of(runs.begin(), runs.end(), needs_exact));
  parallel_for(length(runs), [&](Index k) { form_pseudo_data(*runs[k]); });
}

// Moves x towards the latest estimate, and says how z must follow.
Residuals::Update AmpStep::absorb_estimate(Run& run) {
  State& state = states[run.index];
  run.u.resize(state.x.size()), run.bears_rounding = true;
  if (run.iterations() == 0) return {run.index, {}, state.z, run.u, 1, 0, 0};
  const double b = onsager(run), s = run.monitor.damping();
  edit(state.x) += s * (view(run.estimate.mean) - view(state.x));
  if (!noise_variances_.empty()) {
    const double next = noise_variances_[run.index] + std::min(b, 1 - 1.0 / A_.rows) * run.noise;
    state.predicted_noise = run.noise + s * (next - run.noise);
    state.predicted_noise /= state.anisotropy;
  }
  return {run.index, run.estimate.mean, state.z, run.u, 1 - s + s * b, s, run.noise};
}

void AmpStep::form_pseudo_data(Run& run) {
  State& state = states[run.index];
  double noise = energy(state.z) / length(state.z);
  if (!noise_variances_.empty() && run.iterations() > 0) {
    noise = believed_noise(state.predicted_noise, noise, !run.estimate.variance.empty());
  }
  state.anisotropy = anisotropy(state.z, run.parts, A_);
  run.noise = std::max(noise * state.anisotropy, state.least_noise);
  norms_.spread_noise(run.noise, run.c);
  norms_.step_from(state.x, 1, run.u);
}

// At a fixed point y - A x = (1 - b) z, and a posterior mean has c = sigma^2 + b c.
double AmpStep::noise_variance(const Run& run) const {
  if (!noise_variances_.empty()) return noise_variances_[run.index];
  const Vector& z = states[run.index].z;
  return energy(z) / length(z) * std::max(1 - onsager(run), 0.0);
}

}  // namespace pycsamp
