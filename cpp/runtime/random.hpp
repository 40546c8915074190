#pragma once

#include <cstdint>

#include "runtime/span.hpp"

namespace pycsamp {

// +1 or -1, the same for the same seed. Seeding std::mt19937 would cost as much as a small sweep.
inline Vector random_signs(Index count, std::uint64_t seed) {
  Vector signs(count);
  for (Index i = 0; i < count; ++i) {
    std::uint64_t bits = (i + 1) * 0x9e3779b97f4a7c15u + seed * 0xd1342543de82ef95u;
    bits = (bits ^ bits >> 31) * 0xd6e8feb86659fd93u;
    bits = (bits ^ bits >> 29) * 0xd6e8feb86659fd93u;
    signs[i] = bits >> 63 ? 1 : -1;
  }
  return signs;
}

}  // namespace pycsamp
