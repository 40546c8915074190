// How the entries of x make up a picture, and the planes of floats in which it is worked on.
#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// The planes of a picture, one after the other: for each colour, its real and any imaginary part.
using Planes = FloatVector;

struct Canvas {
  std::vector<Index> axes;  // One to three lengths, the last of which runs fastest.
  Index colours = 1;        // They run faster still in x.
  int parts = 1;

  Index pixels() const;
  Index entries() const { return pixels() * colours; }
  Index planes() const { return colours * parts; }
  Index size() const { return pixels() * planes(); }

  // x / unit. The colours are turned into brightness and differences, which keeps the energy.
  void to_planes(Input x, double unit, Planes& planes) const;
  void from_planes(const Planes& planes, double unit, Output x) const;
};

}  // namespace pycsamp
