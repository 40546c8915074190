#include "pictures/descent.hpp"

#include <utility>

#include "pictures/planes.hpp"

namespace pycsamp {

int descend(const PictureEquations& equations, double noise, const Penalty& penalty,
            const Patience& patience, Planes& slope, Iterate& fit) {
  constexpr double kNegligible = 1e-3;  // Of the gain, for a step that is not worth its products.
  const Index size = length(slope);
  const float precision = static_cast<float>(1 / noise);
  add_to(slope, precision, fit.pull);
  Planes direction(size), step(size), seen(size), curved(size), move(size), seen_move(size);

  // Returns what the objective falls by. `curved` is left as the whole matrix times `along`.
  double curvature = 0;
  const auto advance = [&](const Planes& along, const Planes& seen_along) {
    penalty.multiply(along, curved);
    add_to(curved, precision, seen_along);
    curvature = dot(along, curved);
    const double steepness = dot(along, slope), distance = steepness / curvature;
    if (!(curvature > 0 && std::isfinite(distance))) return 0.0;
    fit.misfit += distance * (distance * dot(along, seen_along) - 2 * dot(along, fit.pull));
    const float stride = static_cast<float>(distance);
    in_ranges(size, [&](Range r) {
      r(fit.x) += stride * r(along), r(move) += stride * r(along);
      r(fit.pull) -= stride * r(seen_along), r(seen_move) += stride * r(seen_along);
      r(slope) -= stride * r(curved);
    });
    return distance * steepness;
  };

  // The later directions are kept conjugate to the old move.
  Planes deflation;
  if (!fit.move.empty() && advance(fit.move, fit.seen_move) > 0) {
    deflation.resize(size);
    add_to(deflation, 1 / curvature, curved);
  }
  double before = 1;
  int steps = 0;
  while (steps < patience.most_steps) {
    equations.clear_outside(slope);
    penalty.precondition(slope, step);
    equations.clear_outside(step);
    const double now = dot(slope, step);
    if (!(now > kNegligible * patience.gain)) break;
    if (!deflation.empty()) add_to(step, -dot(deflation, step), fit.move);
    const float carried = static_cast<float>(now / std::exchange(before, now));
    in_ranges(size, [&](Range r) { r(direction) = r(step) + carried * r(direction); });
    equations.multiply(direction, seen);
    const double gain = advance(direction, seen);
    // A first step may be short only because the strongest eigenvalues bar its way.
    if (++steps > 1 && gain <= patience.gain) break;
  }
  fit.move.swap(move), fit.seen_move.swap(seen_move);
  return steps;
}

}  // namespace pycsamp
