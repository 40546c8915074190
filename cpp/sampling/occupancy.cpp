#include "sampling/occupancy.hpp"

#include <algorithm>

namespace pycsamp {
namespace {

// Beforehand the density's logarithm has a weight that goes as the density to the power
// kDensitySlope, from kFewest nonzeros in all of x to one for every kRowsPerNonzero rows. Past
// that, y can hardly tell x from a dense signal. With no slope, members too small to be refuted
// would pile up, while it costs a signal of 100 nonzeros under three nats.
constexpr double kDensitySlope = -0.5, kFewest = 0.3, kRowsPerNonzero = 3;
constexpr double kProposedSlope = 0.3;  // That of a Beta distribution must be positive.
// Most orders of columns mean nothing. A faint persistence is left out, since y could not refute
// it.
constexpr int kChoices = 5;
constexpr double kPersistences[kChoices] = {0, 0.3, 0.5, 0.7, 0.85};
constexpr double kChances[kChoices] = {0.968, 0.008, 0.008, 0.008, 0.008};

}  // namespace

double Occupancy::typical_count(Index rows, Index cols) {
  return std::clamp(rows / kRowsPerNonzero, 1.0, 1.0 * cols);
}

Occupancy::Occupancy(Index entries, Index rows, Index cols)
    : entries_(entries),
      cols_(cols),
      zeros_beforehand_(std::max(kRowsPerNonzero * cols / rows, 1.0)),
      density_(0.5 * typical_count(rows, cols) / cols) {}

// The chain comes from a zero and ends in one, so that every run has two edges.
double Occupancy::log_likelihood(Runs seen, double density, int choice) const {
  const double fresh = 1 - kPersistences[choice];
  const double begins = fresh * density, ends = fresh * (1 - density);
  return seen.runs * std::log(begins * ends) + (seen.nonzeros - seen.runs) * std::log1p(-ends) +
         (entries_ + 1 - seen.nonzeros - seen.runs) * std::log1p(-begins) - std::log1p(-density);
}

double Occupancy::log_excess(Runs seen) const {
  return log_likelihood(seen, density_, choice_) - log_likelihood(seen, density_, 0) +
         std::log(kChances[choice_]);
}

// The proposal is the posterior for independent entries, tempered by the share of fresh ones.
void Occupancy::draw_density(Runs seen, Chance& chance) {
  const double persistence = kPersistences[choice_];
  const double nonzeros = has_runs() ? seen.runs : seen.nonzeros;
  const double zeros = (1 - persistence) * (entries_ - seen.nonzeros);
  const double some = chance.gamma(kProposedSlope + nonzeros);
  const double none = chance.gamma(zeros_beforehand_ + zeros);
  const double proposed = std::min(some / (some + none), 1 - 1e-12);
  if (proposed * (cols_ + 1) < kFewest) return;
  const auto weight = [&](double density) {
    return log_likelihood(seen, density, choice_) -
           (nonzeros + kProposedSlope - kDensitySlope) * std::log(density) -
           zeros * std::log1p(-density);
  };
  if (chance.accepts(weight(proposed) - weight(density_))) density_ = proposed;
}

void Occupancy::draw(Runs seen, Chance& chance) {
  draw_density(seen, chance);
  Eigen::ArrayXd odds(kChoices);
  for (int choice = 0; choice < kChoices; ++choice)
    odds[choice] = std::log(kChances[choice]) + log_likelihood(seen, density_, choice);
  choice_ = static_cast<int>(chance.pick_by_logarithms(odds));
  const double fresh = 1 - kPersistences[choice_];
  const double begins = fresh * density_, ends = fresh * (1 - density_);
  log_alone_ = 2 * std::log(ends / (1 - begins));
  log_beside_ = std::log((1 - ends) * (1 - begins) / (begins * ends));
}

}  // namespace pycsamp
