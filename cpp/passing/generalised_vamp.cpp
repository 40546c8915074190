#include "passing/generalised_vamp.hpp"

#include <algorithm>
#include <cmath>

#include "passing/vamp.hpp"
#include "runtime/eigen.hpp"

namespace pycsamp {

GeneralisedVampStep::GeneralisedVampStep(const Operator& A, Input column_energy,
                                         Span<const int> classes, ChannelSetup setup)
    : LinearStep({length(setup.channels), A.cols, setup.parts}),
      setup_(std::move(setup)),
      rows_(A.rows),
      size_(setup_.parts * A.rows),
      y_(setup_.channels.size() * size_),
      variances_(setup_.channels.size()),
      inner_(A, column_energy, classes, Mixing::thorough, first_measurements(), length(variances_),
             variances_) {}

const Vector& GeneralisedVampStep::first_measurements() {
  for (Index k = 0; k < length(variances_); ++k) {
    consult_channel(k, Vector(size_), setup_.channels[k]->power() + kTinyVariance, 1);
  }
  return y_;
}

void GeneralisedVampStep::consult_channel(Index signal, Input p, double v, double step) {
  Channel& channel = *setup_.channels[signal];
  const Vector variance(size_, v);
  Vector s(size_), t(size_);
  channel.learn(p, variance);
  channel.score(p, variance, s, t);
  const double square = view(s).square().mean();
  const double curvature =
      std::max({view(t).mean(), kLeastCurvatureOfSlope * square, kLeastCurvatureOfPrecision / v});
  auto y = edit({&y_[signal * size_], size_});
  y += step * (view(p) + view(s) / curvature - y);
  // The larger of what the channel expects of itself, and what it shows.
  const double total = std::max(square / curvature, 1.0) / curvature;
  constexpr double kLeastShareOfV = 1e-4;  // Without noise, total - v cancels to nothing.
  variances_[signal] =
      damped_variance(variances_[signal], std::max(total - v, kLeastShareOfV * v), step);
}

void GeneralisedVampStep::advance(const std::vector<Run*>& runs) {
  for (Run* run : runs) {
    if (run->iterations() == 0) continue;
    auto [p, v] = inner_.predict_measurements(run->index);
    if (setup_.scale_free) {
      const double factor = 1 / std::sqrt(view(p).square().mean() + v);
      edit(p) *= factor, edit({&y_[run->index * size_], size_}) *= factor;
      v *= factor * factor, variances_[run->index] *= factor * factor;
      inner_.rescale(*run, factor);
    }
    consult_channel(run->index, p, v, run->monitor.damping());
  }
  inner_.advance(runs);
}

}  // namespace pycsamp
