// A missing slope is measured with a probe p of random signs (Ramani, Blu and Unser, 2008):
//   slope_j = p_j (f(u + h p) - f(u))_j / h.
// That is a finite difference if f acts entry by entry, and its sum is unbiased for any other f.

#include "denoisers/function.hpp"

#include <cmath>

#include "runtime/random.hpp"

namespace pycsamp {

void FunctionDenoiser::denoise(const PseudoData& data, Estimate& estimate) const {
  function_(data, estimate);
  if (!estimate.slope.empty()) return;

  // In noise deviations: wide enough to see past the stopping error of an iterative denoiser.
  constexpr double kStep = 0.05;
  const Index n = data.size();
  // The same probe each time, so that the iteration can settle.
  Vector step = random_signs(data.u.size(), 0), moved(data.u.size());
  for (Index i = 0; i < length(step); ++i) {
    step[i] *= kStep * std::sqrt(data.noise(i % n));
    moved[i] = data.u[i] + step[i];
  }
  Estimate probed;
  function_({moved, data.c, data.parts}, probed);
  estimate.slope.assign(n, 0.0);
  for (Index i = 0; i < length(step); ++i) {
    estimate.slope[i % n] += (probed.mean[i] - estimate.mean[i]) / (step[i] * data.parts);
  }
}

Vector FunctionDenoiser::mean(const PseudoData& data) const {
  Estimate estimate;
  function_(data, estimate);
  return std::move(estimate.mean);
}

}  // namespace pycsamp
