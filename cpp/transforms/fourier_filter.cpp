#include "transforms/fourier_filter.hpp"

#include "runtime/thread_pool.hpp"
#include "transforms/lane_fft.hpp"

namespace pycsamp {
namespace {

constexpr Index kLanes = Floats::size;
// The coils are summed in this many groups, whatever the threads.
constexpr Index kMostGroups = 4;
// The places that a thread takes at a time.
constexpr Index kTaskSize = 1 << 15;

const ComplexLanes kZero{0.0f, 0.0f};

// Arrays here are rows of ComplexLanes, whose lanes lie along the last axis.
using Cells = Buffer<ComplexLanes>;

// Turns one cell of each of several rows into consecutive places of their lines, or back.
template <class From, class To>
EIGEN_ALWAYS_INLINE void transpose(const From& from, const To& to) {
  for (const auto part : {&ComplexLanes::real, &ComplexLanes::imag}) {
    simd::PacketBlock<Floats::Packet, kLanes> block;
    for (Index k = 0; k < kLanes; ++k) block.packet[k] = (from(k).*part).packet;
    simd::ptranspose(block);
    for (Index k = 0; k < kLanes; ++k) (to(k).*part).packet = block.packet[k];
  }
}

// Calls use(first, count) on ranges of items that each have `size` places.
template <class Use>
void in_tasks(Index items, Index size, const Use& use) {
  parallel_ranges(items, std::max<Index>(kTaskSize / size, 1), use);
}

}  // namespace

class FourierFilter::Passes {
 public:
  Passes(Shape shape, Shape periods, Input weights, Span<const std::complex<float>> maps)
      : shape_(shape),
        periods_(periods),
        rows_(shape[0] * shape[1]),
        row_cells_(ceil_div(shape[2], kLanes)),
        coils_(maps.size() / size()),
        maps_(coils_ * cells()) {
    for (int axis = 0; axis < 3; ++axis) {
      ffts_.emplace_back(periods[axis]);
      padded_[axis] = std::max(shape[axis], periods[axis]);
      if (periods[axis] > 1) axes_.push_back(axis);
    }
    // An odd pitch spreads a column over the sets of the cache.
    pitch_ = ceil_div(padded_[2], kLanes) | 1;
    pack(coils_ * rows_, maps_.data(), [&](Index i) { return maps[i]; });
    scramble(weights);
  }

  Index size() const { return rows_ * shape_[2]; }

  void apply(Input x, double factor, Output g) const {
    // It keeps floats in range.
    const double largest = Eigen::Map<const Eigen::ArrayXd>(x.data(), x.size()).abs().maxCoeff();
    const double unit = largest > 1e-300 ? largest : 1, scale = 1 / unit;
    const Index n = size(), groups = std::clamp<Index>(coils_, 1, kMostGroups);
    const Cells signal(cells()), sums(groups * cells());
    pack(rows_, signal.data(), [&](Index i) {
      return std::complex<float>(flushed(x[i] * scale), flushed(x[n + i] * scale));
    });
    const auto sum_group = [&](Index group) {
      const Cells work(padded_[0] * padded_[1] * pitch_);
      for (Index coil = group; coil < std::max<Index>(coils_, 1); coil += groups) {
        const ComplexLanes* map = coils_ > 0 ? maps_.data() + coil * cells() : nullptr;
        filter_coil(signal.data(), map, work.data(), coil != group, sums.data() + group * cells());
      }
    };
    if (groups == 1) {
      sum_group(0);  // The passes then have the pool.
    } else {
      parallel_for(groups, sum_group, n * coils_ >= kTaskSize);
    }
    unpack(sums.data(), groups, factor * unit * (axes_.empty() ? weights_[0] : 1), g);
  }

 private:
  enum class Step { kForward, kFilter, kBackward };

  Index cells() const { return rows_ * row_cells_; }
  // Where a row of x lies in the padded array.
  Index row_start(Index row) const {
    return (row / shape_[1] * padded_[1] + row % shape_[1]) * pitch_;
  }

  template <class Entry>
  void pack(Index rows, ComplexLanes* to, const Entry& entry) const {
    for (Index row = 0; row < rows; ++row) {
      for (Index j = 0; j < shape_[2]; j += kLanes, ++to) {
        float real[kLanes] = {}, imag[kLanes] = {};
        for (Index k = 0; k < std::min(kLanes, shape_[2] - j); ++k) {
          const std::complex<float> value = entry(row * shape_[2] + j + k);
          real[k] = value.real();
          imag[k] = value.imag();
        }
        *to = {Floats::load(real), Floats::load(imag)};
      }
    }
  }

  void unpack(const ComplexLanes* sums, Index groups, double factor, Output g) const {
    for (Index row = 0; row < rows_; ++row) {
      for (Index j = 0; j < shape_[2]; j += kLanes, ++sums) {
        ComplexLanes total = *sums;
        for (Index group = 1; group < groups; ++group) {
          total.real += sums[group * cells()].real;
          total.imag += sums[group * cells()].imag;
        }
        float real[kLanes], imag[kLanes];
        total.real.store(real);
        total.imag.store(imag);
        double *real_out = &g[row * shape_[2] + j], *imag_out = real_out + size();
        const Index count = std::min(kLanes, shape_[2] - j);
        for (Index k = 0; k < count; ++k) real_out[k] = factor * real[k];
        for (Index k = 0; k < count; ++k) imag_out[k] = factor * imag[k];
      }
    }
  }

  // Into the order of the FFTs, and with the first of their axes last but for the lanes.
  void scramble(Input weights) {
    std::array<std::vector<Index>, 3> frequencies;
    for (int axis = 0; axis < 3; ++axis) {
      for (Index k = 0; k < periods_[axis]; ++k)
        frequencies[axis].push_back(ffts_[axis].frequency_at(k));
    }
    const Index lanes = weights_fill_lanes() ? kLanes : 1;
    weights_.resize(periods_[0] * periods_[1] * round_up(periods_[2], lanes));
    for (Index i = 0; i < periods_[0]; ++i) {
      for (Index j = 0; j < periods_[1]; ++j) {
        const double* row =
            &weights[(frequencies[0][i] * periods_[1] + frequencies[1][j]) * periods_[2]];
        for (Index k = 0; k < periods_[2]; ++k) {
          const Index place = ((k / lanes * periods_[1] + j) * periods_[0] + i) * lanes + k % lanes;
          weights_[place] = flushed(row[frequencies[2][k]] / weights.size());
        }
      }
    }
  }
  bool weights_fill_lanes() const { return periods_[2] > 1 && axes_.size() > 1; }

  void filter_coil(const ComplexLanes* x, const ComplexLanes* map, ComplexLanes* work, bool add,
                   ComplexLanes* sum) const {
    for (Index row = 0, i = 0; row < rows_; ++row) {
      ComplexLanes* to = work + row_start(row);
      for (Index j = 0; j < row_cells_; ++j, ++i) {
        to[j] = !map ? x[i]
                     : ComplexLanes{x[i].real * map[i].real - x[i].imag * map[i].imag,
                                    x[i].real * map[i].imag + x[i].imag * map[i].real};
      }
    }
    for (Index k = length(axes_) - 1; k > 0; --k) pass(axes_[k], Step::kForward, work);
    if (!axes_.empty()) pass(axes_[0], Step::kFilter, work);
    for (Index k = 1; k < length(axes_); ++k) pass(axes_[k], Step::kBackward, work);
    for (Index row = 0, i = 0; row < rows_; ++row) {
      const ComplexLanes* from = work + row_start(row);
      for (Index j = 0; j < row_cells_; ++j, ++i) {
        const ComplexLanes term =
            !map ? from[j]
                 : ComplexLanes{from[j].real * map[i].real + from[j].imag * map[i].imag,
                                from[j].imag * map[i].real - from[j].real * map[i].imag};
        sum[i] = add ? ComplexLanes{sum[i].real + term.real, sum[i].imag + term.imag} : term;
      }
    }
  }

  // The later axes are in the spectrum and the earlier ones are not, so no line is mere padding.
  void pass(int axis, Step step, ComplexLanes* work) const {
    const Index period = periods_[axis], room = round_up(period, kLanes);
    const Index read = step == Step::kBackward ? period : shape_[axis];
    const Index written = step == Step::kForward ? period : shape_[axis];
    const Index across = axis == 0 ? padded_[1] : shape_[0];
    const Index strips =
        axis == 2 ? ceil_div(rows_, kLanes) : across * ceil_div(padded_[2], kLanes);
    in_tasks(strips, period * kLanes, [&](Index first, Index count) {
      const Cells buffer(room);
      ComplexLanes* line = buffer.data();
      const auto transform = [&](Index weight_line) {
        std::fill(line + read, line + room, kZero);
        if (step != Step::kBackward) ffts_[axis].forward(line);
        if (step == Step::kFilter) weigh(line, period, weight_line * period);
        if (step != Step::kForward) ffts_[axis].backward(line);
      };
      for (Index strip = first; strip < first + count; ++strip) {
        if (axis == 2) {
          ComplexLanes* rows[kLanes];  // Beyond the last row, that one again.
          for (Index k = 0; k < kLanes; ++k)
            rows[k] = work + row_start(std::min(strip * kLanes + k, rows_ - 1));
          const auto in_rows = [&](Index j) {
            return [&rows, j](Index k) -> ComplexLanes& { return rows[k][j]; };
          };
          const auto in_line = [=](Index j) {
            return [=](Index k) -> ComplexLanes& { return line[j * kLanes + k]; };
          };
          for (Index j = 0; j * kLanes < read; ++j) transpose(in_rows(j), in_line(j));
          transform(0);
          for (Index j = 0; j * kLanes < written; ++j) transpose(in_line(j), in_rows(j));
        } else {
          const Index other = strip % across, cell = strip / across, plane = padded_[1] * pitch_;
          const Index stride = axis == 0 ? plane : pitch_;
          ComplexLanes* column = work + other * (axis == 0 ? pitch_ : plane) + cell;
          for (Index k = 0; k < read; ++k) line[k] = column[k * stride];
          const Index weight_cell = periods_[2] > 1 ? cell : 0;
          transform(axis == 0 && periods_[1] > 1 ? weight_cell * across + other : weight_cell);
          for (Index k = 0; k < written; ++k) column[k * stride] = line[k];
        }
      }
    });
  }

  void weigh(ComplexLanes* line, Index count, Index first) const {
    const bool fill_lanes = weights_fill_lanes();
    for (Index k = 0; k < count; ++k) {
      const Floats weight =
          fill_lanes ? Floats::load(&weights_[(first + k) * kLanes]) : Floats(weights_[first + k]);
      line[k] = {line[k].real * weight, line[k].imag * weight};
    }
  }

  Shape shape_, periods_, padded_;
  Index rows_, row_cells_, coils_, pitch_;
  Cells maps_;
  FloatVector weights_;
  std::vector<LaneFft> ffts_;
  std::vector<int> axes_;  // Those with an FFT.
};

FourierFilter::FourierFilter(Shape shape, Shape periods, Input weights,
                             Span<const std::complex<float>> maps)
    : passes_(std::make_unique<Passes>(shape, periods, weights, maps)) {}

FourierFilter::~FourierFilter() = default;

Index FourierFilter::size() const { return passes_->size(); }

void FourierFilter::apply(Input x, double factor, Output g) const { passes_->apply(x, factor, g); }

}  // namespace pycsamp
