// Split into its even and odd samples, a line becomes its coarse and detail halves by a filter with
// two inputs and two outputs, and goes back by the transposed one. Lines that lie side by side in
// memory are filtered together.

#include "transforms/wavelet.hpp"

#include <algorithm>
#include <type_traits>

#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

using Taps = std::vector<std::array<double, 4>>;

constexpr Index kRegisters = 4, kRun = kRegisters * Doubles::size;
constexpr Index kMostLines = 32;  // Side by side.

// Replaces a and b with the outputs. Both have room for `count` to be rounded up to kRun.
void filter(const Taps& taps, Index spacing, Index count, double* a, double* b) {
  for (Index i = 0; i < count; i += kRun) {
    Doubles first[kRegisters], second[kRegisters];
    for (Index r = 0; r < kRegisters; ++r) first[r] = second[r] = 0.0;
    for (Index t = 0; t < length(taps); ++t) {
      for (Index r = 0; r < kRegisters; ++r) {
        const Index place = i + t * spacing + r * Doubles::size;
        const Doubles p = Doubles::load(a + place), q = Doubles::load(b + place);
        first[r].add_product(p, taps[t][0]), first[r].add_product(q, taps[t][1]);
        second[r].add_product(p, taps[t][2]), second[r].add_product(q, taps[t][3]);
      }
    }
    for (Index r = 0; r < kRegisters; ++r) {
      first[r].store(a + i + r * Doubles::size), second[r].store(b + i + r * Doubles::size);
    }
  }
}

// `width` lines side by side, whose samples are `stride` apart.
struct Lines {
  double* data;
  Index stride, width;

  double* at(Index sample) const { return data + sample * stride; }
};

// Between `count` samples, from `start` on in steps of kStep, and as many packed ones.
template <Index kStep, bool kRead>
void copy_periodic(const Lines& lines, Index period, Index start, Index count,
                   double* __restrict packed) {
  const auto copy = [](double& in_line, double& in_pack) {
    kRead ? in_pack = in_line : in_line = in_pack;
  };
  const Index width = lines.width;
  while (count > 0) {
    while (start < 0) start += period;
    while (start >= period) start -= period;
    const Index run = std::min(count, ceil_div(period - start, kStep));
    double* __restrict line = lines.at(start);
    if (lines.stride == 1) {
      for (Index i = 0; i < run; ++i) copy(line[kStep * i], packed[i]);
    } else {
      for (Index i = 0; i < run; ++i, line += kStep * lines.stride) {
        const auto copy_row = [&](auto count) {
          for (Index j = 0; j < count; ++j) copy(line[j], packed[i * width + j]);
        };
        width == kMostLines ? copy_row(std::integral_constant<Index, kMostLines>())
                            : copy_row(width);
      }
    }
    start += kStep * run, count -= run, packed += run * width;
  }
}

void filter_lines(const Taps& taps, const Lines& lines, Index size, Index shift, bool synthesis,
                  double* a, double* b) {
  const Index half = size / 2, lead = length(taps) - 1, start = shift - lead;
  const Lines details{lines.at(size - half), lines.stride, lines.width};
  if (synthesis) {
    copy_periodic<1, true>(lines, half, -lead, half + lead, a);
    copy_periodic<1, true>(details, half, -lead, half + lead, b);
    if (size % 2 == 1) std::copy_n(lines.at(half), lines.width, lines.at(size - 1));
    filter(taps, lines.width, half * lines.width, a, b);
    copy_periodic<2, false>(lines, 2 * half, start, half, a);
    copy_periodic<2, false>(lines, 2 * half, start + 1, half, b);
  } else {
    copy_periodic<2, true>(lines, 2 * half, start, half + lead, a);
    copy_periodic<2, true>(lines, 2 * half, start + 1, half + lead, b);
    if (size % 2 == 1) std::copy_n(lines.at(size - 1), lines.width, lines.at(half));
    filter(taps, lines.width, half * lines.width, a, b);
    copy_periodic<1, false>(lines, half, 0, half, a);
    copy_periodic<1, false>(details, half, 0, half, b);
  }
}

}  // namespace

WaveletBank::WaveletBank(std::vector<Index> shape, std::vector<WaveletSplit> splits, Input low,
                         Input high)
    : strides_(shape.size()), splits_(std::move(splits)) {
  for (Index d = length(shape) - 1; d >= 0; --d) strides_[d] = size_, size_ *= shape[d];
  for (Index t = 0, back = low.size() - 2; t < low.size(); t += 2, back -= 2) {
    analysis_taps_.push_back({low[t], low[t + 1], high[t], high[t + 1]});
    synthesis_taps_.push_back({low[back], high[back], low[back + 1], high[back + 1]});
  }
}

void WaveletBank::synthesise(double* array) const {
  for (Index k = length(splits_) - 1; k >= 0; --k) apply(splits_[k], true, array);
}

void WaveletBank::analyse(double* array) const {
  for (const WaveletSplit& split : splits_) apply(split, false, array);
}

void WaveletBank::apply(const WaveletSplit& split, bool synthesis, double* array) const {
  const std::vector<Index>& corner = split.corner;
  const Taps& taps = synthesis ? synthesis_taps_ : analysis_taps_;
  // The last axes form contiguous rows, and the others but the split one are counted through.
  Index row = 1, last = length(corner) - 1;
  for (; last > split.axis && strides_[last] == row; --last) row *= corner[last];
  const Index size = corner[split.axis], strips = ceil_div(row, kMostLines);
  Index bundles = strips;
  for (Index d = 0; d <= last; ++d) bundles *= d == split.axis ? 1 : corner[d];
  const Index widest = std::min(row, kMostLines);
  const Index room = round_up((size / 2 + length(taps)) * widest, kRun) + kRun;
  parallel_ranges(bundles, ceil_div(1 << 16, size * widest), [&](Index first, Index count) {
    Vector scratch(2 * room);
    for (Index bundle = first; bundle < first + count; ++bundle) {
      const Index column = strips == 1 ? 0 : bundle % strips * kMostLines;
      double* start = array + column;
      for (Index d = last, rest = bundle / strips; d >= 0; --d) {
        if (d != split.axis) start += rest % corner[d] * strides_[d], rest /= corner[d];
      }
      filter_lines(taps, {start, strides_[split.axis], std::min(widest, row - column)}, size,
                   split.shift, synthesis, &scratch[0], &scratch[room]);
    }
  });
}

void WaveletProduct::sweep(const Passes& passes, bool exactly) const {
  const Index count = length(passes), size = parts * cols;
  const bool forward = passes[0].x != nullptr, share = cols >= 1 << 13;
  const Buffer<double> signals(forward ? count * size : 0);
  Passes inner = passes;
  for (Index k = 0; forward && k < count; ++k) inner[k].x = signals.data() + k * size;
  const auto synthesise = [&](Index k) {
    double* signal = signals.data() + k * cols;
    std::copy_n(passes[k / parts].x + k % parts * cols, cols, signal);
    bank_.synthesise(signal);
  };
  if (forward) parallel_for(count * parts, synthesise, share);
  A_.sweep(inner, exactly);
  const auto analyse = [&](Index k) { bank_.analyse(passes[k / parts].g + k % parts * cols); };
  if (passes[0].g != nullptr) parallel_for(count * parts, analyse, share);
}

}  // namespace pycsamp
