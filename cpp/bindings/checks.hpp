// The core trusts its arguments, so the bindings check all that it would crash on. These errors
// are for the authors of the Python layer, which has already told users of their own mistakes.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <stdexcept>
#include <string>

#include "operators/operator.hpp"

namespace pycsamp::bindings {

// pybind11 turns std::invalid_argument into ValueError.
inline void require(bool holds, const char* message) {
  if (!holds) throw std::invalid_argument(message);
}

inline void require_size(const char* name, Index size, std::initializer_list<Index> allowed) {
  if (std::find(allowed.begin(), allowed.end(), size) != allowed.end()) return;
  std::string choices;
  for (const Index one : allowed) choices += (choices.empty() ? "" : " or ") + std::to_string(one);
  throw std::invalid_argument(std::string(name) + " has " + std::to_string(size) +
                              " entries, but needs " + choices + ".");
}

inline void require_parts(int parts) { require(parts == 1 || parts == 2, "parts must be 1 or 2."); }

inline void require_index(Index index, Index count, const char* message) {
  require(0 <= index && index < count, message);
}

inline void require_labels(Span<const int> labels, Index count) {
  for (const int label : labels) require_index(label, count, "A label is out of range.");
}

inline void require_column_energy(const Operator& A, Index size) {
  require_size("column_energy", size, {1, A.cols});
}

// Denoisers and channels learn, so one that served twice would be written by two threads.
template <class T>
void require_distinct(std::vector<T*> objects) {
  std::sort(objects.begin(), objects.end(), std::less<>());
  require(!objects.empty() && objects[0] != nullptr &&
              std::adjacent_find(objects.begin(), objects.end()) == objects.end(),
          "A list of denoisers or channels must not be empty, hold None, or repeat an object.");
}

inline bool is_positive(double value) { return value > 0 && std::isfinite(value); }

}  // namespace pycsamp::bindings
