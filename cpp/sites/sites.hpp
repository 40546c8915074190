// The posterior of x by Markov chains that draw one entry at a time. A sweep costs m n however many
// entries are nonzero, but the chains mix well only where the noise is a fair share of y.
#pragma once

#include <functional>

#include "denoisers/mixture.hpp"
#include "runtime/progress.hpp"
#include "sites/site_columns.hpp"

namespace pycsamp {

struct SiteProblem {
  const SiteColumns& A;  // Any amount of its directions Q may have been added to y.
  Input y;
  bool signs;             // Whether only the signs of y are known. It then has unit power.
  double noise_variance;  // 0 if it is not known.
  double least_noise;     // As a share of y. With less, the run is given up.
  Index most_rounds, most_draws;
};

// Of the coefficients of A's columns at unit norm, and under signs then of the amounts of Q.
struct SiteResult {
  Status status;
  Estimate estimate;
  double noise_variance;
  Mixture prior;
  bool mostly_dense;  // Whether a dense part is surely there, and outweighs the effects.
  bool given_up;
  Vector draws;  // One after the other.
  std::vector<int> support_starts, support_entries;
  std::vector<Record> history;  // One for each round of sweeps.
};

// Sees the estimate after each round, and stops the run by returning true.
using SiteCallback = std::function<bool(const std::vector<SiteResult>&)>;

SiteResult sample_sites(const SiteProblem& problem, const SiteCallback& callback);

}  // namespace pycsamp
