// Learns a prior variance for each entry from pseudo-data, with the uncertainty of that variance.
//
// Entry j is N(0, t level_j), where t is 0 or a rung of a geometric ladder, with learned weights
// (as in Stephens's adaptive shrinkage, 2017). Weight on one rung is ridge regression, and weight
// on 0 and the top is a sparse signal. The level is the same for all entries, or for all
// standardised entries, or is pooled from the entry's neighbours by MacKay's rule,
//
//     level_j = sum_i w_ij mean_i^2 / sum_i w_ij seen_i,    seen_i = E[variance / (variance + c)].
//
// The entry itself is left out, so the likelihood of the pseudo-data can choose among poolings.
#pragma once

#include "denoisers/mixture.hpp"
#include "variances/pooling.hpp"

namespace pycsamp {

// Pseudo-data whose noise is only roughly known seem to have heavy tails. Weights that are fitted
// to them drift towards a few large entries, and the next pseudo-data confirm that.
enum class Pooling {
  none,
  free,
  guarded,  // Against that drift: t stays near 1, and the evidence of earlier rounds counts.
};

class LearnedScales {
 public:
  // The signals share each entry's rung. `units` holds the mean square of a part of each signal's
  // standardised entries at the start, and `density` the share of them that may well be large.
  // If `clustered`, the caller expects clusters on this grid, and the widths are sought with care.
  LearnedScales(Grid grid, Vector column_energy, Vector units, double density, bool nonnegative,
                Pooling pooling, bool clustered);

  // Takes one step of learning, and gives the posterior of each signal.
  void update(const std::vector<PseudoData>& data, std::vector<Estimate>& estimates);

  // The distribution of an entry picked at random.
  Mixture summary(Index signal) const;
  const Widths& widths() const { return chosen_.widths; }
  bool found_clusters() const;

 private:
  // No widths, or all 0, give every entry one level.
  struct Model {
    Widths widths;
    bool standardised;
    Vector weights;
    double scale = 1;
    double score = 0;
  };

  Vector levels(const Model& model) const;
  std::vector<Widths> other_widths() const;
  std::vector<Model> rivals();
  void fit(Model& model, const std::vector<PseudoData>& data) const;
  void choose(const std::vector<Model>& models);
  Vector weights_in_use() const;
  void infer(const std::vector<PseudoData>& data, std::vector<Estimate>& estimates);

  const Grid grid_;
  const Vector energy_, units_;
  const bool nonnegative_, clustered_;
  const Pooling pooling_;
  Vector ladder_;
  double mean_energy_, log_inflation_;
  bool uneven_;
  Model chosen_;
  std::vector<Model> tried_;
  Vector square_, seen_;  // Of each entry's last posterior, in `units_`.
  Index squares_in_entry_ = 1;
  Vector level_;
  Index round_ = 0;
  double lead_of_pooling_ = 0;  // In log-likelihood.
};

}  // namespace pycsamp
