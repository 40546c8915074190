// Seeded test data, and plain loops to check the core against.
#pragma once

#include <cmath>
#include <random>

#include "operators/matrix_view.hpp"

namespace pycsamp::testing {

inline Vector normal(Index count, unsigned seed, double deviation = 1) {
  std::mt19937 generator(seed);
  std::normal_distribution<double> draw(0, deviation);
  Vector values(count);
  for (double& value : values) value = draw(generator);
  return values;
}

// Every tenth entry is nonzero.
inline Vector sparse(Index count, unsigned seed) {
  Vector values = normal(count, seed);
  for (Index j = 0; j < count; ++j) values[j] *= j % 10 == 0;
  return values;
}

struct RandomMatrix {
  Index rows, cols;
  Vector entries = normal(rows * cols, 7, 1 / std::sqrt(rows));

  MatrixView view() const { return {entries.data(), EntryType::float64, rows, cols, cols, 1}; }

  Vector times(const Vector& x) const {
    Vector y(rows);
    for (Index k = 0; k < rows * cols; ++k) y[k / cols] += entries[k] * x[k % cols];
    return y;
  }
  Vector transposed_times(const Vector& z) const {
    Vector g(cols);
    for (Index k = 0; k < rows * cols; ++k) g[k % cols] += entries[k] * z[k / cols];
    return g;
  }
};

inline double error_db(const Vector& estimate, const Vector& truth) {
  double error = 0, energy = 0;
  for (Index j = 0; j < length(truth); ++j) {
    error += (estimate[j] - truth[j]) * (estimate[j] - truth[j]);
    energy += truth[j] * truth[j];
  }
  return 10 * std::log10(error / energy + 1e-40);
}

}  // namespace pycsamp::testing
