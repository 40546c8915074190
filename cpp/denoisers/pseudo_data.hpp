// The pseudo-data entry by entry, each as the mean over its parts.
#pragma once

#include "denoisers/denoiser.hpp"
#include "runtime/eigen.hpp"

namespace pycsamp {

inline Eigen::ArrayXd noise_of(const PseudoData& data) {
  return view(data.c).replicate(data.size() / data.c.size(), 1);
}

inline Eigen::ArrayXd mean_square(const PseudoData& data, std::complex<double> centre = 0) {
  const Eigen::ArrayXd first = (view(data.u).head(data.size()) - centre.real()).square();
  if (data.parts == 1) return first;
  return (first + (view(data.u).tail(data.size()) - centre.imag()).square()) / 2;
}

}  // namespace pycsamp
