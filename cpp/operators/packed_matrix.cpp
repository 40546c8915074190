#include "operators/packed_matrix.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

constexpr Index kGroup = MatrixView::kRowGroup;
using GroupValues = std::array<float, kGroup>;

// Subnormal floats are slow, and what is this far below the largest entries does not count.
inline float flushed(double value) {
  const float rounded = static_cast<float>(value);
  return std::abs(rounded) < 1e-30f ? 0.0f : rounded;
}

inline std::uint32_t bfloat16_bits(double value) {
  const float single = static_cast<float>(value);
  std::uint32_t bits;
  std::memcpy(&bits, &single, sizeof bits);
  return (bits & 0x7f000000u) == 0 ? 0 : (bits + 0x8000u) & 0xffff0000u;
}

void pack_four_rows(const double* __restrict a, const double* __restrict b,
                    const double* __restrict c, const double* __restrict d,
                    const double* __restrict scale, Index count, std::uint32_t* __restrict ab,
                    std::uint32_t* __restrict cd, double* __restrict energy) {
  for (Index j = 0; j < count; ++j) {
    const double p = a[j] * scale[j], q = b[j] * scale[j], r = c[j] * scale[j], s = d[j] * scale[j];
    energy[j] += (p * p + q * q) + (r * r + s * s);
    ab[j] = bfloat16_bits(p) | bfloat16_bits(q) >> 16;
    cd[j] = bfloat16_bits(r) | bfloat16_bits(s) >> 16;
  }
}

// Takes the dot products of one group of rows with x while it adds the group before, which is
// still in cache, to g. Doing both in one loop keeps the stream from memory running.
template <bool kDot, bool kAdd>
GroupValues stream(const std::uint32_t* group, const std::uint32_t* before, Index stride,
                   const float* x, const GroupValues& z, float* g) {
  Floats dot[kGroup], factor[kGroup];
  for (Index i = 0; i < kGroup; ++i) dot[i] = 0.0f, factor[i] = z[i];
  for (Index j = 0; j < stride; j += Floats::size) {
    Floats upper, lower;
    if constexpr (kDot) {
      const Floats xj = Floats::load(x + j);
      for (Index i = 0; i < kGroup; i += 2) {
        load_bfloat16_pairs(group + i / 2 * stride + j, upper, lower);
        dot[i].add_product(upper, xj);
        dot[i + 1].add_product(lower, xj);
      }
    }
    if constexpr (kAdd) {
      Floats even = Floats::load(g + j), odd = 0.0f;
      for (Index i = 0; i < kGroup; i += 2) {
        load_bfloat16_pairs(before + i / 2 * stride + j, upper, lower);
        even.add_product(upper, factor[i]);
        odd.add_product(lower, factor[i + 1]);
      }
      (even + odd).store(g + j);
    }
  }
  GroupValues sums{};
  if constexpr (kDot) {
    for (Index i = 0; i < kGroup; ++i) sums[i] = dot[i].sum();
  }
  return sums;
}

// The largest entry of the first row that has any. Dividing by it makes the copy the same in any
// units, and exact for matrices of 0 and +-1.
double leading_magnitude(const MatrixView& A) {
  double largest = 0;
  for (Index i = 0; i < A.rows && largest == 0; ++i) {
    for (Index j = 0; j < A.cols; ++j) largest = std::max(largest, std::abs(A.at(i, j)));
  }
  return largest > 0 ? std::clamp(largest, 1e-70, 1e70) : 1;
}

}  // namespace

PackedMatrix::PackedMatrix(const MatrixView& A)
    : rows_(A.rows),
      cols_(A.cols),
      stride_(round_up(A.cols, Floats::size)),
      chunk_rows_(A.chunk_rows()),
      chunks_(A.chunks()),
      words_(round_up(A.rows, kGroup) / 2 * stride_),
      column_unit_(A.cols, leading_magnitude(A)) {
  pack(A);
  // Columns in wildly different units would leave the range of a float: give each its own.
  const double common = column_unit_[0] * column_unit_[0];
  const auto far = [&](double e) { return e > 0 && (e < 1e-18 * common || e > 1e18 * common); };
  if (std::none_of(column_energy_.begin(), column_energy_.end(), far)) return;
  edit(column_unit_) = (view(column_energy_) > 0).select(view(column_energy_).sqrt(), 1.0);
  pack(A);
}

void PackedMatrix::pack(const MatrixView& A) {
  const Vector zeros(cols_);
  Vector scale(cols_);
  edit(scale) = view(column_unit_).inverse();
  const Buffer<double> energies(chunks_ * stride_);
  parallel_for(chunks_, [&](Index chunk) {
    double* energy = energies.data() + chunk * stride_;
    std::fill_n(energy, cols_, 0.0);
    A.read_chunk(chunk, [&](const Tile& tile) {
      const auto row = [&](Index i) { return i < tile.rows ? tile.row(i) : zeros.data(); };
      const Index j = tile.first_col;
      for (Index i = 0; i < round_up(tile.rows, kGroup); i += 4) {
        std::uint32_t *ab = row_pair(tile.first_row + i), *cd = ab + stride_;
        pack_four_rows(row(i), row(i + 1), row(i + 2), row(i + 3), &scale[j], tile.cols, ab + j,
                       cd + j, energy + j);
        if (j > 0) continue;
        std::fill(ab + cols_, ab + stride_, 0);
        std::fill(cd + cols_, cd + stride_, 0);
      }
    });
  });
  column_energy_.assign(cols_, 0.0);
  for (Index chunk = 0; chunk < chunks_; ++chunk) {
    edit(column_energy_) += view({energies.data() + chunk * stride_, cols_});
  }
  edit(column_energy_) *= view(column_unit_).square();
}

void PackedMatrix::sweep_chunk(Index chunk, const Pass& pass, double unit, const float* x,
                               float* g) const {
  const Index begin = chunk * chunk_rows_, end = std::min(rows_, begin + chunk_rows_);
  const double scale = 1 / unit;
  std::fill_n(g, stride_, 0.0f);
  GroupValues z{};
  const std::uint32_t* before = nullptr;
  for (Index first = begin; first < end; first += kGroup) {
    const std::uint32_t* group = row_pair(first);
    const GroupValues dots = before == nullptr
                                 ? stream<true, false>(group, before, stride_, x, z, g)
                                 : stream<true, true>(group, before, stride_, x, z, g);
    for (Index i = 0; i < std::min(kGroup, end - first); ++i) {
      pass.z[first + i] -= unit * dots[i];
      z[i] = flushed(pass.z[first + i] * scale);
    }
    before = group;
  }
  stream<false, true>(nullptr, before, stride_, x, z, g);
}

void PackedMatrix::sweep(const std::vector<Pass>& passes) const {
  const Buffer<float> scratch((chunks_ + 1) * stride_);
  float *x = scratch.data(), *partial = x + stride_;
  for (const Pass& pass : passes) {
    // Floats count in multiples of `unit`, so that they stay in range at any scale.
    double unit = std::max(view({pass.z, rows_}).abs().maxCoeff(), 1e-300);
    std::fill_n(x, stride_, 0.0f);
    if (pass.x != nullptr) {
      unit = std::max(unit, (view({pass.x, cols_}) * view(column_unit_)).abs().maxCoeff());
      const double scale = 1 / unit;
      for (Index j = 0; j < cols_; ++j) x[j] = flushed(pass.x[j] * column_unit_[j] * scale);
    }
    // Every other sweep runs backwards, to start on the chunks that are still in cache.
    const bool backwards = sweeps_++ % 2 == 0;
    parallel_for(chunks_, [&](Index turn) {
      const Index chunk = backwards ? chunks_ - 1 - turn : turn;
      sweep_chunk(chunk, pass, unit, x, partial + chunk * stride_);
    });
    for (Index chunk = 1; chunk < chunks_; ++chunk) {
      for (Index j = 0; j < cols_; ++j) partial[j] += partial[chunk * stride_ + j];
    }
    for (Index j = 0; j < cols_; ++j) pass.g[j] = partial[j] * column_unit_[j] * unit;
  }
}

}  // namespace pycsamp
