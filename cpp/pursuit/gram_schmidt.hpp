#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// Orthonormal vectors, one after the other. Their length is a multiple of kPadding.
struct Orthonormal {
  static constexpr Index kPadding = 8;

  const double* data;
  Index length, count;
};

// A vector, and where its coordinates along the orthonormal ones are added up.
struct Projected {
  double *rest, *overlap;
};

// One pass of Gram-Schmidt, a few columns of Q at a time, so that the vectors share one read of it.
void project_out(const Orthonormal& Q, Span<const Projected> vectors);

}  // namespace pycsamp
