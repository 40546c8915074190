// With B = A diag(sqrt g), factorises B B' + noise I if A is wide and B'B + noise I if it is tall.
// A complex A becomes the real matrix [Re -Im; Im Re]. A real one takes the parts one by one.
#include <numeric>
#include <random>

#include "runtime/eigen.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/thread_pool.hpp"
#include "variances/gaussian.hpp"

namespace pycsamp {

using Eigen::ArrayXd;
using Matrix = Eigen::MatrixXd;
using Block = Eigen::Ref<Matrix>;
using ConstBlock = Eigen::Ref<const Matrix>;

namespace {

constexpr Index kPanel = 96;
// The least noise, as a share of the largest diagonal entry, that keeps the pivots positive.
constexpr double kJitter = 1e-14;

void solve_lower(const ConstBlock& root, Block right) {
  root.triangularView<Eigen::Lower>().solveInPlace(right);
}

// Adds sign * F F' to the lower triangle of `square`.
void add_outer(Block square, const ConstBlock& F, double sign) {
  parallel_ranges(F.rows(), kPanel, [&](Index first, Index count) {
    const Index below = F.rows() - first;
    square.block(first, first, below, count).noalias() +=
        sign * F.bottomRows(below) * F.middleRows(first, count).transpose();
  });
}

// In place, in the lower triangle. No pivot of S + least I is under `least` but by rounding.
void factorise(Matrix& S, double least) {
  const Index size = S.rows();
  S.diagonal().array() += least;
  for (Index first = 0; first < size; first += kPanel) {
    check_interrupt();
    const Index count = std::min(kPanel, size - first), rest = size - first - count;
    auto corner = S.block(first, first, count, count);
    for (Index j = 0; j < count; ++j) {
      auto column = corner.col(j).tail(count - j);
      column.noalias() -= corner.bottomLeftCorner(count - j, j) * corner.row(j).head(j).transpose();
      column[0] = std::max(column[0], least);
      column /= std::sqrt(column[0]);
    }
    Matrix panel = S.block(first + count, first, rest, count).transpose();
    solve_lower(corner, panel);
    S.block(first + count, first, rest, count) = panel.transpose();
    add_outer(S.bottomRightCorner(rest, rest), S.block(first + count, first, rest, count), -1);
  }
}

}  // namespace

class WrittenMatrix {
 public:
  explicit WrittenMatrix(const Operator& A) : m(A.rows), n(A.cols), parts(A.parts) {
    std::vector<Index> all(n);
    std::iota(all.begin(), all.end(), 0);
    entries.resize(parts * m, parts * n);
    entries.leftCols(n) = Eigen::Map<const Matrix>(A.columns(all).data(), parts * m, n);
    if (parts == 2) {
      entries.topRightCorner(m, n) = -entries.bottomLeftCorner(m, n);
      entries.bottomRightCorner(m, n) = entries.topLeftCorner(m, n);
    }
    energy = entries.leftCols(n).colwise().squaredNorm();
    // The inverse of a triangle is so much cheaper than B B' that this pays a little before m = n.
    if (4 * m < 3 * n) return;
    gram.setZero(parts * n, parts * n);
    add_outer(gram, entries.transpose(), 1);
  }

  bool tall() const { return gram.size() > 0; }

  const Index m, n;
  const int parts;
  Matrix entries, gram;
  ArrayXd energy;
};

namespace {

class CholeskySolver final : public GaussianSolver {
 public:
  CholeskySolver(const WrittenMatrix& A, Input y)
      : A_(A), y_(Eigen::Map<const Matrix>(y.data(), A.parts * A.m, y.size() / (A.parts * A.m))) {}

  void solve(const GaussianModel& model, bool, GaussianAnswer& answer) override {
    const auto g = view(model.variance);
    const Index parts = y_.size() / A_.m;
    prepare(model);
    const Eigen::Map<const Matrix> prior_mean(model.mean.data(), A_.entries.cols(), y_.cols());
    Matrix mean = prior_mean + correction(y_ - A_.entries * prior_mean);
    answer.mean.assign(mean.data(), mean.data() + mean.size());
    answer.misfit = (y_ - A_.entries * mean).squaredNorm() / parts;

    const ArrayXd seen = seen_shares().max(1 / kMostCavityNoise).min(1);
    answer.freedom = A_.m - seen.sum();
    answer.c.resize(A_.n);
    // No entry is measured better than if all the others were known.
    const ArrayXd least = (noise_ / A_.energy).min(kMostCavityNoise * g);
    edit(answer.c) = (g * (1 - seen) / seen).max(least);
    answer.u.resize(mean.size());
    edit(answer.u) =
        view(model.mean) + (view(answer.mean) - view(model.mean)) / seen.replicate(parts, 1);
    root_.resize(0, 0);  // A batch would otherwise hold one for each signal.
  }

  // A draw from the prior, less the estimate from its own noisy measurements.
  Vector errors(const GaussianModel& model, Index count, std::uint64_t seed) override {
    prepare(model);
    std::mt19937_64 bits(seed);
    std::normal_distribution<double> normal;
    Matrix x(A_.entries.cols(), count * y_.cols()), noise(y_.rows(), x.cols());
    for (Matrix* one : {&x, &noise}) {
      std::generate_n(one->data(), one->size(), [&] { return normal(bits); });
    }
    x.array().colwise() *= deviation_;
    x -= correction(A_.entries * x + std::sqrt(noise_) * noise);
    root_.resize(0, 0);
    return {x.data(), x.data() + x.size()};
  }

 private:
  void prepare(const GaussianModel& model) {
    deviation_ = view(model.variance).sqrt().replicate(A_.parts, 1);
    const auto D = deviation_.matrix().asDiagonal();
    if (A_.tall()) {
      root_ = D * A_.gram * D;
    } else {
      root_.setZero(y_.rows(), y_.rows());
      add_outer(root_, A_.entries * D, 1);
    }
    noise_ = std::max(model.noise, kJitter * root_.diagonal().maxCoeff());
    factorise(root_, noise_);
  }

  Matrix divided(Matrix right) const {
    solve_lower(root_, right);
    root_.triangularView<Eigen::Lower>().transpose().solveInPlace(right);
    return right;
  }

  // diag(g) A' C^-1 z
  Matrix correction(const Matrix& z) const {
    const auto D = deviation_.matrix().asDiagonal();
    Matrix pulled = A_.entries.transpose() * (A_.tall() ? z : divided(z));
    pulled = D * pulled;
    return D * (A_.tall() ? divided(pulled) : pulled);
  }

  // g_j q_j
  ArrayXd seen_shares() const {
    ArrayXd seen(A_.n);
    parallel_ranges(A_.n, kPanel, [&](Index first, Index count) {
      check_interrupt();
      if (A_.tall()) {
        // The last n columns of the inverse are the shortest.
        const Index rest = A_.n - first;
        Matrix columns = Matrix::Identity(rest, count);
        solve_lower(root_.bottomRightCorner(rest, rest), columns);
        seen.segment(first, count) = 1 - noise_ * columns.colwise().squaredNorm().array();
      } else {
        Matrix columns = A_.entries.middleCols(first, count);
        solve_lower(root_, columns);
        seen.segment(first, count) = columns.colwise().squaredNorm().array();
        seen.segment(first, count) *= deviation_.segment(first, count).square();
      }
    });
    return seen;
  }

  const WrittenMatrix& A_;
  const Matrix y_;
  Matrix root_;
  ArrayXd deviation_;
  double noise_ = 0;
};

}  // namespace

std::shared_ptr<const WrittenMatrix> write_out(const Operator& A) {
  return std::make_shared<const WrittenMatrix>(A);
}

std::unique_ptr<GaussianSolver> cholesky_solver(const WrittenMatrix& A, Input y) {
  return std::make_unique<CholeskySolver>(A, y);
}

}  // namespace pycsamp
