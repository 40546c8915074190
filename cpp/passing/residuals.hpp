#pragma once

#include "operators/operator.hpp"

namespace pycsamp {

// Updates the residuals of a batch with an operator's rounded sweep, as accurately as with the
// operator itself. By iterative refinement: y - A x = (y - A anchor) - A (x - anchor), where the
// first term is exact, and the anchor moves to x whenever rounding the second would show.
class Residuals {
 public:
  // z <- keep z + take (y - A x), then g <- A' z.
  struct Update {
    Index signal;
    Input x;      // Empty for zero.
    Output z, g;  // g is empty if it is not wanted.
    double keep, take;
    double noise;  // The variance beside which the error in y - A x must be negligible.
  };

  // `y` holds the signals one after the other. `column_energy` has one entry, or one a column.
  // If A is only some rows of a problem, `all_rows` counts them all.
  Residuals(const Operator& A, Input column_energy, Input y, Index signals, Index all_rows = 0);

  void update(const std::vector<Update>& updates, bool exactly);

 private:
  struct Signal {
    Vector anchor, remainder, offset;  // remainder = y - A anchor; offset = take (x - anchor)
  };

  Input measurements(Index signal) const { return y_.subspan(signal * size_, size_); }
  bool rounding_shows(const Update& update) const;
  void move_anchors(const std::vector<Update>& updates);

  const Operator& A_;
  Input column_energy_, y_;
  Index size_, all_rows_;
  std::vector<Signal> signals_;
};

}  // namespace pycsamp
