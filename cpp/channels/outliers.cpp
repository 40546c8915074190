#include "channels/outliers.hpp"

#include <algorithm>
#include <utility>

#include "runtime/eigen.hpp"

namespace pycsamp {

OutlierChannel::OutlierChannel(Vector y, Mixture noise)
    : y_(std::move(y)), noise_(std::move(noise)), learns_(noise_.empty()) {
  constexpr double kMedianOfChiSquared = 0.455;
  Eigen::ArrayXd squares = view(y_).square();
  const double mean = squares.mean() + 1e-170;
  std::nth_element(squares.begin(), squares.begin() + squares.size() / 2, squares.end());
  power_ = std::clamp(squares[squares.size() / 2] / kMedianOfChiSquared, 1e-20 * mean, mean);
  if (learns_) noise_ = {{0.95, 0.0, 0}, {0.05, 0.0, 20 * mean}};
}

Vector OutlierChannel::misfit(Input p) const {
  Vector difference(y_.size());
  edit(difference) = view(y_) - view(p);
  return difference;
}

void OutlierChannel::learn(Input p, Input v) {
  if (!learns_) return;
  MixtureModel model{{{noise_[0], false, true}, {noise_[1], false, true}}};
  model.fit(Cells({misfit(p), v}), 3);
  // Outliers are a minority, and stand out. Otherwise the two would share out ordinary noise.
  const double usual = model.components[0].variance;
  const double rate = std::clamp(model.components[1].weight, 0.1 / y_.size(), 0.5);
  const double variance = std::max(model.components[1].variance, 10 * (usual + view(v).mean()));
  noise_ = {{1 - rate, 0.0, usual}, {rate, 0.0, variance}};
}

void OutlierChannel::score(Input p, Input v, Output slope, Output curvature) const {
  // Both results are differences that would cancel if v were far below the noise.
  Vector c(v.size());
  edit(c) = view(v).max(1e-8 * noise_[0].variance);
  const Vector u = misfit(p);
  mixture_posterior(noise_, {u, c}, estimate_, noise_[0].variance);
  edit(slope) = (view(u) - view(estimate_.mean)) / view(c);
  edit(curvature) = (1 - view(estimate_.slope)) / view(c);
}

}  // namespace pycsamp
