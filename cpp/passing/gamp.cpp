#include "passing/gamp.hpp"

#include <algorithm>
#include <cmath>

#include "operators/column_norms.hpp"
#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// Floors that keep the variances positive and finite where A has zeros.
constexpr double kLeastRowVariance = 1e-6;       // Of the mean row's, for a row of zeros.
constexpr double kLeastVarianceOfPower = 1e-20;  // Of the power of z: noiseless runs end there.
constexpr double kLeastColumnPrecision = 1e-3;   // Of what the mean curvature would give it.
// sum(s^2) / sum(t) may raise c much, for a wrong channel, but lower it little: that is chance.
constexpr double kLeastExcess = 0.5, kMostExcess = 100;

void blend(Vector& old, Input fresh, double step) { edit(old) += step * (view(fresh) - view(old)); }

// The first estimate is taken whole: there is nothing yet to blend it with.
double step_of(const Run& run) { return run.iterations() <= 1 ? 1 : run.monitor.damping(); }

}  // namespace

GampStep::GampStep(const Operator& A, const Operator* squared, Input column_energy,
                   ChannelSetup setup)
    : LinearStep({length(setup.channels), A.cols, setup.parts}),
      A_(A),
      squared_(squared),
      column_energy_(A.cols),
      setup_(std::move(setup)),
      zeros_(setup_.channels.size() * setup_.parts * A.rows),
      products_(A, column_energy, zeros_, length(setup_.channels)) {
  edit(column_energy_) = view(column_energy).replicate(A.cols / column_energy.size(), 1);
  const Vector measurements(setup_.parts * A.rows);
  states_.assign(setup_.channels.size(), {Vector(setup_.parts * A.cols), Vector(A.cols),
                                          measurements, measurements, measurements, measurements});
}

// Turns state.p from -A x into p, and sets v.
void GampStep::predict(const Run& run) {
  State& state = states_[run.index];
  const double power = setup_.channels[run.index]->power() + kTinyVariance;
  Vector variance(A_.cols), rows(A_.rows);
  if (run.iterations() == 0) {
    edit(variance) = power * A_.rows / view(column_energy_).sum();
  } else {
    edit(variance) = (view(state.tau) * view(run.estimate.slope)).max(0);
    blend(state.x, run.estimate.mean, step_of(run));
  }
  edit(rows) = (view(variance) * view(column_energy_)).sum() / A_.rows;
  if (squared_ != nullptr) {
    const double floor = kLeastRowVariance * rows[0];
    edit(rows) = 0;
    squared_->sweep({{variance.data(), rows.data(), nullptr}}, false);
    edit(rows) = (-view(rows)).max(floor);
  }
  const double least = std::max(kLeastVarianceOfPower * power, kTinyVariance);
  const auto v = view(rows).max(least).replicate(setup_.parts, 1);
  edit(state.v) += step_of(run) * (v - view(state.v));
  edit(state.p) = -view(state.p) - view(state.v) * view(state.s);

  if (!setup_.scale_free) return;
  const double scale = 1 / std::sqrt(view(state.p).square().mean() + view(state.v).mean());
  edit(state.x) *= scale, edit(state.p) *= scale, edit(state.s) /= scale;
  edit(state.v) *= scale * scale, edit(state.t) /= scale * scale;
}

void GampStep::consult_channel(Run& run) {
  State& state = states_[run.index];
  Channel& channel = *setup_.channels[run.index];
  predict(run);
  Vector s(state.p.size()), t(s.size());
  channel.learn(state.p, state.v);
  channel.score(state.p, state.v, s, t);
  const double least = std::max(kLeastCurvatureOfSlope * view(s).square().mean(),
                                kLeastCurvatureOfPrecision / view(state.v).mean());
  if (view(t).mean() < least) edit(t) = least;
  const double excess = std::clamp(energy(s) / view(t).sum(), kLeastExcess, kMostExcess) *
                        anisotropy(s, setup_.parts, A_);
  state.excess += step_of(run) * (excess - state.excess);
  blend(state.s, s, step_of(run)), blend(state.t, t, step_of(run));

  const double typical = view(state.t).mean();
  Vector precision(A_.cols), rows(A_.rows);
  edit(precision) = typical * view(column_energy_);
  if (squared_ != nullptr) {
    edit(rows) = view(state.t).reshaped(A_.rows, setup_.parts).rowwise().mean();
    squared_->sweep({{nullptr, rows.data(), precision.data()}}, false);
    edit(precision) = view(precision).max(kLeastColumnPrecision * typical * view(column_energy_));
  }
  edit(state.tau) = view(precision).max(kZeroColumn * view(precision).maxCoeff()).inverse();
  run.noise = state.excess / typical;
  run.c.resize(A_.cols);
  edit(run.c) = state.excess * view(state.tau);
}

void GampStep::advance(const std::vector<Run*>& runs) {
  std::vector<Residuals::Update> updates;
  bool exactly = false;
  for (Run* run : runs) {
    run->u.resize(setup_.parts * A_.cols), run->bears_rounding = true;
    exactly |= run->monitor.needs_exact_products();
    if (run->iterations() == 0) continue;
    updates.push_back(
        {run->index, run->estimate.mean, states_[run->index].p, {}, 0, 1, run->noise});
  }
  if (!updates.empty()) products_.update(updates, exactly);
  const bool share = all_run_on_any_thread(setup_.channels) &&
                     (squared_ == nullptr || squared_->runs_on_any_thread());
  parallel_for(length(runs), [&](Index k) { consult_channel(*runs[k]); }, share);

  Passes passes;
  for (Run* run : runs) A_.add_passes({}, states_[run->index].s, run->u, passes);
  A_.sweep(passes, exactly);
  for (Run* run : runs) {
    const State& state = states_[run->index];
    edit(run->u) = view(state.x) + view(state.tau).replicate(setup_.parts, 1) * view(run->u);
  }
}

}  // namespace pycsamp
