#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// The vectors of one signal in a sweep: z <- z - A x, then g <- A' z. A null x counts as zero.
struct Pass {
  const double* x;
  double* z;
  double* g;
};

using Sources = std::vector<const double*>;
using Targets = std::vector<double*>;

// A linear map A with m rows and n columns, applied to several vectors at a time.
//
// The core has real numbers only. A complex vector is its real parts followed by its imaginary
// parts, and a complex operator has `parts` = 2: it maps 2n numbers to 2m, and its adjoint is the
// transpose of that real map.
class Operator {
 public:
  Operator(Index rows, Index cols, int parts) : rows(rows), cols(cols), parts(parts) {}
  virtual ~Operator() = default;

  virtual void forward(const Sources& x, const Targets& y) const = 0;
  virtual void adjoint(const Sources& z, const Targets& g) const = 0;
  virtual void column(Index j, Output entries) const;

  // Both products of an iteration. An operator may use a rounded copy of itself here, with errors
  // whose energy is rounding() times that of the entries.
  virtual void sweep(const std::vector<Pass>& passes) const { exact_sweep(passes); }
  virtual double rounding() const { return 0; }
  void exact_sweep(const std::vector<Pass>& passes) const;

  const Index rows, cols;
  const int parts;
};

}  // namespace pycsamp
