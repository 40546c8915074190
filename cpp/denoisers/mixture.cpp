// Posterior of x from u = x + N(0, c), for a Gaussian mixture prior. With T_k = v_k + c:
//   r_k ~ w_k N(u; mu_k, T_k),  m_k = mu_k + (v_k / T_k)(u - mu_k),
//   mean = sum r_k m_k,  variance = sum r_k (c v_k / T_k + |m_k - mean|^2),  slope = variance / c.
// Weights are formed in the log domain: at 80 dB every component underflows. The variance is taken
// about the mean, since E x^2 - mean^2 cancels to nothing at 160 dB.

#include "denoisers/mixture.hpp"

#include <cmath>
#include <limits>

#include "runtime/exponential.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// Each entry is a long chain of operations. Several registers of entries go through each stage
// together, so that the chains overlap.
constexpr Index kTile = 8;

// Single precision serves while u stays within this many deviations of the noise, the prior within
// the second number, and the noise variances within the third factor.
constexpr double kFarthestData = 1e3, kFarthestPrior = 1e6, kMostUnevenness = 1e4;

// Its weight is exp(log_weight - |u - mu|^2 / 2 T) (first_total / T)^(parts / 2), where
// `first_total` is T for the first entry. That spares a logarithm for each entry.
template <class T, int kParts>
struct Term {
  T log_weight, centre[kParts], variance, first_total, is_nonzero;
  // r_k, its exponent, m_k and c v_k / T_k
  Lanes<T> weight[kTile], exponent[kTile], mean[kTile][kParts], spread[kTile];
};

// Some entries of a vector of doubles, times a factor. They are padded to whole registers.
template <class T>
struct Piece {
  static constexpr Index kSize = kTile * Lanes<T>::size;

  void read(const double* from, Index count, double factor) {
    for (Index j = 0; j < count; ++j) values[j] = static_cast<T>(factor * from[j]);
    std::fill(values + count, values + round_up(count, Lanes<T>::size), values[0]);
  }
  void write(double* to, Index count, double factor) const {
    for (Index j = 0; j < count; ++j) to[j] = factor * values[j];
  }
  Lanes<T> operator[](Index i) const { return Lanes<T>::load(values + i * Lanes<T>::size); }
  void set(Index i, Lanes<T> lanes) { lanes.store(values + i * Lanes<T>::size); }

  T values[kSize];
};

template <class T, int kParts>
void posterior_range(const Mixture& prior, const PseudoData& data, double negligible, Index first,
                     Index count, Estimate& estimate) {
  using L = Lanes<T>;
  constexpr bool kSingle = std::is_same_v<T, float>;
  constexpr T kCutoff = kSingle ? -40 : -200;
  const double unit = kSingle ? std::sqrt(data.c[0]) : 1, inverse = 1 / unit;
  const Buffer<Term<T, kParts>> buffer(length(prior));
  const Span<Term<T, kParts>> terms(buffer.data(), length(prior));
  for (Index k = 0; k < terms.size(); ++k) {
    const auto& [weight, mean, variance] = prior[k];
    Term<T, kParts>& term = terms[k];
    const double total = (variance + data.c[0]) * inverse * inverse;
    term.log_weight = static_cast<T>(std::log(weight) - 0.5 * kParts * std::log(total));
    for (int p = 0; p < kParts; ++p) term.centre[p] = inverse * (p ? mean.imag() : mean.real());
    term.variance = variance * inverse * inverse, term.first_total = total;
    term.is_nonzero = std::norm(mean) / kParts + variance > negligible;
  }

  const Index n = data.size(), end = first + count;
  const bool even = data.even();
  Piece<T> u[kParts], c, mean[kParts], variances, slopes, nonzeros;
  std::fill_n(c.values, c.kSize, static_cast<T>(data.c[0] * inverse * inverse));
  for (Index j = first; j < end; j += c.kSize) {
    const Index size = std::min(c.kSize, end - j), tile = ceil_div(size, L::size);
    for (int p = 0; p < kParts; ++p) u[p].read(&data.u[p * n + j], size, inverse);
    if (!even) c.read(&data.c[j], size, inverse * inverse);
    L top[kTile];
    std::fill_n(top, tile, std::numeric_limits<T>::lowest());
    for (auto& term : terms) {
      const L even_precision = 1 / term.first_total;
      for (Index i = 0; i < tile; ++i) {
        const L precision = even ? even_precision : T(1) / (c[i] + term.variance);
        L exponent = term.log_weight, height = term.first_total * precision;
        for (int p = 0; p < kParts; ++p) {
          const L offset = u[p][i] - term.centre[p], pull = offset * precision;
          exponent.add_product(offset * T(-0.5), pull);
          term.mean[i][p] = term.centre[p] + term.variance * pull;
        }
        term.weight[i] = kParts == 1 && !even ? sqrt(height) : height;
        term.exponent[i] = exponent, term.spread[i] = term.variance * precision * c[i];
        top[i] = max(top[i], exponent);
      }
    }
    for (auto& term : terms) {
      for (Index i = 0; i < tile; ++i) {
        term.weight[i] = term.weight[i] * exp_above(term.exponent[i] - top[i], kCutoff);
      }
    }
    for (Index i = 0; i < tile; ++i) {
      L total = T(0), nonzero = T(0), variance = T(0), own[kParts];
      for (int p = 0; p < kParts; ++p) own[p] = T(0);
      for (const auto& term : terms) {
        total += term.weight[i];
        nonzero.add_product(term.weight[i], term.is_nonzero);
        for (int p = 0; p < kParts; ++p) own[p].add_product(term.weight[i], term.mean[i][p]);
      }
      const L normaliser = T(1) / total;
      for (int p = 0; p < kParts; ++p) mean[p].set(i, own[p] = own[p] * normaliser);
      for (const auto& term : terms) {
        L spread = term.spread[i];
        for (int p = 0; p < kParts; ++p) {
          const L offset = term.mean[i][p] - own[p];
          spread.add_product(offset * T(1.0 / kParts), offset);
        }
        variance.add_product(term.weight[i], spread);
      }
      variance = variance * normaliser;
      variances.set(i, variance), slopes.set(i, variance / c[i]);
      nonzeros.set(i, min(nonzero * normaliser, T(1)));
    }
    for (int p = 0; p < kParts; ++p) mean[p].write(&estimate.mean[p * n + j], size, unit);
    variances.write(&estimate.variance[j], size, unit * unit);
    slopes.write(&estimate.slope[j], size, 1), nonzeros.write(&estimate.nonzero[j], size, 1);
  }
}

bool fits_single_precision(const Mixture& prior, const PseudoData& data) {
  const double least = view(data.c).minCoeff(), deviation = std::sqrt(least);
  const auto is_near = [&](const Component& one) {
    return std::norm(one.mean) + one.variance < kFarthestPrior * kFarthestPrior * least;
  };
  return view(data.c).maxCoeff() < kMostUnevenness * least &&
         view(data.u).abs().maxCoeff() < kFarthestData * deviation &&
         std::all_of(prior.begin(), prior.end(), is_near);
}

}  // namespace

void mixture_posterior(const Mixture& prior, const PseudoData& data, Estimate& estimate,
                       double negligible) {
  estimate.resize(data);
  const auto posterior =
      data.rough && fits_single_precision(prior, data)
          ? (data.parts == 1 ? posterior_range<float, 1> : posterior_range<float, 2>)
          : (data.parts == 1 ? posterior_range<double, 1> : posterior_range<double, 2>);
  parallel_ranges(data.size(), 4096, [&](Index first, Index count) {
    posterior(prior, data, negligible, first, count, estimate);
  });
}

}  // namespace pycsamp
