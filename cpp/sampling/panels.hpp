// A matrix whose columns come and go, held in panels of a few registers' height. The sampler's
// products are too small for Eigen's kernels, which spend their time on edges and on setting up.
#pragma once

#include <complex>
#include <vector>

#include "runtime/lanes.hpp"

namespace pycsamp {

template <class Scalar>
using ColumnOf = Eigen::Matrix<Scalar, Eigen::Dynamic, 1>;
template <class Scalar>
using MatrixOf = Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic>;
template <class Scalar>
constexpr int kPartsOf = Eigen::NumTraits<Scalar>::IsComplex ? 2 : 1;

// The length of a vector that meets so many rows of panels.
constexpr Index padded(Index rows) { return round_up(rows, 4 * Doubles::size); }

template <class Scalar>
class Panels {
 public:
  static constexpr Index kHeight = padded(1) / kPartsOf<Scalar>;
  using Strip = Eigen::Matrix<Scalar, kHeight, 1>;

  // All zeros.
  void reset(Index rows, Index cols) {
    panels_ = ceil_div(rows, kHeight), room_ = cols;
    strips_.assign(panels_ * room_, Strip::Zero());
  }

  // Keeps what it holds, and adds zeros.
  void grow(Index rows, Index cols) {
    if (cols <= room_ && rows <= panels_ * kHeight) return;
    const Panels old = std::move(*this);
    reset(rows, cols <= old.room_ ? old.room_ : cols + cols / 2 + 8);
    for (Index h = 0; h < std::min(panels_, old.panels_); ++h)
      std::copy_n(old.panel(h), old.room_, panel(h));
  }

  Index panels() const { return panels_; }
  Strip* panel(Index h) { return strips_.data() + h * room_; }
  const Strip* panel(Index h) const { return strips_.data() + h * room_; }
  Scalar& operator()(Index i, Index p) { return panel(i / kHeight)[p][i % kHeight]; }
  const Scalar& operator()(Index i, Index p) const { return panel(i / kHeight)[p][i % kHeight]; }

  // The first k entries of row i, as a column.
  auto row(Index i, Index k) const {
    return Eigen::Map<const ColumnOf<Scalar>, 0, Eigen::InnerStride<kHeight>>(&(*this)(i, 0), k);
  }

  void set_column(Index p, const ColumnOf<Scalar>& column) {
    for (Index h = 0; h < panels_; ++h) panel(h)[p] = part(column, h);
  }
  void get_column(Index p, ColumnOf<Scalar>& column) const {
    for (Index h = 0; h < panels_; ++h) part(column, h) = panel(h)[p];
  }

  // The first k strips of a panel, times v.
  static EIGEN_ALWAYS_INLINE Strip combine(const Strip* strips, const Scalar* v, Index k) {
    // Two chains of additions overlap: over alternate strips, or over the two parts of v.
    Registers first, second;
    if constexpr (kPartsOf<Scalar> == 2) {
      for (Index p = 0; p < k; ++p) {
        const Registers strip(strips[p]);
        first.add(strip, v[p].real()), second.add(strip, v[p].imag());
      }
      return first.strip() + second.strip() * Scalar(0, 1);
    } else {
      for (Index p = 0; p + 1 < k; p += 2)
        first.add(strips[p], v[p]), second.add(strips[p + 1], v[p + 1]);
      if (k % 2) first.add(strips[k - 1], v[k - 1]);
      return first.strip() + second.strip();
    }
  }

  // The first k columns, times v.
  void times(const Scalar* v, Index k, ColumnOf<Scalar>& product) const {
    for (Index h = 0; h < panels_; ++h) part(product, h) = combine(panel(h), v, k);
  }

  // Multiplies the first k columns by I - v v'.
  void reflect(const Scalar* v, Index k) {
    for (Index h = 0; h < panels_; ++h) {
      Strip* strips = panel(h);
      const Strip along = combine(strips, v, k);
      if constexpr (kPartsOf<Scalar> == 2) {
        const Registers back(Strip(-along)), turned(Strip(along * Scalar(0, 1)));
        for (Index p = 0; p < k; ++p) {
          Registers strip(strips[p]);
          strip.add(back, v[p].real()), strip.add(turned, v[p].imag()), strip.store(strips[p]);
        }
      } else {
        for (Index p = 0; p < k; ++p) strips[p] -= along * v[p];
      }
    }
  }

  template <class Vector>
  static auto part(Vector& vector, Index h) {
    return vector.template segment<kHeight>(h * kHeight);
  }

 private:
  // A strip as real numbers, since Eigen's complex products are not fused with their sums.
  struct Registers {
    static constexpr Index kSize = Doubles::size;
    Doubles a = 0.0, b = 0.0, c = 0.0, d = 0.0;

    Registers() = default;
    EIGEN_ALWAYS_INLINE Registers(const Strip& strip) {
      const auto* from = reinterpret_cast<const double*>(strip.data());
      a = Doubles::load(from), b = Doubles::load(from + kSize);
      c = Doubles::load(from + 2 * kSize), d = Doubles::load(from + 3 * kSize);
    }
    EIGEN_ALWAYS_INLINE void add(const Registers& other, Doubles factor) {
      a.add_product(other.a, factor), b.add_product(other.b, factor);
      c.add_product(other.c, factor), d.add_product(other.d, factor);
    }
    EIGEN_ALWAYS_INLINE void store(Strip& strip) const {
      auto* to = reinterpret_cast<double*>(strip.data());
      a.store(to), b.store(to + kSize), c.store(to + 2 * kSize), d.store(to + 3 * kSize);
    }
    EIGEN_ALWAYS_INLINE Strip strip() const {
      Strip stored;
      return store(stored), stored;
    }
  };

  std::vector<Strip> strips_;
  Index panels_ = 0, room_ = 0;
};

}  // namespace pycsamp
