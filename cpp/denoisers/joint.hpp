#pragma once

#include <deque>

#include "denoisers/grouped.hpp"
#include "denoisers/joint_mixture.hpp"

namespace pycsamp {

// The prior of signals that share one support: a joint mixture for each group of entries.
class JointPrior {
 public:
  // `groups` numbers the group of each entry from 0, and is empty if there is only one. `priors`
  // has the mixtures of the first group, one for each signal, then those of the next; or none.
  JointPrior(Index signals, const std::vector<Mixture>& priors, Span<const int> groups = {},
             double ratio = 1);

  // Looks at all the signals. It must be called before their denoisers are.
  void observe(const std::vector<PseudoData>& data);

  Index signals() const { return signals_; }
  bool accepts(Index entries) const { return entries_ == 0 || entries == entries_; }
  Denoiser& denoiser(Index signal);
  const std::deque<JointMixture>& mixtures() const { return mixtures_; }

 private:
  Index signals_, entries_;
  std::deque<JointMixture> mixtures_;
  std::deque<GroupedDenoiser> grouped_;
  std::vector<std::vector<GatheredData>> gathered_;  // For each group and signal.
};

}  // namespace pycsamp
