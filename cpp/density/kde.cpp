#include "density/kde.hpp"

#include <algorithm>
#include <cmath>

#include "density/bandwidth.hpp"
#include "density/diffusion.hpp"
#include "runtime/eigen.hpp"

namespace pycsamp {
namespace {

constexpr double kReach = 6.5;  // In bandwidths.

// Kernels vanish a few bandwidths from their samples, but a heavy tail does not: on average, the
// gap between two neighbours holds the mass of one sample. So the samples beside a long gap spread
// a share of their mass evenly over it.
constexpr double kLongGap = 6;  // In bandwidths. Halfway, a kernel is at 1% of its peak.
// From each side. Less than half, so that a lone sample still shows.
constexpr double kBridgingShare = 0.4;
// Where the caller chose the kernel, the share only stands in for tails that have underflowed.
constexpr double kTokenShare = 1e-12;

// Mass that lies evenly between two occupied cells.
struct Bridge {
  Index from, to;
  double mass;
};

// Takes the bridges out of `mass`. `bandwidth` is in cells.
std::vector<Bridge> bridge_gaps(const Binning& bins, double bandwidth, double samples, double share,
                                Vector& mass) {
  const double one_sample = view(bins.mass).sum() / samples;
  // Binning has spread the sample at an edge over several cells.
  const auto take = [&](Index first, Index last) {
    first = std::max<Index>(first, 0), last = std::min(last, length(mass) - 1);
    const auto edge = view(bins.mass).segment(first, last - first + 1);
    const double fraction = share * std::min(1.0, one_sample / edge.sum());
    edit(mass).segment(first, edge.size()) -= fraction * edge;
    return fraction * edge.sum();
  };
  const auto depth = static_cast<Index>(std::min<double>(bandwidth, length(mass)));
  std::vector<Bridge> bridges;
  Index previous = -1;
  for (Index i = 0; i < length(mass); ++i) {
    if (!(bins.mass[i] > 0)) continue;
    if (previous >= 0 && i - previous > kLongGap * bandwidth) {
      const double from_below = take(previous - depth, previous);
      bridges.push_back({previous, i, from_below + take(i, i + depth)});
    }
    previous = i;
  }
  return bridges;
}

// Adds the bridges to the table of the kernels. `total` is the mass of all the samples.
void add_bridges(const std::vector<Bridge>& bridges, double total, Density& density) {
  const Vector& grid = density.grid;
  Index next = 0;
  double below = 0;
  for (const auto& [from, to, mass] : bridges) {
    for (; next <= from; ++next) density.cumulative[next] += below;
    // The table is linear between its points, so a bridge ramps up over one cell at each end.
    const double start = (grid[from] + grid[from + 1]) / 2, end = (grid[to - 1] + grid[to]) / 2;
    // Far from zero, the doubles may be too coarse to tell the two ends apart.
    const double height = end > start ? mass / total / (end - start) : 0;
    for (; next < to; ++next) {
      density.values[next] += height;
      density.cumulative[next] += below + height * (grid[next] - start);
    }
    below += mass / total;
  }
  for (; next < length(grid); ++next) density.cumulative[next] += below;
}

// Many samples are replaced by the cells in which their bandwidth was found.
bool use_cells_as_samples(const Samples& samples, Bandwidths& chosen) {
  if (samples.values.size() < 8 * length(chosen.mass) || chosen.density < 4 * chosen.cell) {
    return false;
  }
  Index kept = 0;
  for (Index i = 0; i < length(chosen.mass); ++i) {
    chosen.centres[kept] = chosen.centres[i], chosen.mass[kept] = chosen.mass[i];
    kept += chosen.mass[i] > 0;
  }
  chosen.centres.resize(kept), chosen.mass.resize(kept);
  return true;
}

double cell_for(double bandwidth, Interval range, Interval bounds) {
  const double cell = bandwidth / (range.width() < 100 * bandwidth ? 16 : 8);
  if (!std::isfinite(bounds.width())) return cell;
  return bounds.width() / std::max(std::ceil(bounds.width() / cell), 64.0);
}

// The kernels end at zero in each stretch of cells, or else at a bound. Only bridges span the gaps.
Density tabulate(const Binning& bins, Vector mass, const std::vector<Bridge>& bridges,
                 Interval bounds, double bandwidth) {
  const Index last = length(mass) - 1;
  for (const auto& stretch : bins.stretches) {
    const Index end = stretch.first + stretch.count - 1;
    if (stretch.first > 0 || !bins.at_low_bound) mass[stretch.first] = 0;
    if (end < last || !bins.at_high_bound) mass[end] = 0;
  }
  const double total = view(bins.mass).sum();
  double in_kernels = 1;
  for (const Bridge& bridge : bridges) in_kernels -= bridge.mass / total;
  edit(mass) *= in_kernels / view(mass).sum();
  Density density{bins.centres(), mass, mass, bandwidth};
  edit(density.values) /= bins.cell;
  double below = 0;
  for (Index i = 0; i <= last; below += mass[i++]) density.cumulative[i] = below + mass[i] / 2;
  add_bridges(bridges, total, density);
  if (bins.at_low_bound) {
    density.grid.insert(density.grid.begin(), bounds.low);
    density.values.insert(density.values.begin(), mass[0] / bins.cell);
    density.cumulative.insert(density.cumulative.begin(), 0);
  }
  if (bins.at_high_bound) {
    density.grid.push_back(bounds.high);
    density.values.push_back(mass[last] / bins.cell);
    density.cumulative.push_back(1);
  }
  return density;
}

}  // namespace

Density estimate_density(const Samples& samples, const KdeOptions& options) {
  const bool given = options.bandwidth > 0;
  Bandwidths chosen = given ? Bandwidths{options.bandwidth, 0, 0, {}, {}, 0}
                            : select_bandwidth(samples, options.bounds);
  const bool rebinned = !given && use_cells_as_samples(samples, chosen);
  const double cell = cell_for(chosen.density, samples.range, options.bounds);
  const Binning bins(rebinned ? Samples(chosen.centres, chosen.mass) : samples, cell,
                     kReach * chosen.density, options.bounds);

  Vector mass = bins.mass;
  const auto bridges =
      bridge_gaps(bins, chosen.density / cell, given ? samples.values.size() : chosen.samples,
                  options.adaptive && !given ? kBridgingShare : kTokenShare, mass);

  // In cells. Each linear binning has already spread the samples by a sixth of its cell squared.
  const double spread = (1 + rebinned * std::pow(chosen.cell / cell, 2)) / 6;
  double time = std::pow(chosen.density / cell, 2);
  Vector estimate = diffuse(mass, time - spread);
  if (options.adaptive) {
    const AdaptiveDiffusion diffusion(mass, estimate, options.alpha);
    if (!given) {
      // t* = (E[1 / sigma] / (8 N sqrt(pi) |L f|^2))^(2/5), for a density of mass 1.
      const Vector smooth = diffusion.evolve(std::pow(chosen.curvature / cell, 2));
      const double rate = diffusion.squared_norm_of_rate(smooth) / std::pow(view(smooth).sum(), 2);
      const double best = std::pow(8 * chosen.samples * 1.772453850905516 * rate, -0.4);
      time = std::clamp(best, time, 1e4 * time);
    }
    estimate = diffusion.evolve(time);
  }
  return tabulate(bins, std::move(estimate), bridges, options.bounds,
                  given ? options.bandwidth : std::sqrt(time) * cell);
}

}  // namespace pycsamp
