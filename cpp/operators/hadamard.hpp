#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// Multiplies in place by the Hadamard matrix in Sylvester's order. The length is a power of two.
void hadamard_transform(Output x);

}  // namespace pycsamp
