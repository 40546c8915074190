// Denoises a picture by shrinking the DCT of the block at every position, and averaging the blocks.
// A block with fewer coefficients left holds less noise, and weighs more.
#pragma once

#include "pictures/canvas.hpp"

namespace pycsamp {

struct Shrinkage {
  double noise;  // The variance of one part of a pixel.
  // Small blocks suit edges, and large ones texture and shading. Their mean beats either.
  bool large_blocks;
  // The share of the evidence for a coefficient that comes from the frequencies next to its own.
  float pooled;
  const float* noise_factors = nullptr;  // For each pixel, if the noise is uneven.
};

// If `doubt` is given, it gets each pixel's posterior variance for one part of one colour, as a
// share of its noise.
void shrink_blocks(const Canvas& canvas, const Planes& noisy, const Shrinkage& shrinkage,
                   Planes& estimate, Planes* doubt = nullptr);

}  // namespace pycsamp
