// The unknowns that one sweep looks at: all the nonzeros, and each zero with some probability, its
// rate. Given the scope, a zero within it is 1 / rate times as likely to be nonzero as it was, and
// with that the chain keeps its posterior exactly. So a sweep need not cost in proportion to n.
#pragma once

#include <cstring>
#include <numeric>
#include <vector>

#include "sampling/chance.hpp"

namespace pycsamp {

class Scope {
 public:
  explicit Scope(Index all) : unknowns_(all), places_(all), rates_(all, 1.0) {
    std::iota(unknowns_.begin(), unknowns_.end(), 0);
    places_ = unknowns_;
  }

  // `rates` has one for each unknown, or is empty if all are 1. Returns whether the scope changed.
  bool draw(const Eigen::ArrayXd& rates, const std::vector<Index>& labels, Chance& chance) {
    const Index all = length(places_);
    if (rates.size() == 0) {
      if (whole_) return false;
      return *this = Scope(all), true;
    }
    for (const Index j : unknowns_) places_[j] = -1;
    // In a loop of its own, which the compiler can vectorise.
    const auto seed = static_cast<std::uint64_t>(chance.below(Index{1} << 52));
    taken_.resize(all);
    unsigned char* const taken = taken_.data();
    const double* const rate = rates.data();
    const Index* const label = labels.data();
    for (Index j = 0; j < all; ++j) {
      const auto drawn = static_cast<std::int32_t>(random_bits(j, seed) >> 33);
      taken[j] = (label[j] != 0) | (drawn < 0x1p31 * rate[j]);
    }
    unknowns_.clear();
    for (Index j = 0; const void* next = std::memchr(taken + j, 1, all - j); ++j)
      unknowns_.push_back(j = static_cast<const unsigned char*>(next) - taken);
    const Index count = size();
    rates_.resize(count), whole_ = false;
    for (Index i = 0; i < count; ++i) places_[unknowns_[i]] = i, rates_[i] = rates[unknowns_[i]];
    return true;
  }

  Index size() const { return length(unknowns_); }
  // Unknown j has place i. Both rise together, and an unknown outside the scope has place -1.
  Index operator[](Index i) const { return unknowns_[i]; }
  Index place(Index j) const { return places_[j]; }
  double rate(Index i) const { return rates_[i]; }
  Input rates() const { return {rates_.data(), size()}; }

 private:
  std::vector<Index> unknowns_, places_;
  std::vector<double> rates_;
  std::vector<unsigned char> taken_;
  bool whole_ = true;
};

}  // namespace pycsamp
