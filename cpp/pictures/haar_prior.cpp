// The constants were set on photographs and phantoms, under masks, blur, k-space and projections,
// at 10 to 40 dB. `benchmarks/pictures.py` repeats such runs.

#include "pictures/haar_prior.hpp"

#include "pictures/planes.hpp"
#include "runtime/random.hpp"

namespace pycsamp {
namespace {

// The first variances, as a share of the picture's power, and their growth with a detail's size.
constexpr double kFirstVariance = 7.5e-4, kFirstGrowth = 1.3;
constexpr double kFirstShareOfColour = 0.1;  // Beside that of the brightness.
// Under a colour filter array, a grey picture with the mosaic on it would fit y as well.
constexpr double kLeastShareOfColour = 0.05;
constexpr double kSmoothVariance = 100;  // So large that it leaves the smooth band to the data.
// Each variance is a geometric mean of its coefficient's energy, by this share, and its band's
// scale. That makes the coefficients generalised Gaussian, of exponent 0.8. The events of a signal
// in time stand further apart than a picture's edges.
constexpr float kLocalShare = 0.6f, kLocalShareInTime = 0.75f;
// The share of that energy which comes from the neighbours, in all directions and colours.
constexpr float kFromNeighbours = 0.5f;
// The error counts for this much, since in full it would blur the edges. In a hole no data hold the
// variances up against that, and it counts for up to this many times more.
constexpr float kErrorShare = 0.5f, kMoreInHoles = 3;
// The levels of a picture have much the same energy. Each has within these multiples of the next
// coarser one's, so that it neither takes noise for detail nor fades where y does not show it.
constexpr double kLeastOfCoarser = 0.25, kMostOfCoarser = 1.7;
// The evidence is highest if the mean's penalty equals its degrees of freedom. Sharp pictures need
// a narrower prior than that, but past this multiple it is collapsing.
constexpr double kMostPenalty = 5, kMostWidening = 10;
constexpr float kLeastEnergy = 1e-12f;

}  // namespace

HaarPrior::HaarPrior(const PictureEquations& equations)
    : equations_(equations),
      canvas_(equations.canvas),
      n_(canvas_.pixels()),
      frame_(canvas_),
      precisions_(canvas_.colours * frame_.coefficients.size()),
      measured_(frame_.details + 1) {
  for (Index p = 0; p < canvas_.planes(); ++p) {
    frame_.analyse(&equations.probe[p * n_]);
    for (Index index = 0; index <= frame_.details; ++index) {
      const double squares =
          sum_over_ranges(n_, [&](Range r) { return r(frame_.band(index)).square().sum(); });
      measured_[index] += frame_.redundancy(index) * squares / equations.unknowns();
    }
  }
  for (Index index = 0; index <= frame_.details; ++index) {
    const double size = frame_.redundancy(index);
    const double variance = index < frame_.details ? kFirstVariance * std::pow(size, kFirstGrowth)
                                                   : kSmoothVariance * size;
    for (Index colour = 0; colour < canvas_.colours; ++colour) {
      const double share = colour > 0 && index < frame_.details ? kFirstShareOfColour : 1;
      std::fill_n(precisions(colour, index), n_, static_cast<float>(1 / (share * variance)));
    }
  }
  if (equations.diagonal.empty()) return;
  const Range all{0, n_};
  hole_factors_.resize(n_);
  all(hole_factors_) = (all(equations.diagonal) == 0).cast<float>();
  smooth(canvas_.axes, 1, hole_factors_.data(), frame_.coefficients);
  // The high power leaves out pixels that have a measured neighbour.
  all(hole_factors_) = (1 + kMoreInHoles * all(hole_factors_).square().square().square()).sqrt();
  find_diagonal();
}

void HaarPrior::multiply(const Planes& v, Planes& product) const {
  product.resize(v.size());
  for (Index p = 0; p < canvas_.planes(); ++p) {
    frame_.analyse(&v[p * n_]);
    const float* weights = precisions(p / canvas_.parts, 0);
    in_ranges(length(frame_.coefficients), [&](Range r) { r(frame_.coefficients) *= r(weights); });
    frame_.synthesise(&product[p * n_]);
  }
}

// Pixel by pixel if A measures so, and else band by band.
void HaarPrior::precondition(double noise, const Planes& v, Planes& product) const {
  for (Index p = 0; p < canvas_.planes(); ++p) {
    const Index colour = p / canvas_.parts;
    if (!diagonal_.empty()) {
      const float weight = static_cast<float>(1 / noise);
      in_ranges(n_, [&](Range r) {
        r(&product[p * n_]) =
            r(&v[p * n_]) / (r(&diagonal_[colour * n_]) + weight * r(equations_.diagonal));
      });
      continue;
    }
    frame_.analyse(&v[p * n_]);
    in_ranges(n_, [&](Range r) {
      for (Index index = 0; index <= frame_.details; ++index) {
        const float measured = static_cast<float>(measured_[index] / noise);
        r(frame_.band(index)) /= r(precisions(colour, index)) + measured;
      }
    });
    frame_.synthesise(&product[p * n_]);
  }
}

Planes HaarPrior::perturbation(std::uint64_t seed) const {
  Planes drawn(canvas_.size());
  for (Index p = 0; p < canvas_.planes(); ++p) {
    for (Index index = 0; index <= frame_.details; ++index) {
      const float* own = precisions(p / canvas_.parts, index);
      const Planes signs = float_signs(n_, (seed * canvas_.planes() + p + 1) * 64 + index);
      in_ranges(n_, [&](Range r) { r(frame_.band(index)) = r(own).sqrt() * r(signs); });
    }
    frame_.synthesise(&drawn[p * n_]);
  }
  return drawn;
}

void HaarPrior::learn(const Planes& mean, const Planes& error, double freedom) {
  gather_energies(mean, error);
  energies_to_precisions();
  keep_from_collapsing(mean, freedom);
  find_diagonal();
}

// The expected square of each detail, in the place of its precision.
void HaarPrior::gather_energies(const Planes& mean, Planes error) {
  for (Index p = 0; !hole_factors_.empty() && p < canvas_.planes(); ++p)
    in_ranges(n_, [&](Range r) { r(&error[p * n_]) *= r(hole_factors_); });
  for (Index colour = 0; colour < canvas_.colours; ++colour) {
    float* energies = precisions(colour, 0);
    const auto add_squares = [&](const Planes& picture, float share) {
      for (Index part = 0; part < canvas_.parts; ++part) {
        frame_.analyse(&picture[(colour * canvas_.parts + part) * n_]);
        in_ranges(frame_.details * n_, [&](Range r) {
          r(energies) += share / canvas_.parts * r(frame_.coefficients).square();
        });
      }
    };
    std::fill_n(energies, frame_.details * n_, kLeastEnergy);
    add_squares(error, kErrorShare);
    for (Index index = 0; index < frame_.details; ++index)
      smooth(canvas_.axes, 1, precisions(colour, index), frame_.coefficients);
    add_squares(mean, 1);
  }
}

void HaarPrior::energies_to_precisions() {
  const Index bands = canvas_.colours * frame_.per_level;  // Of one level.
  const Planes& inside = equations_.inside;
  Planes nearby(n_), &scratch = frame_.coefficients;
  const float local = canvas_.axes.size() == 1 ? kLocalShareInTime : kLocalShare;
  FloatVector means(bands);
  Vector held(bands);
  for (Index level = frame_.levels - 1; level >= 0; --level) {
    const Index first = level * frame_.per_level;
    const auto band = [&](Index k) {
      return precisions(k / frame_.per_level, first + k % frame_.per_level);
    };
    std::fill(nearby.begin(), nearby.end(), 0.0f);
    for (Index k = 0; k < bands; ++k) {
      const double mean = mean_of(band(k), n_);
      means[k] = static_cast<float>(mean);
      held[k] = level + 1 == frame_.levels
                    ? mean
                    : std::clamp(mean, kLeastOfCoarser * held[k], kMostOfCoarser * held[k]);
      if (equations_.is_mosaic)
        held[k] = std::max(held[k], kLeastShareOfColour * held[k % frame_.per_level]);
      in_ranges(n_, [&](Range r) { r(nearby) += r(band(k)) * (1 / (means[k] * bands)); });
    }
    smooth(canvas_.axes, std::max<Index>((Index{1} << level) / 2, 1), nearby.data(), scratch);
    for (Index k = 0; k < bands; ++k) {
      float* own = band(k);
      const double scales = sum_over_ranges(n_, [&](Range r) {
        r(own) = (1 - kFromNeighbours) * r(own) + kFromNeighbours * means[k] * r(nearby);
        r(scratch) = ((1 - local) * r(own).log()).exp();
        r(own) = r(scratch) / r(own);
        return inside.empty() ? r(scratch).sum() : (r(scratch) * r(inside)).sum();
      });
      const double scale = scales / (equations_.filled * n_) * held[k] / means[k];
      const float factor = static_cast<float>(1 / (scale * frame_.redundancy(first)));
      in_ranges(n_, [&](Range r) { r(own) *= factor; });
    }
  }
}

void HaarPrior::keep_from_collapsing(const Planes& mean, double freedom) {
  Planes product;
  multiply(mean, product);
  const double smooth = equations_.unknowns() / frame_.redundancy(frame_.details);
  tightness_ = dot(mean, product) / std::max(freedom - smooth, freedom / 2);
  const double excess = tightness_ / kMostPenalty;
  if (!(excess > 1)) return;
  const float factor = static_cast<float>(1 / std::min(excess, kMostWidening));
  for (Index colour = 0; colour < canvas_.colours; ++colour)
    in_ranges(frame_.details * n_, [&](Range r) { r(precisions(colour, 0)) *= factor; });
}

void HaarPrior::find_diagonal() {
  if (equations_.diagonal.empty()) return;
  diagonal_.resize(canvas_.colours * n_);
  for (Index colour = 0; colour < canvas_.colours; ++colour)
    frame_.diagonal(precisions(colour, 0), &diagonal_[colour * n_]);
}

}  // namespace pycsamp
