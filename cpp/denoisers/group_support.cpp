#include "denoisers/group_support.hpp"

#include <algorithm>

#include "runtime/eigen.hpp"

namespace pycsamp {
namespace {

constexpr int kRungs = 7, kWeightSteps = 5;
using Rungs = Eigen::Array<double, kRungs, 1>;
using Table = Eigen::Array<double, kRungs, Eigen::Dynamic>;

constexpr double kDensities[kRungs] = {1e-4, 0.02, 0.06, 0.15, 0.35, 0.7, 1 - 1e-3};
constexpr double kImagined = 0.1;  // Groups on each rung, so that none is ever ruled out.

}  // namespace

GroupSupport::GroupSupport(Span<const int> groups)
    : Support(groups.size()),
      groups_(groups.begin(), groups.end()),
      count_(*std::max_element(groups.begin(), groups.end()) + 1),
      weights_(kRungs, 1.0 / kRungs) {}

void GroupSupport::infer(Input ratios, double /*density*/, Vector& odds) {
  const Rungs densities(kDensities);
  const auto likelihoods = [&](Index j) -> Rungs { return 1 - densities + densities * ratios[j]; };
  Table table = Table::Ones(kRungs, count_);
  for (Index j = 0; j < ratios.size(); ++j) {
    auto column = table.col(groups_[j]);
    column *= likelihoods(j);
    column = (column / column.maxCoeff()).max(1e-100);
  }
  Eigen::Map<Rungs> weights(weights_.data());
  for (int step = 0; step < kWeightSteps; ++step) {
    Rungs counts = Rungs::Constant(kImagined);
    for (const auto column : table.colwise()) counts += weights * column / (weights * column).sum();
    weights = counts / counts.sum();
  }
  for (Index j = 0; j < ratios.size(); ++j) {
    const Rungs chances = weights * table.col(groups_[j]) / likelihoods(j);
    odds[j] = (chances * densities).sum() / (chances * (1 - densities)).sum();
  }
}

}  // namespace pycsamp
