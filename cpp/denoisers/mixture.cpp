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

template <int kParts>
struct Term {
  double log_weight, centre[kParts], variance, is_nonzero;
  Doubles log_scale, precision;  // log(w / T^(parts/2)) and 1 / T
  Doubles weight, mean[kParts];  // r_k, at first as its logarithm, and m_k

  void set_noise(Doubles c) {
    const Doubles total = c + variance;
    precision = 1.0 / total;
    log_scale = log_weight - 0.5 * kParts * log(total);
  }
};

template <int kParts>
void posterior_range(const Mixture& prior, const PseudoData& data, double negligible, Index first,
                     Index count, Estimate& estimate) {
  const Buffer<Term<kParts>> buffer(length(prior));
  const Span<Term<kParts>> terms(buffer.data(), length(prior));
  Doubles c = data.c[0], inverse_c = 1.0 / c;
  for (Index k = 0; k < terms.size(); ++k) {
    const auto& [weight, mean, variance] = prior[k];
    Term<kParts>& term = terms[k];
    term.log_weight = std::log(weight);
    for (int p = 0; p < kParts; ++p) term.centre[p] = p == 0 ? mean.real() : mean.imag();
    term.variance = variance;
    term.is_nonzero = std::norm(mean) / kParts + variance > negligible;
    term.set_noise(c);
  }

  const Index n = data.size(), end = first + count;
  for (Index j = first; j < end; j += Doubles::size) {
    const Index left = end - j;
    Doubles u[kParts], mean[kParts];
    for (int p = 0; p < kParts; ++p) u[p] = Doubles::load(&data.u[p * n + j], left), mean[p] = 0.0;
    if (!data.even()) c = Doubles::load(&data.c[j], left), inverse_c = 1.0 / c;

    Doubles top = std::numeric_limits<double>::lowest();
    for (auto& term : terms) {
      if (!data.even()) term.set_noise(c);
      term.weight = term.log_scale;
      for (int p = 0; p < kParts; ++p) {
        const Doubles offset = u[p] - term.centre[p], pull = offset * term.precision;
        term.weight.add_product(offset * -0.5, pull);
        term.mean[p] = term.centre[p] + term.variance * pull;
      }
      top = max(top, term.weight);
    }
    Doubles total = 0.0, nonzero = 0.0, variance = 0.0;
    for (auto& term : terms) {
      term.weight = exp_of_negative(term.weight - top, -200.0);
      total += term.weight;
      nonzero.add_product(term.weight, term.is_nonzero);
      for (int p = 0; p < kParts; ++p) mean[p].add_product(term.weight, term.mean[p]);
    }
    const Doubles normaliser = 1.0 / total;
    for (int p = 0; p < kParts; ++p) {
      mean[p] = mean[p] * normaliser;
      mean[p].store(&estimate.mean[p * n + j], left);
    }
    for (const auto& term : terms) {
      Doubles spread = term.variance * term.precision * c;
      for (int p = 0; p < kParts; ++p) {
        const Doubles offset = term.mean[p] - mean[p];
        spread.add_product(offset * (1.0 / kParts), offset);
      }
      variance.add_product(term.weight, spread);
    }
    variance = variance * normaliser;
    variance.store(&estimate.variance[j], left);
    (variance * inverse_c).store(&estimate.slope[j], left);
    min(nonzero * normaliser, 1.0).store(&estimate.nonzero[j], left);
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
