// Looks for nearly parallel columns in a dense matrix, at a few cycles for each pair. The signs of
// the first rows draw up a short list, and more rows decide.
#pragma once

#include "operators/matrix_view.hpp"

namespace pycsamp {

// The largest squared correlation of two of these columns, or 0 if the signs show no likeness.
double greatest_likeness(const MatrixView& A, const std::vector<Index>& columns);

}  // namespace pycsamp
