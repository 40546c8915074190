#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// A column with less than this share of the strongest one's energy counts as zero.
constexpr double kZeroColumn = 1e-60;

// Scales signals, of any number of parts, by the norms of the columns.
class ColumnNorms {
 public:
  // `energy` is |a_j|^2: one for all the columns, or one for each.
  ColumnNorms(Index cols, Input energy);

  void divide_by_norm(Output x) const;
  // g_j <- x_j + factor g_j / |a_j|^2
  void step_from(Input x, double factor, Output g) const;
  // c_j = noise / |a_j|^2. A zero column gets so much that its posterior is the prior.
  void spread_noise(double noise, Vector& c) const;

  Index measured;  // The number of columns that are not zero.

 private:
  Index cols_;
  Vector inverse_energy_;
};

}  // namespace pycsamp
