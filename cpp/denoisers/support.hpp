#pragma once

#include "runtime/span.hpp"

namespace pycsamp {

// A learned model of which entries are active together.
class Support {
 public:
  virtual ~Support() = default;

  // `ratios` holds each entry's likelihood if it is active, over that if it is not.
  void update(Input ratios, double density);

  // The odds that each entry is active, from all the others.
  const Vector& odds() const { return odds_; }
  // The log-likelihood that those odds gain over the density alone.
  double gain() const { return gain_; }

 protected:
  explicit Support(Index entries) : odds_(entries) {}

  // Takes a step of learning, and sets the odds.
  virtual void infer(Input ratios, double density, Vector& odds) = 0;
  static double log_predictive(Input ratios, Input odds);

 private:
  Vector odds_;
  double gain_ = 0;
};

}  // namespace pycsamp
