#include "density/cells.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// An entry with this much more noise than the typical one says nothing about the prior.
constexpr double kUninformative = 1e12;
constexpr double kCellsPerDeviation[] = {4, 2.5};  // For real and for complex entries.

struct Sums {
  std::uint64_t key;
  double count, position[2], noise;

  void add(const Sums& other) {
    count += other.count, noise += other.noise;
    position[0] += other.position[0], position[1] += other.position[1];
  }
};

// A hash table with open addressing. Cells stay in the order in which they were first seen.
class CellTable {
 public:
  explicit CellTable(int bits) : bits_(bits), slots_(1 << bits) {
    cells.reserve(slots_.size() / 4);
  }

  Sums& find(std::uint64_t key) {
    std::uint32_t* slot = slot_of(key);
    if (*slot != 0) return cells[*slot - 1];
    cells.push_back({key, 0, {0, 0}, 0});
    *slot = static_cast<std::uint32_t>(cells.size());
    if (4 * cells.size() > slots_.size()) {
      slots_.assign(std::size_t{1} << (bits_ += 2), 0);
      for (std::uint32_t i = 0; i < cells.size(); ++i) *slot_of(cells[i].key) = i + 1;
    }
    return cells.back();
  }

  std::vector<Sums> cells;

 private:
  std::uint32_t* slot_of(std::uint64_t key) {
    std::size_t i = key * 0x9e3779b97f4a7c15u >> (64 - bits_);
    while (slots_[i] != 0 && cells[slots_[i] - 1].key != key) i = (i + 1) & (slots_.size() - 1);
    return &slots_[i];
  }

  int bits_ = 0;
  std::vector<std::uint32_t> slots_;
};

// Adding 1.5 * 2^52 leaves the nearest integer in the low bits.
std::uint64_t cell_number(double position) {
  return bit_cast<std::uint64_t>(position + 6755399441055744.0);
}

// One variance serves all entries if the kurtosis that their spread adds is too small to detect.
bool nearly_even(Input c) {
  const double mean = view(c).mean();
  const double kurtosis = 3 * (view(c) / mean - 1).square().mean();
  return kurtosis < std::min(0.2, 0.5 * std::sqrt(24.0 / c.size()));
}

// The median, without the entries that a zero column has left unmeasured.
double typical_noise(const PseudoData& data) {
  const double unmeasured = data.unmeasured_noise();
  Vector sorted;
  std::copy_if(data.c.begin(), data.c.end(), std::back_inserter(sorted),
               [&](double noise) { return noise <= unmeasured; });
  std::nth_element(sorted.begin(), sorted.begin() + sorted.size() / 2, sorted.end());
  return sorted[sorted.size() / 2];
}

template <int kParts, bool kEven>
std::vector<Sums> gather(const PseudoData& data, double deviation, Index first, Index count) {
  constexpr std::uint64_t kMix = 0xd6e8feb86659fd93u;
  const Index n = data.size();
  const double scale = 1 / deviation;
  CellTable table(10);
  for (Index j = first; j < first + count; ++j) {
    const double noise = kEven ? 1 : data.c[j] * scale * scale;
    if (noise > kUninformative) continue;
    // Unequal variances are kept apart, in two classes to the octave.
    std::uint64_t key = kEven ? 0 : bit_cast<std::uint64_t>(1.2 * noise) >> 51;
    const double density = kCellsPerDeviation[kParts - 1] / std::sqrt(noise);
    double position[kParts];
    for (int p = 0; p < kParts; ++p) {
      position[p] = data.u[p * n + j] * scale;
      key = key * kMix + cell_number(position[p] * density);
    }
    Sums& cell = table.find(key);
    cell.count += 1;
    for (int p = 0; p < kParts; ++p) cell.position[p] += position[p];
    if (!kEven) cell.noise += noise;
  }
  return std::move(table.cells);
}

// The same for real entries of one variance. The cells near zero need no hashing.
std::vector<Sums> gather_on_line(const PseudoData& data, double deviation, Index first,
                                 Index count) {
  constexpr Index kBlock = 256;
  const double scale = 1 / deviation;
  const double reach = view(data.u.subspan(first, std::min<Index>(count, 8192))).abs().maxCoeff();
  const auto side = static_cast<std::uint64_t>(std::min(reach * scale * kCellsPerDeviation[0],
                                                        std::min(0.5 * count, 2048.0))) +
                    2;
  const std::uint64_t lowest = cell_number(0) - side;
  Vector near(4 * side);
  CellTable far(8);
  for (Index begin = first; begin < first + count; begin += kBlock) {
    const Index size = std::min(kBlock, first + count - begin);
    double pairs[2 * kBlock];
    std::uint64_t places[kBlock];
    for (Index j = 0; j < size; ++j) {
      pairs[2 * j] = 1, pairs[2 * j + 1] = data.u[begin + j] * scale;
      places[j] = cell_number(pairs[2 * j + 1] * kCellsPerDeviation[0]) - lowest;
    }
    double* sums = near.data();
    for (Index j = 0; j < size; ++j) {
      if (places[j] < 2 * side) {
        Eigen::Array2d::Map(sums + 2 * places[j]) += Eigen::Array2d::Map(pairs + 2 * j);
      } else {
        far.find(lowest + places[j]).add({0, 1, {pairs[2 * j + 1], 0}, 0});
      }
    }
  }
  // Without a branch, which would often be mispredicted.
  std::vector<std::uint32_t> occupied(2 * side);
  Index found = 0;
  for (std::uint32_t i = 0; i < 2 * side; ++i) occupied[found] = i, found += near[2 * i] > 0;
  far.cells.reserve(far.cells.size() + found);
  for (const std::uint32_t i : Span<const std::uint32_t>(occupied.data(), found)) {
    far.cells.push_back({lowest + i, near[2 * i], {near[2 * i + 1], 0}, 0});
  }
  return std::move(far.cells);
}

}  // namespace

Cells::Cells(const PseudoData& data, bool nonnegative)
    : parts(data.parts), nonnegative(nonnegative), samples(0) {
  const bool one_variance = nearly_even(data.c);
  deviation = std::sqrt(one_variance ? view(data.c).mean() : typical_noise(data));
  const auto gather_all = parts == 1 ? (one_variance ? gather_on_line : gather<1, false>)
                                     : (one_variance ? gather<2, true> : gather<2, false>);
  const Index step = std::max<Index>(ceil_div(data.size(), 8), 1 << 15);
  std::vector<std::vector<Sums>> pieces(ceil_div(data.size(), step));
  parallel_ranges(data.size(), step, [&](Index first, Index size) {
    pieces[first / step] = gather_all(data, deviation, first, size);
  });
  if (pieces.size() > 1) {
    CellTable merged(10);
    for (const auto& piece : pieces) {
      for (const Sums& cell : piece) merged.find(cell.key).add(cell);
    }
    pieces[0] = std::move(merged.cells);
  }
  const std::vector<Sums>& sums = pieces[0];

  occupied = length(sums);
  const Index padded = round_up(occupied, Floats::size);
  count.resize(padded);
  if (!one_variance) noise.assign(padded, 1.0f);
  for (int p = 0; p < parts; ++p) high[p].resize(padded), low[p].resize(padded);
  for (Index i = 0; i < occupied; ++i) {
    const Sums& cell = sums[i];
    samples += cell.count;
    count[i] = static_cast<float>(cell.count);
    if (!one_variance) noise[i] = static_cast<float>(std::max(cell.noise / cell.count, 1e-12));
    for (int p = 0; p < parts; ++p) {
      const double mean = std::clamp(cell.position[p] / cell.count, -1e15, 1e15);
      high[p][i] = static_cast<float>(mean);
      low[p][i] = static_cast<float>(mean - high[p][i]);
    }
  }
}

}  // namespace pycsamp
