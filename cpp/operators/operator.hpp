#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// The vectors of one signal in a sweep: z <- z - A x, then g <- A' z. If x is null the first half
// is left out, and if g is null the second. The passes of one sweep agree in that.
struct Pass {
  const double* x;
  double* z;
  double* g;
};

using Passes = std::vector<Pass>;

// A linear map A with m rows and n columns, applied to several vectors at a time.
//
// The core has real numbers only. A complex vector is its real parts followed by its imaginary
// parts, and a complex operator has `parts` = 2: it maps 2n numbers to 2m, and its adjoint is the
// transpose of that real map.
class Operator {
 public:
  Operator(Index rows, Index cols, int parts) : rows(rows), cols(cols), parts(parts) {}
  virtual ~Operator() = default;

  // Unless told to work `exactly`, an operator may use a rounded copy of itself, with errors whose
  // energy is rounding() times that of the entries.
  virtual void sweep(const Passes& passes, bool exactly) const = 0;
  virtual double rounding() const { return 0; }
  // Whether a sweep of many passes costs much less than as many sweeps of one.
  virtual bool shares_reads() const { return false; }

  // g = A'A x, for one signal.
  virtual void normal(Input x, Output g, bool exactly) const;

  virtual void column(Index j, Output entries) const;
  // Several columns, one after the other.
  virtual Vector columns(const std::vector<Index>& chosen) const;
  virtual bool runs_on_any_thread() const { return true; }

  // Adds the passes for a signal of any number of parts, which a real operator takes one by one.
  void add_passes(Input x, Output z, Output g, Passes& passes) const;

  // Products for one or more signals.
  Vector forward(Input x, bool exactly = true) const;
  Vector adjoint(Input z, bool exactly = true) const;

  const Index rows, cols;
  const int parts;
};

}  // namespace pycsamp
