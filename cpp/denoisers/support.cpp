#include "denoisers/support.hpp"

#include "runtime/eigen.hpp"

namespace pycsamp {

double Support::log_predictive(Input ratios, Input odds) {
  return ((1 + view(odds) * view(ratios)) / (1 + view(odds))).log().sum();
}

void Support::update(Input ratios, double density) {
  infer(ratios, density, odds_);
  const Vector alone(odds_.size(), density / (1 - density));
  gain_ = log_predictive(ratios, odds_) - log_predictive(ratios, alone);
}

}  // namespace pycsamp
