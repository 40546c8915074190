#include "denoisers/soft_threshold.hpp"

#include <cmath>

namespace pycsamp {

void SoftThreshold::denoise(const PseudoData& data, Estimate& estimate) const {
  const Index n = data.size();
  const int parts = data.parts;
  estimate.mean.resize(n * parts);
  estimate.slope.resize(n);
  for (Index j = 0; j < n; ++j) {
    double square = 0;
    for (int p = 0; p < parts; ++p) square += data.u[p * n + j] * data.u[p * n + j];
    const double cut_square = threshold_ * threshold_ * parts * data.noise(j);
    const double gain = square > cut_square ? 1 - std::sqrt(cut_square / square) : 0;
    for (int p = 0; p < parts; ++p) estimate.mean[p * n + j] = gain * data.u[p * n + j];
    // The slope is 1 along u, and `gain` across it.
    estimate.slope[j] = gain > 0 ? (1 + (parts - 1) * gain) / parts : 0;
  }
}

}  // namespace pycsamp
