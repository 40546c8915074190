#pragma once

#include <limits>

#include "runtime/span.hpp"

namespace pycsamp {

struct Interval {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();

  double width() const { return high - low; }
};

struct Samples {
  // `weights` are positive, or empty for 1 each.
  explicit Samples(Input values, Input weights = {});

  Input values, weights;
  Interval range;  // Not finite if a value is not.
};

// Samples spread linearly over the two nearest cells of an even grid. The grid covers `reach` on
// both sides of every sample and leaves out long empty stretches, so that an outlier or a heavy
// tail costs a few cells and not the resolution. It ends at the bounds.
class Binning {
 public:
  Binning(const Samples& samples, double cell, double reach, Interval bounds = {});

  // Consecutive cells. Point x lies (x - anchor) / cell + lead cells after the centre of the first.
  struct Stretch {
    double anchor, lead;
    Index first, count;
  };

  // Where a sample lies in `mass`, as a fractional index.
  double position(double x) const;
  Vector centres() const;

  const double cell;
  std::vector<Stretch> stretches;
  Vector mass;
  bool at_low_bound = false, at_high_bound = false;

 private:
  void lay_out(std::vector<Interval> occupied, double reach, Interval bounds);
  void fill(const Samples& samples);
};

}  // namespace pycsamp
