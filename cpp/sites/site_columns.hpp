// The columns of A one by one, as small integers or in sparse form, each scaled to a norm of 1 once
// a few orthonormal directions Q are taken out of it. Q is never subtracted from the stored
// columns, so genotypes stay bytes and zeros stay zeros.
#pragma once

#include <cstdint>
#include <memory>

#include "operators/matrix_view.hpp"
#include "operators/sparse_view.hpp"

namespace pycsamp {

// The vector `values` - Q `along`, where `along` = Q' `values`.
struct ProjectedVector {
  FloatVector values, along;
};

class SiteColumns {
 public:
  class Store;

  // `directions` holds the columns of Q, one after the other.
  SiteColumns(const MatrixView& A, Input directions);
  SiteColumns(const SparseView& A, Input directions);
  ~SiteColumns();

  ProjectedVector zeros() const;
  double dot(Index j, const ProjectedVector& vector) const;
  void add(Index j, double amount, ProjectedVector& vector) const;
  // Takes Q out of `values`, whatever `along` says, and returns Q' `values` as it was.
  Vector project(ProjectedVector& vector) const;
  void add_directions(Input amounts, FloatVector& values) const;

  // Of the column without Q, in the units of A. 0 if Q leaves nothing of it.
  Input norms() const { return norms_; }

  const Index rows, cols, directions;

 private:
  SiteColumns(Index rows, Index cols, std::unique_ptr<Store> store, Input directions);

  std::unique_ptr<Store> store_;
  Vector Q_, norms_;
  FloatVector scales_, overlaps_;  // Column j is scale_j stored_j - Q overlaps_j.
};

}  // namespace pycsamp
