#pragma once

#include <cstdint>

#include "runtime/span.hpp"

namespace pycsamp {

// A hash of the two numbers. Seeding std::mt19937 would cost as much as a small sweep.
inline std::uint64_t random_bits(Index place, std::uint64_t seed) {
  std::uint64_t bits = (place + 1) * 0x9e3779b97f4a7c15u + seed * 0xd1342543de82ef95u;
  bits = (bits ^ bits >> 31) * 0xd6e8feb86659fd93u;
  return (bits ^ bits >> 29) * 0xd6e8feb86659fd93u;
}

// +1 or -1, the same for the same seed.
inline Vector random_signs(Index count, std::uint64_t seed) {
  Vector signs(count);
  for (Index i = 0; i < count; ++i) signs[i] = random_bits(i, seed) >> 63 ? 1 : -1;
  return signs;
}

}  // namespace pycsamp
