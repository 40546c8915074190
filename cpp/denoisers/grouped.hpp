#pragma once

#include "denoisers/denoiser.hpp"

namespace pycsamp {

// The share of some entries in the pseudo-data.
struct GatheredData {
  std::vector<Index> entries{};
  Vector u{}, c{};

  PseudoData gather(const PseudoData& data);
};

// A denoiser for each group of entries. They must outlive this object.
class GroupedDenoiser final : public Denoiser {
 public:
  // `groups` numbers the group of each entry from 0. None is empty.
  GroupedDenoiser(Span<const int> groups, const std::vector<Denoiser*>& denoisers);

  bool accepts(Index entries, int parts) const override;
  void learn(const PseudoData& data) override;
  bool settled() const override;
  void denoise(const PseudoData& data, Estimate& estimate) const override;
  void add_own_doubt(const PseudoData& data, Estimate& estimate) const override;
  double damping() const override;
  bool discontinuous() const override;
  bool runs_on_any_thread() const override;

 private:
  struct Group : GatheredData {
    Denoiser* denoiser;
  };
  void scatter(const std::vector<Estimate>& pieces, const PseudoData& data, Estimate& whole) const;

  std::vector<Group> groups_;
};

}  // namespace pycsamp
