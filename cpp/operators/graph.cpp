#include "operators/graph.hpp"

#include <algorithm>
#include <numeric>

#include "runtime/interrupt.hpp"

namespace pycsamp {

Graph::Graph(const SparseOperator& A)
    : transposed_(A.transposed()), starts_(A.cols + 1), inverse_energy_(A.cols) {
  const auto& [cols, row_starts, columns, values] = transposed_;
  const Index count = row_starts[A.rows];
  for (Index k = 0; k < count; ++k) ++starts_[columns[k] + 1];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  places_.resize(count), values_.resize(count);
  std::vector<std::int64_t> next = starts_;
  for (Index i = 0; i < A.rows; ++i) {
    for (Index k = row_starts[i]; k < row_starts[i + 1]; ++k) {
      const Index to = next[columns[k]]++;
      places_[to] = static_cast<std::int32_t>(i), values_[to] = values[k];
      inverse_energy_[columns[k]] += values[k] * values[k];
    }
  }
  for (double& one : inverse_energy_) one = one > 0 ? 1 / one : 0;
}

Loops Graph::loops_through(Span<const Index> chosen) const {
  struct Overlap {
    double product = 0, squares = 0;
  };
  std::vector<Overlap> overlaps(inverse_energy_.size());
  Loops found;
  for (const Index j : chosen) {
    check_interrupt();
    const auto for_neighbours = [&](const auto& visit) {
      for (Index k = starts_[j]; k < starts_[j + 1]; ++k) {
        const Index row = places_[k];
        for (Index l = transposed_.starts[row]; l < transposed_.starts[row + 1]; ++l)
          visit(transposed_.places[l], values_[k] * transposed_.values[l]);
      }
    };
    for_neighbours([&](Index other, double term) {
      overlaps[other].product += term, overlaps[other].squares += term * term;
    });
    overlaps[j] = {};
    for_neighbours([&](Index other, double) {
      Overlap& one = overlaps[other];
      const double strength =
          (one.product * one.product - one.squares) * inverse_energy_[j] * inverse_energy_[other];
      found.sum += strength, found.strongest = std::max(found.strongest, strength), one = {};
    });
  }
  return found;
}

}  // namespace pycsamp
