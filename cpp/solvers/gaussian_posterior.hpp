// The exact posterior of a few entries of x that have Gaussian priors, the others being fixed, kept
// up to date as entries come and go (after Tipping and Faul, 2003). With G = A'A and the set S,
//   Sigma = (G_SS + diag(sigma^2 / v))^-1,   mu = Sigma b_S,   b = A'(y - A prior mean),
// and for every column, s_j = G_jj - G_jS Sigma G_Sj and q_j = b_j - G_jS mu.
// Then q_j / s_j = x_j + Gaussian noise of variance sigma^2 / s_j, for an entry outside S.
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
    const double total = 1 / std::real(Sigma_(p, p));
    const double precision = std::max({total - ridge_[p], 1e-9 * total, least_s_[j]});
    return {mu_[p] * (total / precision), precision};
  }

  // Gives entry j, which is outside S and has prior mean 0, the prior mean `mean`. It joins S if
  // `ridge` = sigma^2 / v is finite. Returns the factor by which det(G_SS + ridge) grew.
  double add(Index j, const Column& gram, Scalar mean, double ridge) {
    const Index k = size();
    w_.resize(k);
    for (Index p = 0; p < k; ++p) w_[p] = gram[members[p]];
    w_ = Sigma_.topLeftCorner(k, k) * w_;
    e_ = gram;
    e_.noalias() -= G_.leftCols(k) * w_;
    if (mean != 0.0) q -= mean * e_, mu_.head(k) -= mean * w_;
    if (std::isinf(ridge)) return 1;

    if (k == G_.cols()) {
      const Index room = std::min<Index>(k + k / 2 + 16, gram.size());
      G_.conservativeResize(gram.size(), room), Sigma_.conservativeResize(room, room);
      mu_.conservativeResize(room), ridge_.resize(room);
    }
    const double pivot = std::max(s[j], least_s_[j]) + ridge;
    mu_[k] = q[j] / pivot;
    mu_.head(k) -= mu_[k] * w_;
    Sigma_.col(k).head(k) = w_ * (-1 / pivot);
    Sigma_.topLeftCorner(k, k).noalias() -= Sigma_.col(k).head(k) * w_.adjoint();
    Sigma_.row(k).head(k) = Sigma_.col(k).head(k).adjoint();
    Sigma_(k, k) = 1 / pivot;
    s -= e_.array().abs2() * (1 / pivot), q -= mu_[k] * e_;
    G_.col(k) = gram, ridge_[k] = ridge, slot_[j] = k;
    members.push_back(j);
    return pivot;
  }

  // Takes entry j out of S and fixes it at its prior mean.
  void remove(Index j) {
    const Index p = slot_[j], last = size() - 1;
    const double variance = std::real(Sigma_(p, p));
    e_.noalias() = G_.leftCols(size()) * Sigma_.col(p).head(size());
    s += e_.array().abs2() * (1 / variance), q += (mu_[p] / variance) * e_;
    condition(p, size(), 0.0);
    Sigma_.row(p) = Sigma_.row(last), Sigma_.col(p) = Sigma_.col(last);
    G_.col(p) = G_.col(last), mu_[p] = mu_[last], ridge_[p] = ridge_[last];
    members[p] = members[last], slot_[members[p]] = p, slot_[j] = -1;
    members.pop_back();
  }

  // A sample of the members less their prior means, which uses this posterior up. `noise` gives
  // independent draws of the measurement noise.
  template <class Noise>
  Column draw(Noise&& noise) {
    Column sample(size());
    for (Index p = size() - 1; p >= 0; --p) {
      sample[p] = mu_[p] + std::sqrt(std::max(std::real(Sigma_(p, p)), 0.0)) * noise();
      if (std::real(Sigma_(p, p)) > 0) condition(p, p + 1, sample[p]);
    }
    return sample;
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
  // Conditions the first `count` members on member p having that value.
  void condition(Index p, Index count, Scalar value) {
    w_ = Sigma_.col(p).head(count);
    const Column gain = w_ * (1 / std::real(w_[p]));
    mu_.head(count) += Scalar(value - mu_[p]) * gain;
    Sigma_.topLeftCorner(count, count).noalias() -= gain * w_.adjoint();
  }

  Matrix G_, Sigma_;
  Column mu_, w_, e_;
  Eigen::ArrayXd least_s_;
  Vector ridge_;
  std::vector<Index> slot_;
};

}  // namespace pycsamp
