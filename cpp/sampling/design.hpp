// What all the chains of a problem know of A and y. The unknowns are the n entries of x and then
// the offsets: each adds one value to all of a group, so its column is the sum of the group's.
#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <numeric>

#include "operators/columns.hpp"
#include "sampling/gibbs.hpp"
#include "sampling/panels.hpp"
#include "sampling/slab.hpp"

namespace pycsamp {

// Columns of a Gram matrix, as they are asked for. When it is full it starts anew.
template <class Scalar>
class GramCache {
 public:
  using Shared = std::shared_ptr<const ColumnOf<Scalar>>;

  GramCache(Index size, Index most_bytes) : columns_(size), most_bytes_(most_bytes) {}

  Shared find(Index j) const { return columns_[j]; }
  Shared keep(Index j, ColumnOf<Scalar> column) {
    if (++count_ * column.size() * Index{sizeof(Scalar)} > most_bytes_) clear();
    return columns_[j] = std::make_shared<const ColumnOf<Scalar>>(std::move(column));
  }
  void clear() { std::fill(columns_.begin(), columns_.end(), nullptr), count_ = 0; }

 private:
  std::vector<Shared> columns_;
  Index most_bytes_, count_ = 0;
};

// A'A's diagonal, A'y and |y|^2, with a column or an entry for each signal.
template <class Scalar>
struct NormalEquations {
  Eigen::ArrayXd energy;
  MatrixOf<Scalar> b;
  Eigen::ArrayXd y_energy;
};

// The unknowns that are not zero, with their values.
template <class Scalar>
using Unknowns = std::vector<std::pair<Index, Scalar>>;

// Two columns that are much alike, and their entry of A'A.
template <class Scalar>
struct LikePair {
  Index first, second;
  Scalar gram;
};

template <class Scalar>
class Design {
  using Column = ColumnOf<Scalar>;
  static constexpr int kParts = kPartsOf<Scalar>;
  // An offset means little to a group of fewer entries, and each costs a product.
  static constexpr Index kLeastSharingAnOffset = 4, kMostOffsets = 8;
  static constexpr double kLeastBesideOffsets = 1e-8;  // Less is lost to rounding.
  static constexpr double kRoundedMean = 1e-11;  // Of the power, if it was taken out in floats.
  // Each column is paired with this many others, if their squared correlation is as high as this.
  static constexpr Index kPartners = 4;
  static constexpr double kAlike = 0.5;

 public:
  explicit Design(const GibbsProblem& given)
      : problem(given),
        n(given.A.cols),
        rows(given.A.rows - is_centred()),
        cache_(n + kMostOffsets, Index{1} << 28) {
    describe_groups();
    const Index m = problem.A.rows;
    plain.b.resize(size(), problem.signals), plain.y_energy.resize(problem.signals);
    for (Index b = 0; b < problem.signals; ++b) {
      const Input y = problem.y.subspan(b * kParts * m, kParts * m);
      plain.b.col(b) = with_offsets(as_scalars<Scalar>(problem.A.adjoint(y), n));
      plain.y_energy[b] = energy(y) + 1e-170;
    }
    plain.energy.resize(size());
    plain.energy.head(n) = view(problem.column_energy);
    for (Index j = n; j < size(); ++j) plain.energy[j] = std::max(std::real((*gram(j))[j]), 0.0);
    pairs.resize(size());
    if (!problem.gram.empty()) find_pairs();
  }

  Index size() const { return length(group); }
  const std::vector<Index>& sharing(Index offset) const {
    return sizes[offset_groups[offset - n]].entries;
  }

  // Column j of A'A.
  typename GramCache<Scalar>::Shared gram(Index j) const {
    if (const std::lock_guard lock(mutex_); auto found = cache_.find(j)) return found;
    Column column = with_offsets(gram_of_entries(j));
    const std::lock_guard lock(mutex_);
    return cache_.keep(j, std::move(column));
  }

  // Adds the unknowns to the n entries of x.
  void spread(const Unknowns<Scalar>& unknowns, Scalar* x) const {
    for (const auto& [j, value] : unknowns) {
      if (j < n) {
        x[j] += value;
      } else {
        for (const Index entry : sharing(j)) x[entry] += value;
      }
    }
  }

  // The share of each signal's y that the offsets in x leave. It sets the scale of all else in x.
  Eigen::ArrayXd share_beside_offsets(const std::vector<Unknowns<Scalar>>& x) const {
    Eigen::ArrayXd left = plain.y_energy;
    for (Index b = 0; b < length(x); ++b) {
      for (const auto& [j, value] : x[b]) {
        if (j < n) continue;
        Scalar overlap = -2.0 * plain.b(j, b);
        for (const auto& [other, its_value] : x[b]) {
          if (other >= n) overlap += (*gram(other))[j] * its_value;
        }
        left[b] += std::real(std::conj(value) * overlap);
      }
    }
    return (left / plain.y_energy).max(kLeastBesideOffsets).min(1);
  }

  const GibbsProblem& problem;
  const Index n;
  const Index rows;  // That say anything.
  NormalEquations<Scalar> plain;
  std::vector<Index> group;          // Of each unknown. Each offset has one of its own.
  std::vector<ColumnSizes> sizes;    // For each group of entries.
  std::vector<Index> offset_of;      // For each group of entries: an unknown, or -1.
  std::vector<Index> offset_groups;  // For each offset.
  Eigen::ArrayXd log_sizes;          // log(energy / the group's typical energy), of each unknown.
  // For each exponent, the factor on each unknown's prior variance.
  std::array<Eigen::ArrayXd, ColumnSizes::kChoices> factors;
  std::vector<std::vector<LikePair<Scalar>>> pairs;  // Those of which each entry is the second.
  // The entries of its group before and after each entry, or -1.
  std::vector<std::array<Index, 2>> neighbours;

 private:
  // Whether the means were taken out of y and of all the columns. The mean of the residual is then
  // 0 whatever the noise, and to count it would pass for proof that there is none.
  bool is_centred() const {
    const Index m = problem.A.rows;
    for (Index part = 0; part < kParts * problem.signals; ++part) {
      const Input y = problem.y.subspan(part * m, m);
      if (std::norm(view(y).sum()) > kRoundedMean * m * energy(y)) return false;
    }
    Vector ones(problem.A.parts * m);
    edit(ones).head(m) = 1;
    const Column sums = as_scalars<Scalar>(problem.A.adjoint(ones), n);
    return m > 1 && (sums.array().abs2() <= kRoundedMean * m * view(problem.column_energy)).all();
  }

  void describe_groups() {
    const Index groups = problem.group_count();
    std::vector<std::vector<Index>> entries(groups);
    for (Index j = 0; j < n; ++j) group.push_back(problem.group(j)), entries[group[j]].push_back(j);
    neighbours.assign(n, {-1, -1});
    for (Index g = 0; g < groups; ++g) {
      for (Index p = 1; p < length(entries[g]); ++p) {
        const Index before = entries[g][p - 1], after = entries[g][p];
        neighbours[before][1] = after, neighbours[after][0] = before;
      }
      sizes.emplace_back(problem.column_energy, entries[g]);
      const bool offset = problem.learns(g) && groups <= kMostOffsets &&
                          length(entries[g]) >= kLeastSharingAnOffset;
      offset_of.push_back(offset ? size() : -1);
      if (offset) group.push_back(groups + length(offset_groups)), offset_groups.push_back(g);
    }
    log_sizes.setZero(size());
    for (Index j = 0; j < n; ++j) {
      if (problem.column_energy[j] > 0)
        log_sizes[j] = std::log(problem.column_energy[j]) - sizes[group[j]].log_typical;
    }
    for (int choice = 0; choice < ColumnSizes::kChoices; ++choice)
      factors[choice] = (-ColumnSizes::exponent(choice) * log_sizes).exp();
  }

  // From A'z for the entries to A'z for all the unknowns.
  Column with_offsets(Column products) const {
    products.conservativeResize(size());
    for (Index j = n; j < size(); ++j) {
      products[j] = 0;
      for (const Index entry : sharing(j)) products[j] += products[entry];
    }
    return products;
  }

  Column gram_of_entries(Index j) const {
    const Operator& A = problem.A;
    if (j < n) return gram_column<Scalar>(A, problem.gram, j);
    Vector ones(A.parts * n);
    for (const Index entry : sharing(j)) ones[entry] = 1;
    return as_scalars<Scalar>(A.adjoint(A.forward(ones)), n);
  }

  void find_pairs() {
    const Eigen::ArrayXd inverse_norms = (plain.energy.head(n) + 1e-300).rsqrt();
    std::vector<std::pair<double, Index>> alike;
    for (Index j = 0; j < n; ++j) {
      const Column products = gram_of_entries(j);
      const Eigen::ArrayXd squares = (products.array() * inverse_norms * inverse_norms[j]).abs2();
      alike.clear();
      for (Index other = 0; other < n; ++other) {
        // In single precision, so that rounding errors do not decide between equals.
        if (other != j && squares[other] > kAlike)
          alike.emplace_back(-static_cast<float>(squares[other]), other);
      }
      const Index count = std::min(kPartners, length(alike));
      std::partial_sort(alike.begin(), alike.begin() + count, alike.end());
      for (Index k = 0; k < count; ++k)
        pairs[j].push_back({alike[k].second, j, products[alike[k].second]});
    }
  }

  mutable std::mutex mutex_;
  mutable GramCache<Scalar> cache_;
};

}  // namespace pycsamp
