// A Gaussian posterior with one learned prior variance for each entry, for any A.
//
// It is sparse Bayesian learning (Tipping, 2001) in the form of expectation propagation (Minka,
// 2001), which counts what is unknown about each variance. One round is:
//
//   1. Solve the Gaussian model, for pseudo-data u_j = x_j + N(0, c_j).          gaussian.hpp
//   2. Take each entry's posterior under its given prior, or a learned one.      scales.hpp
//   3. Move its Gaussian prior towards the one that gives the same mean and variance.
//   4. If the noise is not given, set it to |y - A x|^2 over the degrees of freedom left.
#pragma once

#include <functional>

#include "denoisers/mixture.hpp"
#include "runtime/progress.hpp"
#include "variances/gaussian.hpp"

namespace pycsamp {

enum class Start {
  flat,   // Equal variances that would account for y.
  lasso,  // Around the lasso's x. For priors that are learned.
};

// The signals of one problem share their learned variances, but for a scale.
struct VariancesProblem {
  const Operator& A;
  const WrittenMatrix* written;  // Null to work from products alone.
  Input column_energy;           // One for each column.
  Input y;
  Index signals;
  Input noise_variances;   // Empty if they are to be learned.
  Span<const int> groups;  // Empty for one group. Each of several is pooled as a line of its own.
  // For each group, the prior of each signal, or none if it is to be learned.
  std::vector<std::vector<Denoiser*>> priors;
  std::vector<bool> nonnegative;  // For each group.
  Grid grid;
  Start start = Start::flat;
  bool clustered = false;  // Whether the caller expects clusters on that grid.
};

struct VariancesResult {
  Status status = Status::running;
  Estimate estimate;
  GaussianModel model;
  Vector errors;                 // Draws of x less the estimate.
  std::vector<Mixture> learned;  // For each group. Empty if its prior was given.
  std::vector<Record> history;
  bool found_clusters = false;
};

// `watch` may be null. It is called after each round, and returns true to stop.
std::vector<VariancesResult> learn_variances(
    const VariancesProblem& problem, double tolerance, Index most_rounds, Index draws,
    const std::function<bool(const std::vector<VariancesResult>&)>& watch);

}  // namespace pycsamp
