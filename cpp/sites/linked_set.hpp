// Columns that are much like one leading column. One site at a time, an effect would never pass
// from one of them to another, and two halves of one effect would hardly ever merge.
#pragma once

#include "sites/effects.hpp"
#include "sites/site_columns.hpp"

namespace pycsamp {

struct Effect {
  double value = 0;
  int label = 0;
};

class LinkedSet {
 public:
  LinkedSet() = default;
  LinkedSet(const SiteColumns& A, Index lead);  // Takes one pass over A.

  // Marks the members that are so like the leading column that they need no set of their own.
  void cover(std::vector<bool>& covered) const;

  Index size() const { return length(members_); }
  // Leaves the posterior of the effects as it is, given the dense part.
  void move(const SiteColumns& A, const EffectPrior& prior, std::vector<Effect>& effects,
            ProjectedVector& residual, Chance& chance) const;

 private:
  class Moves;

  std::vector<Index> members_;
  Eigen::ArrayXXd gram_;
};

}  // namespace pycsamp
