#pragma once

#include <functional>

#include "pictures/equations.hpp"

namespace pycsamp {

// A Gaussian prior, or whatever else adds a quadratic form to the misfit.
struct Penalty {
  std::function<void(const Planes&, Planes&)> multiply;      // By its precision.
  std::function<void(const Planes&, Planes&)> precondition;  // For the whole system.
};

// A solve ends with the step that lowers the objective by less than `gain`.
struct Patience {
  int most_steps;
  double gain;
};

// Conjugate gradients on |y - A x|^2 / noise + the penalty. `slope` comes in as the penalty's pull
// on the fit. Returns the number of steps.
int descend(const PictureEquations& equations, double noise, const Penalty& penalty,
            const Patience& patience, Planes& slope, Iterate& fit);

}  // namespace pycsamp
