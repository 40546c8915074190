#pragma once

#include "operators/operator.hpp"

namespace pycsamp {

// With neither a sparsity nor a noise variance, an information criterion picks the number of steps.
struct PursuitLimits {
  Index sparsity;         // Negative if unknown.
  Input noise_variances;  // One for each signal, or empty.
};

enum class PursuitEnd { sparsity, noise_level, criterion, exact_fit, no_column_left };

struct Pursuit {
  PursuitEnd end;
  Vector residual_energy;  // After each step that was kept.
};

// Orthogonal matching pursuit for each signal in `y`. Their estimates go to `x`, which holds zeros.
std::vector<Pursuit> matching_pursuit(const Operator& A, Input column_energy, Input y,
                                      Index signals, const PursuitLimits& limits, Output x);

}  // namespace pycsamp
