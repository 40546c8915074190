#include <doctest.h>

#if defined(__x86_64__) && defined(__GNUC__)
#include <cpuid.h>

#include <initializer_list>

#include "runtime/cpu_level.hpp"

using namespace pycsamp;

// The bits are the compiler's own, so they also check ours.
TEST_CASE("a CPU that lacks any one feature of a level gets the level below") {
  const auto without = [](unsigned CpuFeatures::* word, unsigned bit) {
    CpuFeatures cpu{~0u, ~0u, ~0u, ~0u};
    cpu.*word &= ~bit;
    return highest_level(cpu);
  };
  for (const unsigned bit : {bit_SSE3, bit_SSSE3, bit_FMA, bit_CMPXCHG16B, bit_SSE4_1, bit_SSE4_2,
                             bit_MOVBE, bit_POPCNT, bit_XSAVE, bit_OSXSAVE, bit_AVX, bit_F16C}) {
    CHECK(without(&CpuFeatures::basic, bit) == 0);
  }
  for (const unsigned bit : {bit_BMI, bit_AVX2, bit_BMI2}) {
    CHECK(without(&CpuFeatures::structured, bit) == 0);
  }
  for (const unsigned bit : {bit_LAHF_LM, bit_LZCNT}) {
    CHECK(without(&CpuFeatures::extended, bit) == 0);
  }
  for (const unsigned bit : {1u * bit_AVX512F, 1u * bit_AVX512DQ, 1u * bit_AVX512CD,
                             1u * bit_AVX512BW, 1u * bit_AVX512VL}) {
    CHECK(without(&CpuFeatures::structured, bit) == 1);
  }
  CHECK(without(&CpuFeatures::saved_state, 1 << 2) == 0);
  CHECK(without(&CpuFeatures::saved_state, 1 << 7) == 1);
  CHECK(without(&CpuFeatures::basic, bit_AES) == 2);
}
#endif
