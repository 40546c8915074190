#include "pursuit/gram_schmidt.hpp"

#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// The registers hold kSide sums for each of kMost vectors.
constexpr Index kSide = 4, kMost = Doubles::size == 8 ? 6 : 3;

template <Index kCount>
void project_out_some(const Orthonormal& Q, const Projected* vectors) {
  double* rest[kCount];
  for (Index k = 0; k < kCount; ++k) rest[k] = vectors[k].rest;
  const Index length = Q.length;
  for (Index first = 0; first < Q.count; first += kSide) {
    const Index width = std::min(kSide, Q.count - first);
    Doubles sums[kSide][kCount], q[kSide];
    const double* columns[kSide];
    for (Index c = 0; c < kSide; ++c) {
      columns[c] = Q.data + (first + std::min(c, width - 1)) * length;
      for (Index k = 0; k < kCount; ++k) sums[c][k] = 0.0;
    }
    for (Index i = 0; i < length; i += Doubles::size) {
      for (Index c = 0; c < kSide; ++c) q[c] = Doubles::load(columns[c] + i);
      for (Index k = 0; k < kCount; ++k) {
        const Doubles value = Doubles::load(rest[k] + i);
        for (Index c = 0; c < kSide; ++c) sums[c][k].add_product(q[c], value);
      }
    }
    for (Index c = 0; c < kSide; ++c) {
      for (Index k = 0; k < kCount; ++k) {
        const double overlap = c < width ? sums[c][k].sum() : 0;
        if (c < width) vectors[k].overlap[first + c] += overlap;
        sums[c][k] = -overlap;
      }
    }
    for (Index i = 0; i < length; i += Doubles::size) {
      for (Index c = 0; c < kSide; ++c) q[c] = Doubles::load(columns[c] + i);
      for (Index k = 0; k < kCount; ++k) {
        Doubles value = Doubles::load(rest[k] + i);
        for (Index c = 0; c < kSide; ++c) value.add_product(q[c], sums[c][k]);
        value.store(rest[k] + i);
      }
    }
  }
}

// Each half of Q works on a copy of its own, and what both took out is then taken out.
void project_out_in_halves(const Orthonormal& Q, const Projected& vector) {
  const Vector whole(vector.rest, vector.rest + Q.length);
  Vector copy = whole;
  parallel_ranges(Q.count, ceil_div(Q.count, 2), [&](Index first, Index count) {
    const Projected own{first == 0 ? vector.rest : copy.data(), vector.overlap + first};
    project_out_some<1>({Q.data + first * Q.length, Q.length, count}, &own);
  });
  edit({vector.rest, Q.length}) += view(copy) - view(whole);
}

}  // namespace

void project_out(const Orthonormal& Q, Span<const Projected> vectors) {
  if (vectors.size() == 1 && Q.count * Q.length > 1 << 16)
    return project_out_in_halves(Q, vectors[0]);
  Index k = 0;
  for (; k + kMost <= vectors.size(); k += kMost) project_out_some<kMost>(Q, &vectors[k]);
  for (; k + 2 <= vectors.size(); k += 2) project_out_some<2>(Q, &vectors[k]);
  if (k < vectors.size()) project_out_some<1>(Q, &vectors[k]);
}

}  // namespace pycsamp
