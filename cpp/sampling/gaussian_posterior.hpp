// The exact posterior of a few entries of x that have Gaussian priors, the others being fixed, kept
// up to date as entries come and go (after Tipping and Faul, 2003). With G = A'A and the set S,
//   Sigma = (G_SS + diag(sigma^2 / v))^-1,   mu = Sigma b_S,   b = A'(y - A prior mean),
// and for every column, s_j = G_jj - G_jS Sigma G_Sj and q_j = b_j - G_jS mu.
// Then q_j / s_j = x_j + Gaussian noise of variance sigma^2 / s_j, for an entry outside S.
// Sigma is held as R R', beside E = G_S R: the inverse itself loses all its digits by 70 dB.
#pragma once

#include <complex>
#include <utility>

#include "runtime/eigen.hpp"

namespace pycsamp {

template <class Scalar>
class GaussianPosterior {
 public:
  using Column = Eigen::Matrix<Scalar, Eigen::Dynamic, 1>;
  using Matrix = Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic>;

  // Starts anew with S = `chosen`, which has the columns `gram` of G and the ridges sigma^2 / v.
  // Returns log det(I + G_SS / ridges).
  double reset(const Eigen::ArrayXd& column_energy, const Column& b, std::vector<Index> chosen,
               const Matrix& gram, const Vector& ridges) {
    members = std::move(chosen);
    least_s_ = 1e-13 * column_energy + 1e-250;
    slot_.assign(b.size(), -1);
    const Index k = size();
    reserve(k + 1);
    double log_volume = 0;
    Column own(k), overlap;
    for (Index p = 0; p < k; ++p) {
      const Index j = members[p];
      for (Index i = 0; i < p; ++i) own[i] = gram(members[i], p);
      overlap.noalias() = R_.topLeftCorner(p, p).adjoint() * own.head(p);
      w_.noalias() = R_.topLeftCorner(p, p) * overlap;
      const double pivot = extend(j, p, column_energy[j] - overlap.squaredNorm(), ridges[p]);
      log_volume += std::log(pivot / ridge_[p]);
    }
    for (Index p = 0; p < k; ++p) own[p] = b[members[p]];
    overlap.noalias() = R_.topLeftCorner(k, k).adjoint() * own;
    mu_.head(k).noalias() = R_.topLeftCorner(k, k) * overlap;
    E_.leftCols(k).noalias() = gram * R_.topLeftCorner(k, k);
    s = column_energy, q = b;
    for (Index p = 0; p < k; ++p) s -= E_.col(p).array().abs2(), q -= overlap[p] * E_.col(p);
    return log_volume;
  }

  Index size() const { return length(members); }
  bool holds(Index j) const { return slot_[j] >= 0; }
  Index slot(Index j) const { return slot_[j]; }
  auto mean() const { return mu_.head(size()); }
  auto root() const { return R_.topLeftCorner(size(), size()); }
  auto gram_times_root() const { return E_.leftCols(size()); }

  // What the data say of x_j less its prior mean, and that statement's precision times sigma^2.
  std::pair<Scalar, double> evidence(Index j) const {
    const Index p = slot_[j];
    if (p < 0) return {q[j] / std::max(s[j], least_s_[j]), std::max(s[j], least_s_[j])};
    const double total = 1 / R_.row(p).head(size()).squaredNorm();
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
    const double first = held ? root().row(slot_[i]).squaredNorm() : std::max(s[i], 0.0) + ridge_i;
    const double second = held ? root().row(slot_[j]).squaredNorm() : std::max(s[j], 0.0) + ridge_j;
    const Scalar cross =
        held ? root().row(slot_[i]).dot(root().row(slot_[j]))
             : Eigen::numext::conj(gram) - gram_times_root().row(i).dot(gram_times_root().row(j));
    const Scalar u = held ? mu_[slot_[i]] : q[i], v = held ? mu_[slot_[j]] : q[j];
    const double rest =
        std::max(second - std::norm(cross) / first, held ? 1e-13 * second : ridge_j + least_s_[j]);
    const double fit = std::norm(u) / first + std::norm(v - cross / first * u) / rest;
    const double volume =
        held ? 1 / ((first * ridge_i) * (rest * ridge_j)) : (first / ridge_i) * (rest / ridge_j);
    return 0.5 * fit / noise - kHalfParts * std::log(volume);
  }

  // Gives entry j, which is outside S and has prior mean 0, the prior mean `mean`. It joins S if
  // `ridge` = sigma^2 / v is finite.
  void add(Index j, const Column& gram, Scalar mean, double ridge) {
    const Index k = size();
    reserve(k + 1);
    const Column overlap = E_.row(j).head(k).adjoint();
    w_.noalias() = R_.topLeftCorner(k, k) * overlap;
    e_ = gram;
    e_.noalias() -= E_.leftCols(k) * overlap;
    if (mean != 0.0) q -= mean * e_, mu_.head(k) -= mean * w_;
    if (std::isinf(ridge)) return;

    const double pivot = extend(j, k, s[j], ridge);
    mu_[k] = q[j] / pivot;
    mu_.head(k) -= mu_[k] * w_;
    E_.col(k) = R_(k, k) * e_;
    s -= E_.col(k).array().abs2(), q -= mu_[k] * e_;
    members.push_back(j);
  }

  // Takes entry j out of S and fixes it at its prior mean.
  void remove(Index j) {
    const Index p = slot_[j], k = size(), last = k - 1;
    // A reflection gathers all that this member has to do with into the last column.
    Column normal = R_.row(p).head(k).adjoint();
    const Scalar end = normal[last];
    normal[last] += normal.norm() * (end == 0.0 ? Scalar(1) : end / std::abs(end));
    normal *= std::sqrt(2.0) / normal.norm();
    const auto reflect = [&](auto block) {
      e_.noalias() = block * normal;
      block.noalias() -= e_ * normal.adjoint();
    };
    reflect(R_.topLeftCorner(k, k));
    reflect(E_.topLeftCorner(E_.rows(), k));
    const Scalar amount = mu_[p] / R_(p, last);
    s += E_.col(last).array().abs2(), q += amount * E_.col(last);
    mu_.head(k) -= amount * R_.col(last).head(k);
    R_.row(p).head(k) = R_.row(last).head(k), mu_[p] = mu_[last], ridge_[p] = ridge_[last];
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
  void reserve(Index count) {
    if (count <= E_.cols()) return;
    const Index room = count + count / 2 + 8;
    E_.conservativeResize(length(slot_), room), R_.conservativeResize(room, room);
    mu_.conservativeResize(room), ridge_.resize(room);
  }

  // Gives R a row and a column p for entry j, with w = Sigma G_Sj. Returns the pivot.
  double extend(Index j, Index p, double unexplained, double ridge) {
    ridge_[p] = std::max(ridge, 10 * least_s_[j]), slot_[j] = p;
    const double pivot = std::max(unexplained, 0.0) + ridge_[p], scale = 1 / std::sqrt(pivot);
    R_.row(p).head(p).setZero(), R_.col(p).head(p) = -scale * w_, R_(p, p) = scale;
    return pivot;
  }

  Matrix E_, R_;
  Column mu_, w_, e_;
  Eigen::ArrayXd least_s_;
  Vector ridge_;
  std::vector<Index> slot_;
};

}  // namespace pycsamp
