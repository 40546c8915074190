#include "density/kde.hpp"

#include <algorithm>
#include <cmath>

#include "density/bandwidth.hpp"
#include "density/diffusion.hpp"
#include "runtime/eigen.hpp"

namespace pycsamp {
namespace {

constexpr double kReach = 6.5;  // In bandwidths.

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

// Each stretch of cells ends at zero, so that no mass lies in the gaps, or else at a bound.
Density tabulate(const Binning& bins, Vector mass, Interval bounds, double bandwidth) {
  const Index last = length(mass) - 1;
  for (const auto& stretch : bins.stretches) {
    const Index end = stretch.first + stretch.count - 1;
    if (stretch.first > 0 || !bins.at_low_bound) mass[stretch.first] = 0;
    if (end < last || !bins.at_high_bound) mass[end] = 0;
  }
  edit(mass) /= view(mass).sum();
  Density density{bins.centres(), mass, mass, bandwidth};
  edit(density.values) /= bins.cell;
  double below = 0;
  for (Index i = 0; i <= last; below += mass[i++]) density.cumulative[i] = below + mass[i] / 2;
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

  // In cells. Each linear binning has already spread the samples by a sixth of its cell squared.
  const double spread = (1 + rebinned * std::pow(chosen.cell / cell, 2)) / 6;
  double time = std::pow(chosen.density / cell, 2);
  Vector estimate = diffuse(bins.mass, time - spread);
  if (options.adaptive) {
    const AdaptiveDiffusion diffusion(bins.mass, estimate, options.alpha);
    if (!given) {
      // t* = (E[1 / sigma] / (8 N sqrt(pi) |L f|^2))^(2/5), for a density of mass 1.
      const Vector smooth = diffusion.evolve(std::pow(chosen.curvature / cell, 2));
      const double rate = diffusion.squared_norm_of_rate(smooth) / std::pow(view(smooth).sum(), 2);
      const double best = std::pow(8 * chosen.samples * 1.772453850905516 * rate, -0.4);
      time = std::clamp(best, time, 1e4 * time);
    }
    estimate = diffusion.evolve(time);
  }
  return tabulate(bins, std::move(estimate), options.bounds,
                  given ? options.bandwidth : std::sqrt(time) * cell);
}

}  // namespace pycsamp
