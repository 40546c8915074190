#pragma once

#include "density/binning.hpp"

namespace pycsamp {

struct HistogramOptions {
  double width;    // Of a bin, in noise deviations.
  Index bins;      // If not 0, the width is such that this many span the samples.
  bool adaptive;   // Narrow bins where the samples are dense.
  int shifts;      // The number of shifted grids that are averaged.
  bool any_width;  // If not set, `bins` moves the width by a factor of 2 at most.
};

// A density that is exponential inside each bin (Raphan and Simoncelli, 2007), for samples in units
// of their noise's deviation.
class ExponentialHistogram {
 public:
  ExponentialHistogram(const Samples& samples, const HistogramOptions& options);

  // d log p / du at sample `x`, if that sample were moved by `step`, which is at most 1/4.
  double log_derivative(double x, double step) const;

 private:
  double warp(double position) const;
  Index first_bin(double level) const;

  int shifts_;
  Binning binning_;
  Vector levels_;  // The number of bin widths that lie before each cell.
  Vector window_;  // `shifts_` zeros, as many ones, and zeros again.
  // Bin k spans the levels from k / shifts - 1 to k / shifts. Positions are in cells of `binning_`,
  // and `offsets_` sums position - centre.
  Vector centres_, widths_, counts_, offsets_;
};

}  // namespace pycsamp
