// The linear step of approximate message passing (Donoho, Maleki and Montanari, 2009):
//   b = sum(slope) / m,   z <- y - A x + b z,   u_j = x_j + a_j'z / |a_j|^2,   c_j = c / |a_j|^2.
// Variant II measures c = |z|^2 / m. Variant I knows the noise, and predicts c <- sigma^2 + b c.
#pragma once

#include "operators/column_norms.hpp"
#include "passing/loop.hpp"
#include "passing/residuals.hpp"

namespace pycsamp {

// The c of variant I.
double believed_noise(double predicted, double measured, bool has_posterior);

class AmpStep final : public LinearStep {
 public:
  // `noise_variances` has one entry for each signal in `y`, and is empty if they are not known.
  AmpStep(const Operator& A, Input column_energy, Input y, Index signals, Input noise_variances);

  MonitorSettings monitor_settings() const override { return brisk_settings(A_.rows); }
  bool runs_on_any_thread() const override { return A_.runs_on_any_thread(); }
  void advance(const std::vector<Run*>& runs) override;
  double noise_variance(const Run& run) const override;

  // Damped x and z. Setting them before the first step resumes a run with another denoiser.
  struct State {
    Vector x, z;
    double predicted_noise = 0, least_noise = 0;
    double anisotropy = 1;  // Of z.
  };
  std::vector<State> states;

 private:
  double onsager(const Run& run) const;
  Residuals::Update absorb_estimate(Run& run);
  void form_pseudo_data(Run& run);

  const Operator& A_;
  Input noise_variances_;
  ColumnNorms norms_;
  Residuals residuals_;
};

}  // namespace pycsamp
