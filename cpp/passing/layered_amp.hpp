// AMP (see amp.hpp) on one layer of rows at a time, with a new estimate after each. Later layers
// then gain from the earlier ones within the same read of A, as in layered decoding.
//
// Layer k has the share s_k of the rows, and keeps what it last said of x, with a weight w_k:
//   z_k <- y_k - A_k x + b (w_k / w) z_k,   h_k = s_k x + A_k'z_k / |a|^2,   w_k = 1 / c,
//   w = sum s_k w_k,   u = sum w_k h_k / w,   c = sum (w_k / w)^2 |z_k|^2 / m.
// At rest the weights are equal, so the fixed points are those of AMP.
#pragma once

#include <memory>

#include "operators/dense.hpp"
#include "operators/matrix_view.hpp"
#include "passing/amp.hpp"

namespace pycsamp {

// For real signals. One iteration is a pass over all the layers, and the denoiser learns once in
// it. A run that needs damping, exact products or many passes goes on as plain AMP.
class LayeredAmpStep final : public LinearStep {
 public:
  // The other arguments are those of AmpStep.
  LayeredAmpStep(const DenseOperator& A, Index layers, Input column_energy, Input y, Index signals,
                 Input noise_variances);

  MonitorSettings monitor_settings() const override { return plain_.monitor_settings(); }
  bool runs_on_any_thread() const override { return true; }
  void advance(const std::vector<Run*>& runs) override;
  double noise_variance(const Run& run) const override { return plain_.noise_variance(run); }
  void release(const Run& run) override;

  // Two nearly parallel columns make plain AMP swing. Under layers they only creep, which is easy
  // to miss. For each ended run, the largest squared correlation of two columns of its support.
  Vector likeness;

 private:
  struct Layer {
    Layer(const DenseOperator& whole, Index first, Index rows, Input column_energy, Input y,
          Index signals);

    Index first;
    double share;
    DenseOperator A;
    Vector y, column_energy;
    Residuals residuals;
  };
  // What one layer last said of one signal.
  struct Message {
    Vector z, h;
    double weight = 0;
    double measured = 0, predicted = 0;  // The variance of z.
  };
  struct State {
    std::vector<Message> messages;  // Empty once the run has become plain.
    double weight = 0;              // w
  };

  bool stays_layered(const Run& run);
  void visit(Index layer, const std::vector<Run*>& runs);
  void form_pseudo_data(Run& run);
  void mirror_in_plain_state(const Run& run);

  Index rows_;
  MatrixView entries_;
  Input noise_variances_;
  ColumnNorms norms_;
  AmpStep plain_;
  std::vector<std::unique_ptr<Layer>> layers_;
  std::vector<State> states_;
};

}  // namespace pycsamp
