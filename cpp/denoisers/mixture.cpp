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

template <int kParts>
struct Term {
  double log_weight, centre[kParts], variance, is_nonzero;
  Doubles even_log_scale, even_precision;  // log(w / T^(parts/2)) and 1 / T
  // r_k, at first as its logarithm, m_k and c v_k / T_k
  Doubles weight[kTile], mean[kTile][kParts], spread[kTile];

  Doubles log_scale(Doubles c) const { return log_weight - 0.5 * kParts * log(c + variance); }
  Doubles precision(Doubles c) const { return 1.0 / (c + variance); }
};

template <int kParts>
void posterior_range(const Mixture& prior, const PseudoData& data, double negligible, Index first,
                     Index count, Estimate& estimate) {
  const Buffer<Term<kParts>> buffer(length(prior));
  const Span<Term<kParts>> terms(buffer.data(), length(prior));
  for (Index k = 0; k < terms.size(); ++k) {
    const auto& [weight, mean, variance] = prior[k];
    Term<kParts>& term = terms[k];
    term.log_weight = std::log(weight);
    for (int p = 0; p < kParts; ++p) term.centre[p] = p == 0 ? mean.real() : mean.imag();
    term.variance = variance;
    term.is_nonzero = std::norm(mean) / kParts + variance > negligible;
    term.even_log_scale = term.log_scale(data.c[0]);
    term.even_precision = term.precision(data.c[0]);
  }

  const Index n = data.size(), end = first + count;
  const bool even = data.even();
  for (Index start = first; start < end; start += kTile * Doubles::size) {
    const Index tile = std::min(kTile, ceil_div(end - start, Doubles::size));
    Doubles c[kTile], top[kTile];
    for (Index i = 0, j = start; i < tile; ++i, j += Doubles::size) {
      Doubles u[kParts], highest = std::numeric_limits<double>::lowest();
      for (int p = 0; p < kParts; ++p) u[p] = Doubles::load(&data.u[p * n + j], end - j);
      const Doubles noise = even ? data.c[0] : Doubles::load(&data.c[j], end - j);
      for (auto& term : terms) {
        const Doubles precision = even ? term.even_precision : term.precision(noise);
        Doubles weight = even ? term.even_log_scale : term.log_scale(noise);
        for (int p = 0; p < kParts; ++p) {
          const Doubles offset = u[p] - term.centre[p], pull = offset * precision;
          weight.add_product(offset * -0.5, pull);
          term.mean[i][p] = term.centre[p] + term.variance * pull;
        }
        term.weight[i] = weight, term.spread[i] = term.variance * precision * noise;
        highest = max(highest, weight);
      }
      c[i] = noise, top[i] = highest;
    }
    for (auto& term : terms) {
      for (Index i = 0; i < tile; ++i) {
        term.weight[i] = exp_of_negative(term.weight[i] - top[i], -200.0);
      }
    }
    for (Index i = 0, j = start; i < tile; ++i, j += Doubles::size) {
      Doubles total = 0.0, nonzero = 0.0, variance = 0.0, mean[kParts];
      for (int p = 0; p < kParts; ++p) mean[p] = 0.0;
      for (const auto& term : terms) {
        total += term.weight[i];
        nonzero.add_product(term.weight[i], term.is_nonzero);
        for (int p = 0; p < kParts; ++p) mean[p].add_product(term.weight[i], term.mean[i][p]);
      }
      const Doubles normaliser = 1.0 / total;
      for (int p = 0; p < kParts; ++p) {
        mean[p] = mean[p] * normaliser;
        mean[p].store(&estimate.mean[p * n + j], end - j);
      }
      for (const auto& term : terms) {
        Doubles spread = term.spread[i];
        for (int p = 0; p < kParts; ++p) {
          const Doubles offset = term.mean[i][p] - mean[p];
          spread.add_product(offset * (1.0 / kParts), offset);
        }
        variance.add_product(term.weight[i], spread);
      }
      variance = variance * normaliser;
      variance.store(&estimate.variance[j], end - j);
      (variance / c[i]).store(&estimate.slope[j], end - j);
      min(nonzero * normaliser, 1.0).store(&estimate.nonzero[j], end - j);
    }
  }
}

}  // namespace

void mixture_posterior(const Mixture& prior, const PseudoData& data, Estimate& estimate,
                       double negligible) {
  estimate.resize(data);
  const auto posterior = data.parts == 1 ? posterior_range<1> : posterior_range<2>;
  parallel_ranges(data.size(), 4096, [&](Index first, Index count) {
    posterior(prior, data, negligible, first, count, estimate);
  });
}

}  // namespace pycsamp
