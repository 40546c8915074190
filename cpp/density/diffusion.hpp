// Diffusion of mass over even cells, with no flux through the ends. Lengths are in cells.
#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// a_k = sum_j mass_j cos(pi k (2j + 1) / 2K), after padding with zeros to a power of two K.
Vector cosine_transform(Input mass);

// Solves the heat equation by FFT: this is the convolution with a Gaussian of that variance.
Vector diffuse(Input mass, double variance);

// dg/dt = L g = (a (g / p)')' / 2 with a ~ p^alpha, whose stationary density is the pilot p (Botev,
// Grotowski and Kroese, 2010). a is scaled so that 1 / sigma = sqrt(p / a) has mean 1 over `mass`.
class AdaptiveDiffusion {
 public:
  AdaptiveDiffusion(Input mass, Input pilot, double alpha);

  Vector evolve(double time) const;
  double squared_norm_of_rate(Input g) const;  // |L g|^2

 private:
  Input mass_;
  Vector pilot_;
  Vector conductance_;  // a / 2 on the face before each cell, and after the last.
};

}  // namespace pycsamp
