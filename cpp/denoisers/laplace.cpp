// On each side of zero the posterior is N(u -+ c / scale, c), cut off at zero. The weight of a side
// is its Mills ratio.

#include "denoisers/laplace.hpp"

#include "denoisers/truncated_normal.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

void LaplaceDenoiser::denoise(const PseudoData& data, Estimate& estimate) const {
  const Index n = data.size();
  for (Vector* field : {&estimate.mean, &estimate.slope, &estimate.variance}) field->resize(n);
  estimate.nonzero.assign(n, 1.0);
  parallel_ranges(n, 1024, [&](Index first, Index count) {
    for (Index j = first; j < first + count; ++j) {
      const double deviation = std::sqrt(data.noise(j));
      const double u = std::abs(data.u[j]) / deviation, shift = deviation / scale_;
      const TruncatedNormal near(u - shift), far(-u - shift);
      const double odds = std::exp(far.log_mills() - near.log_mills());
      const double p = 1 / (1 + odds), q = odds * p, gap = near.mean + far.mean;
      estimate.mean[j] = std::copysign(deviation * (p * near.mean - q * far.mean), data.u[j]);
      estimate.slope[j] = p * near.variance + q * far.variance + p * q * gap * gap;
      estimate.variance[j] = estimate.slope[j] * data.noise(j);
    }
  });
}

}  // namespace pycsamp
