#pragma once

#include "pictures/equations.hpp"

namespace pycsamp {

// The most that the noise variance can be: what it would take to make A'y as rough as it is where
// it is smoothest. If A'A is diagonal and the picture has a plain stretch, that is the noise.
double noise_ceiling(const PictureEquations& equations);

}  // namespace pycsamp
