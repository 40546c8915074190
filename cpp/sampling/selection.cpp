#include "sampling/selection.hpp"

#include "operators/columns.hpp"
#include "runtime/interrupt.hpp"
#include "sampling/panels.hpp"

namespace pycsamp {
namespace {

// Shares of the energy of a column, and of y, below which the normal equations resolve nothing.
constexpr double kLeastNew = 1e-9, kLeastLeft = 1e-11;

// With Q an orthonormal basis of the chosen columns, and each y scaled to unit norm.
template <class Scalar>
class Selector {
  using Column = ColumnOf<Scalar>;
  static constexpr int kParts = kPartsOf<Scalar>;

 public:
  explicit Selector(const SelectionProblem& problem)
      : problem_(problem),
        m_(problem.A.rows),
        n_(problem.A.cols),
        new_(view(problem.column_energy)),
        product_(padded(n_)) {
    for (Index b = 0; b < problem.signals; ++b) {
      const Input y = problem.y.subspan(b * kParts * m_, kParts * m_);
      const double norm = std::sqrt(energy(y)) + 1e-150;
      signals_.push_back({norm, as_scalars<Scalar>(problem.A.adjoint(y), n_) / norm, {}, 1});
    }
  }

  Selection run() {
    Selection found;
    double best_score = 0, price = 0;
    for (Index k = 0; k < std::min(problem_.steps, found.size + problem_.patience); ++k) {
      const Index j = best_column();
      if (j < 0) break;
      check_interrupt(), take(j);
      // A column's price is that of naming it, and of its values to the precision that y gives.
      price += std::log((n_ - k) / (k + 1.0) + 1) + kParts * problem_.signals * std::log(m_) / 2;
      double score = -price, left = 0;
      for (const Signal& one : signals_)
        score -= kParts * (m_ - k - 1) / 2.0 * std::log(one.left), left += one.left;
      if (score > best_score)
        best_score = score, found.size = k + 1, found.left = left / problem_.signals;
    }
    found.best = fit_on(found.size), found.longest = fit_on(length(chosen_));
    return found;
  }

 private:
  struct Signal {
    double norm;
    Column correlations;         // A'(y - Q Q'y)
    std::vector<Scalar> fitted;  // Q'y
    double left;                 // Of its energy.
  };

  // Or -1 if none would help.
  Index best_column() const {
    Eigen::ArrayXd gains = Eigen::ArrayXd::Zero(n_);
    double most_left = 0;
    for (const Signal& one : signals_)
      gains += one.correlations.array().abs2() / one.left,
          most_left = std::max(most_left, one.left);
    if (most_left <= kLeastLeft) return -1;
    gains /= new_;
    Index best = -1;
    float most = 0;  // In single precision, so that rounding does not decide between equal columns.
    for (Index j = 0; j < n_; ++j) {
      if (!(static_cast<float>(gains[j]) > most)) continue;
      if (new_[j] <= kLeastNew * problem_.column_energy[j]) continue;
      if (problem_.positive[j] && std::real(signals_[0].correlations[j]) < 0) continue;
      best = j, most = static_cast<float>(gains[j]);
    }
    return best;
  }

  void take(Index j) {
    const Index k = length(chosen_);
    const double scale = 1 / std::sqrt(new_[j]);
    overlaps_.grow(n_, k + 1);
    const Column own = overlaps_.row(j, k).conjugate();
    overlaps_.times(own.data(), k, product_);
    const Column gram = gram_column<Scalar>(problem_.A, problem_.gram, j);
    product_.head(n_) = (gram - product_.head(n_)) * scale;
    overlaps_.set_column(k, product_);
    new_ -= product_.head(n_).array().abs2();
    for (Signal& one : signals_) {
      const Scalar fitted = one.fitted.emplace_back(one.correlations[j] * scale);
      one.correlations -= fitted * product_.head(n_);
      one.left = std::max(one.left - std::norm(fitted), kLeastLeft);
    }
    chosen_.push_back(j);
  }

  Vector fit_on(Index size) const {
    Vector all;
    for (const Signal& one : signals_) {
      Column x = Column::Zero(n_);
      for (Index p = size - 1; p >= 0; --p) {
        Scalar rest = one.fitted[p] * one.norm;
        for (Index later = p + 1; later < size; ++later)
          rest -= Eigen::numext::conj(overlaps_(chosen_[later], p)) * x[chosen_[later]];
        x[chosen_[p]] = rest / std::real(overlaps_(chosen_[p], p));
      }
      const Vector parts = as_parts<Scalar>(x);
      all.insert(all.end(), parts.begin(), parts.end());
    }
    return all;
  }

  const SelectionProblem& problem_;
  const Index m_, n_;
  Eigen::ArrayXd new_;  // The energy of each column that Q does not span.
  Column product_;
  Panels<Scalar> overlaps_;  // A'Q
  std::vector<Signal> signals_;
  std::vector<Index> chosen_;
};

}  // namespace

Selection select_forward(const SelectionProblem& problem) {
  if (problem.y.size() == problem.signals * problem.A.rows) return Selector<double>(problem).run();
  return Selector<std::complex<double>>(problem).run();
}

}  // namespace pycsamp
