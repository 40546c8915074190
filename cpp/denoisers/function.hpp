#pragma once

#include <functional>
#include <utility>

#include "denoisers/denoiser.hpp"

namespace pycsamp {

// A caller's own denoiser. It fills estimate.mean, and the other fields if it can.
class FunctionDenoiser final : public Denoiser {
 public:
  using Function = std::function<void(const PseudoData&, Estimate&)>;

  explicit FunctionDenoiser(Function function) : function_(std::move(function)) {}
  void denoise(const PseudoData& data, Estimate& estimate) const override;
  Vector mean(const PseudoData& data) const override;

  double damping() const override { return 0.8; }
  bool discontinuous() const override { return true; }
  bool runs_on_any_thread() const override { return false; }

 private:
  Function function_;
};

}  // namespace pycsamp
