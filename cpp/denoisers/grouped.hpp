#pragma once

#include "denoisers/denoiser.hpp"

namespace pycsamp {

// A denoiser for each group of entries. They must outlive this object.
class GroupedDenoiser final : public Denoiser {
 public:
  // `groups` numbers the group of each entry from 0. None is empty.
  GroupedDenoiser(Span<const int> groups, const std::vector<Denoiser*>& denoisers);

  bool accepts(Index entries, int parts) const override;
  void learn(const PseudoData& data) override;
  bool settled() const override;
  void denoise(const PseudoData& data, Estimate& estimate) const override;
  double damping() const override;
  bool discontinuous() const override;
  bool runs_on_any_thread() const override;

 private:
  struct Group {
    Denoiser* denoiser;
    std::vector<Index> entries{};
    Vector u{}, c{};  // Gathered by learn().
  };
  std::vector<Group> groups_;
};

}  // namespace pycsamp
