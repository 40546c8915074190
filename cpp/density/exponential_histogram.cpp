// Inside a bin of width h the density is ~ exp(-a u). With r = 2 (mean - centre) / h, the likeliest
// a solves r = 2 / (a h) - coth(a h / 2), and -a = (2 / h) r (3 - r^2) / (1 - r^2) is within 5% of
// it. r is shrunk by N / (N + 2), or a lone sample would be pushed away from its bin's centre.

#include "density/exponential_histogram.hpp"

#include <algorithm>
#include <cmath>

#include "density/diffusion.hpp"
#include "runtime/lanes.hpp"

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
      levels_(binning_.mass.size() + 1),
      window_(3 * shifts_ + Doubles::size) {
  edit(window_).segment(shifts_, shifts_) = 1;
  // The thesis balances bias against variance by count * width^2 = constant, so width ~ p^(-1/3).
  // A bin that holds kTypicalCount samples keeps the given width.
  constexpr double kTypicalCount = 100;
  const Vector density = options.adaptive ? diffuse(binning_.mass, 9) : Vector();
  for (Index i = 0; i + 1 < length(levels_); ++i) {
    const double narrowing =
        options.adaptive ? std::cbrt(density[i] * kCellsPerBin / kTypicalCount) : 1;
    levels_[i + 1] = levels_[i] + std::clamp(narrowing, 1 / kWidest, kWidest) / kCellsPerBin;
  }
  const Index bins = static_cast<Index>(levels_.back() + 3) * shifts_;
  Vector edges(bins + shifts_);
  for (Index k = 0, i = 1; k < length(edges); ++k) {
    const double level = 1.0 * k / shifts_ - 1;
    while (i + 1 < length(levels_) && levels_[i] <= level) ++i;
    edges[k] = i - (levels_[i] - level) / (levels_[i] - levels_[i - 1]);
  }
  Vector counts(bins), positions(bins);
  for (const double x : samples.values) {
    const double position = binning_.position(x) + 0.5;
    const Index k = first_bin(warp(position));
    counts[k] += 1, positions[k] += position - edges[k];
  }
  centres_ = widths_ = counts_ = offsets_ = Vector(bins);
  edit(centres_) = (view(edges).head(bins) + view(edges).tail(bins)) / 2;
  edit(widths_) = view(edges).tail(bins) - view(edges).head(bins);
  for (int shift = 0; shift < shifts_; ++shift) {
    const Index size = bins - shift;
    edit(counts_).tail(size) += view(counts).head(size);
    edit(offsets_).tail(size) +=
        view(positions).head(size) +
        view(counts).head(size) * (view(edges).head(size) - view(centres_).tail(size));
  }
}

double ExponentialHistogram::warp(double position) const {
  const Index i = std::clamp<Index>(static_cast<Index>(position), 0, length(levels_) - 2);
  return levels_[i] + (position - i) * (levels_[i + 1] - levels_[i]);
}

// A level lies in `shifts_` consecutive bins, one of each grid.
Index ExponentialHistogram::first_bin(double level) const {
  return static_cast<Index>(level * shifts_ + 1e-11) + 1;
}

double ExponentialHistogram::log_derivative(double x, double step) const {
  const double from = binning_.position(x) + 0.5, to = from + step / binning_.cell;
  const Index first = first_bin(warp(to));
  const Index lag = std::clamp<Index>(first - first_bin(warp(from)), -shifts_, shifts_);
  Doubles sum = 0.0;
  for (Index k = 0; k < shifts_; k += Doubles::size) {
    const auto load = [&](const Vector& values) {
      return Doubles::load(&values[first + k], shifts_ - k);
    };
    // Whether the bin held the sample before its move.
    const Doubles own = Doubles::load(&window_[shifts_ + k + lag]), width = load(widths_);
    const Doubles offset =
        2.0 * (load(offsets_) + (to - from) + (1.0 - own) * (from - load(centres_)));
    // r = offset / reach
    const Doubles reach = width * (load(counts_) + 3.0 - own),
                  room = reach * reach - offset * offset;
    sum.add_product(offset * (room + 2.0 * reach * reach) / (room * reach * width),
                    Doubles::load(&window_[shifts_ + k]));
  }
  return 2 * sum.sum() / (shifts_ * binning_.cell);
}

}  // namespace pycsamp
