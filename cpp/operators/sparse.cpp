#include "operators/sparse.hpp"

#include <algorithm>

#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

SparseOperator::SparseOperator(Index cols, Span<const std::int64_t> row_starts,
                               Span<const std::int32_t> columns, Input values)
    : Operator(row_starts.size() - 1, cols, 1),
      row_starts_(row_starts.begin(), row_starts.end()),
      columns_(columns.begin(), columns.end()),
      values_(values) {}

void SparseOperator::sweep_rows(Index first, Index count, const Pass& pass) const {
  const std::int32_t* columns = columns_.data();
  const double* values = values_.data();
  if (pass.g != nullptr) std::fill_n(pass.g, cols, 0.0);
  for (Index i = first; i < first + count; ++i) {
    const Index begin = row_starts_[i], end = row_starts_[i + 1];
    if (pass.x != nullptr) {
      double sums[4] = {0, 0, 0, 0};  // Four chains of additions overlap.
      Index k = begin;
      for (; k + 4 <= end; k += 4) {
        for (Index l = 0; l < 4; ++l) sums[l] += values[k + l] * pass.x[columns[k + l]];
      }
      for (; k < end; ++k) sums[0] += values[k] * pass.x[columns[k]];
      pass.z[i] -= (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }
    if (pass.g == nullptr) continue;
    const double z = pass.z[i];
    for (Index k = begin; k < end; ++k) pass.g[columns[k]] += values[k] * z;
  }
}

void SparseOperator::sweep(const Passes& passes, bool) const {
  // Each chunk of rows adds to a g of its own, so it must hold many more entries than g does.
  const Index wanted = std::clamp<Index>(values_.size() / (8 * cols + 30000), 1, 16);
  const Index height = ceil_div(rows, wanted), chunks = ceil_div(rows, height);
  const auto sweep_one = [&](Index k) {
    const Pass& pass = passes[k];
    const Buffer<double> partial(pass.g == nullptr ? 0 : (chunks - 1) * cols);
    parallel_ranges(rows, height, [&](Index first, Index count) {
      double* g = first > 0 && pass.g ? partial.data() + (first / height - 1) * cols : pass.g;
      sweep_rows(first, count, {pass.x, pass.z, g});
    });
    for (Index chunk = 1; pass.g != nullptr && chunk < chunks; ++chunk) {
      edit({pass.g, cols}) += view({partial.data() + (chunk - 1) * cols, cols});
    }
  };
  parallel_for(length(passes), sweep_one, values_.size() * length(passes) > 30000);
}

// A few vectors at a time, side by side, so that one look at an entry serves them all.
void SparseOperator::normal(Input x, Output g, bool exactly) const {
  constexpr Index kWidth = 4;
  using Block = Eigen::Array<double, kWidth, Eigen::Dynamic>;
  const Index vectors = x.size() / cols;
  if (vectors == 1) return Operator::normal(x, g, exactly);
  parallel_ranges(vectors, kWidth, [&](Index first, Index count) {
    Block given = Block::Zero(kWidth, cols), sums = Block::Zero(kWidth, cols);
    given.topRows(count) =
        Eigen::Map<const Eigen::ArrayXXd>(&x[first * cols], cols, count).transpose();
    for (Index i = 0; i < rows; ++i) {
      const Index begin = row_starts_[i], end = row_starts_[i + 1];
      Eigen::Array<double, kWidth, 1> z = Eigen::Array<double, kWidth, 1>::Zero();
      for (Index k = begin; k < end; ++k) z += values_[k] * given.col(columns_[k]);
      for (Index k = begin; k < end; ++k) sums.col(columns_[k]) += values_[k] * z;
    }
    Eigen::Map<Eigen::ArrayXXd>(&g[first * cols], cols, count) = sums.topRows(count).transpose();
  });
}

void SparseOperator::column(Index j, Output entries) const {
  for (Index i = 0; i < rows; ++i) {
    const std::int32_t* end = columns_.data() + row_starts_[i + 1];
    const std::int32_t* found = std::lower_bound(columns_.data() + row_starts_[i], end, j);
    entries[i] = found != end && *found == j ? values_[found - columns_.data()] : 0;
  }
}

}  // namespace pycsamp
