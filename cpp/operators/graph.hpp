#pragma once

#include "operators/sparse.hpp"

namespace pycsamp {

// Two columns that share two rows close a loop. Its strength is what their squared correlation has
// beyond the sum of each row's own square.
struct Loops {
  double sum = 0, strongest = 0;
};

// A sparse matrix by its columns as well as its rows.
class Graph {
 public:
  explicit Graph(const SparseOperator& A);

  SparseView columns() const { return {transposed_.cols(), starts_, places_, values_}; }
  // Between each of the chosen columns and all the others.
  Loops loops_through(Span<const Index> chosen) const;

 private:
  SparseView transposed_;
  std::vector<std::int64_t> starts_;
  std::vector<std::int32_t> places_;
  Vector values_, inverse_energy_;
};

}  // namespace pycsamp
