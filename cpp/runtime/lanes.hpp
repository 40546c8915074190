// One SIMD register of the CPU level being compiled, with arithmetic operators.
// Kernels that keep many values in registers use this; all else uses Eigen's arrays.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "runtime/eigen.hpp"

namespace pycsamp {

namespace simd = Eigen::internal;

template <class T>
struct Lanes {
  using Packet = typename simd::packet_traits<T>::type;
  static constexpr Index size = simd::unpacket_traits<Packet>::size;

  Packet packet;

  Lanes() = default;
  Lanes(T value) : packet(simd::pset1<Packet>(value)) {}
  explicit Lanes(const Packet& value) : packet(value) {}

  static Lanes load(const T* from) { return Lanes(simd::ploadu<Packet>(from)); }
  void store(T* to) const { simd::pstoreu(to, packet); }

  // At the end of an array, where only `available` elements are left. The last one is repeated.
  static Lanes load(const T* from, Index available) {
    if (available >= size) return load(from);
    T padded[size];
    for (Index i = 0; i < size; ++i) padded[i] = from[std::min(i, available - 1)];
    return load(padded);
  }
  void store(T* to, Index available) const {
    if (available >= size) return store(to);
    T padded[size];
    store(padded);
    std::copy_n(padded, available, to);
  }

  T sum() const { return simd::predux(packet); }

  friend Lanes operator+(Lanes a, Lanes b) { return Lanes(simd::padd(a.packet, b.packet)); }
  friend Lanes operator-(Lanes a, Lanes b) { return Lanes(simd::psub(a.packet, b.packet)); }
  friend Lanes operator*(Lanes a, Lanes b) { return Lanes(simd::pmul(a.packet, b.packet)); }
  friend Lanes operator/(Lanes a, Lanes b) { return Lanes(simd::pdiv(a.packet, b.packet)); }
  friend Lanes max(Lanes a, Lanes b) { return Lanes(simd::pmax(a.packet, b.packet)); }
  friend Lanes min(Lanes a, Lanes b) { return Lanes(simd::pmin(a.packet, b.packet)); }
  friend Lanes log(Lanes a) { return Lanes(simd::plog(a.packet)); }
  friend Lanes sqrt(Lanes a) { return Lanes(simd::psqrt(a.packet)); }
  void operator+=(Lanes b) { *this = *this + b; }
  void add_product(Lanes a, Lanes b) { packet = simd::pmadd(a.packet, b.packet, packet); }
};

using Floats = Lanes<float>;
using Doubles = Lanes<double>;

// Each word holds two bfloat16 numbers, which are the upper halves of two floats.
inline void load_bfloat16_pairs(const std::uint32_t* words, Floats& upper, Floats& lower) {
  using Integers = simd::unpacket_traits<Floats::Packet>::integer_packet;
  const auto bits = simd::ploadu<Integers>(reinterpret_cast<const int*>(words));
  upper.packet =
      simd::preinterpret<Floats::Packet>(simd::pand(bits, simd::pset1<Integers>(-65536)));
  lower.packet = simd::preinterpret<Floats::Packet>(simd::plogical_shift_left<16>(bits));
}

// Integers of one or two bytes.
template <class T>
inline Floats load_as_floats(const T* from) {
#if defined(EIGEN_VECTORIZE_AVX512)
  const auto words =
      sizeof(T) == 1
          ? _mm512_cvtepi8_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(from)))
          : _mm512_cvtepi16_epi32(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(from)));
  return Floats(_mm512_cvtepi32_ps(words));
#elif defined(EIGEN_VECTORIZE_AVX2)
  const auto* packed = reinterpret_cast<const __m128i*>(from);
  return Floats(_mm256_cvtepi32_ps(sizeof(T) == 1
                                       ? _mm256_cvtepi8_epi32(_mm_loadl_epi64(packed))
                                       : _mm256_cvtepi16_epi32(_mm_loadu_si128(packed))));
#else
  float values[Floats::size];
  std::copy_n(from, Floats::size, values);
  return Floats::load(values);
#endif
}

// Subnormal floats are slow, and what is this far below the largest entries does not count.
inline float flushed(double value) {
  const float rounded = static_cast<float>(value);
  return std::abs(rounded) < 1e-30f ? 0.0f : rounded;
}

constexpr Index ceil_div(Index count, Index step) { return (count + step - 1) / step; }
constexpr Index round_up(Index count, Index step) { return ceil_div(count, step) * step; }

}  // namespace pycsamp
