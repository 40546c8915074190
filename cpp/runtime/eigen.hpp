// The one place that includes Eigen, and views of our spans as Eigen arrays.
#pragma once

#include <Eigen/Core>

#include "runtime/span.hpp"

namespace pycsamp {

using Eigen::numext::bit_cast;

constexpr double kPi = 3.141592653589793;

inline Input span(const Eigen::ArrayXd& v) { return {v.data(), v.size()}; }
inline Eigen::Map<const Eigen::ArrayXd> view(Input v) { return {v.data(), v.size()}; }
inline Eigen::Map<Eigen::ArrayXd> edit(Output v) { return {v.data(), v.size()}; }

inline double energy(Input v) { return view(v).square().sum(); }

}  // namespace pycsamp
