// The posterior of x by Markov chains, which need no assumption on A. Where no prior is given,
//   x = a few nonzeros (slab.hpp) + a dense Gaussian part (dense_part.hpp) + a common offset,
// any of which may be absent. Their sizes and the noise are sampled too, so the variances count
// what is unknown about them.
#pragma once

#include <functional>

#include "denoisers/mixture.hpp"
#include "operators/operator.hpp"
#include "runtime/progress.hpp"

namespace pycsamp {

// A W A' = U diag(d) U', for a dense part whose prior variances are proportional to W. The r
// columns of U span those of A. A complex array is all its real parts, then its imaginary parts.
struct Spectrum {
  double exponent;    // W is proportional to the column energies to the power -exponent.
  double resolution;  // Eigenvalues below this are rounding errors.
  Input weights;      // The diagonal of W, scaled so that d sums to the number of rows.
  Input eigenvalues;  // d
  Input rotated;      // U'A, column after column.
  Input rotated_y;    // U'y, signal after signal.
  Input outside;      // The energy of each signal's y that U does not span.
};

struct GibbsLimits {
  Index members;  // The most entries that may have a Gaussian prior at one time.
  Index rounds;
  Index draws;
  double work;  // In multiplications, for all the chains together.
};

struct GibbsProblem {
  const Operator& A;
  Input column_energy;  // Of each column.
  Input gram;           // A'A, column after column, if it is at hand.
  Input y;              // Signals that share one support, one after the other.
  Index signals;
  Input noise_variances;   // One for each signal, or empty.
  Span<const int> groups;  // Numbered from 0. Empty if there is only one.
  // For each signal, one for each group. An empty one is learned. The signals' priors may differ
  // only in the sizes of their components.
  std::vector<std::vector<Mixture>> priors;
  std::vector<bool> nonnegative;  // For each group.
  std::vector<Spectrum> spectra;  // The dense parts to choose from, if any.
  std::vector<Input> starts;      // Sparse guesses of all the signals, each for one chain.
  GibbsLimits limits;
  bool noise_may_be_larger = false;  // Than the given variances.

  bool knows_noise() const { return !noise_variances.empty() && !noise_may_be_larger; }
  int group(Index j) const { return groups.empty() ? 0 : groups[j]; }
  Index group_count() const { return length(nonnegative); }
  bool learns(Index group) const { return priors[0][group].empty(); }
};

struct GibbsResult {
  Status status;
  Estimate estimate;
  double noise_variance;
  // For each group. A learned one is that of a column of typical energy, and its variances go as
  // the column's energy to the power -exponent.
  std::vector<Mixture> priors;
  Vector exponents;
  Vector draws;  // Of x, one after the other.
  // The entries with a nonzero label in many sweeps, as the rows of a CSR matrix.
  std::vector<int> support_starts, support_entries;
  bool crowded;                 // Whether the limit on members held the chains back.
  std::vector<Record> history;  // One for each round of sweeps.
};

// Sees the estimates after each round, and stops the run by returning true.
using GibbsCallback = std::function<bool(const std::vector<GibbsResult>&)>;

std::vector<GibbsResult> gibbs_sample(const GibbsProblem& problem, const GibbsCallback& callback);

}  // namespace pycsamp
