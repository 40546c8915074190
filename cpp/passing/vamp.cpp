#include "passing/vamp.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

double usable_slope(double slope) {
  constexpr double kLeast = 1e-9, kMost = 0.98;  // tau is c a / (1 - a), so at most 49 c.
  return std::clamp(slope, kLeast, kMost);
}

double damped_variance(double from, double to, double step) {
  return std::pow((1 - step) * std::sqrt(from) + step * std::sqrt(to), 2);
}

VampStep::VampStep(const Operator& A, Input column_energy, const OrthogonalRows& rows, Input y,
                   Index signals, Input noise_variances)
    : LinearStep(batch_shape(A, y, signals)),
      A_(A),
      norms_(A.cols, column_energy),
      row_energy_(rows.energy.begin(), rows.energy.end()),
      rows_(rows),
      noise_variances_(noise_variances),
      residuals_(A, column_energy, y, signals),
      states_(signals) {
  constexpr double kFirstNoiseShare = 0.01;  // Unknown noise starts 20 dB below y.
  const Index size = y.size() / signals;
  for (Index k = 0; k < signals; ++k) {
    State& state = states_[k];
    state.e.resize(size);
    state.r.resize(size / A.rows * A.cols);
    const Input measured = y.subspan(k * size, size);
    state.least_noise = noise_floor(measured);
    state.tau = (energy(measured) / size + state.least_noise) / view(row_energy_).mean();
    state.noise =
        noise_variances.empty() ? kFirstNoiseShare * energy(measured) / size : noise_variances[k];
  }
}

// Row i of e has variance tau s_i^2 + sigma^2. Both are fitted to it by reweighted least squares,
// which makes the run aware of its true error. What the denoiser predicted counts as a few more
// observations of tau: with equal singular values nothing else tells the two apart.
void VampStep::fit_variances(State& state, Index signal, int parts) const {
  constexpr double kPredictionWeight = 30;  // In observations.
  // The next iteration starts from this fit, so it need not be finished.
  constexpr int kMostSteps = 12;
  constexpr double kTolerance = 1e-3;
  constexpr double kLeastFactor = 0.2;   // In one step. Least squares alone can turn negative.
  constexpr double kLeastPivot = 1e-14;  // Below it the 2 x 2 system is singular but for rounding.
  const Index m = A_.rows, classes = length(row_energy_);
  Eigen::ArrayXd square = Eigen::ArrayXd::Zero(classes);
  for (int p = 0; p < parts; ++p) {
    const auto e = view({&state.e[p * m], m});
    if (classes == 1) {
      square += e.square().mean() / parts;
    } else {
      square += e.square() / parts;
    }
  }
  // Both unknowns are in units of their starting values, so that no square leaves the range.
  const double count = 1.0 * parts * m / classes, outside = 1.0 * parts * rows_.left_out;
  const double unit = state.tau * view(row_energy_).mean() + state.noise + state.least_noise;
  const Eigen::ArrayXd s2 = view(row_energy_) * (state.tau / unit);
  const double least = state.least_noise / unit;
  const double outside_square = outside > 0 ? rows_.left_out_energy[signal] / (outside * unit) : 0;
  const bool learns_noise = noise_variances_.empty();
  square /= unit;
  double tau = 1, noise = std::max(state.noise / unit, least);
  for (int step = 0; step < kMostSteps; ++step) {
    const Eigen::ArrayXd weight = count / (tau * s2 + noise).square();
    const double prior = kPredictionWeight / (tau * tau), alone = outside / (noise * noise);
    // The normal equations are [tt tn; tn nn] (tau, noise) = (te, ne).
    const double tt = (weight * s2.square()).sum() + prior, tn = (weight * s2).sum();
    const double te = (weight * s2 * square).sum() + prior;
    const double nn = weight.sum() + alone, ne = (weight * square).sum() + alone * outside_square;
    const double before = tau * noise;
    if (learns_noise) {
      const double best = (ne - tn * te / tt) / std::max(nn - tn * tn / tt, kLeastPivot * nn);
      noise = std::max({best, kLeastFactor * noise, least});
    }
    tau = std::max((te - tn * noise) / tt, kLeastFactor * tau);
    if (std::abs(tau * noise - before) < kTolerance * before) break;
  }
  state.tau *= tau;
  if (learns_noise) state.noise = noise * unit;
}

// Learned noise that has sunk to the floor is reported as none.
double VampStep::noise_variance(const Run& run) const {
  const State& state = states_[run.index];
  return noise_variances_.empty() && state.noise < 2 * state.least_noise ? 0 : state.noise;
}

void VampStep::advance(const std::vector<Run*>& runs) {
  const auto s2 = view(row_energy_);
  const Index m = A_.rows;
  std::vector<Residuals::Update> updates;
  bool exactly = false;
  for (Run* run : runs) {
    State& state = states_[run->index];
    Input guess;
    if (run->iterations() > 0) {
      const double a = usable_slope(view(run->estimate.slope).sum() / norms_.measured);
      const double s = run->iterations() == 1 ? 1 : run->monitor.damping();
      parallel_ranges(length(state.r), 1 << 16, [&](Index first, Index count) {
        const auto mean = view({&run->estimate.mean[first], count}),
                   u = view({&run->u[first], count});
        auto r = edit({&state.r[first], count});
        r += s * ((mean - a * u) * (1 / (1 - a)) - r);
      });
      state.tau = damped_variance(state.tau, run->noise * a / (1 - a), s);
      exactly |= run->monitor.needs_exact_products();
      guess = state.r;
    }
    // Rounding errs most in the strongest row, and uneven singular values amplify it.
    constexpr double kMarginForRounding = 0.05;
    const double bearable =
        kMarginForRounding * s2.mean() * (state.tau + state.noise / s2.maxCoeff());
    updates.push_back({run->index, guess, state.e, {}, 0, 1, bearable});
  }
  residuals_.update(updates, exactly);

  Vector precision(runs.size());
  parallel_for(length(runs), [&](Index k) {
    Run& run = *runs[k];
    State& state = states_[run.index];
    fit_variances(state, run.index, run.parts);
    const double noise = std::max(state.noise, state.least_noise), n = norms_.measured;
    const Eigen::ArrayXd inverse = (state.tau * s2 + noise).inverse();
    for (int p = 0; p < run.parts; ++p) {
      if (inverse.size() == 1) {
        edit({&state.e[p * m], m}) *= inverse[0];
      } else {
        edit({&state.e[p * m], m}) *= inverse;
      }
    }
    // 1 / p - tau, without the cancellation, and the rounding of A'w.
    precision[k] = (s2 * inverse).mean() * m / n;
    const double unexplained = (std::max(n - m, 0.0) + m * noise * inverse.mean()) / n;
    run.noise = (unexplained + (exactly ? 0 : A_.rounding())) / precision[k] *
                anisotropy(state.e, run.parts, A_);
    norms_.spread_noise(run.noise, run.c);
    run.u.resize(state.r.size());
  });

  Passes passes;
  for (Run* run : runs) A_.add_passes({}, states_[run->index].e, run->u, passes);
  A_.sweep(passes, exactly);
  for (Index k = 0; k < length(runs); ++k) {
    norms_.step_from(states_[runs[k]->index].r, 1 / precision[k], runs[k]->u);
  }
}

}  // namespace pycsamp
