// The learned prior of which entries of a group are nonzero: a Markov chain along their order.
// Each entry copies the one before with some probability, the persistence, and is otherwise nonzero
// with probability `density`. A path or a line that lies off the grid takes a run of columns.
#pragma once

#include "sampling/chance.hpp"

namespace pycsamp {

// How many entries of a group are nonzero, and in how many runs of neighbours they lie.
struct Runs {
  Index nonzeros = 0, runs = 0;
};

class Occupancy {
 public:
  // For a group of so many entries, where A has shape (rows, cols).
  Occupancy(Index entries, Index rows, Index cols);

  // The most nonzeros that it expects in all of x.
  static double typical_count(Index rows, Index cols);

  void draw(Runs seen, Chance& chance);

  double density() const { return density_; }
  bool has_runs() const { return choice_ > 0; }
  // The log odds of a nonzero beside so many others, less those of independent entries.
  double log_boost(int neighbours) const { return log_alone_ + neighbours * log_beside_; }
  // The log probability of these runs, less that of independent entries.
  double log_excess(Runs seen) const;

 private:
  double log_likelihood(Runs seen, double density, int choice) const;
  void draw_density(Runs seen, Chance& chance);

  double entries_, cols_, zeros_beforehand_;
  double density_;
  int choice_ = 0;  // Of the persistence.
  double log_alone_ = 0, log_beside_ = 0;
};

}  // namespace pycsamp
