#include "sites/linked_set.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace pycsamp {
namespace {

// Squared correlations with the leading column: to be a member, and to be served well by the set.
constexpr double kLinked = 0.1;
constexpr double kCovered = 0.8;
constexpr Index kMostMembers = 64;
constexpr Index kMostEffects = 10, kMostRelocations = 3;

ProjectedVector column(const SiteColumns& A, Index j) {
  ProjectedVector values = A.zeros();
  A.add(j, 1, values);
  return values;
}

}  // namespace

LinkedSet::LinkedSet(const SiteColumns& A, Index lead) {
  const ProjectedVector leading = column(A, lead);
  // Among equals the nearest come first, so that sets in a long run of twins overlap.
  std::vector<std::tuple<float, Index, Index>> ranks;
  for (Index j = 0; j < A.cols; ++j) {
    const double square = std::norm(A.dot(j, leading));
    if (square > kLinked) ranks.emplace_back(-std::round(1e4 * square), std::abs(j - lead), j);
  }
  std::sort(ranks.begin(), ranks.end());
  ranks.resize(std::min(length(ranks), kMostMembers));
  for (const auto& rank : ranks) members_.push_back(std::get<2>(rank));
  gram_.resize(size(), size());
  for (Index a = 0; a < size(); ++a) {
    const ProjectedVector own = column(A, members_[a]);
    for (Index b = 0; b < a; ++b) gram_(a, b) = gram_(b, a) = A.dot(members_[b], own);
    gram_(a, a) = 1;
  }
}

void LinkedSet::cover(std::vector<bool>& covered) const {
  for (Index k = 0; k < std::min(size(), kMostMembers / 2); ++k) {
    if (std::norm(gram_(k, 0)) > kCovered) covered[members_[k]] = true;
  }
}

// Works on the members' own Gram matrix, and so never reads A. The values of the effects are
// integrated out, which lets one effect take the place of two whose columns sum to its own.
class LinkedSet::Moves {
 public:
  // `pulls` are the members' products with what is left of y without their own effects.
  Moves(const Eigen::ArrayXXd& gram, Eigen::ArrayXd pulls, std::vector<int> labels,
        const EffectPrior& prior, Chance& chance)
      : gram_(gram),
        plain_pulls_(std::move(pulls)),
        labels_(std::move(labels)),
        weights_(prior.weights()),
        variances_(prior.effect_variances()),
        noise_(prior.noise),
        factor_(gram.rows(), kMostEffects),
        chance_(chance) {}

  // Lifts one effect, and draws its place anew from all the members that have none.
  void relocate() {
    condition();
    labels_[taken_[chance_.below(length(taken_))]] = 0;
    condition();
    const PerLabel weights = weights_ * PerLabel(0, 1, 1, 1);
    Eigen::ArrayXd logs(size());
    for (Index k = 0; k < size(); ++k) {
      const SiteOdds odds = site(k, weights);
      logs[k] = labels_[k] > 0 ? -1e300
                               : odds.log_factor(pulls_[k]) + std::log(odds.odds(pulls_[k]).sum());
    }
    const Index to = chance_.pick_by_logarithms(logs);
    labels_[to] = std::max(draw_label(to, weights), 1);
  }

  // Draws each label in turn, among those that leave the set with an effect, and not too many.
  void relabel() {
    condition();
    for (Index k = 0; k < size(); ++k) {
      if (labels_[k] > 0) labels_[k] = 0, condition();
      if (length(taken_) == kMostEffects) continue;
      labels_[k] = taken_.empty() ? std::max(draw_label(k, weights_ * PerLabel(0, 1, 1, 1)), 1)
                                  : draw_label(k, weights_);
      if (labels_[k] > 0) condition();
    }
  }

  // The effect of member k, given those that were drawn before.
  Effect draw_effect(Index k) {
    const int label = std::exchange(labels_[k], 0);
    if (label == 0) return {};
    condition();
    const double value = site(k, weights_).draw(label, pulls_[k], chance_);
    plain_pulls_ -= value * gram_.col(k);
    return {value, label};
  }

 private:
  Index size() const { return gram_.rows(); }
  SiteOdds site(Index k, const PerLabel& weights) const {
    return {weights, variances_, noise_, std::max(precisions_[k], 0.0)};
  }
  int draw_label(Index k, const PerLabel& weights) {
    const PerLabel odds = site(k, weights).odds(pulls_[k]);
    return static_cast<int>(chance_.pick(odds, odds.sum()));
  }

  // What y says of each member beside the present effects, by steps of Cholesky's method.
  void condition() {
    pulls_ = plain_pulls_, precisions_.setOnes(size()), taken_.clear();
    for (Index k = 0; k < size(); ++k) {
      if (labels_[k] == 0) continue;
      auto column = factor_.col(length(taken_));
      column = gram_.col(k);
      for (Index p = 0; p < length(taken_); ++p) column -= factor_(k, p) * factor_.col(p);
      const double root =
          std::sqrt(std::max(precisions_[k], 0.0) + noise_ / variances_[labels_[k]]);
      const double pull = pulls_[k] / root;
      column /= root, pulls_ -= pull * column, precisions_ -= column.square();
      taken_.push_back(k);
    }
  }

  const Eigen::ArrayXXd& gram_;
  Eigen::ArrayXd plain_pulls_, pulls_, precisions_;
  std::vector<int> labels_;
  std::vector<Index> taken_;
  PerLabel weights_, variances_;
  double noise_;
  Eigen::ArrayXXd factor_;
  Chance& chance_;
};

void LinkedSet::move(const SiteColumns& A, const EffectPrior& prior, std::vector<Effect>& effects,
                     ProjectedVector& residual, Chance& chance) const {
  const auto holds = [&](Index j) { return effects[j].label > 0; };
  const Index count = std::count_if(members_.begin(), members_.end(), holds);
  if (size() < 2 || count == 0 || count > kMostEffects) return;
  Eigen::ArrayXd pulls = Eigen::ArrayXd::Zero(size());
  std::vector<int> labels;
  for (Index k = 0; k < size(); ++k) {
    const auto [value, label] = effects[members_[k]];
    pulls[k] += A.dot(members_[k], residual), labels.push_back(label);
    if (label > 0) pulls += value * gram_.col(k);
  }
  Moves moves(gram_, std::move(pulls), std::move(labels), prior, chance);
  for (Index move = 0; move < std::min(count, kMostRelocations); ++move) moves.relocate();
  moves.relabel();
  for (Index k = 0; k < size(); ++k) {
    const Effect drawn = moves.draw_effect(k), old = std::exchange(effects[members_[k]], drawn);
    if (old.value != drawn.value) A.add(members_[k], old.value - drawn.value, residual);
  }
}

}  // namespace pycsamp
