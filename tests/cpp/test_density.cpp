#include <doctest.h>

#include <algorithm>

#include "density/kde.hpp"
#include "draws.hpp"

using namespace pycsamp;
using namespace pycsamp::testing;

TEST_CASE("the density estimate finds a half-normal, beside a bound and despite an outlier") {
  for (const Index count : {1001, 70001}) {
    Vector values = normal(count, 1);
    for (double& value : values) value = std::abs(value);
    values[0] = 1e4;
    for (const bool adaptive : {false, true}) {
      const Density density = estimate_density(Samples(values), {adaptive, 1, 0, {0, INFINITY}});
      for (const double x : {0.0, 1.0, 2.0}) {
        const auto i =
            std::lower_bound(density.grid.begin(), density.grid.end(), x) - density.grid.begin();
        CHECK(std::abs(density.values[i] - 0.7979 * std::exp(-x * x / 2)) < 0.08);
      }
    }
  }
}
