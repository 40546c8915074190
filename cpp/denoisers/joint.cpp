#include "denoisers/joint.hpp"

#include <algorithm>

#include "runtime/thread_pool.hpp"

namespace pycsamp {

JointPrior::JointPrior(Index signals, const std::vector<Mixture>& priors, Span<const int> groups,
                       double ratio)
    : signals_(signals), entries_(groups.size()) {
  const Index count = groups.empty() ? 1 : *std::max_element(groups.begin(), groups.end()) + 1;
  for (Index g = 0, each = length(priors) / count; g < count; ++g) {
    const auto first = priors.begin() + g * each;
    mixtures_.emplace_back(signals, std::vector<Mixture>(first, first + each), ratio);
  }
  if (groups.empty()) return;
  gathered_.assign(count, std::vector<GatheredData>(signals));
  for (Index b = 0; b < signals; ++b) {
    std::vector<Denoiser*> members;
    for (JointMixture& mixture : mixtures_) members.push_back(&mixture.denoiser(b));
    grouped_.emplace_back(groups, members);
    for (Index j = 0; j < entries_; ++j) gathered_[groups[j]][b].entries.push_back(j);
  }
}

void JointPrior::observe(const std::vector<PseudoData>& data) {
  if (grouped_.empty()) return mixtures_[0].observe(data);
  parallel_for(length(mixtures_), [&](Index g) {
    std::vector<PseudoData> shares;
    for (Index b = 0; b < signals_; ++b) shares.push_back(gathered_[g][b].gather(data[b]));
    mixtures_[g].observe(shares);
  });
}

Denoiser& JointPrior::denoiser(Index signal) {
  return grouped_.empty() ? mixtures_[0].denoiser(signal) : grouped_[signal];
}

}  // namespace pycsamp
