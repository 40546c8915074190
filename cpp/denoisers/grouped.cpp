#include "denoisers/grouped.hpp"

#include <algorithm>

#include "runtime/thread_pool.hpp"

namespace pycsamp {

PseudoData GatheredData::gather(const PseudoData& data) {
  u.clear(), c.clear();
  for (int p = 0; p < data.parts; ++p) {
    for (const Index j : entries) u.push_back(data.u[p * data.size() + j]);
  }
  for (const Index j : entries) c.push_back(data.noise(j));
  if (std::equal(c.begin() + 1, c.end(), c.begin())) c.resize(1);
  return {u, c, data.parts};
}

GroupedDenoiser::GroupedDenoiser(Span<const int> groups, const std::vector<Denoiser*>& denoisers) {
  for (Denoiser* denoiser : denoisers) groups_.push_back({{}, denoiser});
  for (Index j = 0; j < groups.size(); ++j) groups_[groups[j]].entries.push_back(j);
}

bool GroupedDenoiser::accepts(Index entries, int parts) const {
  for (const Group& group : groups_) {
    if (!group.denoiser->accepts(length(group.entries), parts)) return false;
    entries -= length(group.entries);
  }
  return entries == 0;
}

void GroupedDenoiser::learn(const PseudoData& data) {
  const auto learn_one = [&](Index k) { groups_[k].denoiser->learn(groups_[k].gather(data)); };
  parallel_for(length(groups_), learn_one, runs_on_any_thread());
}

void GroupedDenoiser::denoise(const PseudoData& data, Estimate& estimate) const {
  std::vector<Estimate> pieces(groups_.size());
  const auto denoise_one = [&](Index k) {
    groups_[k].denoiser->denoise({groups_[k].u, groups_[k].c, data.parts}, pieces[k]);
  };
  parallel_for(length(groups_), denoise_one, runs_on_any_thread());
  scatter(pieces, data, estimate);
}

void GroupedDenoiser::add_own_doubt(const PseudoData& data, Estimate& estimate) const {
  if (estimate.variance.empty()) return;
  std::vector<Estimate> pieces(groups_.size());
  for (Index k = 0; k < length(groups_); ++k) {
    const Group& group = groups_[k];
    for (Index first = 0; first < data.u.size(); first += data.size()) {
      for (const Index j : group.entries) pieces[k].mean.push_back(estimate.mean[first + j]);
    }
    for (const Index j : group.entries) pieces[k].variance.push_back(estimate.variance[j]);
    group.denoiser->add_own_doubt({group.u, group.c, data.parts}, pieces[k]);
  }
  scatter(pieces, data, estimate);
}

// A field that any piece lacks is left as it is.
void GroupedDenoiser::scatter(const std::vector<Estimate>& pieces, const PseudoData& data,
                              Estimate& estimate) const {
  for (const auto field :
       {&Estimate::mean, &Estimate::slope, &Estimate::variance, &Estimate::nonzero}) {
    const auto unknown = [&](const Estimate& piece) { return (piece.*field).empty(); };
    if (std::any_of(pieces.begin(), pieces.end(), unknown)) continue;
    Vector& whole = estimate.*field;
    whole.resize(field == &Estimate::mean ? data.u.size() : data.size());
    for (Index k = 0; k < length(groups_); ++k) {
      const double* value = (pieces[k].*field).data();
      for (Index first = 0; first < length(whole); first += data.size()) {
        for (const Index j : groups_[k].entries) whole[first + j] = *value++;
      }
    }
  }
}

bool GroupedDenoiser::settled() const {
  return std::all_of(groups_.begin(), groups_.end(), [](auto& g) { return g.denoiser->settled(); });
}

bool GroupedDenoiser::discontinuous() const {
  return std::any_of(groups_.begin(), groups_.end(),
                     [](auto& g) { return g.denoiser->discontinuous(); });
}

bool GroupedDenoiser::runs_on_any_thread() const {
  return std::all_of(groups_.begin(), groups_.end(),
                     [](auto& group) { return group.denoiser->runs_on_any_thread(); });
}

double GroupedDenoiser::damping() const {
  double least = 1;
  for (const Group& group : groups_) least = std::min(least, group.denoiser->damping());
  return least;
}

}  // namespace pycsamp
