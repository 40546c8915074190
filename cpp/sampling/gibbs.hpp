#pragma once

#include <functional>

#include "denoisers/mixture.hpp"
#include "operators/operator.hpp"
#include "runtime/progress.hpp"

namespace pycsamp {

struct GibbsProblem {
  const Operator& A;
  Input column_energy;  // Of each column.
  Input gram;           // A'A, column after column, if it is at hand.
  Input y;              // Signals that share one support, one after the other.
  Index signals;
  Input noise_variances;        // One for each signal, or empty.
  Span<const int> groups;       // Numbered from 0. Empty if there is only one.
  std::vector<Mixture> priors;  // One for each group. An empty one is learned.
  bool nonnegative;
  Input start;         // A guess of x for one of the chains, or empty.
  Index most_members;  // The most entries that may have a Gaussian prior at one time.

  int group(Index j) const { return groups.empty() ? 0 : groups[j]; }
};

struct GibbsResult {
  Status status;
  Estimate estimate;
  double noise_variance;
  std::vector<Mixture> priors;
  std::vector<Record> history;  // One for each round of sweeps.
};

// Sees the estimates after each round, and stops the run by returning true.
using GibbsCallback = std::function<bool(const std::vector<GibbsResult>&)>;

// The posterior of each signal by Markov chains, which need no assumption on A.
std::vector<GibbsResult> gibbs_sample(const GibbsProblem& problem, Index most_rounds,
                                      const GibbsCallback& callback);

}  // namespace pycsamp
