#include "denoisers/markov_support.hpp"

#include <functional>
#include <numeric>

#include "runtime/eigen.hpp"

namespace pycsamp {
namespace {

using Eigen::ArrayXd;

constexpr double kPersistences[] = {0, 0.25, 0.45, 0.62, 0.75, 0.85, 0.92, 0.96, 0.98};
constexpr Index kFirstChoice = 5;
// Another persistence must gain this much log-likelihood, so that the choice comes to rest.
constexpr double kInertia = 0.5;

}  // namespace

MarkovSupport::MarkovSupport(std::vector<Index> shape)
    : Support(std::accumulate(shape.begin(), shape.end(), Index{1}, std::multiplies<>())),
      shape_(std::move(shape)),
      choices_(shape_.size(), kFirstChoice),
      messages_(shape_.size(), Vector(odds().size(), 1.0)) {}

// `own_odds` are those from each cell's data and the other axes.
Vector MarkovSupport::messages_along(Index axis, double persistence, double density,
                                     Input own_odds) const {
  const Index cells = shape_[axis],
              stride = std::accumulate(shape_.begin() + axis + 1, shape_.end(), Index{1},
                                       std::multiplies<>());
  const double fresh = 1 - persistence;
  const double stays_on = fresh + persistence / density;
  const double stays_off = fresh + persistence / (1 - density);
  Vector messages(own_odds.size(), 1.0), carried(2 * stride);
  const auto pass_on = [&](Index at, double& message) {
    messages[at] *= message;
    const double odds = message * own_odds[at];
    message = (fresh + stays_on * odds) / (stays_off + fresh * odds);
  };
  for (Index first = 0; first < own_odds.size(); first += cells * stride) {
    std::fill(carried.begin(), carried.end(), 1);
    // From both ends at once, so that the two chains of divisions overlap.
    for (Index k = 0; k < cells; ++k) {
      for (Index i = 0; i < stride; ++i) pass_on(first + k * stride + i, carried[i]);
      const Index from_end = first + (cells - 1 - k) * stride;
      for (Index i = 0; i < stride; ++i) pass_on(from_end + i, carried[stride + i]);
    }
  }
  return messages;
}

void MarkovSupport::infer(Input ratios, double density, Vector& odds) {
  const ArrayXd alone = ArrayXd::Constant(ratios.size(), density / (1 - density));
  for (Index axis = 0; axis < length(shape_); ++axis) {
    ArrayXd across = alone;
    for (Index other = 0; other < length(shape_); ++other) {
      if (other != axis) across *= view(messages_[other]);
    }
    const ArrayXd own_odds = across * view(ratios);
    const Index current = choices_[axis];
    double best = -1e300;
    for (const Index choice : {current, current - 1, current + 1}) {
      if (choice < 0 || choice >= Index{std::size(kPersistences)}) continue;
      Vector messages =
          messages_along(axis, kPersistences[choice], density, {own_odds.data(), own_odds.size()});
      edit(odds) = across * view(messages);
      const double score = log_predictive(ratios, odds) + (choice == current) * kInertia;
      if (!(score > best)) continue;
      best = score, choices_[axis] = choice, messages_[axis] = std::move(messages);
    }
    edit(odds) = across * view(messages_[axis]);
  }
}

}  // namespace pycsamp
