// The linear step of relaxed belief propagation (Guo and Wang, 2007), for a sparse real A. AMP is
// its limit for long columns. Here each nonzero a of A, in row i and column j, keeps the mean x and
// the variance v that the other rows give entry j. With the noise variance s,
//   r_i = y_i - sum a x,   V_i = sum a^2 v   over row i,
// and the row tells entry j that a x_j = r_i + a x, to within the variance s + V_i - a^2 v.
// The columns take turns in blocks, which is steadier than moving all at once if A has a mean.
#pragma once

#include "operators/sparse_view.hpp"
#include "passing/loop.hpp"

namespace pycsamp {

// Its denoisers must treat each entry by itself, since they are applied to the nonzeros of A too.
class BeliefStep final : public LinearStep {
 public:
  // `noise_variances` has one for each signal, or is empty.
  BeliefStep(const SparseView& A, Input y, Input noise_variances);

  MonitorSettings monitor_settings() const override { return {A_.rows}; }
  bool runs_on_any_thread() const override { return true; }
  void advance(const std::vector<Run*>& runs) override;
  double noise_variance(const Run& run) const override {
    return noise_variances_.empty() ? states_[run.index].noise : noise_variances_[run.index];
  }
  void release(const Run& run) override { states_[run.index] = {}; }

 private:
  struct Row {
    double residual, variance;  // r_i and V_i
  };
  struct State {
    Vector x, v;  // For each nonzero of A.
    // The second are summed afresh during a sweep, which sheds the rounding errors of the first.
    std::vector<Row> rows, fresh;
    double noise = 0, least_noise = 0;
    double unmeasured = 0;  // The variance of pseudo-data that say nothing.
    Vector u, c;            // The pseudo-data of a block's nonzeros, each without its own row.
    std::vector<std::int32_t> columns;  // Of those nonzeros.
    Estimate beliefs;                   // What the denoiser makes of their pseudo-data.
  };

  void begin(State& state, Input y) const;
  void sweep(Run& run);
  void listen(Run& run, Index first, Index end);
  void tell(State& state, Index first, Index end, double step) const;
  void learn_noise(Run& run);

  SparseView A_;
  Input y_, noise_variances_;
  double energy_;              // Of all of A.
  std::vector<Index> blocks_;  // The first column of each, and then the number of columns.
  std::vector<State> states_;
};

}  // namespace pycsamp
