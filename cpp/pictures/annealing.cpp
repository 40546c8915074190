// The constants were set as those of haar_prior.cpp were.

#include "pictures/annealing.hpp"

#include "pictures/planes.hpp"

namespace pycsamp {
namespace {

// The strength falls between these multiples of the posterior's error, in so many steps. The last
// steps hold it, and are averaged.
constexpr double kFirstStrength = 20, kLastStrength = 0.6;
constexpr int kCoolingSteps = 17, kHeldSteps = 10;
constexpr int kCheapCoolingSteps = 30;  // Where a step takes one product each way.
// While the denoiser's doubt is below this for each measurement, the picture may be sparse enough
// to be found exactly, and the strength goes on falling by this factor. The error is then taken to
// be within this multiple of it. The error bars do not follow: a wrong picture can be as sparse.
constexpr double kSparse = 1.2, kFurtherCooling = 0.8, kErrorOfStrength = 30;
constexpr int kMostCoolingSteps = 80;
// What the denoiser would face in message passing is the noise, and this multiple of the error
// from what A does not measure. The ridge makes it shrink as much as it would then.
constexpr double kAliasing = 12, kRidgeFactor = 1.5;
constexpr double kLeastRidge = 3e-3;  // Below it, rounding errors would fill A's null space.
// The steps of a solve, by how many the posterior's last one took.
constexpr int kFewestSteps = 3, kMostSteps = 6, kMoreAtFirst = 3;
constexpr double kLeastAnnealingGain = 1e-5;  // Of a step, for each unknown.
// A picture fits y if its misfit is within this multiple of the noise. If none without negative
// entries does, the search ends when a round leaves this share of the misfit.
constexpr double kFits = 2, kNoProgress = 0.97;
constexpr int kMostProjections = 20;

}  // namespace

Annealing::Annealing(const PictureEquations& equations, const PicturePosterior& posterior,
                     Denoise denoise)
    : equations_(equations),
      denoise_(std::move(denoise)),
      error_(posterior.error()),
      gain_(equations.typical_eigenvalue()),
      solver_steps_(std::clamp(posterior.latest_steps() + 1, kFewestSteps, kMostSteps)),
      fit_(posterior.fit()),
      estimate_(fit_.x),
      dual_(fit_.x.size()),
      mean_(fit_.x.size()),
      noise_(posterior.noise()),
      strength_(kFirstStrength * error_) {
  // Hidden noise that is faint beside the error is more likely fine texture.
  if (equations.hides_noise() && !posterior.knows_noise())
    faded_ = std::min(1.0, std::pow(noise_ / (gain_ * error_), 2));
}

bool Annealing::is_done() const { return held_steps_ >= kHeldSteps; }

double Annealing::ridge() const {
  const double noise = faded_ * noise_;
  const double faced = noise / gain_ + kAliasing * std::min(error_, kErrorOfStrength * strength_) *
                                           std::max(1 - 1 / gain_, 0.0);
  const double mean = std::sqrt(strength_ * std::max(faced, strength_));
  return std::max(kRidgeFactor * noise / mean, kLeastRidge);
}

// Lowers |y - A x|^2 + ridge |x - target|^2, by moving only the `free` entries if it is not empty.
void Annealing::descend_near(const Planes& target, const Planes& free, int steps,
                             Iterate& fit) const {
  const Index size = length(target), n = equations_.canvas.pixels();
  const Planes& diagonal = equations_.diagonal;
  const double noise = ridge() * strength_;
  const float precision = static_cast<float>(1 / strength_), weight = static_cast<float>(1 / noise);
  const Penalty penalty{[&](const Planes& v, Planes& product) {
                          in_ranges(size, [&](Range r) { r(product) = precision * r(v); });
                        },
                        [&](const Planes& v, Planes& product) {
                          for (Index first = 0; first < size; first += n) {
                            in_ranges(n, [&](Range r) {
                              if (diagonal.empty())
                                r(&product[first]) = r(&v[first]) * (1 / precision);
                              else
                                r(&product[first]) =
                                    r(&v[first]) / (precision + weight * r(diagonal));
                              if (!free.empty()) r(&product[first]) *= r(&free[first]);
                            });
                          }
                        }};
  Planes slope(size);
  in_ranges(size, [&](Range r) { r(slope) = precision * (r(target) - r(fit.x)); });
  descend(equations_, noise, penalty, {steps, kLeastAnnealingGain * equations_.unknowns()}, slope,
          fit);
}

void Annealing::fit_near(const Planes& target) {
  if (!equations_.diagonal.empty()) {
    fit_.move.clear();  // One step is then exact.
    descend_near(target, {}, 1, fit_);
  } else if (equations_.has_orthogonal_rows()) {
    fit_.x = target;
    equations_.refresh(fit_);
    add_to(fit_.x, 1 / (gain_ + ridge()), fit_.pull);
    fit_.misfit *= std::pow(ridge() / (gain_ + ridge()), 2);
  } else {
    descend_near(target, {}, solver_steps_ * (steps_ > 0 ? 1 : kMoreAtFirst), fit_);
  }
}

// Without noise to speak of, what the denoiser took from the measured part of x is given back.
Planes Annealing::conclude() {
  if (ridge() > kLeastRidge) return estimate();
  fit_near(estimate());
  return fit_.x;
}

double Annealing::step() {
  const Index size = length(dual_);
  Planes work(size), move = estimate_;
  in_ranges(size, [&](Range r) { r(work) = r(estimate_) - r(dual_); });
  fit_near(work);
  in_ranges(size, [&](Range r) { r(work) = r(fit_.x) + r(dual_); });
  const double doubt = denoise_(work, strength_, estimate_), before = strength_;
  equations_.clear_outside(estimate_);
  cool(doubt);
  const float carried = static_cast<float>(std::sqrt(strength_ / before));
  const float share = held_steps_ > 0 ? 1.0f / held_steps_ : 0;
  in_ranges(size, [&](Range r) {
    r(dual_) = carried * (r(work) - r(estimate_));
    r(mean_) += share * (r(estimate_) - r(mean_));
    r(move) -= r(estimate_);
  });
  return dot(move, move) / equations_.unknowns();
}

void Annealing::cool(double doubt) {
  const double floor = faded_ * noise_ / gain_;
  const double measured = equations_.rows() * (1 - equations_.unabsorbed(ridge()));
  const bool sparse = doubt * equations_.unknowns() < kSparse * measured;
  const bool cheap = equations_.diagonal.empty() && equations_.has_orthogonal_rows();
  const int cooling_steps = cheap ? kCheapCoolingSteps : kCoolingSteps;
  if (steps_ < cooling_steps) {
    const double last = floor + kLastStrength * error_;
    strength_ *= std::pow(last / strength_, 1.0 / (cooling_steps - steps_));
  } else if (held_steps_ == 0 && sparse && steps_ < kMostCoolingSteps &&
             kFurtherCooling * strength_ > floor) {
    strength_ *= kFurtherCooling;
    // The closer fit may show that the noise was less than the posterior found.
    if (!equations_.hides_noise())
      noise_ = std::min(noise_, fit_.misfit / (equations_.rows() - measured));
  } else {
    ++held_steps_;
  }
  ++steps_;
}

// Clipping alone can ruin the fit, where A sees the mean of x far better than its detail.
void Annealing::make_nonnegative(Planes& x) {
  const Canvas& canvas = equations_.canvas;
  const Range all{0, length(x)};
  Vector entries(x.size());
  const auto clip = [&](Planes& planes) {
    canvas.from_planes(planes, 1, entries);
    if (view(entries).minCoeff() >= 0) return false;
    edit(entries) = view(entries).max(0);
    canvas.to_planes(entries, 1, planes);
    return true;
  };
  if (!clip(x)) return;
  Iterate fit{x, {}};
  Planes free(x.size(), 1);
  const double fits = kFits * std::max(noise_ * equations_.rows(), fit_.misfit);
  const Planes target = x;
  double least = INFINITY;
  for (int round = 0, idle = 0; round < kMostProjections && idle < 3; ++round) {
    equations_.refresh(fit);
    idle = fit.misfit < kNoProgress * least ? 0 : idle + 1;
    if (fit.misfit < least) least = fit.misfit, x = fit.x;
    if (least < fits) return;
    // Under colours the planes are mixtures, and all of them stay free.
    if (canvas.colours == 1) all(free) = (all(fit.x) > 0 || all(fit.pull) > 0).cast<float>();
    fit.move.clear();
    descend_near(target, free, kMostSteps, fit);
    clip(fit.x);
  }
  noise_ = least / equations_.rows(), faded_ = 1;  // What no such picture explains is noise.
}

}  // namespace pycsamp
