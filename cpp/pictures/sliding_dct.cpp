// The picture is cut into tiles, each with a mirrored margin. Within a tile the lanes of a register
// are blocks at consecutive positions. All blocks that share a line share its transform along the
// last axis, so that is taken once before, and undone once after.

#include "pictures/sliding_dct.hpp"

#include <array>

#include "pictures/planes.hpp"
#include "runtime/lanes.hpp"

#ifdef __GNUC__
#define PYCSAMP_UNROLL _Pragma("GCC unroll 64")
#else
#define PYCSAMP_UNROLL
#endif

namespace pycsamp {
namespace {

// A coefficient is halved if its square is this many times the noise.
constexpr float kThreshold = 4;
// A coefficient that was shrunk away is not known to be zero. It keeps this share of the noise.
constexpr float kDoubtOfZero = 0.05f;

Index mirrored(Index place, Index size) {
  place = (place % (2 * size) + 2 * size) % (2 * size);
  return place < size ? place : 2 * size - 1 - place;
}

// Even rows of the DCT are symmetric and odd ones antisymmetric, which halves the products.
template <int Side>
struct Cosines {
  static constexpr int kHalf = Side / 2;

  Cosines() {
    for (int k = 0; k < Side; ++k) {
      for (int j = 0; j < Side; ++j) entries[k][j] = static_cast<float>(cosine(Side, k, j));
    }
  }

  template <int Step>
  EIGEN_ALWAYS_INLINE void forward(Floats* line) const {
    Floats folded[2][kHalf];
    const Floats middle = line[kHalf * Step];
    for (int j = 0; j < kHalf; ++j) {
      const Floats a = line[j * Step], b = line[(Side - 1 - j) * Step];
      folded[0][j] = a + b, folded[1][j] = a - b;
    }
    PYCSAMP_UNROLL
    for (int k = 0; k < Side; ++k) {
      Floats sum = folded[k % 2][0] * entries[k][0];
      for (int j = 1; j < kHalf; ++j) sum.add_product(folded[k % 2][j], entries[k][j]);
      if (Side % 2 == 1 && k % 2 == 0) sum.add_product(middle, entries[k][kHalf]);
      line[k * Step] = sum;
    }
  }

  template <int Step>
  EIGEN_ALWAYS_INLINE void inverse(Floats* line) const {
    Floats given[Side];
    for (int k = 0; k < Side; ++k) given[k] = line[k * Step];
    PYCSAMP_UNROLL
    for (int j = 0; j < Side - kHalf; ++j) {
      Floats even = given[0] * entries[0][j], odd = given[1] * entries[1][j];
      for (int k = 2; k < Side; k += 2) even.add_product(given[k], entries[k][j]);
      for (int k = 3; k < Side; k += 2) odd.add_product(given[k], entries[k][j]);
      line[j * Step] = even + odd, line[(Side - 1 - j) * Step] = even - odd;
    }
  }

  float entries[Side][Side];
};

using Triple = std::array<Index, 3>;

template <int Value>
constexpr std::integral_constant<int, Value> kInt;

template <int Axes, int Side>
class Tile {
  // A block is `kLines` lines of `Side` pixels. Its coefficients are held by last frequency first.
  static constexpr int kLines = Axes == 1 ? 1 : Axes == 2 ? Side : Side * Side;
  static constexpr int kBlock = kLines * Side;
  static constexpr Index kLanes = Floats::size;

 public:
  Tile(const Canvas& canvas, const Triple& whole, const Triple& corner, const Triple& extent)
      : canvas_(canvas), whole_(whole), corner_(corner), extent_(extent) {
    for (int a = 0; a < 3; ++a) margin_[a] = a < 3 - Axes ? 0 : Side - 1;
    width_ = round_up(extent[2] + margin_[2], kLanes);
    height_ = extent[1] + 2 * margin_[1];
    lines_ = (extent[0] + 2 * margin_[0]) * height_;
    for (int l = 0; l < kLines; ++l) steps_[l] = l / Side * height_ + l % Side;
  }

  void run(const Planes& noisy, const Shrinkage& shrinkage, Planes& estimate, Planes* doubt) {
    // Behind the planes come the noise factors, or the sums of the weights and of the doubts.
    const Index planes = canvas_.planes(), n = canvas_.pixels();
    line_size_ = width_ * (planes * Side + 2);
    thread_local FloatVector memory;
    memory.resize(std::max<Index>(length(memory), (2 * lines_ + 1) * line_size_ + 2 * kLanes));
    spectra_ = memory.data(), sums_ = spectra_ + lines_ * line_size_;
    row_ = sums_ + lines_ * line_size_;
    std::fill_n(sums_, lines_ * line_size_, 0.0f);

    for (Index line = 0; line < lines_; ++line) {
      for (Index p = 0; p < planes; ++p) transform_line(&noisy[p * n], line, p);
      if (shrinkage.noise_factors) sum_noise(shrinkage.noise_factors, line);
    }
    std::vector<Floats, Allocator<Floats>> blocks(planes * kBlock);
    for (Index z = 0; z < extent_[0] + margin_[0]; ++z) {
      for (Index x = 0; x < width_; x += kLanes) {
        for (Index y = 0; y < extent_[1] + margin_[1]; ++y)
          shrink(at(z * height_ + y, x), shrinkage, doubt != nullptr, blocks.data());
      }
    }
    for (Index z = 0; z < extent_[0]; ++z) {
      for (Index y = 0; y < extent_[1]; ++y) finish_line(z, y, estimate, doubt);
    }
  }

 private:
  // What one register of positions holds for a line lies together.
  Index fields() const { return canvas_.planes() * Side + 2; }
  Index at(Index line, Index x) const { return line * line_size_ + x * fields(); }

  void read_line(const float* plane, Index line) {
    const Index z = mirrored(corner_[0] + line / height_ - margin_[0], whole_[0]);
    const Index y = mirrored(corner_[1] + line % height_ - margin_[1], whole_[1]);
    const float* source = plane + (z * whole_[1] + y) * whole_[2];
    const Index first = corner_[2] - margin_[2], count = width_ + Side - 1;
    const Index begin = std::max<Index>(-first, 0), end = std::min(count, whole_[2] - first);
    for (Index x = 0; x < begin; ++x) row_[x] = source[mirrored(first + x, whole_[2])];
    std::copy(source + first + begin, source + first + end, row_ + begin);
    for (Index x = end; x < count; ++x)
      row_[x] = x < end + Side ? source[mirrored(first + x, whole_[2])] : row_[x - 1];
  }

  void transform_line(const float* plane, Index line, Index p) {
    read_line(plane, line);
    for (Index x = 0; x < width_; x += kLanes) {
      Floats values[Side];
      for (int j = 0; j < Side; ++j) values[j] = Floats::load(row_ + x + j);
      cosines().template forward<1>(values);
      for (int k = 0; k < Side; ++k)
        values[k].store(spectra_ + at(line, x) + (p * Side + k) * kLanes);
    }
  }

  void sum_noise(const float* factors, Index line) {
    read_line(factors, line);
    for (Index x = 0; x < width_; x += kLanes) {
      Floats sum = 0.0f;
      for (int j = 0; j < Side; ++j) sum += Floats::load(row_ + x + j);
      sum.store(spectra_ + at(line, x) + (fields() - 1) * kLanes);
    }
  }

  template <bool Forward>
  EIGEN_ALWAYS_INLINE static void across_lines(const Cosines<Side>& dct, Floats* values) {
    const auto along = [&](auto step, Floats* line) {
      if constexpr (Forward) {
        dct.template forward<decltype(step)::value>(line);
      } else {
        dct.template inverse<decltype(step)::value>(line);
      }
    };
    for (int l = 0; Axes > 1 && l < kLines; l += Side) along(kInt<1>, values + l);
    for (int l = 0; Axes > 2 && l < Side; ++l) along(kInt<Side>, values + l);
  }

  // The sum over a coefficient's neighbours. At the block's edge it stands in for the missing one.
  EIGEN_ALWAYS_INLINE static Floats neighbours(const Floats* squares, int i) {
    Floats sum = 0.0f;
    for (int step = 1; step < kBlock; step *= Side) {
      const int place = i / step % Side;
      sum += squares[place > 0 ? i - step : i] + squares[place < Side - 1 ? i + step : i];
    }
    return sum;
  }

  void shrink(Index origin, const Shrinkage& shrinkage, bool with_doubt, Floats* blocks) {
    const Cosines<Side>& dct = cosines();
    const Index parts = canvas_.parts, last = (fields() - 1) * kLanes;
    Index lines[kLines];
    for (int l = 0; l < kLines; ++l) lines[l] = origin + steps_[l] * line_size_;
    Floats noise = static_cast<float>(shrinkage.noise);
    if (shrinkage.noise_factors) {
      Floats sum = 0.0f;
      for (const Index line : lines) sum += Floats::load(spectra_ + line + last);
      noise = noise * sum * (1.0f / kBlock);
    }
    const Floats scale = Floats(1 / (kThreshold * parts)) / noise;
    const Floats own = scale * (1 - shrinkage.pooled),
                 beside = scale * (shrinkage.pooled / (2 * Axes));

    Floats kept = 0.0f, doubt = 0.0f, squares[kBlock];
    for (Index colour = 0; colour < canvas_.colours; ++colour) {
      Floats* block = blocks + colour * parts * kBlock;
      for (Index k = 0; k < parts * Side; ++k) {
        const float* source = spectra_ + (colour * parts * Side + k) * kLanes;
        Floats values[kLines];
        for (int l = 0; l < kLines; ++l) values[l] = Floats::load(source + lines[l]);
        across_lines<true>(dct, values);
        for (int l = 0; l < kLines; ++l) block[k * kLines + l] = values[l];
      }
      for (int i = 1; i < kBlock; ++i) squares[i] = block[i] * block[i];
      for (int i = 1; parts == 2 && i < kBlock; ++i)
        squares[i].add_product(block[kBlock + i], block[kBlock + i]);
      squares[0] = 0.0f;  // The block's mean stays as it is, and says nothing of its detail.
      kept += 1.0f, doubt += 1.0f;
      PYCSAMP_UNROLL
      for (int i = 1; i < kBlock; ++i) {
        Floats evidence = squares[i] * own;
        evidence.add_product(neighbours(squares, i), beside);
        evidence =
            min(max(evidence, 1e-4f), 1e6f);  // So that no product leaves the normal numbers.
        const Floats lost = Floats(1.0f) / (evidence * evidence + 1.0f), gain = Floats(1.0f) - lost;
        kept.add_product(gain, gain);
        // The gain counts as the chance that the coefficient is not zero.
        if (with_doubt) doubt += gain + lost * (gain * evidence * kThreshold + kDoubtOfZero);
        block[i] = block[i] * gain;
        if (parts == 2) block[kBlock + i] = block[kBlock + i] * gain;
      }
    }

    const Floats weight = Floats(1.0f) / kept;
    const auto add = [&](float* to, Floats value) {
      Floats sum = Floats::load(to);
      sum.add_product(value, weight), sum.store(to);
    };
    for (Index k = 0; k < canvas_.planes() * Side; ++k) {
      Floats values[kLines];
      for (int l = 0; l < kLines; ++l) values[l] = blocks[k * kLines + l];
      across_lines<false>(dct, values);
      for (int l = 0; l < kLines; ++l) add(sums_ + lines[l] + k * kLanes, values[l]);
    }
    for (const Index line : lines) {
      add(sums_ + line + last - kLanes, 1.0f);
      if (with_doubt) add(sums_ + line + last, doubt * (1.0f / (kBlock * canvas_.colours)));
    }
  }

  // Pixel x lies at place j of the block at position x + margin - j.
  void finish_line(Index z, Index y, Planes& estimate, Planes* doubt) {
    const Index line = (z + margin_[0]) * height_ + y + margin_[1], planes = canvas_.planes();
    const Index first = ((corner_[0] + z) * whole_[1] + corner_[1] + y) * whole_[2] + corner_[2];
    for (Index x = 0; x < width_; x += kLanes) {
      const float* source = sums_ + at(line, x);
      for (Index p = 0; p < planes; ++p) {
        Floats values[Side];
        for (int k = 0; k < Side; ++k) values[k] = Floats::load(source + (p * Side + k) * kLanes);
        cosines().template inverse<1>(values);
        for (int j = 0; j < Side; ++j) values[j].store(row_ + (p * Side + j) * width_ + x);
      }
      for (Index k = planes * Side; k < fields(); ++k)
        Floats::load(source + k * kLanes).store(row_ + k * width_ + x);
    }
    for (Index x = 0; x < extent_[2]; x += kLanes) {
      const auto overlap = [&](Index field, Index step) {
        Floats sum = 0.0f;
        for (int j = 0; j < Side; ++j)
          sum += Floats::load(row_ + field * width_ + x + Side - 1 + j * (step - 1));
        return sum;
      };
      const Floats share = Floats(1.0f) / overlap(planes * Side, 0);
      for (Index p = 0; p < planes; ++p) {
        (overlap(p * Side, width_) * share)
            .store(&estimate[p * canvas_.pixels() + first + x], extent_[2] - x);
      }
      if (doubt) (overlap(fields() - 1, 0) * share).store(&(*doubt)[first + x], extent_[2] - x);
    }
  }

  static const Cosines<Side>& cosines() {
    static const Cosines<Side> table;
    return table;
  }

  const Canvas& canvas_;
  const Triple whole_, corner_, extent_;
  Triple margin_;
  Index width_, height_, lines_, line_size_ = 0;
  Index steps_[kLines];  // From a block's first line to each of its others.
  float *spectra_ = nullptr, *sums_ = nullptr, *row_ = nullptr;
};

// Each axis is cut evenly into pieces of at most `largest`.
template <int Axes, int Side>
void in_tiles(const Triple& largest, const Canvas& canvas, const Planes& noisy,
              const Shrinkage& shrinkage, Planes& estimate, Planes* doubt) {
  Triple whole{1, 1, 1}, counts, sizes;
  std::copy(canvas.axes.begin(), canvas.axes.end(), whole.end() - Axes);
  for (int a = 0; a < 3; ++a) {
    sizes[a] = ceil_div(whole[a], ceil_div(whole[a], largest[a]));
    counts[a] = ceil_div(whole[a], sizes[a]);
  }
  parallel_for(counts[0] * counts[1] * counts[2], [&](Index tile) {
    Triple corner, extent;
    for (int a = 2; a >= 0; tile /= counts[a--]) {
      corner[a] = tile % counts[a] * sizes[a];
      extent[a] = std::min(sizes[a], whole[a] - corner[a]);
    }
    Tile<Axes, Side>(canvas, whole, corner, extent).run(noisy, shrinkage, estimate, doubt);
  });
}

}  // namespace

void shrink_blocks(const Canvas& canvas, const Planes& noisy, const Shrinkage& shrinkage,
                   Planes& estimate, Planes* doubt) {
  estimate.resize(noisy.size());
  if (doubt) doubt->resize(canvas.pixels());
  const auto in_blocks = [&](auto axes, auto small, auto large, const Triple& tile) {
    if (shrinkage.large_blocks)
      return in_tiles<decltype(axes)::value, decltype(large)::value>(tile, canvas, noisy, shrinkage,
                                                                     estimate, doubt);
    in_tiles<decltype(axes)::value, decltype(small)::value>(tile, canvas, noisy, shrinkage,
                                                            estimate, doubt);
  };
  // A tile's margin is a small share of it, its width with the margin fills whole registers, and
  // its spectra fit in the second-level cache.
  if (canvas.axes.size() == 1) in_blocks(kInt<1>, kInt<8>, kInt<24>, {1, 1, 2025});
  if (canvas.axes.size() == 2) in_blocks(kInt<2>, kInt<5>, kInt<8>, {1, 32, 137});
  if (canvas.axes.size() == 3) in_blocks(kInt<3>, kInt<3>, kInt<4>, {16, 16, 45});
}

}  // namespace pycsamp
