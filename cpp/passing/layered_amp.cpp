#include "passing/layered_amp.hpp"

#include <algorithm>
#include <cmath>

#include "operators/twins.hpp"
#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

Vector rows_of_each(Input y, Index signals, Index first, Index rows) {
  Vector some(signals * rows);
  for (Index k = 0; k < signals; ++k) {
    std::copy_n(&y[k * (y.size() / signals) + first], rows, &some[k * rows]);
  }
  return some;
}

Vector scaled(Input values, double factor) {
  Vector product(values.size());
  edit(product) = factor * view(values);
  return product;
}

}  // namespace

LayeredAmpStep::Layer::Layer(const DenseOperator& whole, Index first, Index rows,
                             Input whole_energy, Input whole_y, Index signals)
    : first(first),
      share(1.0 * rows / whole.rows),
      A(whole, first, rows),
      y(rows_of_each(whole_y, signals, first, rows)),
      column_energy(scaled(whole_energy, share)),
      residuals(A, column_energy, y, signals, whole.rows) {}

LayeredAmpStep::LayeredAmpStep(const DenseOperator& A, Index layers, Input column_energy, Input y,
                               Index signals, Input noise_variances)
    : LinearStep(batch_shape(A, y, signals)),
      likeness(signals),
      rows_(A.rows),
      entries_(A.entries()),
      noise_variances_(noise_variances),
      norms_(A.cols, column_energy),
      plain_(A, column_energy, y, signals, noise_variances),
      states_(signals) {
  const Index height = round_up(ceil_div(A.rows, layers), MatrixView::kRowGroup);
  for (Index first = 0; first < A.rows; first += height) {
    layers_.push_back(std::make_unique<Layer>(A, first, std::min(height, A.rows - first),
                                              column_energy, y, signals));
  }
}

bool LayeredAmpStep::stays_layered(const Run& run) {
  // Slow runs are left to plain AMP, whose course shows what is wrong with A.
  constexpr Index kMostPasses = 20;
  std::vector<Message>& messages = states_[run.index].messages;
  if (run.iterations() == 0) messages.resize(layers_.size());
  if (run.iterations() >= kMostPasses || run.monitor.damping() < 1 ||
      run.monitor.needs_exact_products()) {
    messages.clear();
  }
  return !messages.empty();
}

void LayeredAmpStep::advance(const std::vector<Run*>& runs) {
  std::vector<Run*> layered, plain;
  for (Run* run : runs) (stays_layered(*run) ? layered : plain).push_back(run);
  if (!plain.empty()) plain_.advance(plain);
  if (layered.empty()) return;
  for (Index layer = 0; layer < length(layers_); ++layer) visit(layer, layered);
}

// In the first pass x is 0 throughout, since the denoiser has learned nothing yet.
void LayeredAmpStep::visit(Index index, const std::vector<Run*>& runs) {
  Layer& layer = *layers_[index];
  const bool opening = runs[0]->iterations() == 0, last = index + 1 == length(layers_);
  std::vector<Residuals::Update> updates;
  for (Run* run : runs) {
    State& state = states_[run->index];
    Message& message = state.messages[index];
    if (opening) {
      const AmpStep::State& start = plain_.states[run->index];
      message = {Vector(layer.A.rows), Vector(shape.entries),
                 1 / std::max(energy(start.z) / rows_, start.least_noise)};
      updates.push_back({run->index, {}, message.z, message.h, 0, 1, 0});
      continue;
    }
    const double b = view(run->estimate.slope).sum() / rows_;
    updates.push_back({run->index, run->estimate.mean, message.z, message.h,
                       b * message.weight / state.weight, 1, run->noise});
    message.weight = 1 / run->noise;
    if (noise_variances_.empty()) continue;
    message.predicted = noise_variances_[run->index] + std::min(b, 1 - 1.0 / rows_) * run->noise;
  }
  layer.residuals.update(updates, false);

  parallel_for(length(runs), [&](Index k) {
    Run& run = *runs[k];
    Message& message = states_[run.index].messages[index];
    Vector& x = plain_.states[run.index].x;
    message.measured = energy(message.z) / layer.A.rows;
    // h is kept over s_k. In the first pass, x is still 0.
    norms_.step_from(opening ? x : run.estimate.mean, 1 / layer.share, message.h);
    if (opening) {
      message.predicted = message.measured;
      if (!last) return;
    } else {
      if (index == 0) edit(x) = 0;
      edit(x) += layer.share * message.weight * view(run.estimate.mean);
    }
    form_pseudo_data(run);
    if (last) return mirror_in_plain_state(run);
    if (std::isfinite(run.noise)) run.denoiser->denoise(run.data(), run.estimate);
  });
}

void LayeredAmpStep::form_pseudo_data(Run& run) {
  State& state = states_[run.index];
  state.weight = 0;
  for (Index k = 0; k < length(layers_); ++k) {
    state.weight += layers_[k]->share * state.messages[k].weight;
  }
  double measured = 0, predicted = 0;
  run.u.assign(shape.entries, 0.0), run.bears_rounding = true;
  for (Index k = 0; k < length(layers_); ++k) {
    const Message& message = state.messages[k];
    const double weight = message.weight / state.weight, part = layers_[k]->share * weight;
    edit(run.u) += part * view(message.h);
    measured += part * weight * message.measured, predicted += part * weight * message.predicted;
  }
  const double noise =
      noise_variances_.empty() ? measured : believed_noise(predicted, measured, true);
  run.noise = std::max(noise, plain_.states[run.index].least_noise);
  norms_.spread_noise(run.noise, run.c);
}

void LayeredAmpStep::release(const Run& run) {
  states_[run.index] = {};
  std::vector<Index> support;
  for (Index j = 0; j < length(run.estimate.nonzero); ++j) {
    if (run.estimate.nonzero[j] > 0.5) support.push_back(j);
  }
  // As many as there are rows bound the cost, and no fit rests on more.
  const auto larger = [&](Index i, Index j) {
    return std::abs(run.estimate.mean[i]) > std::abs(run.estimate.mean[j]);
  };
  if (length(support) > rows_ && run.status != Status::diverged) {
    std::nth_element(support.begin(), support.begin() + rows_, support.end(), larger);
    support.resize(rows_);
  }
  likeness[run.index] = greatest_likeness(entries_, support);
}

// The weighted x and z that give the same u in plain AMP.
void LayeredAmpStep::mirror_in_plain_state(const Run& run) {
  const State& state = states_[run.index];
  AmpStep::State& plain = plain_.states[run.index];
  edit(plain.x) *= 1 / state.weight;
  for (Index k = 0; k < length(layers_); ++k) {
    const Message& message = state.messages[k];
    edit({&plain.z[layers_[k]->first], length(message.z)}) =
        message.weight / state.weight * view(message.z);
  }
}

}  // namespace pycsamp
