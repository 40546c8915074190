// A family of mixture priors, and its fit to noisy data by EM. Every learner of a mixture uses it.
#pragma once

#include "denoisers/mixture.hpp"
#include "density/cells.hpp"

namespace pycsamp {

// A component, and which of its parameters are fitted. The others are zero.
struct FittedComponent : Component {
  bool free_mean, free_variance;
  double mean_uncertainty = 0;  // Variance of the fitted mean, as a prediction for another entry.
};

struct MixtureModel {
  std::vector<FittedComponent>
      components;  // The first is the spike at zero, or a narrow Gaussian in its place.
  // If set, a free mean stands for +-mean, and for +-i mean too if the entries are complex.
  bool symmetric = false;
  // In a symmetric model, this many evenly spaced levels on each side of zero share a component's
  // parameters: 2 makes it 4-ASK, or 16-QAM if the entries are complex. `mean` is the innermost.
  int levels = 1;
  // Log-likelihood less a penalty for each parameter. Comparable between fits to the same cells.
  double score = 0;

  bool centred() const;
  bool same_structure(const MixtureModel& other) const;

  // Takes EM steps until one gains next to nothing, or the score cannot reach `worth_keeping`.
  // Each free mean costs `extra_penalty` more than another parameter.
  void fit(const Cells& cells, int most_steps, double extra_penalty = 0,
           double worth_keeping = -1e300);

  // The expected number of nonzero entries in each cell.
  FloatVector nonzero_counts(const Cells& cells) const;

  // Adds the components to `prior`, with weights that sum to `share`.
  void append_to(Mixture& prior, double share, int parts) const;
};

}  // namespace pycsamp
