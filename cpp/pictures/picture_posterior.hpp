// The posterior of a picture under a HaarPrior that is learned from the data, with the noise.
// Conjugate gradients find its mean, and on perturbed data a draw of its error.
#pragma once

#include <algorithm>

#include "pictures/descent.hpp"
#include "pictures/haar_prior.hpp"

namespace pycsamp {

class PicturePosterior {
 public:
  // Unless the noise variance is given, it is negative.
  PicturePosterior(const PictureEquations& equations, double noise);

  // Learns from the last round, and solves again. Returns the mean square of the mean's move.
  double improve();

  const Iterate& fit() const { return fit_; }
  const Planes& drawn_error() const { return error_.x; }
  double noise() const { return learns_noise_ ? std::min(noise_, ceiling_) : least_noise_; }
  bool knows_noise() const { return knows_noise_; }
  int latest_steps() const { return latest_steps_; }
  double tightness() const { return prior_.tightness(); }
  double error() const;      // The mean variance of a part.
  Planes variances() const;  // Of each pixel, for one part of one colour.
  Planes draw_error(std::uint64_t seed) const;

 private:
  int solve(Planes slope, const Patience& patience, Iterate& fit) const;
  void learn_noise();

  const PictureEquations& equations_;
  HaarPrior prior_;
  const bool knows_noise_;
  bool learns_noise_;
  double noise_, ceiling_ = 0;
  double least_noise_ =
      0;  // Noise that is not learned falls to this, so that the first solves are easy.
  double drawn_deviation_ = 0;  // Of the noise in the data that `error_` is fitted to.
  double freedom_ = 0, refreshed_misfit_;
  Iterate fit_, error_;
  int rounds_ = 0, latest_steps_ = 0;
};

}  // namespace pycsamp
