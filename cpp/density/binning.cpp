#include "density/binning.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

constexpr Index kMostChunks = 8;

Index chunk_size(Index samples, Index least) {
  return std::max({ceil_div(samples, kMostChunks), least, Index{1} << 15});
}

double rough_median(Input values) {
  Vector some;
  for (Index i = 0; i < values.size(); i += values.size() / 101 + 1) some.push_back(values[i]);
  std::nth_element(some.begin(), some.begin() + some.size() / 2, some.end());
  return some[some.size() / 2];
}

// The samples near the median form one interval, so that only the others need sorting.
std::vector<Interval> occupied_intervals(const Samples& samples, double cell, double reach) {
  const double half_window =
      std::max(cell * std::min<Index>(samples.values.size(), 1 << 15), reach);
  if (samples.range.width() <= std::max(2 * half_window, 12 * reach)) return {samples.range};
  const double median = rough_median(samples.values);
  Interval core{median, median};
  std::vector<Interval> intervals;
  for (const double x : samples.values) {
    if (std::abs(x - median) > half_window) {
      intervals.push_back({x, x});
    } else {
      core = {std::min(core.low, x), std::max(core.high, x)};
    }
  }
  intervals.push_back(core);
  std::sort(intervals.begin(), intervals.end(), [](auto a, auto b) { return a.low < b.low; });
  return intervals;
}

}  // namespace

Samples::Samples(Input values, Input weights) : values(values), weights(weights) {
  const Index step = chunk_size(values.size(), 0);
  Vector lows(ceil_div(values.size(), step)), highs(lows.size());
  parallel_ranges(values.size(), step, [&](Index first, Index count) {
    Doubles lowest_negated = -values[first], highest = values[first], poison = 0.0;
    for (Index i = 0; i < count; i += Doubles::size) {
      const Doubles x = Doubles::load(&values[first + i], count - i);
      lowest_negated = max(lowest_negated, 0.0 - x), highest = max(highest, x);
      poison += x - x;  // NaN if x is not finite.
    }
    lows[first / step] = poison.sum() - simd::predux_max(lowest_negated.packet);
    highs[first / step] = simd::predux_max(highest.packet);
  });
  range = {view(lows).minCoeff<Eigen::PropagateNaN>(), view(highs).maxCoeff()};
}

Binning::Binning(const Samples& samples, double cell, double reach, Interval bounds) : cell(cell) {
  lay_out(occupied_intervals(samples, cell, reach), reach, bounds);
  fill(samples);
}

void Binning::lay_out(std::vector<Interval> occupied, double reach, Interval bounds) {
  Index total = 0;
  for (std::size_t i = 0; i < occupied.size();) {
    Interval span = occupied[i];
    while (++i < occupied.size() && occupied[i].low - span.high < 2 * (reach + cell)) {
      span.high = occupied[i].high;
    }
    const double before = std::min(reach, span.low - bounds.low);
    const double after = std::min(reach, bounds.high - span.high);
    const auto count =
        static_cast<Index>(std::max(std::ceil((before + span.width() + after) / cell - 1e-6), 2.0));
    // The cells must end exactly at a bound. If there are two, the caller's cell divides the width.
    const double lead = after < reach ? count - (span.width() + after) / cell : before / cell;
    stretches.push_back({span.low, lead - 0.5, total, count});
    total += count;
    at_low_bound |= before < reach, at_high_bound |= after < reach;
  }
  mass.resize(total);
}

double Binning::position(double x) const {
  const auto is_before = [](double value, const Stretch& stretch) {
    return value < stretch.anchor;
  };
  const Stretch& stretch =
      *std::prev(std::upper_bound(stretches.begin() + 1, stretches.end(), x, is_before));
  return (x - stretch.anchor) * (1 / cell) + (stretch.lead + stretch.first);
}

// Each cell first counts the samples between its centre and the next, and sums their fractions.
void Binning::fill(const Samples& samples) {
  constexpr Index kBlock = 256;
  const Index n = samples.values.size(), cells = length(mass), step = chunk_size(n, 4 * cells);
  std::vector<Vector> sums(ceil_div(n, step));
  parallel_ranges(n, step, [&](Index first, Index count) {
    sums[first / step].resize(2 * cells);
    Eigen::Map<Eigen::Array2Xd> sum(sums[first / step].data(), 2, cells);
    const Stretch only = stretches[0];
    const double scale = 1 / cell, last = cells - 1.0;
    for (Index begin = first; begin < first + count; begin += kBlock) {
      const Index size = std::min(kBlock, first + count - begin);
      const double* x = &samples.values[begin];
      double place[kBlock], pairs[2 * kBlock];
      int index[kBlock];
      if (stretches.size() == 1) {
        for (Index i = 0; i < size; ++i) place[i] = (x[i] - only.anchor) * scale + only.lead;
      } else {
        for (Index i = 0; i < size; ++i) place[i] = position(x[i]);
      }
      for (Index i = 0; i < size; ++i) {
        const double inside = std::min(std::max(place[i], 0.0), last);
        index[i] = static_cast<int>(inside);
        pairs[2 * i] = 1, pairs[2 * i + 1] = inside - index[i];
      }
      if (!samples.weights.empty()) {
        for (Index i = 0; i < 2 * size; ++i) pairs[i] *= samples.weights[begin + i / 2];
      }
      for (Index i = 0; i < size; ++i) sum.col(index[i]) += Eigen::Array2d::Map(pairs + 2 * i);
    }
  });
  for (const Vector& sum : sums) {
    for (Index i = 0; i < cells; ++i) {
      mass[i] += sum[2 * i] - sum[2 * i + 1] + (i > 0 ? sum[2 * i - 1] : 0);
    }
  }
}

Vector Binning::centres() const {
  Vector result(mass.size());
  for (const auto& [anchor, lead, first, count] : stretches) {
    for (Index i = 0; i < count; ++i) result[first + i] = anchor + (i - lead) * cell;
  }
  return result;
}

}  // namespace pycsamp
