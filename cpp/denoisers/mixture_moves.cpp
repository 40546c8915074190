#include "denoisers/mixture_moves.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace pycsamp {
namespace {

using Complex = std::complex<double>;

constexpr Index kMostComponents = 9;  // With the spike.

FittedComponent spike(double weight) { return {{weight, 0.0, 0}, false, false}; }
FittedComponent point(double weight, Complex at) { return {{weight, at, 0}, true, false}; }
FittedComponent centred(double weight, double variance) {
  return {{weight, 0.0, variance}, false, true};
}
FittedComponent gaussian(double weight, Complex mean, double variance) {
  return {{weight, mean, variance}, true, true};
}

FittedComponent merged(const FittedComponent& a, const FittedComponent& b, int parts) {
  const double weight = a.weight + b.weight, p = a.weight / weight, q = b.weight / weight;
  const double variance =
      p * a.variance + q * b.variance + p * q * std::norm(a.mean - b.mean) / parts;
  return {{weight, p * a.mean + q * b.mean, variance}, a.free_mean || b.free_mean, true};
}

// A cell, weighted by its expected number of nonzero entries.
struct Sample {
  Complex value;
  double mass, rank;
};

// Moves each sample to its image in one half-line or quadrant, and ranks them along it.
void fold_and_sort(std::vector<Sample>& samples, bool symmetric, int parts) {
  constexpr double kQuarterTurn = 1.5707963267948966;
  Complex axis_power;  // Its phase is that of the constellation's axis, times the symmetry's order.
  for (const Sample& sample : samples) {
    const Complex square = sample.value * sample.value;
    axis_power += sample.mass * (symmetric ? square * square : square);
  }
  const double axis = std::arg(axis_power) / (symmetric ? 4 : 2);
  for (Sample& sample : samples) {
    if (parts == 1) {
      if (symmetric) sample.value = std::abs(sample.value.real());
      sample.rank = sample.value.real();
    } else if (symmetric) {
      sample.rank = std::remainder(std::arg(sample.value) - axis, kQuarterTurn);
      sample.value = std::polar(std::sqrt(std::norm(sample.value)), axis + sample.rank);
    } else {
      sample.rank = std::remainder(std::arg(sample.value) - axis + kQuarterTurn, 4 * kQuarterTurn);
    }
  }
  std::sort(samples.begin(), samples.end(),
            [](const Sample& a, const Sample& b) { return a.rank < b.rank; });
}

// The means of `count` consecutive slices of equal mass.
std::vector<Complex> slice_means(const std::vector<Sample>& samples, double total, int count) {
  std::vector<Complex> means(count);
  const double per_slice = total / count;
  int slice = 0;
  double room = per_slice;
  for (const Sample& sample : samples) {
    double mass = sample.mass;
    for (; mass > room && slice + 1 < count; mass -= room, room = per_slice, ++slice) {
      means[slice] += sample.value * (room / per_slice);
    }
    means[slice] += sample.value * (mass / per_slice);
    room -= mass;
  }
  return means;
}

}  // namespace

MixtureModel bernoulli_gaussian(double density, double variance) {
  return {{spike(1 - density), centred(density, variance)}};
}

MixtureModel scale_ladder(const MixtureModel& model, int count) {
  const double density = std::clamp(1 - model.components[0].weight, 1e-6, 0.99);
  double power = 0;
  for (const auto& one : model.components)
    power += one.weight * (std::norm(one.mean) + one.variance);
  MixtureModel ladder{{spike(1 - density)}};
  for (int k = 0; k < count; ++k) {
    const double share = std::pow(6, (2.0 * k + 1) / count - 1);
    ladder.components.push_back(gaussian(density / count, 0.0, share * power / density));
  }
  return ladder;
}

void set_free(MixtureModel& model, const Cells& cells) {
  for (Index k = 1; k < length(model.components); ++k) {
    FittedComponent& one = model.components[k];
    if (!one.free_variance) one.variance = cells.deviation * cells.deviation;
    one.free_mean = one.free_variance = true;
  }
}

void propose_edits(const MixtureModel& model, const Cells& cells, Models& proposals) {
  const double c = cells.deviation * cells.deviation;
  MixtureModel sorted = model;
  auto& components = sorted.components;
  for (auto& component : components) {
    if (model.symmetric && component.mean.real() < 0) component.mean = -component.mean;
  }
  std::sort(components.begin() + 1, components.end(), [](const auto& a, const auto& b) {
    return std::pair(a.mean.real(), a.variance) < std::pair(b.mean.real(), b.variance);
  });
  const Index size = length(components);
  const auto replace = [&](Index first, Index count, std::initializer_list<FittedComponent> with) {
    auto& edited = proposals.emplace_back(sorted).components;
    edited.insert(edited.erase(edited.begin() + first, edited.begin() + first + count), with);
  };

  // Small entries hide in the spike, where they pass for measurement noise.
  const double zeros = components[0].weight;
  replace(0, 1, {components[0].free_variance ? spike(zeros) : centred(zeros, 0.1 * c)});
  if (size < kMostComponents) replace(0, 1, {spike(0.8 * zeros), centred(0.2 * zeros, 2 * c)});

  for (Index k = 1; k < size; ++k) {
    const FittedComponent& old = components[k];
    const auto [w, mu, v] = static_cast<const Component&>(old);
    if (size > 2) replace(k, 1, {});
    if (k + 1 < size) replace(k, 2, {merged(old, components[k + 1], cells.parts)});
    if (!old.free_variance) {
      replace(k, 1, {gaussian(w, mu, c)});
      continue;
    }
    const double s = std::sqrt(v + 0.1 * c);
    if (old.free_mean) {
      replace(k, 1, {point(w, mu)});
      replace(k, 1, {centred(w, v + std::norm(mu) / cells.parts)});
    } else {
      // In a symmetric model EM cannot move a mean off zero.
      replace(k, 1, {model.symmetric ? gaussian(w, 0.8 * s, 0.36 * s * s) : gaussian(w, 0.0, v)});
    }
    if (size == kMostComponents) continue;
    if (old.free_mean || !model.symmetric) {
      const double narrow = 0.36 * s * s;
      replace(k, 1, {gaussian(w / 2, mu - 0.8 * s, narrow), gaussian(w / 2, mu + 0.8 * s, narrow)});
    }
    replace(k, 1,
            {{{0.8 * w, mu, 0.4 * v}, old.free_mean, true},
             {{0.2 * w, mu, 3.4 * v + c}, old.free_mean, true}});
  }
}

void propose_fresh(const MixtureModel& model, const Cells& cells,
                   const std::vector<int>& point_counts, Models& proposals) {
  const FloatVector nonzero = model.nonzero_counts(cells);
  std::vector<Sample> samples;
  samples.reserve(cells.occupied);
  double total = 0, power = 0;
  for (Index i = 0; i < cells.occupied; ++i) {
    const Complex value(cells.high[0][i], cells.parts == 2 ? cells.high[1][i] : 0);
    // Where the noise is larger than usual, u says little about the place of a point mass.
    const double trust = cells.even() ? 1 : std::min(1.0f, 1 / cells.noise[i]);
    const double mass = trust * std::max(nonzero[i], 1e-9f);
    samples.push_back({value, mass, 0});
    total += mass;
    power += mass * std::norm(value) / cells.parts;
  }
  const double density = std::clamp(1 - model.components[0].weight, 1e-6, 0.99);
  proposals.push_back(
      bernoulli_gaussian(density, power / total * cells.deviation * cells.deviation));

  fold_and_sort(samples, model.symmetric, cells.parts);
  for (const int count : point_counts) {
    if (count > 4 && model.symmetric) break;
    MixtureModel points{{spike(1 - density)}, model.symmetric};
    for (const Complex& mean : slice_means(samples, total, count)) {
      points.components.push_back(point(density / count, mean * cells.deviation));
    }
    proposals.push_back(std::move(points));
  }
  if (!model.symmetric) return;
  const Complex typical = slice_means(samples, total, 1)[0] * cells.deviation;
  for (int levels = 2; levels <= 4 / cells.parts; levels *= 2) {
    // What looks nonzero may be all the levels, or only the outer ones.
    for (const double level : {1.0 * levels, 1.4 * levels}) {
      proposals.push_back({{spike(1 - density), point(density, typical / level)}, true, levels});
    }
  }
}

}  // namespace pycsamp
