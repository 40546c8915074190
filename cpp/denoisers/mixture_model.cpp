// EM with the labels as the only hidden variables. Entry u with noise variance c has the density
// sum_k w_k N(u; mu_k, v_k + c). With responsibilities r, d = u - mu and rho = 1 / (v + c):
//   w = mean r,   mu += sum r rho d / sum r rho,   v = sum r rho^2 (d^2 - c) / sum r rho^2.
// That is the exact M-step for one c, and a step of Fisher scoring when c differs between entries.

#include "denoisers/mixture_model.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "runtime/exponential.hpp"

namespace pycsamp {
namespace {

// With no penalty, a merge never raises the likelihood. 2 to 3 do equally well.
constexpr double kPenaltyPerParameter = 2.5;
constexpr double kLeastWeight = 1e-9;
constexpr double kNegligibleGain = 0.02;

int images(const MixtureModel& model, const FittedComponent& component, int parts) {
  if (!model.symmetric || !component.free_mean) return 1;
  return parts == 1 ? 2 * model.levels : 4 * model.levels * model.levels;
}

// The mean of an image, over that of its component.
std::complex<double> image_factor(const MixtureModel& model, int image, int parts) {
  const auto odd = [](int k) { return k % 2 ? -k : k + 1.0; };  // 1, -1, 3, -3, ...
  if (parts == 1) return odd(image);
  const double a = odd(image % (2 * model.levels)), b = odd(image / (2 * model.levels));
  return {(a + b) / 2, (b - a) / 2};  // (a + ib) / (1 + i)
}

// One image of one component, in the cells' units.
template <int kParts>
struct FittedTerm {
  float log_weight, high[kParts], low[kParts], variance;
  bool halved;                       // Only the positive half of a zero-mean Gaussian.
  Floats r, rho, d[kParts], square;  // In the current cells.
  Floats mass, rho_mass, rho2_mass, first[kParts], second;  // Sums over cells.
};

// By a logistic curve that is within 2e-4 of the distribution function.
Floats log_twice_normal_cdf(Floats t) {
  t = max(0.0f - max(0.0f - t, -6.0f), -8.0f);
  return 0.6931472f - log(1.0f + exp_above(t * (-1.5976f - 0.070566f * t * t), -30.0f));
}

// The E-step. rho is scaled by v + 1, so that it is 1 where the noise is even.
template <int kParts, bool kEven>
double expect(Span<FittedTerm<kParts>> terms, const Cells& cells, float* nonzero_counts) {
  double log_likelihood = 0;
  Floats partial = 0.0f;
  for (Index i = 0; i < cells.size(); i += Floats::size) {
    const Floats count = Floats::load(&cells.count[i]);
    const Floats c = kEven ? Floats(1.0f) : Floats::load(&cells.noise[i]);
    Floats top = std::numeric_limits<float>::lowest(), total = 0.0f;
    for (auto& term : terms) {
      term.square = 0.0f;
      for (int p = 0; p < kParts; ++p) {
        term.d[p] = (Floats::load(&cells.high[p][i]) - term.high[p]) +
                    (Floats::load(&cells.low[p][i]) - term.low[p]);
        term.square.add_product(term.d[p], term.d[p]);
      }
      term.r = term.log_weight;
      Floats curvature = -0.5f / (term.variance + 1);
      if constexpr (!kEven) {
        term.rho = (term.variance + 1) / (term.variance + c);
        term.r.add_product(0.5f * kParts, log(term.rho));
        curvature = curvature * term.rho;
      }
      term.r.add_product(curvature, term.square);
      if (term.halved) {
        const Floats gain = term.variance / (term.variance + c);
        term.r += log_twice_normal_cdf(term.d[0] * sqrt(gain / c));
      }
      top = max(top, term.r);
    }
    for (auto& term : terms) total += term.r = exp_above(term.r - top, -30.0f);
    const Floats normaliser = count / total;
    for (auto& term : terms) {
      Floats r = term.r * normaliser;
      term.mass += r;
      if constexpr (!kEven) term.rho_mass += r = r * term.rho;
      for (int p = 0; p < kParts; ++p) term.first[p].add_product(r, term.d[p]);
      if constexpr (!kEven) term.rho2_mass += r = r * term.rho;
      term.second.add_product(r, term.square * (1.0f / kParts) - c);
    }
    if (nonzero_counts != nullptr) ((total - terms[0].r) * normaliser).store(nonzero_counts + i);
    partial.add_product(count, top + log(total));
    if (i / Floats::size % 16 == 15) log_likelihood += partial.sum(), partial = 0.0f;
  }
  return log_likelihood + partial.sum();
}

template <int kParts>
class Fit {
 public:
  Fit(MixtureModel& model, const Cells& cells) : model_(model), cells_(cells) {
    Index count = 0;
    for (const auto& component : model.components) count += images(model, component, kParts);
    terms_ = count <= kFewTerms ? few_ : many_.emplace(count).data();
  }

  double expectation(float* nonzero_counts = nullptr) {
    const double scale = 1 / cells_.deviation;
    FittedTerm<kParts>* term = terms_;
    for (const auto& component : model_.components) {
      const int count = images(model_, component, kParts);
      const double variance = std::min(component.variance * scale * scale, 1e30);
      const double spread = kParts == 1 ? std::sqrt(variance + 1) : variance + 1;
      const auto log_weight = static_cast<float>(std::log(component.weight / (count * spread)));
      for (int image = 0; image < count; ++image, ++term) {
        const std::complex<double> mean =
            component.mean * scale * image_factor(model_, image, kParts);
        term->log_weight = log_weight;
        term->halved = cells_.nonnegative && !component.free_mean && variance > 0;
        term->variance = static_cast<float>(variance);
        term->mass = term->rho_mass = term->rho2_mass = term->second = 0.0f;
        for (int p = 0; p < kParts; ++p) {
          const double part = std::clamp(p == 0 ? mean.real() : mean.imag(), -1e15, 1e15);
          term->high[p] = static_cast<float>(part);
          term->low[p] = static_cast<float>(part - term->high[p]);
          term->first[p] = 0.0f;
        }
      }
    }
    const auto run = cells_.even() ? expect<kParts, true> : expect<kParts, false>;
    return run({terms_, term - terms_}, cells_, nonzero_counts);
  }

  void maximisation() {
    const double noise = cells_.deviation * cells_.deviation;
    const FittedTerm<kParts>* term = terms_;
    for (auto& component : model_.components) {
      Floats masses = 0.0f, leverages = 0.0f, rho2_masses = 0.0f, seconds = 0.0f;
      std::complex<double> first;
      for (int image = 0; image < images(model_, component, kParts); ++image, ++term) {
        masses += term->mass, rho2_masses += term->rho2_mass;
        seconds += term->second;
        if (!component.free_mean) continue;
        const std::complex<double> sum(term->first[0].sum(),
                                       kParts == 2 ? term->first[kParts - 1].sum() : 0);
        const std::complex<double> factor = image_factor(model_, image, kParts);
        first += std::conj(factor) * sum;
        leverages.add_product(cells_.even() ? term->mass : term->rho_mass,
                              static_cast<float>(std::norm(factor)));
      }
      const double mass = masses.sum();
      component.weight = std::max(mass / cells_.samples, kLeastWeight);
      if (mass < 1e-6) continue;
      const double leverage = component.free_mean ? leverages.sum() : 1;
      const std::complex<double> shift = first / leverage;
      if (component.free_variance) {
        const double variance =
            seconds.sum() / (cells_.even() ? mass : rho2_masses.sum()) - std::norm(shift) / kParts;
        if (std::isfinite(variance)) component.variance = std::max(variance, 0.0) * noise;
      }
      if (component.free_mean && std::isfinite(std::norm(shift))) {
        component.mean += shift * cells_.deviation;
        if (cells_.nonnegative) {
          // The fit ignores the cut at zero, so little of the Gaussian may lie beyond it.
          component.mean = std::max(component.mean.real(), 0.0);
          component.variance = std::min(component.variance, 0.25 * std::norm(component.mean));
        }
        // An entry must not count towards the mean that predicts it.
        const double others = leverage / mass * std::max(mass - 1, 0.1);
        component.mean_uncertainty = (component.variance + noise) / std::max(others, 1e-6);
      }
    }
  }

  void run(int most_steps, double extra_penalty, double worth_keeping) {
    for (int step = 0; step < most_steps; ++step) {
      const double score = expectation() - penalty(extra_penalty);
      const double gain = step == 0 ? 1e290 : score - model_.score;
      model_.score = score;
      maximisation();
      if (gain < kNegligibleGain || score + gain * (most_steps - step) < worth_keeping) break;
    }
  }

 private:
  double penalty(double per_mean) const {
    int parameters = 0, means = 0, scales = 0;
    for (Index k = 1; k < length(model_.components); ++k) {
      const FittedComponent& one = model_.components[k];
      parameters += 1 + kParts * one.free_mean + one.free_variance;
      means += kParts * one.free_mean;
      scales += one.free_variance && !one.free_mean;
      // A Gaussian much narrower than the noise is most often a point mass that was overfitted.
      const bool narrow = one.variance < 0.3 * cells_.deviation * cells_.deviation;
      parameters += one.free_mean && one.free_variance && narrow;
    }
    // A signal with entries on several scales is likely to have some below the noise as well.
    // Charging for those would book them as measurement noise, and make the error bars too short.
    if (model_.components[0].free_variance && scales < 2) parameters += 2;
    return kPenaltyPerParameter * parameters + per_mean * means;
  }

  MixtureModel& model_;
  const Cells& cells_;
  // A small solve makes about a hundred fits, so the heap would show.
  static constexpr Index kFewTerms = 12;
  FittedTerm<kParts> few_[kFewTerms];
  std::optional<Buffer<FittedTerm<kParts>>> many_;
  FittedTerm<kParts>* terms_;
};

}  // namespace

bool MixtureModel::centred() const {
  return std::none_of(components.begin(), components.end(),
                      [](const FittedComponent& component) { return component.free_mean; });
}

bool MixtureModel::same_structure(const MixtureModel& other) const {
  const auto kinds = [](const MixtureModel& model) {
    std::array<int, 4> count{};
    for (const auto& one : model.components) ++count[2 * one.free_mean + one.free_variance];
    return count;
  };
  return kinds(*this) == kinds(other) &&
         components[0].free_variance == other.components[0].free_variance &&
         levels == other.levels && (symmetric == other.symmetric || centred());
}

void MixtureModel::fit(const Cells& cells, int most_steps, double extra_penalty,
                       double worth_keeping) {
  double total = 0;
  for (const auto& component : components) total += component.weight;
  for (auto& component : components) component.weight /= total;
  if (cells.parts == 1) {
    Fit<1>(*this, cells).run(most_steps, extra_penalty, worth_keeping);
  } else {
    Fit<2>(*this, cells).run(most_steps, extra_penalty, worth_keeping);
  }
}

FloatVector MixtureModel::nonzero_counts(const Cells& cells) const {
  FloatVector counts(cells.size());
  MixtureModel model = *this;
  if (cells.parts == 1) {
    Fit<1>(model, cells).expectation(counts.data());
  } else {
    Fit<2>(model, cells).expectation(counts.data());
  }
  return counts;
}

void MixtureModel::append_to(Mixture& prior, double share, int parts) const {
  for (const auto& component : components) {
    const int count = images(*this, component, parts);
    const double weight = share * component.weight / count;
    if (!prior.empty() && prior[0].variance == 0 && !component.free_mean &&
        component.variance == 0) {
      prior[0].weight += weight * count;  // The models share one spike.
      continue;
    }
    for (int image = 0; image < count; ++image) {
      const std::complex<double> factor = image_factor(*this, image, parts);
      prior.push_back({weight, factor * component.mean,
                       component.variance + std::norm(factor) * component.mean_uncertainty});
    }
  }
}

}  // namespace pycsamp
