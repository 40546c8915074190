// How a run of any engine is getting on.
#pragma once

namespace pycsamp {

enum class Status { running, converged, out_of_iterations, diverged, stopped, circling };

// One row of a result's history.
struct Record {
  double noise;    // Variance of the pseudo-data's noise, for a column of unit norm.
  double change;   // |x - previous x| / |x|
  double error;    // Sum of the posterior variances over the signal's energy; 0 if there are none.
  double damping;  // Share of the next step that is taken.
};

}  // namespace pycsamp
