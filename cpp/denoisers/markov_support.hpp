// Which cells of a grid are active: a two-state Markov chain along each axis.
//
// A cell copies its neighbour with that axis's persistence, and is otherwise active with
// probability `density`. Belief propagation is exact on a line, and approximate beyond.
#pragma once

#include "denoisers/support.hpp"

namespace pycsamp {

class MarkovSupport final : public Support {
 public:
  // `shape` has the length of each axis. The last one varies fastest.
  explicit MarkovSupport(std::vector<Index> shape);

 private:
  // Passes messages along each axis, and moves its persistence to where the neighbours predict the
  // cells best.
  void infer(Input ratios, double density, Vector& odds) override;
  Vector messages_along(Index axis, double persistence, double density, Input own_odds) const;

  std::vector<Index> shape_;
  std::vector<Index> choices_;    // Of the persistence, for each axis.
  std::vector<Vector> messages_;  // The factor by which each axis changes each cell's odds.
};

}  // namespace pycsamp
