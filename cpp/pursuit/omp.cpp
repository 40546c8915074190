#include "pursuit/omp.hpp"

#include <algorithm>
#include <cmath>

#include "pursuit/cholesky_pursuer.hpp"
#include "pursuit/gram_pursuer.hpp"
#include "pursuit/qr_pursuer.hpp"
#include "runtime/thread_pool.hpp"

namespace pycsamp {
namespace {

// Description length of y with k of n columns (gMDL of Hansen and Yu, 2001, and the cost of naming
// the columns), in half nats. It needs no noise level, and holds at any scale.
class Criterion {
 public:
  Criterion(Index m, Index n, int parts, double total)
      : m_(m), n_(n), parts_(parts), total_(total), least_(parts * m * std::log(total / m)) {}

  // Takes the residual energy after one more step. Returns false once going on is hopeless.
  bool observe(double residual) {
    ++k_;
    naming_ += 2 * std::log((n_ - k_ + 1.0) / k_);
    const double noise = residual / (m_ - k_), signal = std::max((total_ - residual) / k_, noise);
    const double value = parts_ * ((m_ - k_) * std::log(noise) + k_ * std::log(signal)) + naming_;
    if (value < least_) least_ = value, best = k_;
    return value < least_ + 30 + 0.1 * m_;
  }

  Index best = 0;

 private:
  Index m_, n_, parts_, k_ = 0;
  double total_, least_, naming_ = 0;
};

// When the pursuits of one batch end.
class Rules {
 public:
  Rules(const Operator& A, int parts, const PursuitLimits& limits)
      : m_(A.rows),
        n_(A.cols),
        parts_(parts),
        limits_(limits),
        blind_(limits.sparsity < 0 && limits.noise_variances.empty()) {}

  // Near k = m any columns fit anything.
  Index most_steps() const {
    if (limits_.sparsity >= 0) return limits_.sparsity;
    return blind_ && m_ <= n_ ? 2 * m_ / 3 : std::min(m_, n_);
  }

  // Steps on until a rule ends it. False if the pursuer gave out before that.
  template <class Pursuer>
  bool run(Pursuer& pursuer, Index signal, Pursuit& pursuit) const {
    const double total = pursuer.residual_energy();
    const double noise = limits_.noise_variances.empty() ? -1 : limits_.noise_variances[signal];
    Criterion criterion(m_, n_, parts_, total);
    Vector& energies = pursuit.residual_energy;
    energies.clear();
    energies.reserve(std::min<Index>(most_steps(), 32));
    pursuit.end = blind_ ? PursuitEnd::criterion : PursuitEnd::no_column_left;
    bool gave_out = false;
    for (double left = total;;) {
      if (left <= 1e-26 * total) {
        pursuit.end = PursuitEnd::exact_fit;
      } else if (left <= parts_ * m_ * noise) {
        pursuit.end = PursuitEnd::noise_level;
      } else if (length(energies) == most_steps()) {
        if (limits_.sparsity >= 0) pursuit.end = PursuitEnd::sparsity;
      } else if (!pursuer.step()) {
        gave_out = true;
      } else {
        energies.push_back(left = pursuer.residual_energy());
        if (!blind_ || criterion.observe(left)) continue;
      }
      break;
    }
    if (pursuit.end == PursuitEnd::criterion) energies.resize(criterion.best);
    return !gave_out;
  }

 private:
  Index m_, n_;
  int parts_;
  PursuitLimits limits_;
  bool blind_;
};

// Whether the signals will take enough steps to pay for A'A, and it is small.
bool suits_gram(const Operator& A, Index signals, Index most_steps) {
  return A.runs_on_any_thread() && A.cols <= Dictionary::kMostColumns &&
         A.rows * std::max<Index>(A.cols, 64) <= 1 << 22 && signals >= 8 &&
         signals * std::min(most_steps, A.rows / 8 + 1) >= 4 * A.cols;
}

// Whether Q could outgrow the cache, and A is not a stored array that is larger still.
bool suits_cholesky(const Operator& A, Index rows, Index most_steps) {
  return !A.shares_reads() && rows * most_steps > 1 << 19;
}

}  // namespace

std::vector<Pursuit> matching_pursuit(const Operator& A, Input column_energy, Input y,
                                      Index signals, const PursuitLimits& limits, Output x) {
  const Index rows = y.size() / signals, cols = x.size() / signals;
  const int parts = static_cast<int>(rows / A.rows);
  const auto norms = view(column_energy).replicate(A.cols / column_energy.size(), 1);
  const Eigen::ArrayXd inverse_norms = (norms > 0).select(norms.sqrt().inverse(), 0.0);
  const Rules rules(A, parts, limits);
  const Index most = rules.most_steps();
  std::vector<Pursuit> pursuits(signals);
  const auto measured = [&](Index k) { return y.subspan(k * rows, rows); };
  const auto finish = [&](auto& pursuer, Index k) {
    pursuer.solve(length(pursuits[k].residual_energy), x.subspan(k * cols, cols));
  };
  const auto by_qr = [&](Index k) {
    QrPursuer pursuer(A, inverse_norms, measured(k), most);
    rules.run(pursuer, k, pursuits[k]);
    finish(pursuer, k);
  };
  const auto alone = [&](Index k) {
    if (!suits_cholesky(A, rows, most)) return by_qr(k);
    CholeskyPursuer pursuer(A, inverse_norms, measured(k));
    rules.run(pursuer, k, pursuits[k]) ? finish(pursuer, k) : by_qr(k);
  };
  if (parts == 2 || !suits_gram(A, signals, most)) {
    parallel_for(signals, alone, A.runs_on_any_thread());
    return pursuits;
  }
  const Dictionary dictionary(A, inverse_norms);
  parallel_ranges(signals, std::clamp<Index>(signals / 8, 4, 64), [&](Index first, Index count) {
    Eigen::MatrixXd correlations = dictionary.correlate(y.subspan(first * rows, count * rows));
    GramPursuer pursuer(dictionary, most);
    for (Index k = first; k < first + count; ++k) {
      pursuer.start(energy(measured(k)), &correlations(0, k - first));
      rules.run(pursuer, k, pursuits[k]) ? finish(pursuer, k) : by_qr(k);
    }
  });
  return pursuits;
}

}  // namespace pycsamp
