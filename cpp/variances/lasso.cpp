// FISTA (Beck and Teboulle, 2009) on the standardised entries, with a falling penalty.
#include "variances/lasso.hpp"

#include <random>

#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"

namespace pycsamp {
namespace {

using Eigen::ArrayXd;

// Near the phase transition of a coherent A, the support takes about this many steps to emerge.
constexpr int kLassoSteps = 500;
// The penalty falls by this factor in a step, down to a share of the one that leaves x at zero.
constexpr double kFall = 0.95, kLeastPenalty = 0.01;
// Power iteration approaches the largest curvature from below, hence the margin.
constexpr int kPowerSteps = 15;
constexpr double kMargin = 1.1;

// A'(y - A x)
ArrayXd slope(const Operator& A, const ArrayXd& x, ArrayXd y) {
  check_interrupt();
  y -= view(A.forward(span(x)));
  return view(A.adjoint(span(y)));
}

double largest_curvature(const Operator& A, const ArrayXd& norms, Index rows) {
  std::mt19937_64 bits(1);
  ArrayXd direction(norms.size());
  for (double& sign : direction) sign = bits() & 1 ? 1 : -1;
  for (int step = 0; step < kPowerSteps; ++step) {
    direction = slope(A, direction.matrix().normalized().array() / norms, ArrayXd::Zero(rows));
    direction /= norms;
  }
  return kMargin * std::max(direction.matrix().norm(), 1.0);
}

}  // namespace

Vector rough_lasso(const Operator& A, Input column_energy, Input y, Input lowest) {
  const Index n = A.cols, parts = y.size() / A.rows;
  const ArrayXd norms = view(column_energy).sqrt().replicate(parts, 1);
  const auto moduli = [&](const ArrayXd& values) -> ArrayXd {
    if (parts == 1) return values.abs();
    return (values.head(n).square() + values.tail(n).square()).sqrt().replicate(2, 1);
  };
  const double length = 1 / largest_curvature(A, norms, y.size());
  double threshold = length * moduli(view(A.adjoint(y)) / norms).maxCoeff();
  const double least_threshold = kLeastPenalty * threshold;

  ArrayXd x = ArrayXd::Zero(parts * n), ahead = x;
  for (int step = 0; step < kLassoSteps; ++step) {
    threshold = std::max(kFall * threshold, least_threshold);
    ArrayXd next = ahead + length * slope(A, ahead / norms, view(y)) / norms;
    if (parts == 1) next = next.max(view(lowest));
    next *= (1 - threshold / (moduli(next) + 1e-300)).max(0);
    ahead = next + step / (step + 3.0) * (next - x);
    x = next;
  }
  x /= norms;
  return {x.begin(), x.end()};
}

}  // namespace pycsamp
