// The linear step of vector AMP (see vamp.hpp) for any operator, without a factorisation.
//
// Conjugate gradients solve for w, starting from the w before. The same solve is applied to a
// made-up error and noise of the assumed variances, and how that error comes out gives p and c. The
// entries may fall into classes, such as wavelet subbands, that each have their own tau and c.
#pragma once

#include "operators/operator.hpp"
#include "passing/loop.hpp"

namespace pycsamp {

// Local measurements each see a few neighbouring entries, as in inpainting. In deblurring they also
// see some classes much better than others.
enum class Mixing { thorough, local, local_and_uneven };

class IterativeVampStep final : public LinearStep {
 public:
  // `classes` numbers the class of each column from 0, and is empty if there is only one.
  IterativeVampStep(const Operator& A, Input column_energy, Span<const int> classes, Mixing mixing,
                    Input y, Index signals, Input noise_variances);

  MonitorSettings monitor_settings() const override;
  void advance(const std::vector<Run*>& runs) override;
  double noise_variance(const Run& run) const override { return states_[run.index].noise; }

  // What the latest solve says of z = A x apart from each measurement itself: a mean and a
  // variance.
  std::pair<Vector, double> predict_measurements(Index signal) const;
  // Changes the units of x in a run and in all that is kept of it.
  void rescale(Run& run, double factor);

 private:
  // (A T A' + sigma^2) w = b, and g = A'w.
  struct System {
    Vector w, g;
    Vector residual{};  // b - (A T A' + sigma^2) w
  };
  // What the systems of one iteration have in common.
  struct Covariance {
    Vector variance, deviation;  // T and its root.
    double noise;
    bool exactly;
  };
  // Neighbouring columns of one class.
  struct Stretch {
    int label;
    Index first, count;
  };
  struct State {
    Vector r;
    Vector tau, c;  // Of each class, for a column of unit norm.
    double noise = 0, least_noise = 0;
    double leverage = 0;  // The mean share of a measurement that its own fit takes up.
    double probe_energy = 0;
    std::vector<System> systems;  // For y, and then for each probe.
  };

  // Whether the error of a rounded product of that energy, in one part, counts beside the noise.
  bool rounding_shows(double energy, double noise) const {
    constexpr double kNegligibleShare = 1e-3;  // 0.004 dB
    return A_.rounding() * energy > kNegligibleShare * noise * A_.rows;
  }
  void update_guess(const Run& run, State& state) const;
  Covariance covariance(const State& state) const;
  void warm_start(Index signal, const Covariance& K, Index first, Index count);
  bool solve(const Covariance& K, Span<System> systems) const;
  Vector calibrate(Run& run, const Vector& deviation);
  void advance(Run& run);

  const Operator& A_;
  bool has_classes_;
  Mixing mixing_;
  Input y_, noise_variances_;
  Index size_;
  Vector inverse_energy_;  // 0 for a zero column.
  Vector class_size_;
  std::vector<Stretch> stretches_;
  std::vector<Vector> error_probes_, noise_probes_;
  std::vector<State> states_;
};

}  // namespace pycsamp
