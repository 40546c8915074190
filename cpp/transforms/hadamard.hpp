#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// Multiplies in place by the Hadamard matrix in Sylvester's order. The length is a power of two.
template <class T>
void hadamard_transform(Span<T> x);

}  // namespace pycsamp
