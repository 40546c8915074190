// Parallel-beam projections: a square around the picture is turned, sampled by bilinear
// interpolation, and summed down its columns.
#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

struct RadonGeometry {
  Index height, width;
  Index side;                     // Of the square, and so the number of detectors.
  Index pivot_row, pivot_column;  // The pixel at the middle of the square.
  Input radians;
};

// The sinogram has a row for each detector and a column for each angle.
template <class T>
void project(const RadonGeometry& geometry, const T* picture, T* sinogram);

// The exact adjoint.
template <class T>
void back_project(const RadonGeometry& geometry, const T* sinogram, T* picture);

}  // namespace pycsamp
