#include "pictures/picture_denoiser.hpp"

#include "pictures/planes.hpp"
#include "pictures/sliding_dct.hpp"
#include "runtime/random.hpp"

namespace pycsamp {
namespace {

// The blocks are told this multiple of the true noise, and pool so much. On photographs that is
// within 0.1 dB of the least error, and keeps the slope near that of a posterior mean.
constexpr double kStrength = 1.75;
constexpr float kPooledInDenoiser = 0.4f;
constexpr float kProbeStep = 0.1f;  // In deviations of the noise.
// Single precision resolves no less noise than this share of the largest square.
constexpr double kLeastResolved = 1e-10;
// Stein's estimate of the error is rough for small pictures, so it may only correct the blocks'
// own by this factor.
constexpr double kMostCorrection = 5;

}  // namespace

void PictureDenoiser::denoise(const PseudoData& data, Estimate& estimate) const {
  const Index n = canvas_.pixels(), colours = canvas_.colours, entries = canvas_.entries();
  const double least = kLeastResolved * view(data.u).square().maxCoeff();
  const double noise = std::max(view(data.c).minCoeff(), least), unit = std::sqrt(noise);
  Planes factors(n, 1), noisy, probe, shrunk, moved, doubt;
  if (!data.even()) {
    const Eigen::Map<const Eigen::ArrayXXd> given(data.c.data(), colours, n);
    Range{0, n}(factors) =
        (given.colwise().mean().transpose() / noise).max(1).min(1e20).cast<float>();
  }
  const auto shrink = [&](Planes& mean, Planes* own_doubt) {
    const float* uneven = data.even() ? nullptr : factors.data();
    Planes small;
    shrink_blocks(canvas_, noisy, {kStrength, false, kPooledInDenoiser, uneven}, small);
    shrink_blocks(canvas_, noisy, {kStrength, true, kPooledInDenoiser, uneven}, mean, own_doubt);
    in_ranges(length(mean), [&](Range r) { r(mean) = 0.5f * (r(mean) + r(small)); });
  };
  canvas_.to_planes(data.u, unit, noisy);
  shrink(shrunk, &doubt);

  // The slope is measured along random signs, the same each time, so that an iteration can settle.
  Vector signs = random_signs(data.u.size(), 0), probed(signs.size());
  for (Index i = 0; !data.even() && i < length(signs); ++i)
    signs[i] *= std::sqrt(factors[i % entries / colours]);
  canvas_.to_planes(signs, 1, probe);
  add_to(noisy, kProbeStep, probe);
  shrink(moved, nullptr);

  estimate.mean.resize(signs.size());
  canvas_.from_planes(shrunk, unit, estimate.mean);
  canvas_.from_planes(moved, unit, probed);
  auto mean = edit(estimate.mean);
  if (nonnegative_) mean = mean.max(0), edit(probed) = view(probed).max(0);
  const double slope = ((view(probed) - mean) / view(signs)).mean() / (kProbeStep * unit);
  const double misfit = ((view(data.u) - mean) / view(signs)).square().mean() / noise;
  const double own = mean_of(doubt.data(), n);
  const double error =
      std::clamp(misfit - 1 + 2 * slope, own / kMostCorrection, own * kMostCorrection);

  estimate.slope.resize(entries), estimate.variance.resize(entries), estimate.nonzero.clear();
  const Eigen::ArrayXd shares = Range{0, n}(doubt).cast<double>() / own;
  for (Index j = 0, pixel = 0; pixel < n; ++pixel) {
    for (Index c = 0; c < colours; ++c, ++j) {
      estimate.slope[j] = slope * shares[pixel];
      estimate.variance[j] = error * shares[pixel] * data.noise(j);
    }
  }
}

}  // namespace pycsamp
