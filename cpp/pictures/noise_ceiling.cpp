#include "pictures/noise_ceiling.hpp"

#include "pictures/planes.hpp"

namespace pycsamp {
namespace {

// Of the pixels. A larger share takes texture for noise, and a smaller one is left to chance.
constexpr double kSmoothestShare = 0.05;

// The local mean square of what is left once the mean of the neighbours is taken out, twice.
Planes roughness(const PictureEquations& equations, const Planes& pulled) {
  const Canvas& canvas = equations.canvas;
  const Index n = canvas.pixels();
  const Range all{0, n};
  const Planes weights = equations.diagonal.empty() ? Planes(n, 1) : equations.diagonal;
  Planes squares(n), nearby = weights, rest(n), level, scratch;
  smooth(canvas.axes, 1, nearby.data(), scratch);
  all(nearby) = all(weights) / (all(nearby) + 1e-20f);
  for (Index p = 0; p < canvas.planes(); ++p) {
    all(rest) = all(&pulled[p * n]);
    for (int pass = 0; pass < 2; ++pass) {
      level = rest;
      smooth(canvas.axes, 1, level.data(), scratch);
      all(rest) -= all(nearby) * all(level);
    }
    all(squares) += all(rest).square();
  }
  // Over about a hundred pixels.
  const Index widest = canvas.axes.size() == 1 ? 32 : canvas.axes.size() == 2 ? 4 : 2;
  for (Index reach = 1; reach <= widest; reach *= 2)
    smooth(canvas.axes, reach, squares.data(), scratch);
  return squares;
}

double low_quotient(const Planes& above, const Planes& below) {
  const float measured = 0.25f * static_cast<float>(mean_of(below.data(), length(below)));
  std::vector<float> quotients;
  for (Index j = 0; j < length(above); ++j) {
    if (below[j] > measured) quotients.push_back(above[j] / below[j]);
  }
  if (quotients.empty()) return 0;
  const auto low = quotients.begin() + static_cast<Index>(kSmoothestShare * length(quotients));
  std::nth_element(quotients.begin(), low, quotients.end());
  return *low;
}

}  // namespace

// Two draws of pure noise show how low chance alone brings the quotient.
double noise_ceiling(const PictureEquations& equations) {
  const Planes of_noise = roughness(equations, equations.probe);
  const double chance = low_quotient(roughness(equations, equations.pulled_noise(1)), of_noise);
  return low_quotient(roughness(equations, equations.flat_fit.pull), of_noise) / (chance + 1e-30);
}

}  // namespace pycsamp
