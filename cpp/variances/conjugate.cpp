// Conjugate gradients on (A'A / noise + diag(1 / g)) x = A'y / noise + mean / g.
//
// The same system with random data gives a draw e of the error (Papandreou and Yuille, 2010). If r
// is the random prior mean behind it, then E e_j^2 / g_j = c_j / (g_j + c_j) and
// E (e_j - r_j)^2 / g_j^2 = 1 / (g_j + c_j). So c is the ratio of the two, each pooled over
// neighbours, however much g varies. The posterior variances g c / (g + c) are the preconditioner.
#include <random>

#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"
#include "variances/gaussian.hpp"

namespace pycsamp {
namespace {

using Eigen::ArrayXd;

// Steps of one solve at most, while the model is still changing and once it is final.
constexpr int kSteps = 20, kLastSteps = 60;
// A solve ends when a step gains less than this, in posterior variances for each measurement.
constexpr double kGain = 1e-3;
// A Gaussian of this width averages some 20 entries, which gives c to about 40%.
constexpr double kCavityWidth = 6;

Input span(const ArrayXd& values) { return {values.data(), values.size()}; }

class ConjugateSolver final : public GaussianSolver {
 public:
  ConjugateSolver(const Operator& A, Input column_energy, Input y, const Grid& grid)
      : A_(A), y_(view(y)), parts_(y.size() / A.rows), grid_(grid) {
    energy_ = view(column_energy).replicate(A.cols / column_energy.size(), 1);
    std::mt19937_64 bits(0x5eed);
    prior_probe_ = normals(parts_ * A.cols, bits).sign();
    noise_probe_ = normals(y.size(), bits).sign();
  }

  void solve(const GaussianModel& model, bool last, GaussianAnswer& answer) override {
    const ArrayXd g = view(model.variance), spread = each_part(g);
    const ArrayXd probe = spread.sqrt() * prior_probe_;
    if (c_.size() == 0) {
      const double crowding = std::max(1 - double(A_.rows) / A_.cols, 0.1);
      c_ = (model.noise + crowding * (g * energy_).sum() / A_.rows) / energy_;
      c_ = c_.min(kMostCavityNoise * g);
      u_ = probe_u_ = ArrayXd::Zero(spread.size());
    }
    // Both start from the last pseudo-data under the new prior.
    const ArrayXd seen = each_part(g / (g + c_));
    const auto prior_mean = view(model.mean);
    ArrayXd x = prior_mean + seen * (u_ - prior_mean), error = probe + seen * (probe_u_ - probe);
    const int steps = last ? kLastSteps : kSteps;
    const ArrayXd residual = descend(model, y_, prior_mean, steps, x);
    const ArrayXd probe_residual =
        descend(model, std::sqrt(model.noise) * noise_probe_, probe, steps, error);

    const ArrayXd unseen = part_mean(error.square() / spread);
    const ArrayXd precision = part_mean(((error - probe) / spread).square());
    c_ = pooled(unseen) / (pooled(precision / energy_) * energy_);
    c_ = (energy_ > 0 && c_.isFinite()).select(c_.max(model.noise / energy_), kMostCavityNoise * g);
    c_ = c_.min(kMostCavityNoise * g);
    const ArrayXd gain = each_part(1 + c_ / g);
    u_ = prior_mean + gain * (x - prior_mean);
    probe_u_ = probe + gain * (error - probe);

    answer.mean.assign(x.begin(), x.end());
    answer.u.assign(u_.begin(), u_.end());
    answer.c.assign(c_.begin(), c_.end());
    answer.misfit = residual.square().sum() / parts_;
    answer.freedom = probe_residual.square().sum() / (parts_ * model.noise);
  }

  Vector errors(const GaussianModel& model, Index count, std::uint64_t seed) override {
    const ArrayXd g = view(model.variance);
    if (c_.size() == 0) c_ = g;
    std::mt19937_64 bits(seed);
    Vector all;
    for (Index k = 0; k < count; ++k) {
      const ArrayXd drawn = each_part(g.sqrt()) * normals(parts_ * A_.cols, bits);
      ArrayXd error = drawn * each_part(c_ / (g + c_));
      descend(model, std::sqrt(model.noise) * normals(y_.size(), bits), drawn, kLastSteps, error);
      all.insert(all.end(), error.begin(), error.end());
    }
    return all;
  }

 private:
  static ArrayXd normals(Index count, std::mt19937_64& bits) {
    std::normal_distribution<double> normal;
    ArrayXd values(count);
    for (double& value : values) value = normal(bits);
    return values;
  }

  ArrayXd each_part(const ArrayXd& values) const { return values.replicate(parts_, 1); }
  ArrayXd part_mean(const ArrayXd& values) const {
    return (values.head(A_.cols) + values.tail(A_.cols)) / 2;
  }

  ArrayXd pooled(const ArrayXd& values) const {
    const ArrayXd measured = (energy_ > 0).select(values, 0);
    const double width = std::pow(kCavityWidth, 1.0 / grid_.size());
    return view(pool_neighbours(grid_, Widths(grid_.size(), width), span(measured))) + measured;
  }

  // z <- z - A x, and returns A'z.
  ArrayXd sweep(const ArrayXd& x, ArrayXd& z) const {
    check_interrupt();
    ArrayXd pulled(x.size());
    Passes passes;
    A_.add_passes(span(x), {z.data(), z.size()}, {pulled.data(), pulled.size()}, passes);
    A_.sweep(passes, true);
    return pulled;
  }

  // Moves x towards the posterior mean for those data, and returns y - A x.
  ArrayXd descend(const GaussianModel& model, ArrayXd y, const ArrayXd& prior_mean, int steps,
                  ArrayXd& x) const {
    const ArrayXd precision = each_part(1 / view(model.variance));
    const ArrayXd preconditioner = 1 / (precision + each_part(1 / c_));
    ArrayXd slope = sweep(x, y) / model.noise + precision * (prior_mean - x);
    ArrayXd direction = ArrayXd::Zero(x.size()), image(y.size());
    double before = 1;
    for (int step = 0; step < steps; ++step) {
      const double now = (slope.square() * preconditioner).sum();
      if (!(now > 0)) break;
      direction = preconditioner * slope + now / before * direction;
      before = now;
      image.setZero();
      const ArrayXd curved = precision * direction - sweep(direction, image) / model.noise;
      const double length = now / (direction * curved).sum();
      if (!(length > 0 && std::isfinite(length))) break;
      x += length * direction;
      y += length * image;
      slope -= length * curved;
      if (length * now < kGain * y.size() && step > 1) break;
    }
    return y;
  }

  const Operator& A_;
  const ArrayXd y_;
  const Index parts_;
  const Grid grid_;
  ArrayXd energy_, prior_probe_, noise_probe_, c_, u_, probe_u_;
};

}  // namespace

std::unique_ptr<GaussianSolver> conjugate_solver(const Operator& A, Input column_energy, Input y,
                                                 const Grid& grid) {
  return std::make_unique<ConjugateSolver>(A, column_energy, y, grid);
}

}  // namespace pycsamp
