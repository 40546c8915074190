#include "passing/loop.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// The estimate made at the lowest noise so far. It is copied only when the noise turns upwards.
struct BestIterate {
  double noise = 1e300, noise_variance = 0;
  bool is_latest = false;
  Estimate estimate;

  void before_denoising(const Run& run) {
    // Within this factor the later estimate is preferred, as its denoiser has learned more.
    constexpr double kAsGood = 1.02;
    if (run.noise <= kAsGood * noise) {
      noise = std::min(noise, run.noise);
      is_latest = true;
    } else if (is_latest) {
      estimate = run.estimate;
      noise_variance = run.noise_variance;
      is_latest = false;
    }
  }

  void restore(Run& run) {
    if (is_latest) return;
    run.estimate = std::move(estimate);
    run.noise = noise;
    run.noise_variance = noise_variance;
  }
};

void denoise(Run& run, const LinearStep& step, BestIterate& best) {
  if (!std::isfinite(run.noise + view(run.u).sum())) {
    run.status = Status::diverged;
    return;
  }
  const PseudoData data = run.data();
  best.before_denoising(run);
  run.denoiser->learn(data);
  run.denoiser->denoise(data, run.estimate);
  run.noise_variance = step.noise_variance(run);
  run.status = run.monitor.observe(run.noise, data, run.estimate);
}

// Coupled runs all diverge if one does, and otherwise all go on while one does.
void end_together(std::vector<Run>& runs) {
  for (const Status status : {Status::diverged, Status::running}) {
    if (std::none_of(runs.begin(), runs.end(),
                     [&](const Run& run) { return run.status == status; }))
      continue;
    for (Run& run : runs) run.status = status;
    return;
  }
}

// Iterates `wave`, which is some or all of `runs`, to the end. If `share` is set, the denoisers
// may run on the pool.
void finish(LinearStep& step, std::vector<Run>& runs, Span<Run> wave, const Options& options,
            bool share) {
  std::vector<BestIterate> best(wave.size());
  std::vector<Run*> active;
  for (Run& run : wave) active.push_back(&run);
  for (Index iteration = 0; iteration < options.max_iterations && !active.empty(); ++iteration) {
    check_interrupt();
    step.advance(active);
    if (options.couple) {
      std::vector<PseudoData> data;
      for (const Run& run : runs) data.push_back(run.data());
      options.couple(data);
    }
    const auto denoise_one = [&](Index k) {
      denoise(*active[k], step, best[active[k] - wave.data()]);
    };
    parallel_for(length(active), denoise_one, share);
    if (options.couple) end_together(runs);
    const auto ended = [](const Run* run) { return run->status != Status::running; };
    active.erase(std::remove_if(active.begin(), active.end(), ended), active.end());
    if (options.callback && options.callback(runs)) {
      for (Run* run : active) run->status = Status::stopped;
      active.clear();
    }
  }
  for (Run* run : active) run->status = Status::out_of_iterations;
  for (Run& run : wave) {
    const bool unsettled =
        run.status == Status::circling || run.status == Status::out_of_iterations;
    if (unsettled && !options.couple) best[&run - wave.data()].restore(run);
    if (run.status != Status::diverged) run.denoiser->add_own_doubt(run.data(), run.estimate);
    run.u = Vector(), run.estimate.slope = Vector();
    run.monitor.release();
    step.release(run);
  }
}

}  // namespace

double noise_floor(Input y) {
  constexpr double kMinus200Db = 1e-20;
  return std::max(kMinus200Db * energy(y) / y.size(), kTinyVariance);
}

double anisotropy(Input z, int parts, const Operator& A) {
  if (parts == 1 || A.parts == 2) return 1;
  const auto real = view(z.subspan(0, A.rows)), imag = view(z.subspan(A.rows, A.rows));
  const double excess =
      std::hypot((real.square() - imag.square()).sum(), 2 * (real * imag).sum()) / energy(z);
  // Circular noise shows an excess of about 1 / sqrt(m) by chance.
  constexpr double kBeyondChance = 4;
  return excess > kBeyondChance / std::sqrt(A.rows) ? 1 + excess : 1;
}

std::vector<Run> iterate(LinearStep& step, const std::vector<Denoiser*>& denoisers,
                         const Options& options) {
  std::vector<Run> runs;
  for (Denoiser* denoiser : denoisers) {
    runs.push_back({length(runs), denoiser,
                    Monitor(options.tolerance, *denoiser, step.monitor_settings()),
                    step.shape.parts});
  }
  const bool share = all_run_on_any_thread(denoisers);
  // Unless the runs must keep in step, each thread sees a few through to the end. Their vectors
  // then stay in its cache.
  constexpr Index kWave = 12, kLeastWaves = 4;
  const bool in_waves = length(runs) >= kLeastWaves * kWave && !options.callback &&
                        !options.couple && step.runs_on_any_thread() && share;
  parallel_ranges(length(runs), in_waves ? kWave : length(runs), [&](Index first, Index count) {
    finish(step, runs, {&runs[first], count}, options, share);
  });
  return runs;
}

Estimate denoise_alone(Denoiser& denoiser, const PseudoData& data) {
  constexpr int kMostRounds = 100;  // Only a guard against a learner that never settles.
  int rounds = 0;
  do {
    denoiser.learn(data);
  } while (!denoiser.settled() && ++rounds < kMostRounds);
  Estimate estimate;
  denoiser.denoise(data, estimate);
  return estimate;
}

}  // namespace pycsamp
