// A rough minimiser of |y - A x|^2 / 2 + penalty * sum |a_j| |x_j|, for a small penalty.
//
// The problem is convex, so the answer does not depend on an early guess at where x is large.
#pragma once

#include "operators/operator.hpp"

namespace pycsamp {

// `column_energy` is positive. `lowest` bounds each entry of a real x from below, by 0 or -inf.
Vector rough_lasso(const Operator& A, Input column_energy, Input y, Input lowest);

}  // namespace pycsamp
