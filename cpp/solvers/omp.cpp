// Each step takes the column with the largest |a_j' r| / |a_j|, and extends the QR factorisation of
// the chosen columns by Gram-Schmidt. The coefficients are solved for once, at the end.

#include "solvers/omp.hpp"

#include <algorithm>
#include <cmath>
#include <complex>

#include "operators/columns.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// Description length of y with k of n columns (gMDL of Hansen and Yu, 2001, and the cost of naming
// the columns), in half nats. It needs no noise level, and holds at any scale.
class Criterion {
 public:
  Criterion(Index m, Index n, int parts, double total)
      : m_(m), n_(n), parts_(parts), total_(total), least_(parts * m * std::log(total / m)) {}

  // Takes the residual energy after one more step. Returns false once going on is hopeless.
  bool observe(double residual) {
    ++k_;
    naming_ += 2 * std::log((n_ - k_ + 1.0) / k_);
    const double noise = residual / (m_ - k_), signal = std::max((total_ - residual) / k_, noise);
    const double value = parts_ * ((m_ - k_) * std::log(noise) + k_ * std::log(signal)) + naming_;
    if (value < least_) least_ = value, best = k_;
    return value < least_ + 30 + 0.1 * m_;
  }

  Index best = 0;

 private:
  Index m_, n_, parts_, k_ = 0;
  double total_, least_, naming_ = 0;
};

template <class Scalar>
class Pursuer {
  static constexpr int kParts = Eigen::NumTraits<Scalar>::IsComplex ? 2 : 1;
  using Column = Eigen::Matrix<Scalar, Eigen::Dynamic, 1>;
  using Matrix = Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic>;

 public:
  Pursuer(const Operator& A, const Eigen::ArrayXd& inverse_energy, Input y)
      : A_(A),
        open_(inverse_energy),
        residual_(as_scalars<Scalar>(y, A.rows)),
        g_(kParts * A.cols) {}

  Pursuit run(Index sparsity, double noise_variance, Output x) {
    const Index m = A_.rows, n = A_.cols;
    const double total = residual_.squaredNorm();
    const bool blind = sparsity < 0 && noise_variance < 0;
    // Near k = m any columns fit anything.
    const Index most = sparsity >= 0 ? sparsity : blind && m <= n ? 2 * m / 3 : std::min(m, n);
    Criterion criterion(m, n, kParts, total);
    Pursuit pursuit{blind ? PursuitEnd::criterion : PursuitEnd::sparsity, {}};
    for (double left = total;;) {
      check_interrupt();
      if (left <= 1e-26 * total) {
        pursuit.end = PursuitEnd::exact_fit;
      } else if (left <= kParts * m * noise_variance) {
        pursuit.end = PursuitEnd::noise_level;
      } else if (length(chosen_) == most) {
        if (sparsity < 0 && !blind) pursuit.end = PursuitEnd::no_column_left;
      } else if (!step()) {
        if (!blind) pursuit.end = PursuitEnd::no_column_left;
      } else {
        pursuit.residual_energy.push_back(left = residual_.squaredNorm());
        if (!blind || criterion.observe(left)) continue;
      }
      break;
    }
    if (pursuit.end == PursuitEnd::criterion) pursuit.residual_energy.resize(criterion.best);
    solve(length(pursuit.residual_energy), x);
    return pursuit;
  }

 private:
  // The rounded sweep draws up a short list, and exact products decide among those on it.
  Index best_column(Column& column) {
    const Index m = A_.rows, n = A_.cols;
    Vector z = as_parts(residual_);
    Passes passes;
    A_.add_passes({}, z, g_, passes);
    A_.sweep(passes, false);
    score_ = view(g_).head(n).square() * open_;
    if constexpr (kParts == 2) score_ += view(g_).tail(n).square() * open_;

    const double top = score_.maxCoeff(), residual = residual_.squaredNorm();
    if (top <= 1e-24 * residual) return -1;
    const double doubt = 8 * std::sqrt(A_.rounding() * (residual / m + top / 8));
    const double bar = std::min(top, std::pow(std::max(std::sqrt(top) - doubt, 0.0), 2));
    Index best = -1;
    double best_score = -1;
    Vector entries(A_.parts * m);
    for (Index j = 0; j < n; ++j) {
      if (score_[j] < bar || open_[j] == 0) continue;
      A_.column(j, entries);
      Column candidate = as_scalars<Scalar>(entries, m);
      const double score = std::norm(candidate.dot(residual_)) * open_[j];
      if (score > best_score) best = j, best_score = score, column = std::move(candidate);
    }
    return best_score > 1e-24 * residual ? best : -1;
  }

  // A few columns of Q at a time, so that each is read from memory once, and for a large Q in two
  // halves side by side.
  void project_out(Column& q, Index k) {
    const Index halves = k * A_.rows * kParts > 20000 ? 2 : 1, width = (k + halves - 1) / halves;
    Matrix removed = Matrix::Zero(A_.rows, halves);
    parallel_for(halves, [&](Index half) {
      const Index end = std::min(k, (half + 1) * width);
      for (Index first = half * width; first < end; first += 4) {
        const auto block = Q_.middleCols(first, std::min<Index>(4, end - first));
        const Eigen::Matrix<Scalar, Eigen::Dynamic, 1, 0, 4> overlap = block.adjoint() * q;
        removed.col(half).noalias() += block * overlap;
        R_.col(k).segment(first, overlap.size()) += overlap;
      }
    });
    for (Index half = 0; half < halves; ++half) q -= removed.col(half);
  }

  // False if no column is left that adds anything.
  bool step() {
    const Index k = length(chosen_);
    Column q;
    const Index j = best_column(q);
    if (j < 0) return false;
    if (k == Q_.cols()) {
      Q_.conservativeResize(A_.rows, std::min(2 * k + 16, A_.rows));
      R_.conservativeResize(Q_.cols(), Q_.cols());
    }
    const double original = q.norm();
    double norm = original;
    R_.col(k).setZero();
    // Twice is enough, and once is if little cancelled.
    for (int pass = 0; pass < 2 && (pass == 0 || norm < 0.3 * original); ++pass) {
      project_out(q, k);
      norm = q.norm();
    }
    if (norm < 1e-10 * original) return false;
    Q_.col(k) = q / norm;
    R_(k, k) = norm;
    projections_.push_back(Q_.col(k).dot(residual_));
    residual_ -= projections_.back() * Q_.col(k);
    chosen_.push_back(j);
    open_[j] = 0;
    return true;
  }

  void solve(Index k, Output x) {
    // An aligned copy, or the rounding would depend on where the vector happens to lie.
    Column rest = Column::Map(projections_.data(), k);
    for (Index i = k - 1; i >= 0; --i) {
      const Scalar coefficient = rest[i] / R_(i, i);
      rest.head(i) -= coefficient * R_.col(i).head(i);
      x[chosen_[i]] = std::real(coefficient);
      if constexpr (kParts == 2) x[A_.cols + chosen_[i]] = coefficient.imag();
    }
  }

  const Operator& A_;
  Eigen::ArrayXd open_;  // 1 / |a_j|^2 for the columns that can still be chosen, and else 0.
  Eigen::ArrayXd score_;
  Column residual_;
  Vector g_;
  Matrix Q_, R_;
  std::vector<Scalar> projections_;  // Q' y
  std::vector<Index> chosen_;
};

// For many real signals under a narrow matrix, the same steps cost less on A'A (Rubinstein,
// Zibulevsky and Elad, 2008). With E = A'Q, each one updates the correlations and never forms the
// residual.
class GramPursuer {
 public:
  GramPursuer(const Eigen::MatrixXd& gram, const Eigen::ArrayXd& inverse_energy, Index sparsity)
      : gram_(gram),
        inverse_energy_(inverse_energy),
        E_(gram.rows(), sparsity),
        projections_(sparsity),
        overlap_(sparsity),
        chosen_(sparsity) {}

  // `correlations` is A'y, and is used up. False if the normal equations are too coarse for y.
  bool run(double total, Output correlations, Pursuit& pursuit, Output x) {
    auto g = edit(correlations);
    pursuit = {PursuitEnd::sparsity, Vector(E_.cols())};
    double left = total;
    for (Index k = 0; k < E_.cols(); ++k) {
      score_ = g.square() * inverse_energy_;
      const Index j = chosen_[k] = place_of(score_.maxCoeff());
      overlap_.head(k) = E_.row(j).head(k);
      E_.col(k) = gram_.col(j);
      E_.col(k).noalias() -= E_.leftCols(k) * overlap_.head(k);
      if (!(E_(j, k) > 1e-4 * gram_(j, j))) return false;
      E_.col(k) *= 1 / std::sqrt(E_(j, k));
      projections_[k] = g[j] / E_(j, k);
      g -= projections_[k] * E_.col(k).array();
      pursuit.residual_energy[k] = left -= projections_[k] * projections_[k];
      if (!(left > 1e-9 * total)) return false;
    }
    for (Index k = E_.cols() - 1; k >= 0; --k) {
      const Index j = chosen_[k];
      x[j] = projections_[k] / E_(j, k);
      projections_.head(k) -= x[j] * E_.row(j).head(k);
    }
    return true;
  }

 private:
  Index place_of(double value) const {
    Index place = score_.size() - 1;
    const Index last = place;
    for (Index j = 0; j < last; ++j) place = std::min(place, score_[j] == value ? j : last);
    return place;
  }

  const Eigen::MatrixXd& gram_;
  const Eigen::ArrayXd& inverse_energy_;
  Eigen::MatrixXd E_;
  Eigen::VectorXd projections_, overlap_;
  Eigen::ArrayXd score_;
  std::vector<Index> chosen_;
};

Eigen::MatrixXd gram_matrix(const Operator& A) {
  Vector columns(A.rows * A.cols);
  for (Index j = 0; j < A.cols; ++j) A.column(j, {&columns[j * A.rows], A.rows});
  return Eigen::MatrixXd::Map(A.adjoint(columns).data(), A.cols, A.cols);
}

}  // namespace

std::vector<Pursuit> matching_pursuit(const Operator& A, Input column_energy, Input y,
                                      Index signals, const PursuitLimits& limits, Output x) {
  const Index rows = y.size() / signals, cols = x.size() / signals;
  const auto norms = view(column_energy).replicate(A.cols / column_energy.size(), 1);
  const Eigen::ArrayXd inverse_energy = (norms > 0).select(norms.inverse(), 0.0);
  std::vector<Pursuit> pursuits(signals);
  const bool by_gram = rows == A.rows && A.runs_on_any_thread() && limits.sparsity > 0 &&
                       limits.noise_variances.empty() && A.cols <= std::min<Index>(1024, signals) &&
                       A.rows <= 4 * A.cols;
  const Eigen::MatrixXd gram = by_gram ? gram_matrix(A) : Eigen::MatrixXd();
  const Index step = by_gram ? 32 : 1;
  const auto pursue = [&](Index task) {
    const Index first = task * step, count = std::min(step, signals - first);
    GramPursuer quick(gram, inverse_energy, by_gram ? limits.sparsity : 0);
    Vector correlations = by_gram ? A.adjoint(y.subspan(first * rows, count * rows)) : Vector();
    for (Index k = first; k < first + count; ++k) {
      const Input measured = y.subspan(k * rows, rows);
      const Output estimate = x.subspan(k * cols, cols);
      if (by_gram && quick.run(energy(measured), {&correlations[(k - first) * cols], cols},
                               pursuits[k], estimate)) {
        continue;
      }
      const double noise = limits.noise_variances.empty() ? -1 : limits.noise_variances[k];
      pursuits[k] =
          rows == A.rows
              ? Pursuer<double>(A, inverse_energy, measured).run(limits.sparsity, noise, estimate)
              : Pursuer<std::complex<double>>(A, inverse_energy, measured)
                    .run(limits.sparsity, noise, estimate);
    }
  };
  parallel_for((signals + step - 1) / step, pursue, A.runs_on_any_thread());
  return pursuits;
}

}  // namespace pycsamp
