// Conjugate gradients on (A'A / noise + diag(1 / g)) x = A'y / noise + mean / g.
//
// The same system with random data gives a draw e of the error (Papandreou and Yuille, 2010). If r
// is the random prior mean behind it, then E e_j^2 / g_j = c_j / (g_j + c_j) and
// E (e_j - r_j)^2 / g_j^2 = 1 / (g_j + c_j). So c is the ratio of the two, each pooled over
// neighbours, however much g varies. The preconditioner is near the posterior variances.
#include <random>

#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"
#include "variances/gaussian.hpp"

namespace pycsamp {
namespace {

using Eigen::ArrayXd;

// Steps of one solve at most: while the model is still changing, for the final mean, for a draw.
constexpr int kSteps = 20, kLastSteps = 90, kDrawSteps = 40;
// A solve ends when a step gains less than this, in posterior variances for each measurement.
constexpr double kGain = 1e-3, kLastGain = 1e-4;
// Of the poolings that give c. Under a frame, c changes by orders of magnitude within a few cells.
constexpr double kNearWidth = 2, kFarWidth = 50;
// The ratio of two pooled sums scatters this much more than one of them.
constexpr double kChanceOfRatio = 1.5;
// The solves take the noise to be at least this share of the errors that reach a measurement. So
// little hardly moves the posterior, and it bounds the condition number.
// Clustered variances span more orders of magnitude, and the solves then converge only with more.
constexpr double kLeastSolvedNoise = 0.01, kLeastNoiseIfClustered = 0.05;
// The share of the diagonal of A'A / noise in the preconditioner. An entry whose posterior is wide
// only because others can stand in for it must not take long steps alone.
constexpr double kDiagonalShare = 0.3;

class ConjugateSolver final : public GaussianSolver {
 public:
  ConjugateSolver(const Operator& A, Input column_energy, Input y, const Grid& grid, bool clustered)
      : A_(A),
        y_(view(y)),
        parts_(y.size() / A.rows),
        grid_(grid),
        least_noise_(clustered ? kLeastNoiseIfClustered : kLeastSolvedNoise) {
    energy_ = view(column_energy).replicate(A.cols / column_energy.size(), 1);
    std::mt19937_64 bits(0x5eed);
    prior_probe_ = normals(parts_ * A.cols, bits).sign();
    noise_probe_ = normals(y.size(), bits).sign();
    const Vector pulled = A.adjoint(span(noise_probe_));
    const ArrayXd squares = part_mean(view(pulled).square()) / energy_;
    const ArrayXd ones = ArrayXd::Ones(A.cols);
    chance_ = log_spread(pooled(squares, kNearWidth) / pooled(ones, kNearWidth));
  }

  void solve(const GaussianModel& model, bool last, GaussianAnswer& answer) override {
    const ArrayXd g = view(model.variance), probe = each_part(g.sqrt()) * prior_probe_;
    const double noise = working_noise(model);
    // Both start from the last pseudo-data under the new prior.
    const ArrayXd seen = each_part(g / (g + c_)), prior_mean = view(model.mean);
    ArrayXd x = prior_mean + seen * (u_ - prior_mean), error = probe + seen * (probe_u_ - probe);
    const Effort effort = last ? Effort{kLastSteps, kLastGain} : Effort{kSteps, kGain};
    // The noise is learned from this residual, so an unfinished solve must leave less than that.
    const Effort finer{effort.steps, effort.least_gain * model.noise / noise};
    const ArrayXd residual = descend(g, noise, y_, prior_mean, finer, x);
    const ArrayXd probe_residual = descend(g, noise, std::sqrt(noise) * noise_probe_, probe,
                                           last ? Effort{kDrawSteps, kLastGain} : effort, error);

    measure_cavity(g, noise, probe, error);
    const ArrayXd gain = each_part(1 + c_ / g);
    u_ = prior_mean + gain * (x - prior_mean);
    probe_u_ = probe + gain * (error - probe);
    if (last && noise > model.noise) {
      descend(g, model.noise, y_, prior_mean, {kSteps, kGain}, x);
      meet_measurements(model, noise_probe_, probe, error);
    }

    answer.mean.assign(x.begin(), x.end());
    answer.u.assign(u_.begin(), u_.end());
    answer.c.assign(c_.begin(), c_.end());
    answer.misfit = residual.square().sum() / parts_;
    answer.freedom = probe_residual.square().sum() / (parts_ * noise);
    last_error_ = last ? error : ArrayXd();
  }

  Vector errors(const GaussianModel& model, Index count, std::uint64_t seed) override {
    const ArrayXd g = view(model.variance);
    const double noise = working_noise(model);
    std::mt19937_64 bits(seed);
    // The probe of a last solve is a draw already.
    const bool reused = count > 0 && last_error_.size() > 0;
    Vector all;
    if (reused) all.assign(last_error_.begin(), last_error_.end());
    for (Index k = reused; k < count; ++k) {
      const ArrayXd drawn = each_part(g.sqrt()) * normals(parts_ * A_.cols, bits);
      const ArrayXd unit_noise = normals(y_.size(), bits), data = std::sqrt(noise) * unit_noise;
      ArrayXd error = drawn * each_part(c_ / (g + c_));
      descend(g, noise, data, drawn, {reused ? kDrawSteps : kLastSteps, kLastGain}, error);
      if (noise > model.noise) meet_measurements(model, unit_noise, drawn, error);
      all.insert(all.end(), error.begin(), error.end());
    }
    return all;
  }

 private:
  struct Effort {
    int steps;
    double least_gain;
  };

  static ArrayXd normals(Index count, std::mt19937_64& bits) {
    std::normal_distribution<double> normal;
    ArrayXd values(count);
    for (double& value : values) value = normal(bits);
    return values;
  }

  ArrayXd each_part(const ArrayXd& values) const {
    ArrayXd all(parts_ * A_.cols);
    all.head(A_.cols) = all.tail(A_.cols) = values;
    return all;
  }
  ArrayXd part_mean(const ArrayXd& values) const {
    return (values.head(A_.cols) + values.tail(A_.cols)) / 2;
  }

  static double log_spread(const ArrayXd& ratios) {
    const ArrayXd logs = ratios.log(), finite = logs.isFinite().select(logs, 0);
    return (finite - finite.mean()).square().mean();
  }

  ArrayXd pooled(const ArrayXd& values, double cells) const {
    const ArrayXd measured = (energy_ > 0).select(values, 0);
    const double width = std::pow(cells, 1.0 / grid_.size());
    return view(pool_neighbours(grid_, Widths(grid_.size(), width), span(measured))) + measured;
  }

  // Before the first solve, it also guesses c.
  double working_noise(const GaussianModel& model) {
    const auto g = view(model.variance);
    if (c_.size() == 0) {
      const double crowding = std::max(1 - double(A_.rows) / A_.cols, 0.1);
      c_ = (model.noise + crowding * (g * energy_).sum() / A_.rows) / energy_;
      c_ = c_.min(kMostCavityNoise * g);
      u_ = view(model.mean);
      probe_u_ = ArrayXd::Zero(parts_ * A_.cols);
      return model.noise;
    }
    return std::max(model.noise, least_noise_ * (energy_ * g / (1 + g / c_)).sum() / A_.rows);
  }

  void measure_cavity(const ArrayXd& g, double noise, const ArrayXd& probe, const ArrayXd& error) {
    const ArrayXd unseen = part_mean(error.square()) / g;
    const ArrayXd precision = part_mean((error - probe).square()) / g.square();
    const auto over = [&](double width) -> ArrayXd {
      return pooled(unseen, width) / pooled(precision / energy_, width);
    };
    const ArrayXd near = over(kNearWidth), far = over(kFarWidth);
    // The detail is kept as far as it exceeds chance (James and Stein).
    const double kept = std::max(0.0, 1 - kChanceOfRatio * chance_ / log_spread(near / far));
    c_ = far * (near / far).pow(kept) / energy_;
    c_ = (energy_ > 0 && c_.isFinite()).select(c_.max(noise / energy_), kMostCavityNoise * g);
    c_ = c_.min(kMostCavityNoise * g);
  }

  // Takes a draw from the working noise to the model's own, which mainly moves what A measures.
  void meet_measurements(const GaussianModel& model, const ArrayXd& unit_noise,
                         const ArrayXd& drawn, ArrayXd& error) const {
    descend(view(model.variance), model.noise, std::sqrt(model.noise) * unit_noise, drawn,
            {kSteps, kGain}, error);
  }

  // z <- z - A x, and pulled <- A'z.
  void sweep(const ArrayXd& x, ArrayXd& z, ArrayXd& pulled) const {
    check_interrupt();
    Passes passes;
    A_.add_passes(span(x), {z.data(), z.size()}, {pulled.data(), pulled.size()}, passes);
    A_.sweep(passes, true);
  }

  // Moves x towards the posterior mean for those data, and returns y - A x.
  ArrayXd descend(const ArrayXd& g, double noise, ArrayXd y, const ArrayXd& prior_mean,
                  Effort effort, ArrayXd& x) const {
    const ArrayXd precision = each_part(1 / g);
    const ArrayXd preconditioner =
        each_part(1 / (1 / g + 1 / c_ + kDiagonalShare * energy_ / noise));
    const double least_gain = effort.least_gain * y.size();
    ArrayXd direction = ArrayXd::Zero(x.size()), image(y.size()), curved(x.size()), slope(x.size());
    sweep(x, y, slope);
    slope = slope / noise + precision * (prior_mean - x);
    double before = 1;
    for (int step = 0; step < effort.steps; ++step) {
      const double now = (slope.square() * preconditioner).sum();
      if (!(now > 0)) break;
      direction = preconditioner * slope + now / before * direction;
      before = now;
      image.setZero();
      sweep(direction, image, curved);
      curved = precision * direction - (1 / noise) * curved;
      const double length = now / (direction * curved).sum();
      if (!(length > 0 && std::isfinite(length))) break;
      x += length * direction;
      y += length * image;
      slope -= length * curved;
      if (length * now < least_gain && step > 1) break;
    }
    return y;
  }

  const Operator& A_;
  const ArrayXd y_;
  const Index parts_;
  const Grid grid_;
  const double least_noise_;
  ArrayXd energy_, prior_probe_, noise_probe_, c_, u_, probe_u_, last_error_;
  double chance_;  // The `log_spread` that one probe gives to a c that is the same everywhere.
};

}  // namespace

std::unique_ptr<GaussianSolver> conjugate_solver(const Operator& A, Input column_energy, Input y,
                                                 const Grid& grid, bool clustered) {
  return std::make_unique<ConjugateSolver>(A, column_energy, y, grid, clustered);
}

}  // namespace pycsamp
