#pragma once

#include "density/binning.hpp"

namespace pycsamp {

struct Bandwidths {
  double density;    // For the density itself.
  double curvature;  // For the norm of its second derivative.
  double samples;    // The effective number.
  // The samples' finest binning, which can stand in for them if they are many.
  Vector centres, mass;
  double cell;
};

// The Improved Sheather-Jones bandwidth (Botev, Grotowski and Kroese, 2010), or Silverman's rule
// for samples too few or too tied to have one. The samples must not all be equal.
Bandwidths select_bandwidth(const Samples& samples, Interval bounds);

}  // namespace pycsamp
