// Between the core's layout of a vector and an Eigen column of real or complex scalars.
#pragma once

#include <complex>

#include "operators/operator.hpp"
#include "runtime/eigen.hpp"

namespace pycsamp {

// `parts` has `size` numbers if it is real, and twice as many if it is complex.
template <class Scalar>
Eigen::Matrix<Scalar, Eigen::Dynamic, 1> as_scalars(Input parts, Index size) {
  Eigen::Matrix<Scalar, Eigen::Dynamic, 1> column =
      view(parts.subspan(0, size)).matrix().template cast<Scalar>();
  if constexpr (Eigen::NumTraits<Scalar>::IsComplex) {
    if (parts.size() > size) column.imag() = view(parts.subspan(size, size)).matrix();
  }
  return column;
}

template <class Scalar>
Vector as_parts(const Eigen::Matrix<Scalar, Eigen::Dynamic, 1>& column) {
  constexpr bool kComplex = Eigen::NumTraits<Scalar>::IsComplex;
  Vector parts((kComplex ? 2 : 1) * column.size());
  edit(parts).head(column.size()) = column.real();
  if constexpr (kComplex) edit(parts).tail(column.size()) = column.imag();
  return parts;
}

// Column j of A'A. `gram` is all of it, column after column, or empty if that is not at hand.
template <class Scalar>
Eigen::Matrix<Scalar, Eigen::Dynamic, 1> gram_column(const Operator& A, Input gram, Index j) {
  if (gram.empty()) return as_scalars<Scalar>(A.adjoint(A.columns({j})), A.cols);
  return as_scalars<Scalar>(gram.subspan(j * A.parts * A.cols, A.parts * A.cols), A.cols);
}

}  // namespace pycsamp
