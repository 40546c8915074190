#include "transforms/lane_fft.hpp"

#include <stdexcept>

namespace pycsamp {
namespace {

using Point = ComplexLanes;

EIGEN_ALWAYS_INLINE Point operator+(const Point& a, const Point& b) {
  return {a.real + b.real, a.imag + b.imag};
}
EIGEN_ALWAYS_INLINE Point operator-(const Point& a, const Point& b) {
  return {a.real - b.real, a.imag - b.imag};
}
EIGEN_ALWAYS_INLINE Point operator*(float factor, const Point& a) {
  return {a.real * factor, a.imag * factor};
}

// Times the twiddle, or backward its conjugate.
template <bool kBackward>
EIGEN_ALWAYS_INLINE Point turned(const Point& a, std::complex<float> twiddle) {
  const Floats cosine = twiddle.real(), sine = twiddle.imag();
  if (kBackward) return {a.real * cosine + a.imag * sine, a.imag * cosine - a.real * sine};
  return {a.real * cosine - a.imag * sine, a.imag * cosine + a.real * sine};
}

// The entries of a DFT at a frequency and at its negative: even -+ i odd.
template <bool kBackward>
EIGEN_ALWAYS_INLINE void combine(const Point& even, const Point& odd, Point& positive,
                                 Point& negative) {
  (kBackward ? negative : positive) = Point{even.real + odd.imag, even.imag - odd.real};
  (kBackward ? positive : negative) = Point{even.real - odd.imag, even.imag + odd.real};
}

template <bool kBackward, int kRadix>
EIGEN_ALWAYS_INLINE void small_dft(Point (&a)[kRadix]) {
  const Point first = a[0];
  if constexpr (kRadix == 2) {
    a[0] = first + a[1];
    a[1] = first - a[1];
  } else if constexpr (kRadix == 3) {
    const Point sum = a[1] + a[2];
    a[0] = first + sum;
    combine<kBackward>(first - 0.5f * sum, 0.8660254038f * (a[1] - a[2]), a[1], a[2]);
  } else if constexpr (kRadix == 4) {
    const Point even = first + a[2], odd = a[1] + a[3];
    combine<kBackward>(first - a[2], a[1] - a[3], a[1], a[3]);
    a[0] = even + odd;
    a[2] = even - odd;
  } else {
    // Of one fifth and two fifths of a turn.
    constexpr float kCos1 = 0.3090169944f, kCos2 = -0.8090169944f;
    constexpr float kSin1 = 0.9510565163f, kSin2 = 0.5877852523f;
    const Point sum1 = a[1] + a[4], sum2 = a[2] + a[3], gap1 = a[1] - a[4], gap2 = a[2] - a[3];
    a[0] = first + sum1 + sum2;
    combine<kBackward>(first + kCos1 * sum1 + kCos2 * sum2, kSin1 * gap1 + kSin2 * gap2, a[1],
                       a[4]);
    combine<kBackward>(first + kCos2 * sum1 + kCos1 * sum2, kSin2 * gap1 - kSin1 * gap2, a[2],
                       a[3]);
  }
}

// A fold over the indices is unrolled at any optimisation level, which keeps `a` in registers.
template <bool kBackward, std::size_t... kOthers>
void butterflies(Point* line, Index size, Index step, const std::complex<float>* twiddles,
                 std::index_sequence<kOthers...>) {
  constexpr int kRadix = sizeof...(kOthers) + 1;
  for (Point* block = line; block < line + size; block += kRadix * step) {
    for (Index j = 0; j < step; ++j) {
      const std::complex<float>* own = twiddles + j * (kRadix - 1);
      Point a[kRadix] = {block[j], block[j + (kOthers + 1) * step]...};
      if (kBackward && j > 0) ((a[kOthers + 1] = turned<true>(a[kOthers + 1], own[kOthers])), ...);
      small_dft<kBackward>(a);
      if (!kBackward && j > 0)
        ((a[kOthers + 1] = turned<false>(a[kOthers + 1], own[kOthers])), ...);
      block[j] = a[0];
      ((block[j + (kOthers + 1) * step] = a[kOthers + 1]), ...);
    }
  }
}

}  // namespace

LaneFft::LaneFft(Index size) : size_(size) {
  for (const int radix : {4, 2, 3, 5}) {
    for (; size % radix == 0; size /= radix) {
      Stage& stage = stages_.emplace_back(Stage{radix, size / radix, {}});
      const double angle = -2 * std::acos(-1.0) / size;
      for (Index j = 0; j < stage.step; ++j) {
        for (int q = 1; q < radix; ++q) stage.twiddles.emplace_back(std::polar(1.0, angle * j * q));
      }
    }
  }
  if (size != 1) throw std::invalid_argument("A period must have no prime factor above 5.");
}

Index LaneFft::frequency_at(Index place) const {
  Index frequency = 0, unit = 1;
  for (const Stage& stage : stages_) {
    frequency += place / stage.step * unit;
    place %= stage.step;
    unit *= stage.radix;
  }
  return frequency;
}

template <bool kBackward>
void LaneFft::run(const Stage& stage, ComplexLanes* line) const {
  const auto with = [&](auto others) {
    butterflies<kBackward>(line, size_, stage.step, stage.twiddles.data(), others);
  };
  if (stage.radix == 2) with(std::make_index_sequence<1>());
  if (stage.radix == 3) with(std::make_index_sequence<2>());
  if (stage.radix == 4) with(std::make_index_sequence<3>());
  if (stage.radix == 5) with(std::make_index_sequence<4>());
}

void LaneFft::forward(ComplexLanes* line) const {
  for (const Stage& stage : stages_) run<false>(stage, line);
}

void LaneFft::backward(ComplexLanes* line) const {
  for (auto stage = stages_.rbegin(); stage != stages_.rend(); ++stage) run<true>(*stage, line);
}

}  // namespace pycsamp
