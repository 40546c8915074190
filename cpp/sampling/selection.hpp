// Forward selection: where the sampler's chains start, and a first count of the nonzeros. Each step
// takes the column that lowers the residuals most, once all are fitted anew.
#pragma once

#include "operators/operator.hpp"

namespace pycsamp {

struct SelectionProblem {
  const Operator& A;
  Input column_energy;
  Input gram;  // A'A, column after column, if it is at hand.
  Input y;     // Signals that share one support, one after the other.
  Index signals;
  Span<const int> positive;  // For each entry, whether it is taken only with that sign.
  Index steps;
  Index patience;  // It ends so many steps after the last that was worth its price.
};

// Least-squares fits of all the signals.
struct Selection {
  Vector best;      // On the columns that were worth their price.
  Vector longest;   // On all that were tried.
  Index size = 0;   // The number of columns in `best`.
  double left = 1;  // The share of the energy of y that `best` leaves.
};

Selection select_forward(const SelectionProblem& problem);

}  // namespace pycsamp
