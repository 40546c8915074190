// The exponential of weights in the log domain, which is most of a mixture's posterior. With the
// range known, it needs neither the division nor the care for overflow of Eigen's.
#pragma once

#include <type_traits>

#include "runtime/lanes.hpp"

namespace pycsamp {

// exp(a), but exactly 0 from `cutoff` down. Neither may leave the range of normal numbers.
// With a = k log 2 + r and |r| <= log(2) / 2, it is 2^k times Taylor's series in r.
template <class T>
EIGEN_ALWAYS_INLINE Lanes<T> exp_above(Lanes<T> a, T cutoff) {
  using L = Lanes<T>;
  constexpr bool kDouble = std::is_same_v<T, double>;
  constexpr int kDegree = kDouble ? 13 : 7;
  // Adding this leaves k, plus the bias of an exponent, in the lowest bits.
  constexpr T kShift = kDouble ? T(0x1.8p52 + 1023) : T(0x1.8p23 + 127);
  constexpr T kLog2High = 0.693359375,
              kLog2Low = T(-2.1219444005469058e-4);  // k kLog2High is exact.

  const L shifted = a * T(1.4426950408889634) + kShift, k = shifted - kShift;
  L r = a;
  r.add_product(k, -kLog2High), r.add_product(k, -kLog2Low);
  double coefficient = 1;
  for (int i = 2; i <= kDegree; ++i) coefficient /= i;
  // The odd and the even powers are two chains, each half as long.
  const L square = r * r;
  L odd = T(coefficient), series = T(coefficient *= kDegree);
  for (int i = kDegree - 1; i > 0; i -= 2) {
    L next_odd = T(coefficient *= i), next_even = T(coefficient *= i - 1);
    next_odd.add_product(odd, square), next_even.add_product(series, square);
    odd = next_odd, series = next_even;
  }
  series.add_product(odd, r);
  T powers[L::size];
  shifted.store(powers);
  using Bits = std::conditional_t<kDouble, std::uint64_t, std::uint32_t>;
  for (T& power : powers) power = bit_cast<T>(bit_cast<Bits>(power) << (kDouble ? 52 : 23));
  const L result = series * L::load(powers);
  return L(simd::pandnot(result.packet, simd::pcmp_le(a.packet, L(cutoff).packet)));
}

}  // namespace pycsamp
