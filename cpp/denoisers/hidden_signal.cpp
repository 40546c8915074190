#include "denoisers/hidden_signal.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/eigen.hpp"

namespace pycsamp {

void add_hidden_signal(const PseudoData& data, double ratio, Estimate& estimate) {
  constexpr double kNegligibleNoise = 0.1;  // As a share of the data. The spread would not count.
  const Index n = data.size();
  const double least = view(data.c).minCoeff();
  const Eigen::ArrayXd weight = (least / view(data.c)).replicate(n / data.c.size(), 1);
  // A level that all the entries share is one number learned, and says nothing of the others.
  double signal = (weight * view(estimate.variance)).sum();
  for (int p = 0; p < data.parts; ++p) {
    const auto x = view({&estimate.mean[p * n], n});
    signal += (weight * (x - (weight * x).sum() / weight.sum()).square()).sum() / data.parts;
  }
  const double noise = std::min(ratio, 1.0) * n * least, share = noise / (noise + signal);
  if (!(share > kNegligibleNoise)) return;

  const double detectable = std::min(2 / weight.matrix().norm(), ratio * n / weight.sum());
  const double spread = detectable * share * share * least;
  edit(estimate.variance) += spread * least / (spread * weight + least);
}

}  // namespace pycsamp
