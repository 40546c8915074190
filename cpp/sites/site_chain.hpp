// One Markov chain over the coefficients themselves. A sweep reads A once, however many are
// nonzero.
#pragma once

#include "sites/linked_set.hpp"
#include "sites/sites.hpp"

namespace pycsamp {

// Sums over a chain's sweeps.
struct SiteTally {
  double sweeps = 0, noise = 0, with_dense = 0, dense_variance = 0;
  Eigen::Array4d weights = Eigen::Array4d::Zero(), energies = Eigen::Array4d::Zero();
  // Of the coefficients, and then of the amounts of the directions.
  Eigen::ArrayXd values, squares;
  // From each entry's posterior given all the others, which also sees effects too rare to be drawn.
  Eigen::ArrayXd nonzero, least_variance;
  std::vector<std::vector<int>> supports;
};

class SiteChain {
 public:
  // `y` has unit power, and `start` holds the first effects.
  SiteChain(const SiteProblem& problem, const ProjectedVector& y, const Vector& start,
            double noise_variance, unsigned number);

  void sweep(const std::vector<LinkedSet>& sets);
  void forget();
  // The column of the largest effect that would stay stuck without a set, or -1.
  Index stuck_effect(const std::vector<bool>& covered) const;
  Eigen::ArrayXd values() const;

  SiteTally tally;

 private:
  void visit_sites();
  void tally_visits(const SiteOdds& site);
  void move_linked_effects(const std::vector<LinkedSet>& sets);
  void draw_prior();
  void draw_dense_scale(bool may_switch);
  void draw_latent_y();
  void record();

  const SiteProblem& problem_;
  const SiteColumns& A_;
  Chance chance_;
  EffectPrior prior_;
  bool knows_noise_;
  std::vector<Index> sites_;  // The columns that are not zero.
  std::vector<Effect> effects_;
  Vector dense_, amounts_;
  ProjectedVector y_,
      residual_;    // Under signs, y is the latest draw of what they are the signs of.
  Vector y_along_;  // Q'y, under signs.
  Eigen::ArrayXf squared_pulls_;  // As the last sweep met them.
  Index next_set_ = 0, age_ = 0;
};

}  // namespace pycsamp
