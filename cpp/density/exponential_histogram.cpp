// Inside a bin of width h the density is ~ exp(-a u). With r = 2 (mean - centre) / h, the likeliest
// a solves r = 2 / (a h) - coth(a h / 2), and -a = (2 / h) r (3 - r^2) / (1 - r^2) is within 5% of
// it. r is shrunk by N / (N + 2), or a lone sample would be pushed away from its bin's centre.

#include "density/exponential_histogram.hpp"

#include <algorithm>
#include <cmath>

#include "density/diffusion.hpp"

namespace pycsamp {
namespace {

constexpr double kCellsPerBin = 4, kWidest = 2;  // kWidest: of an adaptive bin over a fixed one

Binning cover(const Samples& samples, const HistogramOptions& options) {
  const bool counted = options.bins > 0 && samples.range.width() > 1e-3 * options.bins;
  // A hair wider, so that the largest sample lies inside the last bin.
  double width = counted ? (1 + 1e-9) * samples.range.width() / options.bins : options.width;
  if (!options.any_width) width = std::clamp(width, options.width / 2, 2 * options.width);
  return {samples, width / kCellsPerBin, width * (kWidest + std::ceil(0.25 / width))};
}

}  // namespace

ExponentialHistogram::ExponentialHistogram(const Samples& samples, const HistogramOptions& options)
    : shifts_(options.shifts),
      binning_(cover(samples, options)),
      levels_(binning_.mass.size() + 1) {
  // The thesis balances bias against variance by count * width^2 = constant, so width ~ p^(-1/3).
  // A bin that holds kTypicalCount samples keeps the given width.
  constexpr double kTypicalCount = 100;
  const Vector density = options.adaptive ? diffuse(binning_.mass, 9) : Vector();
  for (Index i = 0; i + 1 < length(levels_); ++i) {
    const double narrowing =
        options.adaptive ? std::cbrt(density[i] * kCellsPerBin / kTypicalCount) : 1;
    levels_[i + 1] = levels_[i] + std::clamp(narrowing, 1 / kWidest, kWidest) / kCellsPerBin;
  }
  bins_.resize(static_cast<Index>(levels_.back() + 3) * shifts_);
  Vector edges(bins_.size() + shifts_);
  for (Index k = 0; k < length(edges); ++k) edges[k] = unwarp(1.0 * k / shifts_ - 1);
  for (Index k = 0; k < length(bins_); ++k) {
    bins_[k] = {(edges[k] + edges[k + shifts_]) / 2, edges[k + shifts_] - edges[k], 0, 0};
  }
  for (const double x : samples.values) {
    const double position = binning_.position(x) + 0.5, level = warp(position);
    for (int shift = 0; shift < shifts_; ++shift) {
      Bin& bin = bins_[bin_of(level, shift)];
      bin.count += 1, bin.offsets += position - bin.centre;
    }
  }
}

double ExponentialHistogram::warp(double position) const {
  const Index i = std::clamp<Index>(static_cast<Index>(position), 0, length(levels_) - 2);
  return levels_[i] + (position - i) * (levels_[i + 1] - levels_[i]);
}

double ExponentialHistogram::unwarp(double level) const {
  const Index i = std::upper_bound(levels_.begin() + 1, levels_.end() - 1, level) - levels_.begin();
  return i - (levels_[i] - level) / (levels_[i] - levels_[i - 1]);
}

// A level lies in `shifts_` consecutive bins, one of each grid.
Index ExponentialHistogram::bin_of(double level, int shift) const {
  return static_cast<Index>(level * shifts_ + 1e-11) + 1 + shift;
}

double ExponentialHistogram::log_derivative(double x, double step) const {
  const double from = binning_.position(x) + 0.5, to = from + step / binning_.cell;
  const Index first_own = bin_of(warp(from), 0), first = bin_of(warp(to), 0);
  double sum = 0;
  for (Index k = first; k < first + shifts_; ++k) {
    const Bin& bin = bins_[k];
    const bool own = first_own <= k && k < first_own + shifts_;
    const double offsets = bin.offsets + (own ? to - from : to - bin.centre);
    const double r = 2 * offsets / (bin.width * (bin.count + !own + 2));
    sum += 2 * r * (3 - r * r) / ((1 - r * r) * bin.width);
  }
  return sum / (shifts_ * binning_.cell);
}

}  // namespace pycsamp
