#include "passing/monitor.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

Status Monitor::observe(double noise, const PseudoData& data, const Estimate& estimate) {
  const Iteration now = measure(noise, data, estimate);
  adapt_damping(now);
  record(now);
  if (has_diverged(now)) return Status::diverged;
  if (history_.size() == 1 || !denoiser_.settled()) return Status::running;
  if (has_converged(now, data.parts)) return Status::converged;
  return is_circling(now, !estimate.variance.empty()) ? Status::circling : Status::running;
}

Monitor::Iteration Monitor::measure(double noise, const PseudoData& data,
                                    const Estimate& estimate) {
  const Index n = data.size();
  previous_.resize(data.u.size());
  previous_step_.resize(data.u.size());

  constexpr Index kBlock = 8192;  // Entries in one task.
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
  const double moved = total[0], step_energy = total[1], overlap = total[2], energy = total[3],
               uncertainty = total[4];
  // If x is all but zero, its uncertainty is the scale that a change is judged by.
  const double change =
      moved > 0 ? std::sqrt(moved / std::max({energy, uncertainty, moved})) : moved;
  const double previous_noise = history_.empty() ? noise : history_.back().noise;
  return {noise, previous_noise, damping_, change, energy, uncertainty, step_energy, overlap};
}

void Monitor::adapt_damping(const Iteration& now) {
  // Cosines between two steps: one that partly undoes the other, and one that carries it on.
  constexpr double kReversal = -0.4, kSameDirection = 0.5;
  // An oscillation whose noise or steps shrink faster than this dies away by itself.
  constexpr double kLastingNoise = 0.9, kLastingStep = 0.5;
  // Noise this far above its lowest is a setback, and not scatter.
  constexpr double kSetback = 1.5;
  // Steps shorten fast and lengthen slowly, so that the damping does not oscillate itself.
  constexpr double kShorten = 0.8, kLengthen = 1.05;
  // Shorter steps would stall a run. A linear step that starts out short gets room below that.
  constexpr double kLeastDamping = 0.3, kLeastShareOfMost = 0.375;

  const double cosine = now.overlap / std::sqrt(now.step_energy * previous_step_energy_ + 1e-300);
  const bool oscillates = cosine < kReversal && now.noise > kLastingNoise * now.previous_noise &&
                          now.step_energy > kLastingStep * previous_step_energy_;
  if (history_.size() >= 2 && (oscillates || now.noise > kSetback * least_noise_)) {
    const double least =
        std::min({kLeastDamping, kLeastShareOfMost * settings_.most_damping, most_damping_});
    damping_ = std::max(kShorten * damping_, least);
  } else if (cosine > kSameDirection) {
    damping_ = std::min(kLengthen * damping_, most_damping_);
  }
}

void Monitor::record(const Iteration& now) {
  // The noise must fall by 1% to count as progress, or scatter would keep a run alive.
  constexpr double kProgress = 0.99;
  // A rounded matrix is good to about 1e-3, so a tolerance well below that needs the true one.
  constexpr double kTightTolerance = 1e-4, kChangeNearRounding = 1e-3;
  // A wild step is a large one, at a noise well above that of the estimate x = 0.
  constexpr double kWildNoise = 4, kWildChange = 0.05;

  previous_step_energy_ = now.step_energy;
  since_progress_ = now.noise < kProgress * least_noise_ ? 0 : since_progress_ + 1;
  if (since_progress_ == 0) least_noise_ = now.noise;
  const double error = now.uncertainty > 0 ? now.uncertainty / (now.energy + now.uncertainty) : 0;
  history_.push_back({now.noise, now.change, error, damping_});
  needs_exact_products_ |= tolerance_ < kTightTolerance && now.change < kChangeNearRounding;
  wild_steps_ += now.noise > kWildNoise * history_[0].noise && now.change > kWildChange;
}

bool Monitor::has_diverged(const Iteration& now) const {
  // A prior in other units than y raises the noise once. Only a runaway goes far beyond that.
  constexpr double kRunaway = 1e3;
  // The damping reaches its limit in far fewer, so it has had its chance.
  constexpr int kMostWildSteps = 20;

  const double start = std::max(history_[0].noise, history_[history_.size() > 1 ? 1 : 0].noise);
  return !std::isfinite(now.change + now.energy + now.uncertainty) ||
         !(now.noise <= kRunaway * start) || wild_steps_ > kMostWildSteps;
}

bool Monitor::has_converged(const Iteration& now, int parts) const {
  // The noise must be steady too, and the step a small share of it. By the tolerance alone, a
  // noiseless problem would stop at -63 dB.
  constexpr double kSteadyNoise = 0.02, kStepBelowNoise = 0.01;
  // An early stop is looser, and is not for a caller who asks for more than the default tolerance.
  constexpr double kDefaultTolerance = 1e-3;

  const double drift = std::abs(now.noise - now.previous_noise);
  const bool at_rest =
      now.change <= tolerance_ * now.damping && drift <= kSteadyNoise * now.previous_noise &&
      now.step_energy <= kStepBelowNoise * now.damping * now.damping * settings_.rows * parts;
  const bool stops_early = tolerance_ >= kDefaultTolerance &&
                           now.share_of_uncertainty() < settings_.early_stop_share &&
                           history_.back().error <= settings_.early_stop_error &&
                           drift <= settings_.early_stop_drift * now.previous_noise;
  return at_rest || stops_early;
}

// A small problem may have no stable fixed point. It then circles well inside its error bars.
bool Monitor::is_circling(const Iteration& now, bool has_error_bars) const {
  // Circling stays within about 1 dB of the lowest noise, in steps far below the error bars.
  constexpr double kNearLeastNoise = 1.3, kInsideErrorBars = 0.02;
  // Without error bars, the sign is a change this small that damping has failed to end.
  constexpr double kSmallChange = 5e-3;
  // Iterations without progress. A run that is not expected to come to rest gets fewer.
  constexpr int kPatience = 40;
  // A caller who asks for less than this wants a true fixed point, however long it takes.
  constexpr double kLeastTolerance = 1e-4;

  const bool may_keep_moving = denoiser_.discontinuous() || settings_.may_keep_moving;
  const bool inside_error_bars = now.noise < kNearLeastNoise * least_noise_ &&
                                 (now.share_of_uncertainty() < kInsideErrorBars || may_keep_moving);
  const bool resists_damping =
      !has_error_bars && now.damping < most_damping_ && now.change < kSmallChange * now.damping;
  return tolerance_ >= kLeastTolerance &&
         since_progress_ >= (may_keep_moving ? denoiser_.patience() : kPatience) &&
         (inside_error_bars || resists_damping);
}

}  // namespace pycsamp
