#pragma once

#include "denoisers/mixture.hpp"

namespace pycsamp {

// A prior for signals that share one support. Each row of the batch is drawn from one component of
// a zero-mean mixture, the first of which is the spike; each signal has its own variances.
class JointMixture {
 public:
  // `prior` has one mixture for each signal, all with the same weights. If empty, they are learned.
  // `ratio` is m/n.
  JointMixture(Index signals, std::vector<Mixture> priors, double ratio);
  JointMixture(const JointMixture&) = delete;

  // Looks at all the signals. It must be called before their denoisers are.
  void observe(const std::vector<PseudoData>& data);

  Denoiser& denoiser(Index signal) { return members_[signal]; }
  // If they are learned, there are none before the first observe().
  const std::vector<Mixture>& priors() const { return priors_; }

 private:
  class Member final : public Denoiser {
   public:
    Member(const JointMixture& whole, Index signal) : whole_(whole), signal_(signal) {}
    // It has no answer for a signal by itself, without observe().
    bool accepts(Index, int) const override { return false; }
    void denoise(const PseudoData& data, Estimate& estimate) const override;
    void add_own_doubt(const PseudoData& data, Estimate& estimate) const override;
    // The solvers allow for each signal's effect on itself, but not on the others.
    double damping() const override { return 0.7; }

   private:
    const JointMixture& whole_;
    Index signal_;
  };

  void weigh(const std::vector<PseudoData>& data);
  void refit(const std::vector<PseudoData>& data);

  std::vector<Member> members_;
  std::vector<Mixture> priors_;
  double ratio_;
  bool learns_;
  Vector responsibilities_;  // Of each component, for all the rows.
};

}  // namespace pycsamp
