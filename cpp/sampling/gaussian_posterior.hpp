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

  // Empties S.
  void reset(const Eigen::ArrayXd& column_energy, const Column& b) {
    members.clear();
    s = column_energy, q = b;
    least_s_ = 1e-13 * column_energy + 1e-250;
    slot_.assign(b.size(), -1);
  }

  Index size() const { return length(members); }
  bool holds(Index j) const { return slot_[j] >= 0; }

  // What the data say of x_j less its prior mean, and that statement's precision times sigma^2.
  std::pair<Scalar, double> evidence(Index j) const {
    const Index p = slot_[j];
    if (p < 0) return {q[j] / std::max(s[j], least_s_[j]), std::max(s[j], least_s_[j])};
    const double total = 1 / R_.row(p).head(size()).squaredNorm();
    const double precision = std::max({total - ridge_[p], 1e-9 * total, least_s_[j]});
    return {mu_[p] * (total / precision), precision};
  }

  // Gives entry j, which is outside S and has prior mean 0, the prior mean `mean`. It joins S if
  // `ridge` = sigma^2 / v is finite. Returns the factor by which det(G_SS + ridge) grew.
  double add(Index j, const Column& gram, Scalar mean, double ridge) {
    const Index k = size();
    const Column overlap = E_.row(j).head(k).adjoint();
    w_.noalias() = R_.topLeftCorner(k, k) * overlap;
    e_ = gram;
    e_.noalias() -= E_.leftCols(k) * overlap;
    if (mean != 0.0) q -= mean * e_, mu_.head(k) -= mean * w_;
    if (std::isinf(ridge)) return 1;

    if (k == E_.cols()) {
      const Index room = std::min<Index>(k + k / 2 + 16, gram.size());
      E_.conservativeResize(gram.size(), room), R_.conservativeResize(room, room);
      mu_.conservativeResize(room), ridge_.resize(room);
    }
    ridge = std::max(ridge, 10 * least_s_[j]);
    const double pivot = std::max(s[j], 0.0) + ridge, scale = 1 / std::sqrt(pivot);
    mu_[k] = q[j] / pivot;
    mu_.head(k) -= mu_[k] * w_;
    R_.row(k).head(k).setZero(), R_.col(k).head(k) = -scale * w_, R_(k, k) = scale;
    E_.col(k) = scale * e_;
    s -= E_.col(k).array().abs2(), q -= mu_[k] * e_;
    ridge_[k] = ridge, slot_[j] = k;
    members.push_back(j);
    return pivot;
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

  // A sample of the members less their prior means. `noise` draws the measurement noise.
  template <class Noise>
  Column draw(Noise&& noise) const {
    Column independent(size());
    for (Scalar& value : independent) value = noise();
    return mu_.head(size()) + R_.topLeftCorner(size(), size()) * independent;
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
  Matrix E_, R_;
  Column mu_, w_, e_;
  Eigen::ArrayXd least_s_;
  Vector ridge_;
  std::vector<Index> slot_;
};

}  // namespace pycsamp
