// A'A for samples of a spectrum, in single precision: the sum over the coils' maps c of
// conj(c) ifft(weights fft(c x)).
#pragma once

#include <array>
#include <complex>
#include <memory>

#include "runtime/span.hpp"

namespace pycsamp {

class FourierFilter {
 public:
  using Shape = std::array<Index, 3>;

  // `periods` is the shape of the weights. Along an axis where it is 1 there is no FFT. Where it is
  // longer than x, x is padded with zeros and the answer is cut back. There may be no maps.
  FourierFilter(Shape shape, Shape periods, Input weights, Span<const std::complex<float>> maps);
  ~FourierFilter();

  Index size() const;

  // g <- factor * the filtered x. Both are complex.
  void apply(Input x, double factor, Output g) const;

 private:
  class Passes;
  std::unique_ptr<const Passes> passes_;
};

}  // namespace pycsamp
