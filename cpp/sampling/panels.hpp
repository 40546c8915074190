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
    Strip even = Strip::Zero(), odd = Strip::Zero();
    for (Index p = 0; p + 1 < k; p += 2) even += strips[p] * v[p], odd += strips[p + 1] * v[p + 1];
    if (k % 2) even += strips[k - 1] * v[k - 1];
    return even + odd;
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
      for (Index p = 0; p < k; ++p) strips[p] -= along * Eigen::numext::conj(v[p]);
    }
  }

  template <class Vector>
  static auto part(Vector& vector, Index h) {
    return vector.template segment<kHeight>(h * kHeight);
  }

 private:
  std::vector<Strip> strips_;
  Index panels_ = 0, room_ = 0;
};

}  // namespace pycsamp
