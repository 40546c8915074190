// The way of a vector into and out of the array that a fast transform works on. One pass changes
// the precision, the signs and the order.
#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// Where each entry lies in the array. Complex entries are pairs there.
struct Placement {
  int parts;
  Span<const Index> places;  // All different. Empty if entry i is at place i.
  Span<const float> signs;   // Of real entries. Empty for +1.
  // If not 0, the order is that of a DCT by FFT: the even entries and then the odd ones backwards,
  // down the columns of a matrix of this even width.
  Index fold_width;
};

// Both functions throw std::invalid_argument on meeting a place outside the array.

// Fills the array. It counts in the unit that is returned, which keeps floats in range.
template <class T>
double scatter(const Placement& placement, Input vector, Span<T> array);

// vector <- factor * its entries in the array, which is added to it if `add` is set.
template <class T>
void gather(const Placement& placement, Span<T> array, double factor, bool add, Output vector);

}  // namespace pycsamp
