#include "pictures/equations.hpp"

#include "pictures/planes.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/random.hpp"

namespace pycsamp {
namespace {

constexpr Index kLanczosSteps = 6;
// Noise is hidden if a ridge of this share of a typical eigenvalue leaves less than this of it.
constexpr double kFaintRidge = 0.01, kLittleLeft = 0.05;
// Relative errors in energy that single precision explains.
constexpr double kRounding = 1e-10;

bool measures_mosaic(const Operator& A, const Canvas& canvas) {
  if (canvas.colours == 1) return false;
  Vector z(canvas.parts * A.rows);
  for (Index i = 0; i < length(z); ++i) z[i] = std::sin(i + 1.0);  // Signs could cancel.
  const Vector pulled = A.adjoint(z, false);
  const Eigen::Map<const Eigen::ArrayXXd> by_pixel(pulled.data(), canvas.colours, canvas.pixels());
  const auto seen = (by_pixel != 0).colwise().count();
  return 2 * (seen > 0 && seen < canvas.colours).count() > (seen > 0).count();
}

}  // namespace

PictureEquations::PictureEquations(const Operator& A, Canvas own_canvas, Input y, Planes own_inside)
    : canvas(std::move(own_canvas)),
      inside(std::move(own_inside)),
      is_mosaic(measures_mosaic(A, canvas)),
      A_(A),
      y_(y.begin(), y.end()),
      x_(canvas.size()),
      g_(canvas.size()) {
  const Vector pulled = A.adjoint(random_signs(y.size(), 0), false);
  if (!inside.empty()) filled = mean_of(inside.data(), canvas.pixels());
  gain_ = energy(pulled) / unknowns();
  canvas.to_planes(pulled, std::sqrt(gain_), probe);
  clear_outside(probe);

  // y is fitted by a multiple of A times the picture of ones, and by one of i times that.
  const Index entries = canvas.entries(), m = A.rows;
  for (Index j = 0; j < entries; ++j) x_[j] = inside.empty() ? 1 : inside[j / canvas.colours];
  const Vector flat = A.forward(x_);  // Rounding must not pass for a sight of the level.
  const double size = energy(flat) + kRounding * gain_ * entries;
  const double real = (view(flat) * view(y)).sum() / size;
  if (canvas.parts == 2) {
    const double imaginary =
        (view(flat).head(m) * view(y).tail(m) - view(flat).tail(m) * view(y).head(m)).sum() / size;
    edit(x_).tail(entries) = imaginary * view(x_).head(entries);
  }
  edit(x_).head(entries) *= real;
  // A smooth picture is measured at least as well as a flat one, or as white noise.
  unit = std::sqrt(energy(y) / (canvas.parts * std::max(size, gain_ * filled * entries)));
  if (unit == 0) unit = 1;
  canvas.to_planes(x_, unit, flat_fit.x);
  refresh(flat_fit);
  find_diagonal();
  find_spectrum();
}

void PictureEquations::clear_outside(Planes& v) const {
  for (Index p = 0; !inside.empty() && p < canvas.planes(); ++p)
    in_ranges(length(inside), [&](Range r) { r(&v[p * length(inside)]) *= r(inside); });
}

void PictureEquations::refresh(Iterate& fit) const {
  Vector residual = y_;
  Passes passes;
  canvas.from_planes(fit.x, unit, x_);
  A_.add_passes(x_, residual, g_, passes);
  A_.sweep(passes, A_.rounding() > kRounding);
  canvas.to_planes(g_, unit * gain_, fit.pull);
  fit.misfit = energy(residual) / noise_unit();
}

void PictureEquations::multiply(const Planes& v, Planes& product) const {
  check_interrupt();
  const Index n = canvas.pixels();
  product.resize(v.size());
  for (Index p = 0; !diagonal.empty() && p < canvas.planes(); ++p)
    in_ranges(n, [&](Range r) { r(&product[p * n]) = r(diagonal) * r(&v[p * n]); });
  if (!diagonal.empty()) return;
  canvas.from_planes(v, 1 / std::sqrt(gain_), x_);
  A_.normal(x_, g_, A_.rounding() > kRounding);
  canvas.to_planes(g_, std::sqrt(gain_), product);
}

Planes PictureEquations::pulled_noise(std::uint64_t seed) const {
  Planes pulled;
  canvas.to_planes(A_.adjoint(random_signs(length(y_), seed), false), std::sqrt(gain_), pulled);
  return pulled;
}

// If A'A is diagonal, and alike for all the planes, any signs give the same quotient.
void PictureEquations::find_diagonal() {
  const Index n = canvas.pixels();
  Planes quotients[2];
  for (const int k : {0, 1}) {
    const Planes signs = float_signs(canvas.size(), 1 + k);
    multiply(signs, quotients[k]);
    const Range all{0, canvas.size()};
    all(quotients[k]) *= all(signs);
    if (all(quotients[k]).minCoeff() < -std::sqrt(kRounding)) return;
  }
  double difference = 0;
  for (Index p = 0; p < canvas.planes(); ++p)
    difference += (Range{p * n, n}(quotients[0]) - Range{0, n}(quotients[1])).square().sum();
  if (difference > kRounding * dot(quotients[0], quotients[0])) return;
  diagonal.assign(quotients[1].begin(), quotients[1].begin() + n);
  for (float& value : diagonal) value = value > std::sqrt(kRounding) ? value : 0;
}

// By the method of Lanczos, from A'w.
void PictureEquations::find_spectrum() {
  Planes latest(probe.size()), before(probe.size()), next;
  const double seen = dot(probe, probe);
  add_to(latest, 1 / std::sqrt(seen), probe);
  seen_ = seen / rows();
  do {
    multiply(latest, next);
    clear_outside(next);
    middle_.push_back(dot(latest, next));
    add_to(next, -middle_.back(), latest);
    if (!beside_.empty()) add_to(next, -beside_.back(), before);
    beside_.push_back(std::sqrt(dot(next, next)));
    Range{0, length(next)}(next) /= static_cast<float>(beside_.back() + 1e-30);
    before.swap(latest), latest.swap(next);
  } while (length(middle_) < kLanczosSteps && beside_.back() > 1e-3 * middle_[0]);
}

bool PictureEquations::hides_noise() const {
  return unabsorbed(kFaintRidge * typical_eigenvalue()) < kLittleLeft;
}

// The first entry of (T + ridge)^-1, for the tridiagonal T, is a continued fraction.
double PictureEquations::unabsorbed(double ridge) const {
  double inverse = 0;
  for (Index k = length(middle_) - 1; k >= 0; --k)
    inverse = 1 / std::max(middle_[k] + ridge - beside_[k] * beside_[k] * inverse, ridge);
  return std::max(1 - seen_ * inverse, 0.0);
}

}  // namespace pycsamp
