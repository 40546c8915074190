#include "operators/packed_matrix.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <type_traits>

#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

constexpr Index kGroup = MatrixView::kRowGroup;
constexpr Index kBlock = 12;   // Signals whose x and g stay in cache while A streams past.
constexpr Index kStrip = 512;  // Columns for which the g of such a block stays in the first cache.
constexpr bool kManyRegisters = Floats::size == 16;  // 32 with AVX-512, and else 16.
using GroupValues = std::array<float, kGroup>;

inline std::uint32_t bfloat16_bits(double value) {
  const auto bits = bit_cast<std::uint32_t>(static_cast<float>(value));
  return (bits & 0x7f000000u) == 0 ? 0 : (bits + 0x8000u) & 0xffff0000u;
}

// Where to prefetch for column j, when four rows are read side by side: some way along the row,
// and at its end in the row that comes next. One core alone cannot keep memory busy without this.
template <class T>
Index ahead_of(Index j, Index width, Index stride) {
  constexpr Index kAhead = 2560 / sizeof(T);
  return j + kAhead + (j + kAhead < width ? 0 : 4 * stride - width);
}

template <class T>
EIGEN_ALWAYS_INLINE void pack_entries(const T* __restrict a, const T* __restrict b,
                                      const T* __restrict c, const T* __restrict d,
                                      const double* __restrict scale, Index count,
                                      std::uint32_t* __restrict ab, std::uint32_t* __restrict cd,
                                      double* __restrict energy) {
  for (Index j = 0; j < count; ++j) {
    const double p = a[j] * scale[j], q = b[j] * scale[j], r = c[j] * scale[j], s = d[j] * scale[j];
    energy[j] += (p * p + q * q) + (r * r + s * s);
    ab[j] = bfloat16_bits(p) | bfloat16_bits(q) >> 16;
    cd[j] = bfloat16_bits(r) | bfloat16_bits(s) >> 16;
  }
}

template <class T>
void pack_four_rows(const std::array<const T*, 4>& rows, Index stride, const double* scale,
                    Index count, std::uint32_t* ab, std::uint32_t* cd, double* energy) {
  constexpr Index kRun = 16, kLine = 64 / sizeof(T), kWordsAhead = 256;
  const auto pack_run = [&](Index j, Index size) {
    pack_entries(rows[0] + j, rows[1] + j, rows[2] + j, rows[3] + j, scale + j, size, ab + j,
                 cd + j, energy + j);
  };
  Index j = 0;
  for (; j + kRun <= count; j += kRun) {
    const Index ahead = ahead_of<T>(j, count, stride);
    for (const T* row : rows) {
      for (Index k = 0; k < kRun; k += kLine) simd::prefetch(row + ahead + k);
    }
    simd::prefetch(ab + j + kWordsAhead), simd::prefetch(cd + j + kWordsAhead);
    pack_run(j, kRun);
  }
  pack_run(j, count - j);
}

// The dot products of kRows rows with the x of kCount signals, which share each unpacked entry.
template <int kCount, int kRows>
struct Dots {
  template <class Signal>
  explicit Dots(const Signal* signals) {
    for (int k = 0; k < kCount; ++k) x[k] = signals[k].x, std::fill_n(sums[k], kRows, 0.0f);
  }

  EIGEN_ALWAYS_INLINE void step(const std::uint32_t* rows, Index stride, Index j) {
    Floats upper, lower, value[kCount];
    for (int k = 0; k < kCount; ++k) value[k] = Floats::load(x[k] + j);
    for (int i = 0; i < kRows; i += 2) {
      load_bfloat16_pairs(rows + i / 2 * stride + j, upper, lower);
      for (int k = 0; k < kCount; ++k) sums[k][i].add_product(upper, value[k]);
      for (int k = 0; k < kCount; ++k) sums[k][i + 1].add_product(lower, value[k]);
    }
  }

  void store(GroupValues* dots, Index first_row) const {
    for (int k = 0; k < kCount; ++k) {
      for (int i = 0; i < kRows; ++i) dots[k][first_row + i] = sums[k][i].sum();
    }
  }

  const float* x[kCount];
  Floats sums[kCount][kRows];
};

// Adds a group of rows, weighted by z, to the g of kCount signals.
template <int kCount>
struct Sums {
  template <class Signal>
  Sums(const Signal* signals, const GroupValues* z) {
    for (int k = 0; k < kCount; ++k)
      g[k] = signals[k].g, std::copy_n(z[k].begin(), kGroup, factors[k]);
  }

  // For kWide registers of columns, which share each factor that is loaded.
  template <int kWide>
  EIGEN_ALWAYS_INLINE void step(const std::uint32_t* rows, Index stride, Index j) {
    Floats upper[kWide], lower[kWide], value[kCount][kWide];
    for (int k = 0; k < kCount; ++k) {
      for (int w = 0; w < kWide; ++w) value[k][w] = Floats::load(g[k] + j + w * Floats::size);
    }
    for (Index i = 0; i < kGroup; i += 2) {
      for (int w = 0; w < kWide; ++w)
        load_bfloat16_pairs(rows + i / 2 * stride + j + w * Floats::size, upper[w], lower[w]);
      for (int k = 0; k < kCount; ++k) {
        for (int w = 0; w < kWide; ++w) value[k][w].add_product(upper[w], factors[k][i]);
        for (int w = 0; w < kWide; ++w) value[k][w].add_product(lower[w], factors[k][i + 1]);
      }
    }
    for (int k = 0; k < kCount; ++k) {
      for (int w = 0; w < kWide; ++w) value[k][w].store(g[k] + j + w * Floats::size);
    }
  }

  float* g[kCount];
  Floats factors[kCount][kGroup];
};

void prefetch_group(const std::uint32_t* group, Index stride) {
  for (Index pair = 0; pair < kGroup / 2; ++pair) simd::prefetch(group + pair * stride);
}

// The dot products of one group and the sums of the group before, in one loop. That keeps the
// stream from memory running.
template <int kCount, class Signal>
void dot_and_add(const std::uint32_t* group, Index stride, const Signal* signals, GroupValues* dots,
                 const GroupValues* z) {
  Dots<kCount, kGroup> products(signals);
  Sums<kCount> sums(signals, z);
  for (Index j = 0; j < stride; j += Floats::size) {
    prefetch_group(group + ahead_of<std::uint32_t>(j, stride, stride), stride);
    products.step(group, stride, j);
    sums.template step<1>(group - kGroup / 2 * stride, stride, j);
  }
  products.store(dots, 0);
}

template <int kCount, class Signal>
void dot(const std::uint32_t* group, Index stride, const Signal* signals, GroupValues* dots) {
  constexpr int kRows = kCount == 1 || kManyRegisters ? kGroup : kGroup / 2;
  for (Index first = 0; first < kGroup; first += kRows) {
    Dots<kCount, kRows> products(signals);
    for (Index j = 0; j < stride; j += Floats::size) {
      if (kCount == 1) prefetch_group(group + ahead_of<std::uint32_t>(j, stride, stride), stride);
      products.step(group + first / 2 * stride, stride, j);
    }
    products.store(dots, first);
  }
}

template <int kCount, class Signal>
void add(const std::uint32_t* group, Index stride, Index width, const Signal* signals,
         const GroupValues* z) {
  constexpr int kWide = kCount == 1 || kManyRegisters ? 1 : 2;
  const bool whole_rows = kCount == 1 && width == stride;
  Sums<kCount> sums(signals, z);
  Index j = 0;
  for (; j + kWide * Floats::size <= width; j += kWide * Floats::size) {
    const Index ahead =
        whole_rows ? ahead_of<std::uint32_t>(j, width, stride) : j + kGroup / 2 * stride;
    prefetch_group(group + ahead, stride);
    sums.template step<kWide>(group, stride, j);
  }
  if (j < width) sums.template step<1>(group, stride, j);
}

// Calls `kernel` for three signals at a time, which is as many as the registers hold.
template <class Kernel>
void in_threes(Index signals, const Kernel& kernel) {
  Index k = 0;
  for (; k + 3 <= signals; k += 3) kernel(std::integral_constant<int, 3>(), k);
  if (k + 2 == signals) kernel(std::integral_constant<int, 2>(), k);
  if (k + 1 == signals) kernel(std::integral_constant<int, 1>(), k);
}

template <class Signal>
void add_for_all(const std::uint32_t* group, Index stride, Index width, Span<const Signal> signals,
                 const GroupValues* z) {
  in_threes(signals.size(), [&](auto count, Index k) {
    add<decltype(count)::value>(group, stride, width, &signals[k], z + k);
  });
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
      storage_(std::make_shared<Buffer<std::uint32_t>>(round_up(A.rows, kGroup) / 2 * stride_)),
      words_(storage_->data()),
      column_unit_(A.cols, leading_magnitude(A)) {
  pack(A);
  // Columns in wildly different units would leave the range of a float: give each its own.
  const double common = column_unit_[0] * column_unit_[0];
  const auto far = [&](double e) { return e > 0 && (e < 1e-18 * common || e > 1e18 * common); };
  if (std::none_of(column_energy_.begin(), column_energy_.end(), far)) return;
  edit(column_unit_) = (view(column_energy_) > 0).select(view(column_energy_).sqrt(), 1.0);
  pack(A);
}

PackedMatrix::PackedMatrix(const PackedMatrix& whole, Index first, const MatrixView& rows)
    : rows_(rows.rows),
      cols_(whole.cols_),
      stride_(whole.stride_),
      chunk_rows_(rows.chunk_rows()),
      chunks_(rows.chunks()),
      storage_(whole.storage_),
      words_(whole.row_pair(first)),
      column_unit_(whole.column_unit_) {}

void PackedMatrix::pack(const MatrixView& A) {
  const std::tuple zeros{Vector(cols_), FloatVector(cols_)};
  Vector scale(cols_);
  edit(scale) = view(column_unit_).inverse();
  const Buffer<double> energies(chunks_ * stride_);
  parallel_for(chunks_, [&](Index chunk) {
    double* energy = energies.data() + chunk * stride_;
    std::fill_n(energy, cols_, 0.0);
    const auto pack_tile = [&](const auto& tile) {
      using Entry = typename std::decay_t<decltype(tile)>::Entry;
      const Entry* blank = std::get<std::vector<Entry, Allocator<Entry>>>(zeros).data();
      const auto row = [&](Index i) { return i < tile.rows ? tile.row(i) : blank; };
      const Index j = tile.first_col;
      for (Index i = 0; i < round_up(tile.rows, kGroup); i += 4) {
        std::uint32_t *ab = row_pair(tile.first_row + i), *cd = ab + stride_;
        pack_four_rows<Entry>({row(i), row(i + 1), row(i + 2), row(i + 3)}, tile.stride, &scale[j],
                              tile.cols, ab + j, cd + j, energy + j);
        if (j > 0) continue;
        std::fill(ab + cols_, ab + stride_, 0);
        std::fill(cd + cols_, cd + stride_, 0);
      }
    };
    A.for_each_band(chunk, [&](Index first, Index height) {
      if (A.type == EntryType::float32 && A.has_whole_rows())
        return pack_tile(A.band<float>(first, height));
      A.read_band(first, height, pack_tile);
    });
  });
  column_energy_.assign(cols_, 0.0);
  for (Index chunk = 0; chunk < chunks_; ++chunk) {
    edit(column_energy_) += view({energies.data() + chunk * stride_, cols_});
  }
  edit(column_energy_) *= view(column_unit_).square();
}

// x and g count in multiples of `unit`, so that floats stay in range at any scale.
struct PackedMatrix::FloatPass {
  float *x, *g;
  double* z;
  double unit;
};

void PackedMatrix::sweep_rows(Index begin, Index end, Span<const FloatPass> passes) const {
  const bool forward = passes[0].x != nullptr, adjoint = passes[0].g != nullptr;
  const bool overlapped = forward && adjoint && passes.size() <= (kManyRegisters ? 2 : 1);
  GroupValues dots[kBlock] = {}, z[kBlock] = {};
  for (const FloatPass& pass : passes) std::fill_n(pass.g, adjoint ? stride_ : 0, 0.0f);
  for (Index first = begin; first < end; first += kGroup) {
    const std::uint32_t* group = row_pair(first);
    if (overlapped && first > begin) {
      const auto kernel =
          passes.size() == 1 ? dot_and_add<1, FloatPass> : dot_and_add<2, FloatPass>;
      kernel(group, stride_, passes.data(), dots, z);
    } else if (forward) {
      in_threes(passes.size(), [&](auto count, Index k) {
        dot<decltype(count)::value>(group, stride_, &passes[k], dots + k);
      });
    }
    for (Index k = 0; k < passes.size(); ++k) {
      const double unit = passes[k].unit, scale = 1 / unit;
      for (Index i = 0; i < std::min(kGroup, end - first); ++i) {
        z[k][i] = flushed((passes[k].z[first + i] -= unit * dots[k][i]) * scale);
      }
    }
    if (overlapped ? first + kGroup >= end : adjoint) {
      add_for_all(group, stride_, stride_, passes, z);
    }
  }
}

// Without the forward half the columns can be shared out, and no partial sums need adding up.
void PackedMatrix::sweep_by_columns(Span<const Pass> passes) const {
  const Index count = length(passes), groups = ceil_div(rows_, kGroup);
  std::vector<GroupValues> z(groups * count);
  FloatVector rounded(groups * kGroup);
  double units[kBlock];
  for (Index k = 0; k < count; ++k) {
    units[k] = std::max(view({passes[k].z, rows_}).abs().maxCoeff(), 1e-300);
    const double scale = 1 / units[k];
    for (Index i = 0; i < rows_; ++i) rounded[i] = flushed(passes[k].z[i] * scale);
    for (Index group = 0; group < groups; ++group) {
      std::copy_n(&rounded[group * kGroup], kGroup, z[group * count + k].begin());
    }
  }
  const Index step = round_up(ceil_div(stride_, 2 * ceil_div(stride_, 2 * kStrip)), Floats::size);
  parallel_ranges(cols_, step, [&](Index first, Index size) {
    const Index width = round_up(size, Floats::size);
    FloatVector sums(count * width);
    FloatPass block[kBlock];
    for (Index k = 0; k < count; ++k) block[k].g = &sums[k * width], block[k].x = nullptr;
    for (Index group = 0; group < groups; ++group) {
      add_for_all<FloatPass>(row_pair(group * kGroup) + first, stride_, width, {block, count},
                             &z[group * count]);
    }
    for (Index k = 0; k < count; ++k) {
      edit({passes[k].g + first, size}) = Eigen::ArrayXf::Map(block[k].g, size).cast<double>() *
                                          view({&column_unit_[first], size}) * units[k];
    }
  });
}

void PackedMatrix::sweep(const Passes& passes) const {
  // With many signals it is g, and not A, that must stay in cache.
  const bool many = length(passes) >= (passes[0].x == nullptr ? 2 : kBlock / 2);
  if (passes[0].g == nullptr || !many || cols_ < kStrip) return sweep_by_rows(passes);
  if (passes[0].x != nullptr) {
    Passes forward = passes;
    for (Pass& pass : forward) pass.g = nullptr;
    sweep_by_rows(forward);
  }
  const Index blocks = ceil_div(length(passes), kBlock);
  const auto sweep_block = [&](Index k) {
    sweep_by_columns({&passes[k * kBlock], std::min(kBlock, length(passes) - k * kBlock)});
  };
  parallel_for(blocks, sweep_block, blocks >= 4);
}

void PackedMatrix::sweep_by_rows(const Passes& passes) const {
  // A task is a block of signals on a range of rows. With many blocks, the rows need not be split.
  const Index count = length(passes), blocks = ceil_div(count, kBlock);
  const Index height = chunk_rows_ * ceil_div(chunks_, blocks == 1 ? chunks_ : ceil_div(8, blocks));
  const Index ranges = ceil_div(rows_, height);
  const bool forward = passes[0].x != nullptr, adjoint = passes[0].g != nullptr;
  const Index sums = adjoint ? ranges : 0;  // The slots of a signal hold these, and then x.
  const Buffer<float> scratch(count * (sums + 1) * stride_);
  const auto slot = [&](Index k, Index place) {
    return scratch.data() + (k * (sums + 1) + place) * stride_;
  };

  Vector units(count);
  const auto convert = [&](Index k) {
    const Pass& pass = passes[k];
    units[k] = std::max(view({pass.z, rows_}).abs().maxCoeff(), 1e-300);
    if (!forward) return;
    units[k] = std::max(units[k], (view({pass.x, cols_}) * view(column_unit_)).abs().maxCoeff());
    const double scale = 1 / units[k];
    float* x = slot(k, sums);
    for (Index j = 0; j < cols_; ++j) x[j] = flushed(pass.x[j] * column_unit_[j] * scale);
    std::fill(x + cols_, x + stride_, 0.0f);
  };
  parallel_for(count, convert, blocks > 1);

  // Every other sweep runs backwards, to start on the rows that are still in cache.
  const bool backwards = sweeps_++ % 2 == 0;
  parallel_for(blocks * ranges, [&](Index task) {
    const Index first = task % blocks * kBlock, size = std::min(kBlock, count - first);
    const Index range = backwards ? ranges - 1 - task / blocks : task / blocks;
    FloatPass block[kBlock];
    for (Index k = first; k < first + size; ++k) {
      block[k - first] = {forward ? slot(k, sums) : nullptr, adjoint ? slot(k, range) : nullptr,
                          passes[k].z, units[k]};
    }
    sweep_rows(range * height, std::min(rows_, (range + 1) * height), {block, size});
  });

  const auto collect = [&](Index k) {
    Eigen::Map<Eigen::ArrayXf> total(slot(k, 0), cols_);
    for (Index range = 1; range < ranges; ++range)
      total += Eigen::ArrayXf::Map(slot(k, range), cols_);
    edit({passes[k].g, cols_}) = total.cast<double>() * view(column_unit_) * units[k];
  };
  if (adjoint) parallel_for(count, collect, blocks > 1);
}

}  // namespace pycsamp
