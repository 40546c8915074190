#pragma once

#include "denoisers/denoiser.hpp"

namespace pycsamp {

// Shortens each entry by `threshold` standard deviations of its noise, and keeps its phase.
class SoftThreshold final : public Denoiser {
 public:
  explicit SoftThreshold(double threshold) : threshold_(threshold) {}
  void denoise(const PseudoData& data, Estimate& estimate) const override;

 private:
  double threshold_;
};

}  // namespace pycsamp
