#include "pictures/picture_solver.hpp"

#include "pictures/annealing.hpp"
#include "pictures/planes.hpp"
#include "pictures/sliding_dct.hpp"

namespace pycsamp {
namespace {

// The posterior has settled when a round moves its mean by this multiple of the tolerance, as a
// share of its error. Later rounds than these would gain nothing that annealing does not.
constexpr double kSettled = 4;
constexpr int kFewestRounds = 3, kMostRounds = 16;
// A picture is sparser than its Gaussian prior. The posterior's error was the true one where the
// prior was this tight, and too large in proportion where it was looser. Where any y can be
// fitted, the tightness says nothing of the rest.
constexpr double kFairTightness = 2.4;
// A move far beyond the error shows that the posterior was too sure. This share of it is left.
constexpr double kLeftOfMove = 0.17;
constexpr float kPooled = 0.1f;  // More helps under blur, and harms in k-space.

// Keeps the history, shows each estimate to the callback, and says when the caller ends a run.
class Journal {
 public:
  Journal(const PictureEquations& equations, const PictureOptions& options)
      : equations_(equations), options_(options), results_(1) {}

  // Whether there may be another iteration.
  bool goes_on() {
    PictureResult& result = results_[0];
    if (is_running() && length(result.history) >= std::max<Index>(options_.most_iterations, 1))
      result.status = Status::out_of_iterations;
    return is_running();
  }
  bool is_running() const { return results_[0].status == Status::running; }

  // `move` and `error` are mean squares.
  void note(const Planes& x, double noise, double move, double error) {
    PictureResult& result = results_[0];
    const double power = dot(x, x) / equations_.unknowns() + 1e-30;
    set_noise(noise);
    result.history.push_back({result.noise, std::sqrt(move / power), error / (error + power), 1});
    if (!std::isfinite(power + move)) {
      result.status = Status::diverged;
    } else if (options_.callback && (set_mean(x), options_.callback(results_))) {
      result.status = Status::stopped;
    }
  }

  PictureResult close(const Planes& x, double noise) {
    set_noise(noise);
    set_mean(x);
    if (is_running()) results_[0].status = Status::converged;
    return std::move(results_[0]);
  }

 private:
  void set_noise(double noise) {
    results_[0].noise = options_.noise < 0 ? noise * equations_.noise_unit() : options_.noise;
  }

  void set_mean(const Planes& x) {
    Vector& mean = results_[0].estimate.mean;
    mean.resize(x.size());
    equations_.canvas.from_planes(x, equations_.unit, mean);
    if (options_.nonnegative) edit(mean) = view(mean).max(0);
  }

  const PictureEquations& equations_;
  const PictureOptions& options_;
  std::vector<PictureResult> results_;
};

// Small and large blocks take turns, which costs half as much as their mean and does as well.
Annealing::Denoise by_blocks(const PictureEquations& equations) {
  return [&equations, large = true, doubt = Planes()](const Planes& noisy, double variance,
                                                      Planes& estimate) mutable {
    large = !large;
    shrink_blocks(equations.canvas, noisy, {variance, large, kPooled}, estimate,
                  large ? &doubt : nullptr);
    return doubt.empty() ? INFINITY : mean_of(doubt.data(), length(doubt));
  };
}

Annealing::Denoise by(const Denoiser& denoiser, const PictureEquations& equations) {
  return [&](const Planes& noisy, double variance, Planes& estimate) {
    const Canvas& canvas = equations.canvas;
    Vector u(noisy.size());
    canvas.from_planes(noisy, equations.unit, u);
    const Vector c{variance * equations.unit * equations.unit};
    canvas.to_planes(denoiser.mean({u, c, canvas.parts}), equations.unit, estimate);
    return double{INFINITY};
  };
}

// One draw has to be smoothed. Where the blocks keep more coefficients, more of the error lies.
void sharpen_along_edges(const Canvas& canvas, const Planes& x, double error, Planes& variances) {
  Planes shrunk, doubt;
  shrink_blocks(canvas, x, {error, false, kPooled}, shrunk, &doubt);
  const Index n = length(variances);
  const double before = mean_of(variances.data(), n);
  in_ranges(n, [&](Range r) { r(variances) *= r(doubt).sqrt(); });
  const float factor = static_cast<float>(before / (mean_of(variances.data(), n) + 1e-300));
  in_ranges(n, [&](Range r) { r(variances) *= factor; });
}

}  // namespace

PictureSolver::PictureSolver(const Operator& A, const Canvas& canvas, Input y, Input inside,
                             const PictureOptions& options)
    : equations_(
          std::make_unique<PictureEquations>(A, canvas, y, Planes(inside.begin(), inside.end()))),
      posterior_(std::make_unique<PicturePosterior>(*equations_,
                                                    options.noise / equations_->noise_unit())) {
  const PictureEquations& equations = *equations_;
  PicturePosterior& posterior = *posterior_;
  Journal journal(equations, options);
  for (int round = 1; round <= kMostRounds && journal.goes_on(); ++round) {
    const double move = posterior.improve(), error = posterior.error();
    journal.note(posterior.fit().x, posterior.noise(), move, error);
    if (round >= kFewestRounds && move < kSettled * options.tolerance * error) break;
  }

  Annealing annealing(equations, posterior,
                      options.denoiser ? by(*options.denoiser, equations) : by_blocks(equations));
  while (!annealing.is_done() && journal.goes_on()) {
    const double move = annealing.step();
    journal.note(annealing.estimate(), annealing.noise(), move, posterior.error());
  }
  Planes x = journal.is_running() ? annealing.conclude() : annealing.estimate();
  if (options.nonnegative && journal.is_running()) annealing.make_nonnegative(x);
  result = journal.close(x, annealing.noise());

  if (options.denoiser) return;
  // The further annealing has moved from the posterior's mean, the less of its error is left.
  add_to(x, -1, posterior.fit().x);
  const double moved = dot(x, x) / (equations.unknowns() * posterior.error());
  const double tightness = equations.hides_noise() ? kFairTightness : posterior.tightness();
  const double fairness = std::clamp(tightness, 1.0, kFairTightness) / kFairTightness;
  narrowing_ = fairness * std::max(1 / (1 + std::pow(moved, 1.5)), kLeftOfMove * moved);
  Planes variances = posterior.variances();
  sharpen_along_edges(canvas, annealing.estimate(), posterior.error(), variances);
  // Under a mask, noise that was taken for texture stays in the measured pixels.
  const double kept_noise = posterior.noise() - annealing.noise();
  for (Index j = 0; j < canvas.pixels(); ++j) {
    double variance = narrowing_ * variances[j];
    if (!equations.diagonal.empty() && equations.diagonal[j] > 0)
      variance =
          std::max(variance, std::min(kept_noise / equations.diagonal[j], posterior.error()));
    Vector& all = result.estimate.variance;
    all.insert(all.end(), canvas.colours, variance * equations.unit * equations.unit);
  }
}

PictureSolver::~PictureSolver() = default;

Vector PictureSolver::errors(Index count, std::uint64_t seed) const {
  const Index size = equations_->canvas.size();
  Vector drawn(count * size);
  for (Index k = 0; k < count; ++k) {
    equations_->canvas.from_planes(
        seed + k == 0 ? posterior_->drawn_error() : posterior_->draw_error(seed + k),
        std::sqrt(narrowing_) * equations_->unit, {&drawn[k * size], size});
  }
  return drawn;
}

}  // namespace pycsamp
