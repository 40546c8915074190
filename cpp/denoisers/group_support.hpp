// Which entries of many small groups are active. Each group draws its density from a ladder, whose
// weights are learned. With weight only at the two ends, whole groups are active or quiet.
#pragma once

#include "denoisers/support.hpp"

namespace pycsamp {

class GroupSupport final : public Support {
 public:
  // `groups` has a number for each entry, from 0.
  explicit GroupSupport(Span<const int> groups);

 private:
  void infer(Input ratios, double density, Vector& odds) override;

  std::vector<int> groups_;
  Index count_;
  Vector weights_;
};

}  // namespace pycsamp
