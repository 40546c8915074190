#include "passing/belief_propagation.hpp"

#include <algorithm>

#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// A block stays in cache, and meets few rows twice.
constexpr Index kMostInBlock = 1024, kRowsForANonzero = 2;
// What is left of a sum without one of its terms is rounding below this share of the sum.
constexpr double kRounding = 1e-12;
constexpr double kFirstNoiseShare = 0.01;  // Of the power of y.

}  // namespace

BeliefStep::BeliefStep(const SparseView& A, Input y, Input noise_variances)
    : LinearStep({y.size() / A.rows, A.cols(), 1}),
      A_(A),
      y_(y),
      noise_variances_(noise_variances),
      energy_(energy(A.values)),
      blocks_{0},
      states_(shape.signals) {
  const Index size = std::min(kMostInBlock, A.rows / kRowsForANonzero);
  for (Index j = 1; j <= A.cols(); ++j) {
    if (j == A.cols() || A.starts[j] - A.starts[blocks_.back()] > size) blocks_.push_back(j);
  }
}

void BeliefStep::advance(const std::vector<Run*>& runs) {
  parallel_for(length(runs), [&](Index k) { sweep(*runs[k]); });
}

void BeliefStep::begin(State& state, Input y) const {
  constexpr double kUnmeasured = 1e80;  // Beyond what denoisers take for a column of zeros.
  const double variance = (energy(y) + kTinyVariance) / energy_;
  state.x.assign(A_.values.size(), 0.0), state.v.assign(A_.values.size(), variance);
  for (const double value : y) state.rows.push_back({value, 0});
  for (Index k = 0; k < A_.values.size(); ++k)
    state.rows[A_.places[k]].variance += A_.values[k] * A_.values[k] * variance;
  state.least_noise = noise_floor(y), state.unmeasured = kUnmeasured * variance;
  state.noise = kFirstNoiseShare * energy(y) / A_.rows + state.least_noise;
}

void BeliefStep::sweep(Run& run) {
  State& state = states_[run.index];
  const Input y = y_.subspan(run.index * A_.rows, A_.rows);
  run.u.resize(A_.cols()), run.c.resize(A_.cols()), run.bears_rounding = true;
  if (run.iterations() == 0) {  // The denoiser has learned nothing yet.
    begin(state, y);
    for (Index b = 0; b + 1 < length(blocks_); ++b) listen(run, blocks_[b], blocks_[b + 1]);
    return learn_noise(run);
  }
  state.fresh.clear();
  for (const double value : y) state.fresh.push_back({value, 0});
  for (Index b = 0; b + 1 < length(blocks_); ++b) {
    check_interrupt();
    listen(run, blocks_[b], blocks_[b + 1]);
    if (state.u.empty()) continue;
    run.denoiser->denoise({state.u, state.c, 1, run.data().rough, state.columns}, state.beliefs);
    tell(state, blocks_[b], blocks_[b + 1], run.monitor.damping());
  }
  state.rows.swap(state.fresh);
  learn_noise(run);
}

// Forms the pseudo-data of these columns, and those of their nonzeros.
void BeliefStep::listen(Run& run, Index first, Index end) {
  State& state = states_[run.index];
  const Index start = A_.starts[first], count = A_.starts[end] - start;
  state.u.resize(count), state.c.resize(count), state.columns.resize(count);
  // At first they hold each row's precision, and that times the value which it gives.
  double *const pulls = state.u.data(), *const precisions = state.c.data();
  for (Index k = 0; k < count; ++k) {
    const Row& row = state.rows[A_.places[start + k]];
    const double a = A_.values[start + k], others = row.variance - a * a * state.v[start + k];
    const double gain = a / (state.noise + std::max(others, kRounding * row.variance));
    precisions[k] = gain * a, pulls[k] = gain * (row.residual + a * state.x[start + k]);
  }
  const double least = 1 / state.unmeasured;
  for (Index j = first; j < end; ++j) {
    const Index from = A_.starts[j] - start, to = A_.starts[j + 1] - start;
    double precision = 0, pull = 0;
    for (Index k = from; k < to; ++k) precision += precisions[k], pull += pulls[k];
    run.c[j] = 1 / (precision + least), run.u[j] = pull * run.c[j];
    for (Index k = from; k < to; ++k) {
      const double rest = precision - precisions[k], known = rest > kRounding * precision;
      precisions[k] = 1 / (known * rest + least);
      pulls[k] = known * (pull - pulls[k]) * precisions[k];
      state.columns[k] = static_cast<std::int32_t>(j);
    }
  }
}

// Moves the nonzeros of these columns towards their new beliefs, and their rows with them.
void BeliefStep::tell(State& state, Index first, Index end, double step) const {
  const Index start = A_.starts[first];
  for (Index k = start; k < A_.starts[end]; ++k) {
    const double a = A_.values[k], distance = state.beliefs.mean[k - start] - state.x[k];
    // The moments of a mixture of the old belief and the new.
    const double x = state.x[k] + step * distance;
    const double v = (1 - step) * (state.v[k] + step * distance * distance) +
                     step * state.beliefs.variance[k - start];
    Row &row = state.rows[A_.places[k]], &fresh = state.fresh[A_.places[k]];
    row.residual -= a * step * distance, row.variance += a * a * (v - state.v[k]);
    fresh.residual -= a * x, fresh.variance += a * a * v;
    state.x[k] = x, state.v[k] = v;
  }
}

// By the likelihood of the residuals. A given noise is only a lower limit, which keeps the run
// honest while its prior is still wrong.
void BeliefStep::learn_noise(Run& run) {
  constexpr int kSteps = 3;
  State& state = states_[run.index];
  const double given = noise_variances_.empty() ? 0 : noise_variances_[run.index];
  const Eigen::Map<const Eigen::Array2Xd> rows(&state.rows[0].residual, 2, A_.rows);
  const Eigen::ArrayXd squares = rows.row(0).square(), variances = rows.row(1);
  Eigen::ArrayXd weights;
  for (int step = 0; step < kSteps; ++step) {
    weights = state.noise / (state.noise + variances);
    run.noise = state.noise / weights.mean();
    state.noise = (squares * weights.square()).sum() / weights.sum();
    state.noise = std::max({state.noise, given, state.least_noise});
  }
}

}  // namespace pycsamp
