#include "pursuit/gram_pursuer.hpp"

#include <cmath>

#include "runtime/lanes.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

constexpr Index kRegisters = 8, kPanel = kRegisters * Doubles::size;
constexpr std::uint64_t kTagBits = Dictionary::kMostColumns - 1;

// Finds the first of the largest magnitudes. Each carries its place in its lowest bits, so that one
// maximum gives both.
class Largest {
 public:
  void see(Doubles values, const double* tags) {
    const Doubles kept = bit_cast<double>(~(kTagBits | std::uint64_t{1} << 63));
    const auto tagged =
        simd::por(simd::pand(values.packet, kept.packet), Doubles::load(tags).packet);
    top_ = max(top_, Doubles(tagged));
  }
  Index place() const {
    return kTagBits - (bit_cast<std::uint64_t>(simd::predux_max(top_.packet)) & kTagBits);
  }

 private:
  Doubles top_ = 0.0;
};

}  // namespace

Dictionary::Dictionary(const Operator& A, Input inverse_norms)
    : inverse_norms(inverse_norms),
      atoms(Eigen::MatrixXd::Zero(round_up(A.cols, kPanel), A.rows)),
      gram(atoms.rows(), atoms.rows()),
      tags(atoms.rows()) {
  for (Index j = 0; j < length(tags); ++j) tags[j] = bit_cast<double>(kTagBits - j);
  parallel_ranges(A.cols, 64, [&](Index first, Index count) {
    Vector entries(A.rows);
    for (Index j = first; j < first + count; ++j) {
      A.column(j, entries);
      atoms.row(j) = inverse_norms[j] * view(entries).transpose();
    }
  });
  parallel_ranges(atoms.rows(), 128, [&](Index first, Index count) {
    gram.middleCols(first, count).noalias() = atoms * atoms.middleRows(first, count).transpose();
  });
}

Eigen::MatrixXd Dictionary::correlate(Input y) const {
  return atoms * Eigen::MatrixXd::Map(y.data(), atoms.cols(), y.size() / atoms.cols());
}

GramPursuer::GramPursuer(const Dictionary& dictionary, Index most_steps)
    : dictionary_(dictionary),
      E_(dictionary.gram.rows(), most_steps),
      projections_(most_steps),
      overlap_(most_steps) {}

void GramPursuer::start(double energy, double* correlations) {
  total_ = left_ = energy, correlations_ = correlations;
  chosen_.clear();
  Largest largest;
  for (Index i = 0; i < E_.rows(); i += Doubles::size) {
    largest.see(Doubles::load(correlations + i), &dictionary_.tags[i]);
  }
  next_ = largest.place();
}

bool GramPursuer::step() {
  const Index k = length(chosen_), n = E_.rows(), j = std::min(next_, n - 1);
  double* const g = correlations_;
  double* const E = E_.data();
  const double *gram = &dictionary_.gram(0, j), *tags = dictionary_.tags.data();
  double rest = gram[j];
  for (Index i = 0; i < k; ++i) overlap_[i] = -E_(j, i), rest -= overlap_[i] * overlap_[i];
  if (!(rest > 1e-4 && g[j] * g[j] > 1e-20 * total_)) return false;
  const double scale = 1 / std::sqrt(rest), projection = g[j] * scale;
  const double* overlap = overlap_.data();
  Largest largest;
  for (Index first = 0; first < n; first += kPanel) {
    Doubles sums[kRegisters];
    for (Index r = 0; r < kRegisters; ++r)
      sums[r] = Doubles::load(gram + first + r * Doubles::size);
    for (Index i = 0; i < k; ++i) {
      for (Index r = 0; r < kRegisters; ++r) {
        sums[r].add_product(Doubles::load(E + i * n + first + r * Doubles::size), overlap[i]);
      }
    }
    for (Index r = 0; r < kRegisters; ++r) {
      const Index place = first + r * Doubles::size;
      const Doubles pull = sums[r] * scale;
      Doubles correlation = Doubles::load(g + place);
      correlation.add_product(pull, -projection);
      pull.store(E + k * n + place), correlation.store(g + place);
      largest.see(correlation, tags + place);
    }
  }
  chosen_.push_back(j);
  projections_[k] = projection;
  next_ = largest.place();
  left_ -= projection * projection;
  return left_ > 1e-9 * total_;
}

void GramPursuer::solve(Index steps, Output x) {
  for (Index k = steps - 1; k >= 0; --k) {
    const Index j = chosen_[k];
    const double coefficient = projections_[k] / E_(j, k);
    projections_.head(k) -= coefficient * E_.row(j).head(k);
    x[j] = coefficient * dictionary_.inverse_norms[j];
  }
}

}  // namespace pycsamp
