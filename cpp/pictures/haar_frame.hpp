// The undecimated Haar transform of one plane. It is scaled to be a tight frame: its coefficients
// have the plane's energy, and its adjoint is its inverse.
#pragma once

#include "pictures/canvas.hpp"

namespace pycsamp {

// The bands lie one after the other: the details of each level, finest first, and then the smooth.
class HaarFrame {
 public:
  explicit HaarFrame(const Canvas& canvas);

  void analyse(const float* plane);
  void synthesise(float* plane);  // It uses the coefficients up.
  // For each pixel, the sum of the details' weights times their squares at that pixel.
  void diagonal(const float* weights, float* plane);

  float* band(Index index) { return &coefficients[index * pixels]; }
  // How many coefficients of this band there are for each that an orthogonal transform has.
  double redundancy(Index index) const;

  const Index pixels, levels, per_level, details;
  Planes coefficients;

 private:
  // A level splits the smooth band, 0, along each axis in turn.
  float* split(Index level, Index k) { return band(k > 0 ? level * per_level + k - 1 : details); }
  // The levels reach back and forwards in turn, so that all stay nearly centred on their pixel.
  Index shift_of(Index level, Index axis) const {
    return (level % 2 ? 1 : -1) * (strides_[axis] << level);
  }

  const std::vector<Index> strides_;
};

}  // namespace pycsamp
