#include "density/diffusion.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>

#include "runtime/eigen.hpp"

// After runtime/eigen.hpp, which is precompiled.
#include <unsupported/Eigen/FFT>

namespace pycsamp {
namespace {

using Complex = std::complex<double>;

Index power_of_two_from(Index least) {
  Index size = 4;
  while (size < least) size *= 2;
  return size;
}

// The cosine transform as one real FFT of the same length (Makhoul, 1980).
class CosinePlan {
 public:
  explicit CosinePlan(Index size) : size_(size), turn_(size / 2 + 1) {
    fft_.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    for (Index k = 0; k < length(turn_); ++k) turn_[k] = std::polar(1.0, -kPi * k / (2 * size));
  }

  Vector forward(Input values) {
    Vector a(size_);
    for (Index j = 0; j < values.size(); ++j) a[shuffled(j)] = values[j];
    std::vector<Complex> spectrum(turn_.size());
    fft_.fwd(spectrum.data(), a.data(), size_);
    for (Index k = 0; k < length(turn_); ++k) {
      const Complex turned = spectrum[k] * turn_[k];
      if (k > 0) a[size_ - k] = -turned.imag();
      a[k] = turned.real();
    }
    return a;
  }

  Vector inverse(Vector a, Index count) {
    std::vector<Complex> spectrum(turn_.size());
    for (Index k = 0; k < length(turn_); ++k) {
      spectrum[k] = Complex(a[k], k > 0 ? -a[size_ - k] : 0) * std::conj(turn_[k]);
    }
    fft_.inv(a.data(), spectrum.data(), size_);
    Vector values(count);
    for (Index j = 0; j < count; ++j) values[j] = a[shuffled(j)];
    return values;
  }

 private:
  Index shuffled(Index j) const { return j % 2 ? size_ - 1 - j / 2 : j / 2; }

  Index size_;
  std::vector<Complex> turn_;
  Eigen::FFT<double> fft_;
};

// Making a plan costs more than using it. The small ones are kept.
std::shared_ptr<CosinePlan> plan_for(Index size) {
  thread_local std::map<Index, std::shared_ptr<CosinePlan>> plans;
  if (size > 1 << 16) return std::make_shared<CosinePlan>(size);
  auto& plan = plans[size];
  if (!plan) plan = std::make_shared<CosinePlan>(size);
  return plan;
}

}  // namespace

Vector cosine_transform(Input mass) {
  return plan_for(power_of_two_from(mass.size()))->forward(mass);
}

Vector diffuse(Input mass, double variance) {
  // The transform reflects at its own ends. Mirroring the mass puts a reflection at ours. By four
  // times the width the result is flat.
  const Index count = mass.size();
  const double deviation = std::min(std::sqrt(variance), 4.0 * count);
  const Index size = power_of_two_from(count + static_cast<Index>(8 * deviation) + 1);
  Vector mirrored(size);
  for (Index j = 0, from = 0; j < size; ++j, from = from + 1 < 2 * count ? from + 1 : 0) {
    mirrored[j] = mass[from < count ? from : 2 * count - 1 - from];
  }
  const auto plan = plan_for(size);
  Vector a = plan->forward(mirrored);
  const auto frequency = Eigen::ArrayXd::LinSpaced(size, 0, size - 1) * (kPi / size);
  edit(a) *= (-0.5 * (deviation * frequency).square()).max(-200).exp();
  Vector smooth = plan->inverse(std::move(a), count);
  edit(smooth) = view(smooth).max(0);
  return smooth;
}

AdaptiveDiffusion::AdaptiveDiffusion(Input mass, Input pilot, double alpha)
    : mass_(mass), pilot_(pilot.size()), conductance_(pilot.size() + 1) {
  const Index n = pilot.size();
  edit(pilot_) = (view(pilot) / view(pilot).maxCoeff()).max(1e-8);
  const Eigen::ArrayXd a = (alpha * view(pilot_).log()).exp();
  const double slowness = (view(mass) * (view(pilot_) / a).sqrt()).sum() / view(mass).sum();
  edit(conductance_).segment(1, n - 1) =
      0.5 * slowness * slowness * (a.head(n - 1) * a.tail(n - 1)).sqrt();
}

// Finite volumes and implicit Euler steps. In w = g / p each step is a symmetric tridiagonal
// system, with a diagonal that is formed without subtraction so that long steps stay accurate.
Vector AdaptiveDiffusion::evolve(double time) const {
  constexpr int kSteps = 16;
  const Index n = length(pilot_);
  Vector carry(n), gain(n), g(mass_.begin(), mass_.end());
  double excess = 0;
  for (Index i = 0; i < n; ++i) {
    const double coupling = conductance_[i + 1] * time / kSteps;
    excess = pilot_[i] + (i > 0 ? carry[i - 1] * excess : 0);
    carry[i] = coupling / (excess + coupling);
    gain[i] = 1 / (excess + coupling);
  }
  // The tails are lifted off zero, where they would decay into slow subnormal numbers.
  edit(g) += 1e-100;
  for (int step = 0; step < kSteps; ++step) {
    double running = 0;
    for (Index i = 0; i < n; ++i) {
      running = g[i] + (i > 0 ? carry[i - 1] : 0) * running;
      g[i] = running * gain[i];
    }
    for (Index i = n - 1; i >= 0; --i) {
      running = g[i] + carry[i] * running;
      g[i] = running * pilot_[i];
    }
  }
  return g;
}

double AdaptiveDiffusion::squared_norm_of_rate(Input g) const {
  const Index n = g.size();
  const Eigen::ArrayXd w = view(g) / view(pilot_);
  Eigen::ArrayXd flux = view(conductance_);
  flux.segment(1, n - 1) *= w.tail(n - 1) - w.head(n - 1);
  return (flux.tail(n) - flux.head(n)).square().sum();
}

}  // namespace pycsamp
