// The linear step of vector AMP (Rangan, Schniter and Fletcher, 2019). With columns of unit norm,
// the denoiser's output becomes a guess r = x + error of variance tau that is independent of u:
//   a = mean(slope),   r = (mean - a u) / (1 - a),   tau = c a / (1 - a).
// The best linear estimate from y and that guess then gives new pseudo-data, independent of r:
//   w = (tau A A' + sigma^2)^-1 (y - A r),   u = r + A'w / p,   c = 1 / p - tau,
// where p is the mean of a_j' (tau A A' + sigma^2)^-1 a_j.
//
// This is the closed form, for an operator whose rows are orthogonal once its columns are
// normalised. Any matrix becomes one when it is multiplied by its left singular vectors.
#pragma once

#include "operators/column_norms.hpp"
#include "passing/loop.hpp"
#include "passing/residuals.hpp"

namespace pycsamp {

// The slope a, kept where r and tau stay finite.
double usable_slope(double slope);

// Moves a guess's error variance by the share `step`, as its standard deviation would move.
double damped_variance(double from, double to, double step);

struct OrthogonalRows {
  Input energy;  // The squared singular values: one for all rows, or one for each.
  // Measurements that the factorisation left out, as they hold noise alone, and each signal's
  // energy in them.
  Index left_out;
  Input left_out_energy;
};

class VampStep final : public LinearStep {
 public:
  VampStep(const Operator& A, Input column_energy, const OrthogonalRows& rows, Input y,
           Index signals, Input noise_variances);

  MonitorSettings monitor_settings() const override {
    // With few rows or uneven singular values, the fitted variances scatter between iterations.
    constexpr double kMostDamping = 0.9;
    if (row_energy_.size() == 1 && A_.rows >= kManyRows) return brisk_settings(A_.rows);
    return {A_.rows, kMostDamping};
  }
  bool runs_on_any_thread() const override { return A_.runs_on_any_thread(); }
  void advance(const std::vector<Run*>& runs) override;
  double noise_variance(const Run& run) const override;

 private:
  struct State {
    Vector r, e;  // e is y - A r, and then w.
    double tau = 0, noise = 0, least_noise = 0;
  };

  void fit_variances(State& state, Index signal, int parts) const;

  const Operator& A_;
  ColumnNorms norms_;
  Vector row_energy_;
  OrthogonalRows rows_;
  Input noise_variances_;
  Residuals residuals_;
  std::vector<State> states_;
};

}  // namespace pycsamp
