#pragma once

#include <cstdint>

#include "runtime/span.hpp"

namespace pycsamp {

// Compressed sparse columns.
struct SparseView {
  Index rows;
  Span<const std::int64_t> starts;
  Span<const std::int32_t> places;
  Input values;

  Index cols() const { return starts.size() - 1; }
};

}  // namespace pycsamp
