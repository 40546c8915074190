// The levels of x86-64, from the bits of CPUID. A virtual machine can hide any one feature, so each
// that the flags in CMakeLists.txt let the compiler use is asked for.
#pragma once

namespace pycsamp {

struct CpuFeatures {
  unsigned basic;        // ECX of leaf 1
  unsigned structured;   // EBX of leaf 7
  unsigned extended;     // ECX of leaf 0x80000001
  unsigned saved_state;  // XCR0: the registers that the operating system saves.
};

template <int... kPlaces>
constexpr unsigned kBits = (0u | ... | (1u << kPlaces));

constexpr unsigned kOsXsave = kBits<27>;  // Without it, reading XCR0 is an illegal instruction.

constexpr CpuFeatures kLevel3 = {
    // SSE3, SSSE3, FMA, CMPXCHG16B, SSE4.1, SSE4.2, MOVBE, POPCNT, XSAVE, AVX, F16C
    kBits<0, 9, 12, 13, 19, 20, 22, 23, 26, 28, 29> | kOsXsave, kBits<3, 5, 8>,  // BMI1, AVX2, BMI2
    kBits<0, 5>,                                                                 // LAHF, LZCNT
    kBits<1, 2>};                                                                // XMM, YMM

// AVX-512 F, DQ, CD, BW and VL; the mask registers and both halves of the ZMM state.
constexpr CpuFeatures kAddedByLevel4 = {0, kBits<16, 17, 28, 30, 31>, 0, kBits<5, 6, 7>};

// 0 for the baseline, 1 for x86-64-v3 (AVX2), 2 for x86-64-v4 (AVX-512).
inline int highest_level(const CpuFeatures& cpu) {
  const auto has = [&](const CpuFeatures& needed) {
    return ((needed.basic & ~cpu.basic) | (needed.structured & ~cpu.structured) |
            (needed.extended & ~cpu.extended) | (needed.saved_state & ~cpu.saved_state)) == 0;
  };
  return !has(kLevel3) ? 0 : has(kAddedByLevel4) ? 2 : 1;
}

}  // namespace pycsamp
