// The steps of orthogonal matching pursuit for one signal, under any operator.
//
// Each step takes the column with the largest |a_j' r| / |a_j|, and extends the QR factorisation of
// the chosen columns by Gram-Schmidt. The coefficients are solved for once, at the end. A complex
// column a counts as the two real ones a and i a.
//
// A step changes A'r by a multiple of A'q. Where one read of A serves many vectors, that product is
// made ahead of time for the columns likely to come next. The choices stay those of plain OMP.
#pragma once

#include "operators/operator.hpp"
#include "runtime/eigen.hpp"

namespace pycsamp {

class QrPursuer {
 public:
  // `inverse_norms` is 0 for a zero column. No more than `most_steps` will be taken.
  QrPursuer(const Operator& A, Input inverse_norms, Input y, Index most_steps);

  double residual_energy() const { return left_; }
  // False if no column is left that adds anything.
  bool step();
  // The least-squares fit on the first `steps` columns.
  void solve(Index steps, Output x) const;

 private:
  // a_j / |a_j| = Q overlap + rest, for as many columns of Q as there were when it was made.
  struct Candidate {
    Index column;
    Vector rest{}, overlap{};
    Eigen::VectorXf pull{};  // The correlations of `rest`.
    double norm = 0;         // Of `rest`.
  };

  Vector unit_column(Index j) const;
  std::vector<Eigen::VectorXf> correlate(const std::vector<Input>& vectors) const;
  std::vector<Candidate>::iterator find_candidate(Index j);
  Candidate best_column();
  void complete(Candidate& best);
  bool catch_up(Candidate& one) const;
  void add_runners_up(std::vector<Candidate>& fresh);
  void orthogonalise(Span<Candidate> some, Index known) const;
  void append(const Candidate& one);

  const Operator& A_;
  const Input inverse_norms_;
  const Index parts_, padded_rows_, most_steps_;
  const bool looks_ahead_;
  Vector residual_;
  double left_;
  Eigen::VectorXf correlations_;  // a_j'r / |a_j|, in units of |r| as it was at its last sweep.
  double unit_ = 0;
  Eigen::ArrayXf open_, score_;  // open_ is 0 for a column that is chosen, and else 1.
  Vector Q_, projections_;       // Q'y
  Eigen::MatrixXf pulls_;        // The correlations of the latest columns of Q, in a ring.
  std::vector<Candidate> chosen_, candidates_;
  Index made_ = 0;
};

}  // namespace pycsamp
