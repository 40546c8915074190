#include <doctest.h>

#include "denoisers/clustered.hpp"
#include "denoisers/group_support.hpp"
#include "denoisers/laplace.hpp"
#include "denoisers/learned_mixture.hpp"
#include "denoisers/markov_support.hpp"
#include "denoisers/soft_threshold.hpp"
#include "denoisers/truncated_normal.hpp"
#include "draws.hpp"
#include "passing/loop.hpp"

using namespace pycsamp;
using namespace pycsamp::testing;

TEST_CASE("slope matches a finite difference") {
  const MixtureDenoiser mixture({{0.7, 0.0, 0}, {0.2, 1.0, 0}, {0.1, -1.0, 2}});
  const LaplaceDenoiser laplace(0.5);
  const SoftThreshold soft(1.2);
  const Vector u = normal(37, 1, 2), c = {0.3};
  Vector moved = u;
  for (double& value : moved) value += 1e-7;
  for (const Denoiser* denoiser : std::vector<const Denoiser*>{&mixture, &laplace, &soft}) {
    Estimate here, there;
    denoiser->denoise({u, c}, here);
    denoiser->denoise({moved, c}, there);
    for (Index j = 0; j < length(u); ++j) {
      CHECK((there.mean[j] - here.mean[j]) / 1e-7 == doctest::Approx(here.slope[j]).epsilon(1e-5));
    }
  }
}

TEST_CASE("the truncated normal is continuous where its formulas meet") {
  for (const double t : {-5.0, -12.0}) {
    const TruncatedNormal below(t - 1e-12), above(t + 1e-12);
    CHECK(below.mean / above.mean == doctest::Approx(1).epsilon(1e-10));
    CHECK(below.variance / above.variance == doctest::Approx(1).epsilon(1e-9));
    CHECK(below.log_mills() == doctest::Approx(above.log_mills()).epsilon(1e-10));
  }
}

TEST_CASE("EM finds the parameters that made the data") {
  const Index n = 40001;
  const Vector noise = normal(n, 2);
  Vector uneven(n);
  for (Index j = 0; j < n; ++j) uneven[j] = 0.01 * (1 + j % 7 * 3);
  for (const Vector& c : {Vector{0.01}, uneven}) {
    Vector u = sparse(n, 1);
    for (Index j = 0; j < n; ++j) u[j] += std::sqrt(c[j % length(c)]) * noise[j];
    MixtureModel model = bernoulli_gaussian(0.5, 10);
    model.fit(Cells({u, c}), 200);
    CHECK(std::abs(model.components[1].weight - 0.1) < 0.008);
    CHECK(std::abs(model.components[1].variance - 1) < 0.08);
  }
}

TEST_CASE("the learner finds point masses, real and complex") {
  for (const int parts : {1, 2}) {
    const Index n = 2003;
    Vector x = sparse(n * parts, 1), u = normal(n * parts, 2, 0.1);
    for (Index i = 0; i < n * parts; ++i) {
      x[i] = i % n % 10 ? 0 : std::copysign(1, normal(1, i)[0]);
      u[i] += x[i];
    }
    LearnedMixture learner(1);
    CHECK(error_db(denoise_alone(learner, {u, Vector{0.01}, parts}).mean, x) < -32);
  }
}

TEST_CASE("clusters on a grid help, real and complex") {
  for (const int parts : {1, 2}) {
    const Index n = 7 * 11 * 13;
    const Vector c{0.09};
    Vector x = normal(n * parts, 1), u = normal(n * parts, 2, 0.3);
    for (Index i = 0; i < n * parts; ++i) {
      if (i % n >= n / 4) x[i] = 0;
      u[i] += x[i];
    }
    ClusteredDenoiser clustered(std::make_unique<MarkovSupport>(std::vector<Index>{7, 11, 13}), 1,
                                false);
    LearnedMixture plain(1);
    CHECK(error_db(denoise_alone(clustered, {u, c, parts}).mean, x) <
          error_db(denoise_alone(plain, {u, c, parts}).mean, x) - 0.5);
  }
}

TEST_CASE("a rough posterior is the exact one to single precision, in any units") {
  for (const double unit : {1e-40, 1.0, 1e40}) {
    for (const int parts : {1, 2}) {
      const MixtureDenoiser mixture({{0.7, 0.0, 0}, {0.2, unit, 0}, {0.1, 0.0, 4 * unit * unit}});
      const Vector u = normal(parts * 101, 1, unit);
      Vector c = normal(101, 2);
      for (double& noise : c) noise = 0.01 * std::exp(noise) * unit * unit;
      Estimate rough, exact;
      mixture.denoise({u, c, parts, true}, rough), mixture.denoise({u, c, parts}, exact);
      CHECK(rough.mean != exact.mean);
      for (Index j = 0; j < length(c); ++j) {
        CHECK(std::abs(rough.mean[j] - exact.mean[j]) < 1e-4 * std::sqrt(c[j]));
        CHECK(std::abs(rough.variance[j] - exact.variance[j]) < 1e-4 * c[j]);
      }
    }
  }
}

TEST_CASE("an entry's odds come from the rest of its group alone") {
  std::vector<int> groups(300);
  Vector ratios(300);
  for (int j = 0; j < 300; ++j) groups[j] = j % 100, ratios[j] = groups[j] < 20 ? 1e4 : 1e-3;
  ratios[0] = 1e-3, ratios[99] = 1e4;
  GroupSupport support({groups.data(), 300});
  for (int round = 0; round < 5; ++round) support.update(ratios, 0.2);
  CHECK(support.odds()[0] > 5);
  CHECK(support.odds()[99] < 0.05);
  CHECK(support.gain() > 50);
}
