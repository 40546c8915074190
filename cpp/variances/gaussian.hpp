// The posterior of x from y = A x + N(0, noise), when each entry has a prior N(mean_j, g_j).
//
// With C = A diag(g) A' + noise I and q_j = a_j' C^-1 a_j, entry j has the posterior variance
// g_j (1 - g_j q_j). Take its own prior away, and what y and the other entries say of it is
// pseudo-data u_j = x_j + N(0, c_j), with c_j = 1 / q_j - g_j.
#pragma once

#include <cstdint>
#include <memory>

#include "operators/operator.hpp"
#include "variances/pooling.hpp"

namespace pycsamp {

struct GaussianModel {
  Vector mean;      // Laid out as x.
  Vector variance;  // g, positive.
  double noise;
};

struct GaussianAnswer {
  Vector mean;
  Vector u, c;
  double misfit = 0;   // |y - A mean|^2 for one part.
  double freedom = 0;  // m - sum g_j q_j: the measurements that the mean has not used up.
};

// Pseudo-data never have more noise than this many prior variances, which rounding could not tell.
constexpr double kMostCavityNoise = 1e12;

class GaussianSolver {
 public:
  virtual ~GaussianSolver() = default;

  // The `last` solve of a run is to be accurate. Before it, an iterative solver may stop short.
  virtual void solve(const GaussianModel& model, bool last, GaussianAnswer& answer) = 0;
  // Draws of x less its mean, one after the other, under the model that was last solved.
  virtual Vector errors(const GaussianModel& model, Index count, std::uint64_t seed) = 0;
};

// A written out as a real matrix, with what the signals of a batch share.
class WrittenMatrix;
std::shared_ptr<const WrittenMatrix> write_out(const Operator& A);

// Exact, in the smaller of m and n. The arguments must outlive the solver.
std::unique_ptr<GaussianSolver> cholesky_solver(const WrittenMatrix& A, Input y);

// From products alone. It takes c to vary slowly over `grid`.
std::unique_ptr<GaussianSolver> conjugate_solver(const Operator& A, Input column_energy, Input y,
                                                 const Grid& grid, bool clustered = false);

}  // namespace pycsamp
