// ADMM between the measurements and any denoiser, whose strength falls from step to step.
#pragma once

#include "pictures/picture_posterior.hpp"

namespace pycsamp {

class Annealing {
 public:
  // Returns its error as a share of the variance, or infinity if that is not known.
  using Denoise = std::function<double(const Planes& noisy, double variance, Planes& estimate)>;

  // It starts from the posterior's mean, and takes its noise and the size of its error.
  Annealing(const PictureEquations& equations, const PicturePosterior& posterior, Denoise denoise);

  // Returns the mean square of the estimate's move.
  double step();
  bool is_done() const;

  // Once it has cooled, the mean of the steps since.
  const Planes& estimate() const { return held_steps_ > 0 ? mean_ : estimate_; }
  double noise() const { return faded_ * noise_; }

  Planes conclude();
  // Moves x to the nearest picture without negative entries that still fits y.
  void make_nonnegative(Planes& x);

 private:
  double ridge() const;
  void fit_near(const Planes& target);
  void descend_near(const Planes& target, const Planes& free, int steps, Iterate& fit) const;
  void cool(double doubt);

  const PictureEquations& equations_;
  const Denoise denoise_;
  const double error_, gain_;
  const int solver_steps_;
  Iterate fit_;
  Planes estimate_, dual_, mean_;
  double noise_, strength_;
  double faded_ = 1;  // The share of the noise that is believed.
  int steps_ = 0, held_steps_ = 0;
};

}  // namespace pycsamp
