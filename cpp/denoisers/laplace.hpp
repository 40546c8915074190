#pragma once

#include "denoisers/denoiser.hpp"

namespace pycsamp {

// The posterior of a real x with density proportional to exp(-|x| / scale).
class LaplaceDenoiser final : public Denoiser {
 public:
  explicit LaplaceDenoiser(double scale) : scale_(scale) {}
  bool accepts(Index, int parts) const override { return parts == 1; }
  void denoise(const PseudoData& data, Estimate& estimate) const override;

 private:
  double scale_;
};

}  // namespace pycsamp
