#include "operators/twins.hpp"

#include <algorithm>
#include <bitset>
#include <cstdint>

namespace pycsamp {
namespace {

double squared_correlation(const MatrixView& A, Index i, Index j) {
  constexpr Index kRows = 192;
  double product = 0, first = 0, second = 0;
  for (Index row = 0; row < std::min(A.rows, kRows); ++row) {
    const double a = A.at(row, i), b = A.at(row, j);
    product += a * b, first += a * a, second += b * b;
  }
  return first > 0 && second > 0 ? (product / first) * (product / second) : 0;
}

}  // namespace

double greatest_likeness(const MatrixView& A, const std::vector<Index>& columns) {
  const Index count = length(columns);
  std::vector<Index> offsets;
  for (const Index j : columns) offsets.push_back(A.offset(j));
  std::vector<std::uint64_t> positive(count), negative(count);  // A bit for each row.
  A.with_entries([&](const auto* entries) {
    for (Index i = 0; i < std::min<Index>(A.rows, 64); ++i) {
      const auto* row = entries + i * A.row_stride;
      for (Index k = 0; k < count; ++k) {
        const auto entry = row[offsets[k]];
        positive[k] = 2 * positive[k] + (entry > 0), negative[k] = 2 * negative[k] + (entry < 0);
      }
    }
  });

  // At a correlation of 0.9, nine signs differ. By chance, one pair in a million is under this.
  constexpr std::size_t kFewSigns = 14;
  const auto ones = [](std::uint64_t word) { return std::bitset<64>(word).count(); };
  double most = 0;
  for (Index k = 0; k < count; ++k) {
    for (const std::uint64_t own : {positive[k], negative[k]}) {
      const std::size_t few = std::min(kFewSigns, ones(own) / 2);  // Zeros agree for no reason.
      for (Index other = 0; other < k; ++other) {
        if (ones(own ^ positive[other]) >= few) continue;
        most = std::max(most, squared_correlation(A, columns[k], columns[other]));
      }
    }
  }
  return most;
}

}  // namespace pycsamp
