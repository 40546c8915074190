// A Gaussian prior for a picture, with a learned variance for each coefficient of a HaarFrame.
#pragma once

#include <cstdint>

#include "pictures/equations.hpp"
#include "pictures/haar_frame.hpp"

namespace pycsamp {

class HaarPrior {
 public:
  explicit HaarPrior(const PictureEquations& equations);

  // One step of EM, from the posterior's mean, a draw of its error, and its degrees of freedom.
  void learn(const Planes& mean, const Planes& error, double freedom);

  // The precision times v.
  void multiply(const Planes& v, Planes& product) const;
  // Roughly the posterior's covariance times v.
  void precondition(double noise, const Planes& v, Planes& product) const;
  // A draw whose covariance is the precision.
  Planes perturbation(std::uint64_t seed) const;

  // The mean's penalty over its degrees of freedom.
  double tightness() const { return tightness_; }

 private:
  float* precisions(Index colour, Index index) const {
    return &precisions_[(colour * (frame_.details + 1) + index) * n_];
  }
  void gather_energies(const Planes& mean, Planes error);
  void energies_to_precisions();
  void keep_from_collapsing(const Planes& mean, double freedom);
  void find_diagonal();

  const PictureEquations& equations_;
  const Canvas& canvas_;
  const Index n_;
  mutable HaarFrame frame_;
  mutable Planes precisions_;
  // These two are kept only if A'A is diagonal: the precision's diagonal, for each colour, and a
  // factor on each pixel's error.
  Planes diagonal_, hole_factors_;
  double tightness_ = 1;
  Vector measured_;  // What A'A multiplies each band by, on average.
};

}  // namespace pycsamp
