#include "denoisers/tweedie.hpp"

#include <algorithm>
#include <cmath>

#include "density/diffusion.hpp"
#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

void TweedieDenoiser::denoise(const PseudoData& data, Estimate& estimate) const {
  const Index n = data.size();
  for (Vector* field : {&estimate.mean, &estimate.slope, &estimate.variance}) field->resize(n);
  // An entry that a zero column left unmeasured takes no part, and is estimated as zero.
  const double unmeasured = data.unmeasured_noise();
  Vector u;
  for (Index j = 0; j < n; ++j) {
    if (data.noise(j) <= unmeasured) u.push_back(data.u[j] / std::sqrt(data.noise(j)));
  }
  Vector correction(u.size()), slope(u.size());
  const Samples samples(u);
  correct(samples, correction, slope);
  // A posterior mean lies within the data, however rough the estimated density is.
  edit(correction) =
      view(correction).max(samples.range.low - view(u)).min(samples.range.high - view(u));
  double power = 0;
  for (Index j = 0, k = 0; j < n; ++j) {
    if (data.noise(j) > unmeasured) continue;
    estimate.mean[j] = data.u[j] + std::sqrt(data.noise(j)) * correction[k];
    estimate.slope[j] = slope[k++];
    // An estimated density has ripples, where the true one would never give a negative slope.
    estimate.variance[j] = data.noise(j) * std::abs(estimate.slope[j]);
    power += estimate.mean[j] * estimate.mean[j] + estimate.variance[j];
  }
  for (Index j = 0; j < n; ++j) {
    if (data.noise(j) <= unmeasured) continue;
    estimate.mean[j] = estimate.slope[j] = 0;
    estimate.variance[j] = power / u.size();
  }
}

// With S(u) = sum_j exp(-(u - u_j)^2 / 2h^2):
//   correction = (1 + h^2) S' / (S + 4),
//   slope = 1 + (1 + h^2) [(S'' + 1 / h^2) / (S + 4) - (S' / (S + 4))^2].
// The 1 / h^2 takes out the sample's own kernel, which moves with it; without that AMP diverges.
// The 1 + h^2 counts the kernel as added noise, and the 4 tames lone samples.
void KernelDenoiser::correct(const Samples& u, Output correction, Output slope) const {
  constexpr double kCellsPerBandwidth = 4, kSqrt2Pi = 2.5066282746310002;
  const double h = bandwidth_, cell = h / kCellsPerBandwidth;
  const Binning bins(u, cell, 4 * h);
  // The binning, the interpolation and the differences each smooth by a sixth of a cell squared.
  const Vector smooth = diffuse(bins.mass, kCellsPerBandwidth * kCellsPerBandwidth - 0.5);
  for (Index j = 0; j < u.values.size(); ++j) {
    const double position = bins.position(u.values[j]);
    const auto i = static_cast<Index>(position);
    const auto at = [&](Index offset) {
      const double before = smooth[i + offset], after = smooth[i + offset + 1];
      return kSqrt2Pi * kCellsPerBandwidth * (before + (position - i) * (after - before));
    };
    const double left = at(-1), middle = at(0), right = at(1);
    const double score = (right - left) / (2 * cell) / (middle + 4);
    const double bend = ((right - 2 * middle + left) / (cell * cell) + 1 / (h * h)) / (middle + 4);
    correction[j] = (1 + h * h) * score;
    slope[j] = 1 + (1 + h * h) * (bend - score * score);
  }
}

// The estimate jumps between bins, so its slope is a finite difference that spans jumps.
void HistogramDenoiser::correct(const Samples& u, Output correction, Output slope) const {
  constexpr double kStep = 0.25;
  const ExponentialHistogram histogram(u, options_);
  parallel_ranges(u.values.size(), 2048, [&](Index first, Index count) {
    for (Index j = first; j < first + count; ++j) {
      const auto score = [&](double step) { return histogram.log_derivative(u.values[j], step); };
      correction[j] = score(0);
      slope[j] = 1 + (score(kStep) - score(-kStep)) / (2 * kStep);
    }
  });
}

}  // namespace pycsamp
