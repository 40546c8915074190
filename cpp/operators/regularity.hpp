#pragma once

#include "operators/operator.hpp"

namespace pycsamp {

// How a matrix with its columns normalised compares with one of independent entries.
struct Regularity {
  // The variance of the eigenvalues of A'A, less the n/m of independent entries. It is -1 for a
  // wide matrix with orthogonal rows.
  double excess;
  double chance;         // The standard deviation of `excess` for independent entries.
  double column_spread;  // Over how many entries a column's energy lies: m/3 if they are Gaussian.
  // The squared mean correlation of a column with the next, or 0 if it may be chance. A
  // band-limited A can have the `excess` of independent entries, but not their lack of this.
  double neighbourliness;
};

// From one sweep with a vector of random signs, and a few columns.
Regularity probe_regularity(const Operator& A, Input column_energy);

}  // namespace pycsamp
