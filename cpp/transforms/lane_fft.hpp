// FFTs of as many lines at once as there are SIMD lanes, for convolutions. The spectrum is left in
// a scrambled order, which a product with weights in that same order does not mind.
#pragma once

#include <complex>
#include <vector>

#include "runtime/lanes.hpp"

namespace pycsamp {

// One place of all the lines.
struct ComplexLanes {
  Floats real, imag;
};

class LaneFft {
 public:
  // Throws std::invalid_argument if `size` has a prime factor above 5.
  explicit LaneFft(Index size);

  Index frequency_at(Index place) const;

  // In place. One after the other they multiply by the size.
  void forward(ComplexLanes* line) const;
  void backward(ComplexLanes* line) const;

 private:
  // Splits each block of radix * step places into `radix` blocks.
  struct Stage {
    int radix;
    Index step;
    std::vector<std::complex<float>> twiddles;  // radix - 1 for each place of a step.
  };

  template <bool kBackward>
  void run(const Stage& stage, ComplexLanes* line) const;

  Index size_;
  std::vector<Stage> stages_;
};

}  // namespace pycsamp
