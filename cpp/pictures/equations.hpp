// What the measurements say of a picture, through A'A alone. The units are such that the picture's
// mean square and the mean of the diagonal of A'A are about 1.
#pragma once

#include <cstdint>

#include "operators/operator.hpp"
#include "pictures/canvas.hpp"

namespace pycsamp {

// A picture that is being fitted to some data y, with A'(y - A x) and |y - A x|^2.
struct Iterate {
  Planes x, pull;
  double misfit = 0;
  // The whole move of the last solve, and A'A times it. The next solve gets that direction free.
  Planes move = {}, seen_move = {};
};

class PictureEquations {
 public:
  // `inside` is 1 for each pixel of the object and 0 for the others, or empty.
  PictureEquations(const Operator& A, Canvas canvas, Input y, Planes inside);

  // Sheds the rounding errors that the pull and the misfit have gathered.
  void refresh(Iterate& fit) const;
  void multiply(const Planes& v, Planes& product) const;  // A'A v
  Planes pulled_noise(std::uint64_t seed) const;          // A'w, for noise of variance 1.
  void clear_outside(Planes& v) const;

  double rows() const { return static_cast<double>(y_.size()); }  // Counting each part.
  double unknowns() const { return filled * canvas.size(); }
  double noise_unit() const { return unit * unit * gain_; }
  // The share of white noise that is left in the residual of a ridge regression.
  double unabsorbed(double ridge) const;
  // Whether some picture fits any y, so that no residual shows the noise.
  bool hides_noise() const;
  bool has_orthogonal_rows() const { return middle_.size() == 1; }  // Of one norm, or zero.
  // The eigenvalue of A'A that a measurement typically has.
  double typical_eigenvalue() const { return middle_[0]; }

  const Canvas canvas;
  const Planes inside;
  const bool is_mosaic;  // Whether most pixels are measured in only some of their colours.
  double filled = 1;     // The share of the pixels that are inside.
  double unit = 1;       // Of x.
  Iterate flat_fit;      // The flat picture that fits best.
  Planes probe;          // pulled_noise(0)
  Planes diagonal;       // Of A'A, for each pixel, if it has nothing else. Products are then free.

 private:
  void find_diagonal();
  void find_spectrum();

  const Operator& A_;
  const Vector y_;
  double gain_ = 1;
  double seen_ = 0;         // The trace of A'A over the number of rows.
  Vector middle_, beside_;  // The diagonals of A'A in a Krylov basis.
  mutable Vector x_, g_;
};

}  // namespace pycsamp
