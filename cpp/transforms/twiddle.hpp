#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// Multiplies row r of a complex matrix, entry by entry, by row r / rows(fine) of `coarse` and row
// r % rows(fine) of `fine`, and conjugates the product if told to. Each row has `width` pairs.
template <class T>
void twiddle(Span<T> matrix, Index width, const T* coarse, Span<const T> fine, bool conjugate);

}  // namespace pycsamp
