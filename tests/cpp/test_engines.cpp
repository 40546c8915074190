// Each engine and channel solves one small problem, so that the sanitizers see all of them. The
// sizes are odd, to reach the ends of the vectorised loops.

#include <doctest.h>

#include <algorithm>
#include <memory>
#include <numeric>

#include "channels/function.hpp"
#include "channels/gaussian.hpp"
#include "channels/interval.hpp"
#include "channels/magnitude.hpp"
#include "channels/outliers.hpp"
#include "channels/poisson.hpp"
#include "denoisers/function.hpp"
#include "denoisers/grouped.hpp"
#include "denoisers/joint.hpp"
#include "denoisers/learned_mixture.hpp"
#include "denoisers/scale_learner.hpp"
#include "denoisers/tweedie.hpp"
#include "draws.hpp"
#include "operators/dense.hpp"
#include "operators/graph.hpp"
#include "passing/amp.hpp"
#include "passing/belief_propagation.hpp"
#include "passing/generalised_vamp.hpp"
#include "passing/vamp.hpp"
#include "runtime/thread_pool.hpp"
#include "sampling/gibbs.hpp"

using namespace pycsamp;
using namespace pycsamp::testing;

namespace {

constexpr Index kRows = 151, kCols = 203, kSignals = 2;
constexpr double kDeviation = 0.003;  // Of the noise: 40 dB below the measurements.
const Mixture kPrior = {{0.9, 0.0, 0}, {0.1, 0.0, 1}};

// A batch of signals with one support, so that the pool shares them out.
struct Batch {
  RandomMatrix matrix{kRows, kCols};
  std::unique_ptr<DenseOperator> A;
  std::vector<Vector> x, measured;
  Vector y;
  std::vector<int> halves = std::vector<int>(kCols);
  LearnedMixture first{0.75}, second{0.75};

  Batch() {
    set_thread_count(3);
    std::fill_n(halves.begin(), kCols / 2, 1);
    measure();
  }

  void measure() {
    A = std::make_unique<DenseOperator>(matrix.view());
    x.clear(), measured.clear(), y.clear();
    for (Index k = 0; k < kSignals; ++k) {
      x.push_back(sparse(kCols, k + 1));
      Vector z = matrix.times(x[k]);
      const Vector noise = normal(kRows, k + 11, kDeviation);
      for (Index i = 0; i < kRows; ++i) y.push_back(z[i] += noise[i]);
      measured.push_back(z);
    }
  }

  template <class Results>
  double worst_db(const Results& results) const {
    return std::max(error_db(results[0].estimate.mean, x[0]),
                    error_db(results[1].estimate.mean, x[1]));
  }
  double solve(LinearStep&& step) { return worst_db(iterate(step, {&first, &second}, {})); }
  AmpStep amp() const { return {*A, A->column_energy(), y, kSignals, {}}; }
};

std::unique_ptr<Channel> make_channel(const std::string& kind, Vector y) {
  if (kind == "gaussian") return std::make_unique<GaussianChannel>(y, Vector());
  if (kind == "outliers") {
    for (Index i = 0; i < kRows; i += 30) y[i] += 3;
    return std::make_unique<OutlierChannel>(y, Mixture());
  }
  if (kind == "interval") {
    constexpr double kCell = 0.03;
    Vector high = y;
    for (Index i = 0; i < kRows; ++i)
      y[i] = kCell * std::floor(y[i] / kCell), high[i] = y[i] + kCell;
    return std::make_unique<IntervalChannel>(y, high, -1, 0.1);
  }
  if (kind == "magnitude") {
    const Vector start = y;
    for (double& value : y) value = std::abs(value);
    return std::make_unique<MagnitudeChannel>(y, start, -1);
  }
  const auto posterior = [y](Input p, Input v) {
    Vector mean(kRows), variance(kRows);
    for (Index i = 0; i < kRows; ++i) {
      const double gain = v[i] / (v[i] + kDeviation * kDeviation);
      mean[i] = p[i] + gain * (y[i] - p[i]), variance[i] = (1 - gain) * v[i];
    }
    return std::pair(mean, variance);
  };
  return std::make_unique<FunctionChannel>(0.1, [](Input, Input) {}, posterior);
}

}  // namespace

TEST_CASE_FIXTURE(Batch, "VAMP recovers a batch from orthogonal rows") {
  const double energy = 1.0 * kCols / kRows;
  for (Index i = 0; i < kRows; ++i) {  // Gram-Schmidt
    double* row = &matrix.entries[i * kCols];
    for (const double* other = matrix.entries.data(); other < row; other += kCols) {
      const double share = std::inner_product(row, row + kCols, other, 0.0) / energy;
      for (Index j = 0; j < kCols; ++j) row[j] -= share * other[j];
    }
    const double scale = std::sqrt(energy / std::inner_product(row, row + kCols, row, 0.0));
    for (Index j = 0; j < kCols; ++j) row[j] *= scale;
  }
  measure();
  const Vector column_energy{1}, row_energy{energy};
  CHECK(solve(VampStep(*A, column_energy, {row_energy, 0, {}}, y, kSignals, {})) < -35);
}

TEST_CASE_FIXTURE(Batch, "iterative VAMP recovers a batch with two classes of entries") {
  CHECK(solve(IterativeVampStep(*A, A->column_energy(), halves, Mixing::thorough, y, kSignals,
                                {})) < -35);
}

TEST_CASE_FIXTURE(Batch, "belief propagation recovers a batch, whatever the sizes of the columns") {
  for (double& entry : matrix.entries) entry *= std::abs(entry) * std::sqrt(kRows) > 1.8;
  measure();
  for (const double base : {1.0, 30.0}) {
    CAPTURE(base);
    const auto size_of = [&](Index j) { return std::pow(base, j % 3); };
    std::vector<std::int64_t> starts{0};
    std::vector<std::int32_t> columns;
    Vector values;
    for (Index i = 0; i < kRows; ++i, starts.push_back(length(values))) {
      for (int j = 0; j < kCols; ++j) {
        const double entry = matrix.entries[i * kCols + j];
        if (entry != 0) columns.push_back(j), values.push_back(entry * size_of(j));
      }
    }
    const SparseOperator rows(kCols, starts, columns, values);
    const Graph graph(rows);
    BeliefStep step(graph.columns(), y, {});
    ScaleLearner one(0.75, {}), other(0.75, {});
    std::vector<Run> runs = iterate(step, {&one, &other}, {});
    for (Run& run : runs) {
      for (Index j = 0; j < kCols; ++j) run.estimate.mean[j] *= size_of(j);
    }
    CHECK(worst_db(runs) < -28);
  }
}

TEST_CASE_FIXTURE(Batch, "GAMP and generalised VAMP recover a batch through each channel") {
  RandomMatrix squares = matrix;
  for (double& entry : squares.entries) entry *= entry;
  const DenseOperator squared(squares.view());
  for (const std::string kind : {"gaussian", "outliers", "interval", "magnitude", "function"}) {
    for (const bool by_gamp : {true, false}) {
      CAPTURE(kind);
      CAPTURE(by_gamp);
      const auto one = make_channel(kind, measured[0]), other = make_channel(kind, measured[1]);
      const ChannelSetup setup{{one.get(), other.get()}, 1, false};
      first = second = LearnedMixture(0.75);
      CHECK((by_gamp ? solve(GampStep(*A, &squared, A->column_energy(), setup))
                     : solve(GeneralisedVampStep(*A, A->column_energy(), {}, setup))) < -28);
    }
  }
}

TEST_CASE("a count pulls its prediction towards itself, however sure that is") {
  const PoissonChannel channel({0, 9, 9}, Vector(3, 1.0), 1);
  Vector slope(3), curvature(3);
  channel.score(Vector(3, 4.0), Vector{1, 1, 1e-9}, slope, curvature);
  CHECK(slope[0] < 0);
  CHECK(slope[1] > 0);
  CHECK(slope[2] == doctest::Approx(0.8));
}

TEST_CASE_FIXTURE(Batch, "the sampler recovers a batch with a given prior and a learned one") {
  const GibbsProblem problem{*A,
                             A->column_energy(),
                             {},
                             y,
                             kSignals,
                             {},
                             halves,
                             {{kPrior, {}}, {kPrior, {}}},
                             {false, false},
                             {},
                             {},
                             {kRows, 8, 8, 1e10}};
  CHECK(worst_db(gibbs_sample(problem, nullptr)) < -35);
}

TEST_CASE_FIXTURE(Batch, "AMP recovers a batch under a joint prior") {
  JointPrior joint(kSignals, {});
  Options options;
  options.couple = [&](const auto& data) { joint.observe(data); };
  AmpStep step = amp();
  CHECK(worst_db(iterate(step, {&joint.denoiser(0), &joint.denoiser(1)}, options)) < -35);
}

TEST_CASE_FIXTURE(Batch, "AMP recovers a batch with denoisers that have no prior, in groups") {
  KernelDenoiser kernel(0.6);
  HistogramDenoiser histogram({2, 0, true, 4, false});
  GroupedDenoiser grouped(halves, {&kernel, &histogram});
  FunctionDenoiser function([](const PseudoData& data, Estimate& estimate) {
    mixture_posterior(kPrior, data, estimate);
    estimate.slope.clear();
  });
  AmpStep step = amp();
  CHECK(worst_db(iterate(step, {&grouped, &function}, {})) < -25);
}
