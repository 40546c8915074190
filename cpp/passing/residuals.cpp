#include "passing/residuals.hpp"

#include <algorithm>

#include "passing/monitor.hpp"
#include "runtime/eigen.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {

Residuals::Residuals(const Operator& A, Input column_energy, Input y, Index signals, Index all_rows)
    : A_(A),
      column_energy_(column_energy),
      y_(y),
      size_(y.size() / signals),
      all_rows_(std::max(all_rows, A.rows)),
      signals_(signals) {}

bool Residuals::rounding_shows(const Update& update) const {
  // 0.02 dB on average. A small problem scatters more about that, and is cheap to refine.
  constexpr double kNegligibleShare = 0.004;
  const double negligible = kNegligibleShare * std::min(1.0 * all_rows_ / kManyRows, 1.0);
  if (A_.rounding() == 0 || update.x.empty()) return false;
  const Vector& anchor = signals_[update.signal].anchor;
  const auto fitted_energy = [&](const auto& x) {
    return column_energy_.size() == 1 ? column_energy_[0] * x.square().sum()
                                      : (view(column_energy_) * x.square()).sum();
  };
  double total = 0;
  for (Index first = 0; first < update.x.size(); first += A_.cols) {
    const auto x = view(update.x.subspan(first, A_.cols));
    total += anchor.empty() ? fitted_energy(x) : fitted_energy(x - view({&anchor[first], A_.cols}));
  }
  return A_.rounding() * total > negligible * update.noise * size_;
}

void Residuals::move_anchors(const std::vector<Update>& updates) {
  std::vector<char> due(updates.size());
  parallel_for(length(updates), [&](Index k) { due[k] = rounding_shows(updates[k]); });
  Passes passes;
  for (Index k = 0; k < length(updates); ++k) {
    if (!due[k]) continue;
    const Update& update = updates[k];
    Signal& signal = signals_[update.signal];
    const Input y = measurements(update.signal);
    signal.anchor.assign(update.x.begin(), update.x.end());
    signal.remainder.assign(y.begin(), y.end());
    A_.add_passes(signal.anchor, signal.remainder, {}, passes);
  }
  if (!passes.empty()) A_.sweep(passes, true);
}

void Residuals::update(const std::vector<Update>& updates, bool exactly) {
  if (!exactly) move_anchors(updates);
  Passes passes;
  for (const Update& update : updates) {
    Signal& signal = signals_[update.signal];
    const bool anchored = !signal.anchor.empty();
    const Input remainder = anchored ? Input(signal.remainder) : measurements(update.signal);
    edit(update.z) = update.keep * view(update.z) + update.take * view(remainder);
    Input x = update.x;
    if (anchored || update.take != 1) {
      signal.offset.resize(x.size());
      if (anchored) {
        edit(signal.offset) = update.take * (view(x) - view(signal.anchor));
      } else {
        edit(signal.offset) = update.take * view(x);
      }
      x = signal.offset;
    }
    A_.add_passes(x, update.z, update.g, passes);
  }
  A_.sweep(passes, exactly);
}

}  // namespace pycsamp
