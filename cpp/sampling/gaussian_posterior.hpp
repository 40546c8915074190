// The exact posterior of a few entries of x that have Gaussian priors, the others being fixed, kept
// up to date as entries come and go (after Tipping and Faul, 2003). With G = A'A and the set S,
//   Sigma = (G_SS + diag(sigma^2 / v))^-1,   mu = Sigma b_S,   b = A'(y - A prior mean),
// and for every column, s_j = G_jj - G_jS Sigma G_Sj and q_j = b_j - G_jS mu.
// Then q_j / s_j = x_j + Gaussian noise of variance sigma^2 / s_j, for an entry outside S.
// Sigma is held as R R', beside E = G_S R: the inverse itself loses all its digits by 70 dB.
#pragma once

#include <complex>
#include <utility>

#include "sampling/panels.hpp"

namespace pycsamp {

template <class Scalar>
class GaussianPosterior {
  using Strip = typename Panels<Scalar>::Strip;
  static constexpr Index kHeight = Panels<Scalar>::kHeight, kSpare = 8;

 public:
  using Column = ColumnOf<Scalar>;

  // Starts anew with S = `chosen`, which has the ridges sigma^2 / v. `gram(j)` is a column of G.
  // All vectors over the columns are padded. Returns log det(I + G_SS / ridges).
  template <class Gram>
  double reset(const Eigen::ArrayXd& column_energy, const Column& b,
               const std::vector<Index>& chosen, const Gram& gram, const Vector& ridges) {
    members = chosen;
    least_s_ = 1e-13 * column_energy + 1e-250;
    slot_.assign(b.size(), -1);
    const Index k = size();
    E_.reset(b.size(), k + kSpare), R_.reset(k + 1, k + kSpare);
    e_.resize(b.size());
    reserve(k + 1);
    for (Index p = 0; p < k; ++p) E_.set_column(p, gram(members[p])), R_(p, p) = 1;
    const double log_volume = factorise(ridges);
    for (Index h = 0; h < E_.panels(); ++h) substitute(E_.panel(h), 0);
    for (Index h = 0; h < R_.panels(); ++h) substitute(R_.panel(h), h * kHeight);
    for (Index p = 0; p < k; ++p)
      v_[p] = (b[members[p]] - factor_.col(p).head(p).dot(v_.head(p))) * scales_[p];
    R_.times(v_.data(), k, mu_), E_.times(v_.data(), k, e_);
    q = b - e_, s = column_energy;
    for (Index h = 0; h < E_.panels(); ++h) {
      Eigen::Array<double, kHeight, 1> explained = decltype(explained)::Zero();
      for (Index p = 0; p < k; ++p) explained += E_.panel(h)[p].array().abs2();
      E_.part(s, h) -= explained;
    }
    return log_volume;
  }

  Index size() const { return length(members); }
  bool holds(Index j) const { return slot_[j] >= 0; }
  Index slot(Index j) const { return slot_[j]; }
  const Eigen::ArrayXd& least_s() const { return least_s_; }  // Less is lost to rounding.
  auto mean() const { return mu_.head(size()); }
  // Rows of R and of E.
  auto root(Index p) const { return R_.row(p, size()); }
  auto gram_times_root(Index j) const { return E_.row(j, size()); }
  Column root_times(const Column& z) const {
    Column product(w_.size());
    return R_.times(z.data(), size(), product), product;
  }

  // What the data say of x_j less its prior mean, and that statement's precision times sigma^2.
  std::pair<Scalar, double> evidence(Index j) const {
    const Index p = slot_[j];
    if (p < 0) return {q[j] / std::max(s[j], least_s_[j]), std::max(s[j], least_s_[j])};
    const double total = 1 / root(p).squaredNorm();
    const double precision = std::max({total - ridge_[p], 1e-9 * total, least_s_[j]});
    return {mu_[p] * (total / precision), precision};
  }

  // The logarithm of the factor by which two entries, as members with these ridges, make y more
  // likely than as zeros. Both are in S, or both are outside it and have G_ij = `gram`.
  double pair_evidence(Index i, Index j, Scalar gram, double ridge_i, double ridge_j,
                       double noise) const {
    constexpr double kHalfParts = Eigen::NumTraits<Scalar>::IsComplex ? 1 : 0.5;
    const bool held = holds(i);
    // v' M^-1 v and det M, for the pair's covariance and mean, or for its precision and q.
    const double first = held ? root(slot_[i]).squaredNorm() : std::max(s[i], 0.0) + ridge_i;
    const double second = held ? root(slot_[j]).squaredNorm() : std::max(s[j], 0.0) + ridge_j;
    const Scalar cross =
        held ? root(slot_[i]).dot(root(slot_[j]))
             : Eigen::numext::conj(gram) - gram_times_root(i).dot(gram_times_root(j));
    const Scalar u = held ? mu_[slot_[i]] : q[i], v = held ? mu_[slot_[j]] : q[j];
    const double rest =
        std::max(second - std::norm(cross) / first, held ? 1e-13 * second : ridge_j + least_s_[j]);
    const double fit = std::norm(u) / first + std::norm(v - cross / first * u) / rest;
    const double volume =
        held ? 1 / ((first * ridge_i) * (rest * ridge_j)) : (first / ridge_i) * (rest / ridge_j);
    return 0.5 * fit / noise - kHalfParts * std::log(volume);
  }

  // What s and q would be if member j were 0, where its prior mean is `mean`.
  void without(Index j, Scalar mean, Eigen::ArrayXd& other_s, Column& other_q) {
    const Index p = slot_[j], k = size();
    v_.head(k) = root(p).conjugate();
    const double precision = 1 / v_.head(k).squaredNorm();
    E_.times(v_.data(), k, e_);
    other_s = s + precision * e_.array().abs2();
    other_q = q + (precision * (mu_[p] + mean)) * e_;
  }

  // Gives entry j, which is outside S and has prior mean 0, the prior mean `mean`. It joins S if
  // `ridge` = sigma^2 / v is finite.
  void add(Index j, const Column& gram, Scalar mean, double ridge) {
    const Index k = size();
    reserve(k + 1);
    v_.head(k) = gram_times_root(j).conjugate();
    R_.times(v_.data(), k, w_), E_.times(v_.data(), k, e_);
    e_ = gram - e_;
    if (mean != 0.0) q -= mean * e_, mu_ -= mean * w_;
    if (std::isinf(ridge)) return;

    const double pivot = admit(j, k, s[j], ridge), scale = 1 / std::sqrt(pivot);
    const Scalar amount = q[j] / pivot;
    w_[k] = -1;
    mu_ -= amount * w_, q -= amount * e_;
    w_ *= -scale, e_ *= scale;
    R_.set_column(k, w_), E_.set_column(k, e_);
    s -= e_.array().abs2();
    members.push_back(j);
  }

  // Takes entry j out of S and fixes it at its prior mean.
  void remove(Index j) {
    const Index p = slot_[j], k = size(), last = k - 1;
    // A reflection gathers all that this member has to do with into the last column.
    auto normal = v_.head(k);
    normal = root(p).conjugate();
    const Scalar end = normal[last];
    normal[last] += normal.norm() * (end == 0.0 ? Scalar(1) : end / std::abs(end));
    normal *= std::sqrt(2.0) / normal.norm();
    R_.reflect(v_.data(), k), E_.reflect(v_.data(), k);
    R_.get_column(last, w_), E_.get_column(last, e_);
    const Scalar amount = mu_[p] / w_[p];
    s += e_.array().abs2(), q += amount * e_, mu_ -= amount * w_;
    for (Index c = 0; c < k; ++c) R_(p, c) = R_(last, c), R_(last, c) = 0;
    mu_[p] = mu_[last], mu_[last] = 0, ridge_[p] = ridge_[last];
    members[p] = members[last], slot_[members[p]] = p, slot_[j] = -1;
    members.pop_back();
  }

  // b_S' Sigma b_S: how much of the energy of y the members explain.
  double explained(const Column& b) const {
    double total = 0;
    for (Index p = 0; p < size(); ++p) total += std::real(std::conj(b[members[p]]) * mu_[p]);
    return total;
  }

  std::vector<Index> members;
  Eigen::ArrayXd s;
  Column q;

 private:
  // Past the members, the rows of R and the entries of mu and w are 0.
  void reserve(Index count) {
    E_.grow(length(slot_), count), R_.grow(count, count);
    const Index rows = padded(count), had = mu_.size();
    if (rows <= had) return;
    mu_.conservativeResize(rows), mu_.tail(rows - had).setZero();
    w_.setZero(rows), v_.resize(rows), ridge_.resize(rows), scales_.resize(rows);
  }

  // Gives entry j slot p, and returns its pivot.
  double admit(Index j, Index p, double unexplained, double ridge) {
    ridge_[p] = std::max(ridge, 10 * least_s_[j]), slot_[j] = p;
    return std::max(unexplained, 0.0) + ridge_[p];
  }

  // Sigma^-1 = T'T, from G_S in E. `factor_` takes T above the diagonal, and `scales_` one over
  // the diagonal. Returns the log volume.
  double factorise(const Vector& ridges) {
    const Index k = size();
    lower_.reset(k, k), mu_.setZero(), w_.setZero();
    if (factor_.cols() < k) factor_.resize(k + kSpare, k + kSpare);
    double log_volume = 0;
    for (Index p = 0; p < k; ++p) {
      for (Index r = p; r < k; ++r) lower_(r, p) = E_(members[r], p);
    }
    for (Index p = 0; p < k; ++p) {
      factor_.col(p).head(p) = lower_.row(p, p).conjugate();
      for (Index h = p / kHeight; h < lower_.panels(); ++h)
        lower_.panel(h)[p] -= lower_.combine(lower_.panel(h), &factor_(0, p), p);
      const double pivot = admit(members[p], p, std::real(lower_(p, p)), ridges[p]);
      scales_[p] = 1 / std::sqrt(pivot), log_volume += std::log(pivot / ridge_[p]);
      for (Index h = p / kHeight; h < lower_.panels(); ++h) lower_.panel(h)[p] *= scales_[p];
      for (Index r = p / kHeight * kHeight; r <= p; ++r) lower_(r, p) = 0;
    }
    return log_volume;
  }

  // Multiplies a panel, whose strips before `first` are 0, by T^-1.
  void substitute(Strip* strips, Index first) const {
    for (Index p = first; p < size(); ++p) {
      const Strip known = E_.combine(strips + first, &factor_(first, p), p - first);
      strips[p] = (strips[p] - known) * scales_[p];
    }
  }

  Panels<Scalar> E_, R_, lower_;
  MatrixOf<Scalar> factor_;
  Column mu_, v_, w_, e_;
  Eigen::ArrayXd least_s_;
  Vector ridge_, scales_;
  std::vector<Index> slot_;
};

}  // namespace pycsamp
