#include "solvers/residuals.hpp"

#include "runtime/eigen.hpp"

namespace pycsamp {

Residuals::Residuals(const Operator& A, Input column_energy, Input y, Index signals)
    : A_(A), column_energy_(column_energy), y_(y), size_(y.size() / signals), signals_(signals) {}

bool Residuals::rounding_shows(const Update& update) const {
  // 0.02 dB on average. A small problem scatters more about that, and is cheap to refine.
  const double negligible = 0.004 * std::min(A_.rows / 1000.0, 1.0);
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
  const Index inputs = A_.cols * A_.parts, outputs = A_.rows * A_.parts;
  std::vector<Index> moved;
  Sources anchors;
  Targets products;
  for (const Update& update : updates) {
    if (!rounding_shows(update)) continue;
    Signal& signal = signals_[update.signal];
    signal.anchor.assign(update.x.begin(), update.x.end());
    signal.remainder.resize(size_);
    moved.push_back(update.signal);
    for (Index k = 0; k < size_ / outputs; ++k) {
      anchors.push_back(&signal.anchor[k * inputs]);
      products.push_back(&signal.remainder[k * outputs]);
    }
  }
  if (!moved.empty()) A_.forward(anchors, products);
  for (const Index signal : moved) {
    Vector& remainder = signals_[signal].remainder;
    edit(remainder) = view(measurements(signal)) - view(remainder);
  }
}

void Residuals::update(const std::vector<Update>& updates, bool exactly) {
  if (!exactly) move_anchors(updates);
  const Index inputs = A_.cols * A_.parts, outputs = A_.rows * A_.parts;
  std::vector<Pass> passes;
  for (const Update& update : updates) {
    Signal& signal = signals_[update.signal];
    const bool anchored = !signal.anchor.empty();
    const Input remainder = anchored ? Input(signal.remainder) : measurements(update.signal);
    edit(update.z) = update.keep * view(update.z) + update.take * view(remainder);
    signal.offset.resize(update.x.size());
    if (anchored) {
      edit(signal.offset) = update.take * (view(update.x) - view(signal.anchor));
    } else {
      edit(signal.offset) = update.take * view(update.x);
    }
    // A real operator takes the parts of a complex signal as separate vectors.
    for (Index k = 0; k < size_ / outputs; ++k) {
      const double* x = update.x.empty() ? nullptr : &signal.offset[k * inputs];
      passes.push_back({x, &update.z[k * outputs], &update.g[k * inputs]});
    }
  }
  if (exactly) {
    A_.exact_sweep(passes);
  } else {
    A_.sweep(passes);
  }
}

}  // namespace pycsamp
