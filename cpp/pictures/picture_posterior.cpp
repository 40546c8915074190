#include "pictures/picture_posterior.hpp"

#include "pictures/noise_ceiling.hpp"
#include "pictures/planes.hpp"

namespace pycsamp {
namespace {

// Unknown noise starts at this share of what a flat picture leaves of y. In a round it changes by
// these factors at most: less noise than the solves are ready for would stall them.
constexpr double kFirstNoise = 1e-3, kMostFall = 0.5, kMostRise = 10;
// Where no residual shows it, noise and fine detail can each take the other's place, and the start
// decides. It starts higher, but below its ceiling, and rises gently once the prior has settled in.
constexpr double kFirstHiddenNoise = 2e-2, kShareOfCeiling = 0.1, kMostHiddenRise = 3;
constexpr int kRoundsBeforeRise = 2;
// It would still slowly take over. So this share of the degrees of freedom counts as unexplained.
constexpr double kLeanOfHiddenNoise = 0.2;
// Hidden noise below this share of the error changes nothing, but would stall the solves.
constexpr double kFaintNoise = 0.03;
constexpr double kLeastNoise = 1e-8;  // That single precision can work with.
// The steps of a solve: in the first round, and as they grow from round to round. A problem that is
// still unsettled by then is ill-conditioned. Where products are free, there are many more.
constexpr int kFirstSteps = 6, kFreeSteps = 40, kStepsOfDraw = 100;
constexpr int kMostStepsIfOrthogonal = 4;  // Annealing is then exact, and needs only a start.
constexpr double kLaterSteps = 2, kMoreSteps = 0.7;
constexpr double kLeastGain = 2e-4;  // Of a step, for each unknown.
// The misfit is updated step by step, and has lost half its digits once it has fallen to this.
constexpr double kStaleMisfit = 1e-4;

}  // namespace

PicturePosterior::PicturePosterior(const PictureEquations& equations, double noise)
    : equations_(equations),
      prior_(equations),
      knows_noise_(noise >= 0),
      learns_noise_(noise < 0),
      noise_(std::max(noise, kLeastNoise)),
      refreshed_misfit_(equations.flat_fit.misfit),
      fit_(equations.flat_fit),
      error_{Planes(fit_.x.size()), Planes(fit_.x.size())} {
  const double left = fit_.misfit / equations.rows();
  const double first = std::max(kFirstNoise * left, kLeastNoise);
  if (!learns_noise_) {
    least_noise_ = noise_, noise_ = std::max(noise_, first);
    return;
  }
  ceiling_ = std::max(noise_ceiling(equations), kLeastNoise);
  noise_ = first;
  if (equations.hides_noise())
    noise_ = std::max(std::min(kFirstHiddenNoise * left, kShareOfCeiling * ceiling_), first);
  // A variance for each pixel would fit noise as well as detail, but then the ceiling is tight.
  if (!equations.diagonal.empty()) least_noise_ = noise_ = ceiling_, learns_noise_ = false;
}

int PicturePosterior::solve(Planes slope, const Patience& patience, Iterate& fit) const {
  Planes held;
  prior_.multiply(fit.x, held);
  add_to(slope, -1, held);
  const Penalty penalty{
      [&](const Planes& v, Planes& product) { prior_.multiply(v, product); },
      [&](const Planes& v, Planes& product) { prior_.precondition(noise_, v, product); }};
  return descend(equations_, noise_, penalty, patience, slope, fit);
}

double PicturePosterior::improve() {
  if (rounds_ > 0) prior_.learn(fit_.x, error_.x, freedom_);
  int steps = rounds_ > 0 ? static_cast<int>(kLaterSteps + kMoreSteps * rounds_) : kFirstSteps;
  if (equations_.has_orthogonal_rows()) steps = std::min(steps, kMostStepsIfOrthogonal);
  if (!equations_.diagonal.empty()) steps = kFreeSteps;
  const Patience patience{steps, kLeastGain * equations_.unknowns()};
  ++rounds_;

  latest_steps_ = solve(Planes(fit_.x.size()), patience, fit_);
  if (fit_.misfit < kStaleMisfit * refreshed_misfit_)
    equations_.refresh(fit_), refreshed_misfit_ = fit_.misfit;
  add_to(error_.pull, std::sqrt(noise_) - drawn_deviation_, equations_.probe);
  drawn_deviation_ = std::sqrt(noise_);
  solve(prior_.perturbation(0), patience, error_);
  learn_noise();
  return dot(fit_.move, fit_.move) / equations_.unknowns();
}

// The draw's own misfit, over the noise that it was given, counts the rows that a fit leaves over.
void PicturePosterior::learn_noise() {
  const double rows = equations_.rows();
  const double absorbed =
      drawn_deviation_ * dot(error_.x, equations_.probe) + dot(error_.x, error_.pull);
  freedom_ = std::clamp(absorbed / noise_, 1e-4 * rows, (1 - 1e-4) * rows);
  double least = kMostFall * noise_;
  if (equations_.hides_noise() && equations_.diagonal.empty())
    least =
        std::max(least, std::min(noise_, kFaintNoise * equations_.typical_eigenvalue() * error()));
  if (!learns_noise_) {
    noise_ = std::max(least, least_noise_);
    return;
  }
  const bool hidden = equations_.hides_noise();
  const double found = fit_.misfit / (rows - (hidden ? 1 - kLeanOfHiddenNoise : 1) * freedom_);
  const double rise = !hidden ? kMostRise : rounds_ > kRoundsBeforeRise ? kMostHiddenRise : 1;
  noise_ = std::max({std::min({found, rise * noise_, ceiling_}), least, kLeastNoise});
}

double PicturePosterior::error() const { return dot(error_.x, error_.x) / equations_.unknowns(); }

// One draw's squares are smoothed. Under a mask, their share is then that of each pixel's variance
// given all the others, so that a measured pixel beside a hole keeps its own.
Planes PicturePosterior::variances() const {
  const Canvas& canvas = equations_.canvas;
  const Index n = canvas.pixels();
  const Range all{0, n};
  Planes shares(canvas.size(), 1), squares(n), scratch;
  if (!equations_.diagonal.empty()) prior_.precondition(noise_, Planes(shares), shares);
  equations_.clear_outside(shares);
  Planes nearby(shares.begin(), shares.begin() + n);
  for (Index p = 0; p < canvas.planes(); ++p)
    all(squares) += all(&error_.x[p * n]).square() / canvas.planes();
  for (Planes* field : {&squares, &nearby}) {
    for (const Index reach : {1, 1, 2}) smooth(canvas.axes, reach, field->data(), scratch);
  }
  all(squares) *= all(shares) / (all(nearby) + 1e-30f);
  return squares;
}

Planes PicturePosterior::draw_error(std::uint64_t seed) const {
  Iterate drawn{Planes(fit_.x.size()), Planes(fit_.x.size())};
  add_to(drawn.pull, std::sqrt(noise_), equations_.pulled_noise(seed));
  solve(prior_.perturbation(seed), {kStepsOfDraw, kLeastGain * equations_.unknowns()}, drawn);
  return std::move(drawn.x);
}

}  // namespace pycsamp
