// For many real signals under a narrow matrix, the steps of orthogonal matching pursuit cost less
// on A'A (Rubinstein, Zibulevsky and Elad, 2008). With E = A'Q, each one updates the correlations
// and never forms the residual.
#pragma once

#include "operators/operator.hpp"
#include "runtime/eigen.hpp"

namespace pycsamp {

// A with columns of unit norm, and their Gram matrix. Zero columns pad both to whole registers.
struct Dictionary {
  static constexpr Index kMostColumns = 2048;

  Dictionary(const Operator& A, Input inverse_norms);

  // A'y for each signal in `y`.
  Eigen::MatrixXd correlate(Input y) const;

  Input inverse_norms;
  Eigen::MatrixXd atoms;  // One in each row.
  Eigen::MatrixXd gram;
  Vector tags;  // Numbers whose lowest bits count down with their place, and whose others are 0.
};

class GramPursuer {
 public:
  GramPursuer(const Dictionary& dictionary, Index most_steps);

  // Takes up a signal of that energy. `correlations` is used up.
  void start(double energy, double* correlations);

  double residual_energy() const { return left_; }
  // False if the normal equations are too coarse to go on.
  bool step();
  // The least-squares fit on the first `steps` columns.
  void solve(Index steps, Output x);

 private:
  const Dictionary& dictionary_;
  Eigen::MatrixXd E_;
  Eigen::VectorXd projections_, overlap_;
  std::vector<Index> chosen_;
  double* correlations_ = nullptr;
  double total_ = 0, left_ = 0;
  Index next_ = 0;
};

}  // namespace pycsamp
