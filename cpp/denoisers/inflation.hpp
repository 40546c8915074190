// The price of reading a prior as that of the standardised entries, and not of x itself.
#pragma once

#include "runtime/eigen.hpp"

namespace pycsamp {

// Variances in proportion to energy^-exponent put large entries under weak columns, where y cannot
// refute them. So the log odds of that reading are cut by as much as it inflates |x|^2 for the same
// |y|^2, and it sways the estimate only on evidence. `sizes` are the columns' log energies.
inline double log_inflation(const Eigen::ArrayXd& sizes, double exponent = 1) {
  const auto mean_power = [&](double power) { return (power * sizes).exp().mean(); };
  return std::log(mean_power(-exponent) * mean_power(1) / mean_power(1 - exponent));
}

}  // namespace pycsamp
