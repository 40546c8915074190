// Checked views of the caller's dense and sparse matrices.
#pragma once

#include "bindings/arrays.hpp"
#include "operators/matrix_view.hpp"

namespace pycsamp::bindings {

// A complex array is seen as a real one with twice the columns.
inline MatrixView to_view(const py::array& A) {
  const bool bytes = A.dtype().char_() == 'b';
  const int parts = bytes ? 1 : parts_of(A);
  require(A.ndim() == 2 && A.size() > 0, "A must be a matrix, and not empty.");
  const Index item = A.itemsize() / parts, col_stride = A.strides(1) / item;
  require(A.strides(0) % item == 0 && A.strides(1) % item == 0, "A must be aligned.");
  const bool paired = parts == 2 && col_stride != 2;
  const EntryType floats = item == sizeof(float) ? EntryType::float32 : EntryType::float64;
  return {A.data(),
          bytes ? EntryType::int8 : floats,
          A.shape(0),
          parts * A.shape(1),
          A.strides(0) / item,
          parts == 2 && !paired ? 1 : col_stride,
          paired};
}

// For rows or columns that are each `extent` long.
inline void require_compressed(Index extent, const ArrayOf<std::int64_t>& line_starts,
                               const ArrayOf<std::int32_t>& indices, const Array& values) {
  const auto starts = as_span(line_starts);
  const auto places = as_span(indices);
  require(starts.size() > 1 && extent > 0, "A must not be empty.");
  require_size("values", values.size(), {places.size()});
  require(starts[0] == 0 && std::is_sorted(starts.begin(), starts.end()) &&
              starts[starts.size() - 1] <= places.size(),
          "The starts must rise from 0, and stay within the entries.");
  for (Index i = 0; i + 1 < starts.size(); ++i) {
    Index previous = -1;
    for (Index k = starts[i]; k < starts[i + 1]; previous = places[k++]) {
      require(previous < places[k] && places[k] < extent,
              "The indices of each row or column must be in range, sorted and distinct.");
    }
  }
}

}  // namespace pycsamp::bindings
