// Denoisers for real x that need no prior, only the density p of u itself. By Tweedie's formula,
//   E[x | u] = u + c p'(u) / p(u).
// If c differs between entries, the density is that of u / sqrt(c).
#pragma once

#include "denoisers/denoiser.hpp"
#include "density/exponential_histogram.hpp"

namespace pycsamp {

class TweedieDenoiser : public Denoiser {
 public:
  bool accepts(Index, int parts) const final { return parts == 1; }
  void denoise(const PseudoData& data, Estimate& estimate) const final;
  double damping() const final { return 0.7; }

 private:
  // For noise of variance 1: the estimate less u, and the estimate's slope.
  virtual void correct(const Samples& u, Output correction, Output slope) const = 0;
};

// BAMP/HI: p is a Gaussian kernel estimate, `bandwidth` noise deviations wide.
class KernelDenoiser final : public TweedieDenoiser {
 public:
  explicit KernelDenoiser(double bandwidth) : bandwidth_(bandwidth) {}

 private:
  void correct(const Samples& u, Output correction, Output slope) const override;
  double bandwidth_;
};

class HistogramDenoiser final : public TweedieDenoiser {
 public:
  explicit HistogramDenoiser(const HistogramOptions& options) : options_(options) {}
  bool discontinuous() const override { return true; }
  int patience() const override { return 8; }

 private:
  void correct(const Samples& u, Output correction, Output slope) const override;
  HistogramOptions options_;
};

}  // namespace pycsamp
