// Which cells of a grid are active: a two-state Markov chain along each axis.
//
// A cell copies its neighbour with that axis's persistence, and is otherwise active with
// probability `density`. Belief propagation is exact on a line, and approximate beyond.
#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

class MarkovSupport {
 public:
  // `shape` has the length of each axis. The last one varies fastest.
  explicit MarkovSupport(std::vector<Index> shape);

  // `ratios` holds each cell's likelihood if it is active, over that if it is not. Passes messages
  // along each axis, and moves its persistence to where the neighbours predict the cells best.
  void update(Input ratios, double density);

  // The odds that each cell is active, from all the others.
  const Vector& odds() const { return odds_; }
  // The log-likelihood that those odds gain over the density alone.
  double gain() const { return gain_; }

 private:
  Vector messages_along(Index axis, double persistence, double density, Input own_odds) const;

  std::vector<Index> shape_;
  std::vector<Index> choices_;    // Of the persistence, for each axis.
  std::vector<Vector> messages_;  // The factor by which each axis changes each cell's odds.
  Vector odds_;
  double gain_ = 0;
};

}  // namespace pycsamp
