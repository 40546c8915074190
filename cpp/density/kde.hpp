#pragma once

#include "density/binning.hpp"

namespace pycsamp {

struct KdeOptions {
  bool adaptive;
  double alpha;
  double bandwidth;  // 0 to have it selected.
  Interval bounds;
};

// A density that is linear between the points of `grid`, and zero outside it.
struct Density {
  Vector grid, values;
  Vector cumulative;
  double bandwidth;
};

// The kernel density estimate by diffusion (Botev, Grotowski and Kroese, 2010).
Density estimate_density(const Samples& samples, const KdeOptions& options);

}  // namespace pycsamp
