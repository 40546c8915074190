#include "passing/monitor.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

constexpr double kLeastDamping = 0.3;

}  // namespace

Status Monitor::observe(double noise, const PseudoData& data, const Estimate& estimate) {
  const Index n = data.size();
  previous_.resize(data.u.size());
  previous_step_.resize(data.u.size());

  // Steps are also measured in noise deviations, which is how much they matter to the fit.
  constexpr Index kBlock = 8192;
  const Index blocks = (n + kBlock - 1) / kBlock;
  Eigen::Array<double, 5, Eigen::Dynamic> sums(5, blocks * data.parts);
  parallel_for(
      sums.cols(),
      [&](Index task) {
        const Index j = task % blocks * kBlock, first = task / blocks * n + j,
                    count = std::min(kBlock, n - j);
        const auto mean = view({&estimate.mean[first], count});
        auto previous = edit({&previous_[first], count});
        Eigen::ArrayXf step;
        if (data.even()) {
          step = ((mean - previous) * (1 / std::sqrt(data.c[0]))).cast<float>();
        } else {
          step = ((mean - previous) * view(data.c.subspan(j, count)).rsqrt()).cast<float>();
        }
        Eigen::Map<Eigen::ArrayXf> previous_step(&previous_step_[first], count);
        sums.col(task) << (mean - previous).square().sum(), step.square().sum(),
            (step * previous_step).sum(), mean.square().sum(),
            estimate.variance.empty() ? 0 : view({&estimate.variance[j], count}).sum();
        previous = mean, previous_step = step;
      },
      blocks > 1);
  Eigen::Array<double, 5, 1> total = sums.col(0);
  for (Index task = 1; task < sums.cols(); ++task) total += sums.col(task);
  double change = total[0];
  const double step_energy = total[1], overlap = total[2], size = total[3], uncertainty = total[4];
  // If x is all but zero, its uncertainty is the scale that a change is judged by.
  change = change > 0 ? std::sqrt(change / std::max({size, uncertainty, change})) : change;

  const double taken = damping_;
  const bool first = history_.empty();
  const double before = first ? noise : history_.back().noise;
  // A step that undoes the one before is an oscillation, unless it dies away by itself.
  const double turn = overlap / std::sqrt(step_energy * previous_step_energy_ + 1e-300);
  const bool lasting = noise > 0.9 * before && step_energy > 0.5 * previous_step_energy_;
  if (history_.size() >= 2 && ((turn < -0.4 && lasting) || noise > 1.5 * least_noise_)) {
    damping_ =
        std::max(0.8 * damping_, std::min({kLeastDamping, 0.375 * pace_.damping, most_damping_}));
  } else if (turn > 0.5) {
    damping_ = std::min(1.05 * damping_, most_damping_);
  }
  previous_step_energy_ = step_energy;
  since_progress_ = noise < 0.99 * least_noise_ ? 0 : since_progress_ + 1;
  if (since_progress_ == 0) least_noise_ = noise;
  history_.push_back(
      {noise, change, uncertainty > 0 ? uncertainty / (size + uncertainty) : 0, damping_});
  needs_exact_products_ |= tolerance_ < 1e-4 && change < 1e-3;

  // A prior in other units than y raises the noise once. Only a runaway goes far beyond that.
  const double start = std::max(history_[0].noise, history_[first ? 0 : 1].noise);
  wild_steps_ += noise > 4 * history_[0].noise && change > 0.05;
  if (!std::isfinite(change + size + uncertainty) || !(noise <= 1e3 * start) || wild_steps_ > 20) {
    return Status::diverged;
  }
  // Without the tests on the noise, a noiseless problem would stop at -63 dB.
  const bool still = change <= tolerance_ * taken && std::abs(noise - before) <= 0.02 * before &&
                     step_energy <= 0.01 * taken * taken * pace_.rows * data.parts;
  if (first || !denoiser_.settled()) return Status::running;
  const double share = change * change * size / (taken * taken * uncertainty);
  const bool idle = tolerance_ >= 1e-3 && share < pace_.negligible &&
                    history_.back().error <= pace_.largest_error &&
                    std::abs(noise - before) <= 0.03 * before;
  if (still || idle) return Status::converged;
  // A small problem may have no stable fixed point. It then circles well inside its error bars.
  const bool rough = denoiser_.rough() || pace_.restless;
  const bool inside = noise < 1.3 * least_noise_ && (share < 0.02 || rough);
  // Without error bars, the sign is a small change that damping has failed to end.
  const bool hovering = estimate.variance.empty() && taken < most_damping_ && change < 5e-3 * taken;
  const bool circling =
      tolerance_ >= 1e-4 && since_progress_ >= (rough ? 20 : 40) && (inside || hovering);
  return circling ? Status::circling : Status::running;
}

}  // namespace pycsamp
