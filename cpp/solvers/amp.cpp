#include "solvers/amp.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/eigen.hpp"

namespace pycsamp {

AmpStep::AmpStep(const Operator& A, Input column_energy, Input y, Index signals,
                 Input noise_variances)
    : states(signals),
      A_(A),
      noise_variances_(noise_variances),
      residuals_(A, column_energy, y, signals) {
  const auto norms = view(column_energy);
  const double largest = norms.maxCoeff() > 0 ? norms.maxCoeff() : 1;
  if (norms.minCoeff() > (1 - 1e-5) * largest) {
    inverse_energy_ = {2 / (norms.minCoeff() + largest)};
  } else {
    // A zero column has so much noise that its posterior is the prior.
    inverse_energy_.resize(column_energy.size());
    edit(inverse_energy_) = norms.max(1e-60 * largest).inverse();
  }
  const Index size = y.size() / signals;
  for (Index k = 0; k < signals; ++k) {
    State& state = states[k];
    state.z.assign(y.begin() + k * size, y.begin() + (k + 1) * size);
    state.x.resize(size / A.rows * A.cols);
    // Noiseless runs end at -200 dB. The constant serves y = 0 alone.
    state.least_noise = std::max(1e-20 * energy(state.z) / size, 1e-170);
  }
}

double AmpStep::onsager(const Run& run) const { return view(run.estimate.slope).sum() / A_.rows; }

void AmpStep::advance(const std::vector<Run*>& runs) {
  std::vector<Residuals::Update> updates;
  bool exactly = false;
  for (Run* run : runs) {
    State& state = states[run->index];
    run->parts = static_cast<int>(length(state.z) / A_.rows);
    run->u.resize(state.x.size());
    if (run->iterations() == 0) {
      updates.push_back({run->index, {}, state.z, run->u, 1, 0, 0});
      continue;
    }
    const double b = onsager(*run), s = run->monitor.damping();
    const Vector& mean = run->estimate.mean;
    edit(state.x) += s * (view(mean) - view(state.x));
    updates.push_back({run->index, mean, state.z, run->u, 1 - s + s * b, s, run->noise});
    exactly |= run->monitor.needs_exact_products();
    if (noise_variances_.empty()) continue;
    const double next = noise_variances_[run->index] + std::min(b, 1 - 1.0 / A_.rows) * run->noise;
    state.predicted_noise = run->noise + s * (next - run->noise);
  }
  residuals_.update(updates, exactly);
  for (Run* run : runs) form_pseudo_data(*run);
}

void AmpStep::form_pseudo_data(Run& run) {
  const State& state = states[run.index];
  double noise = energy(state.z) / length(state.z);
  if (!noise_variances_.empty() && run.iterations() > 0) {
    // The prediction holds for large problems and the true prior. If it falls far below what z
    // shows, the denoiser trusts noise and the run is lost. A threshold can bear more of that.
    const double trust = run.estimate.variance.empty() ? 0.4 : 0.9;
    noise = std::max(state.predicted_noise, trust * noise);
  }
  run.noise = std::max(noise, state.least_noise);
  run.c.resize(inverse_energy_.size());
  edit(run.c) = run.noise * view(inverse_energy_);
  for (Index first = 0; first < length(run.u); first += A_.cols) {
    auto u = edit({&run.u[first], A_.cols});
    const auto x = view({&state.x[first], A_.cols});
    if (inverse_energy_.size() == 1) {
      u = x + u * inverse_energy_[0];
    } else {
      u = x + u * view(inverse_energy_);
    }
  }
}

// At a fixed point y - A x = (1 - b) z, and a posterior mean has c = sigma^2 + b c.
double AmpStep::noise_variance(const Run& run) const {
  if (!noise_variances_.empty()) return noise_variances_[run.index];
  const Vector& z = states[run.index].z;
  return energy(z) / length(z) * std::max(1 - onsager(run), 0.0);
}

}  // namespace pycsamp
