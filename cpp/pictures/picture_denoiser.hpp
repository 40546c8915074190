#pragma once

#include <utility>

#include "denoisers/denoiser.hpp"
#include "pictures/canvas.hpp"

namespace pycsamp {

// The sliding DCT, for message passing and for `denoise`.
class PictureDenoiser final : public Denoiser {
 public:
  PictureDenoiser(Canvas canvas, bool nonnegative)
      : canvas_(std::move(canvas)), nonnegative_(nonnegative) {}

  bool accepts(Index entries, int parts) const override {
    return entries == canvas_.entries() && parts == canvas_.parts;
  }
  void denoise(const PseudoData& data, Estimate& estimate) const override;
  bool discontinuous() const override { return true; }
  int patience() const override { return 5; }

 private:
  Canvas canvas_;
  bool nonnegative_;
};

}  // namespace pycsamp
