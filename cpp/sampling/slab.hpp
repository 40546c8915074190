// The learned prior of one group's nonzeros: an entry is zero, or else drawn from one of five
// Gaussians, the rungs of a ladder. Rung r of signal b gives entry j the variance
//   exp(centre_b + r spacing) (energy of column j / typical energy)^-exponent,   r = -2 ... 2.
// A spacing of 0 is one Gaussian, and a wide one gives heavy tails or a range of 60 dB. With
// exponent 0 the prior belongs to x, and with 1 to the coefficients of standardised columns.
// The rungs have a mean of zero, or with exponent 0 a common one, as for spikes of like height.
#pragma once

#include <array>

#include "denoisers/mixture.hpp"
#include "sampling/occupancy.hpp"

namespace pycsamp {

// What the energies of a group's columns imply for each exponent.
class ColumnSizes {
 public:
  static constexpr int kChoices = 3;
  static constexpr double exponent(int choice) { return choice / (kChoices - 1.0); }

  // `entries` are the group's, and `energy` covers all the columns.
  ColumnSizes(Input energy, std::vector<Index> entries);

  std::vector<Index> entries;
  double log_typical = 0;                       // The mean logarithm of the energies.
  std::array<double, kChoices> mean_energy{};   // That a nonzero of unit variance adds to y.
  std::array<double, kChoices> log_prior = {};  // Of the exponent.
};

// The nonzeros of a group in one draw of x.
struct Nonzeros {
  Eigen::ArrayXd log_sizes;  // log(energy of the column / typical energy)
  Eigen::ArrayXXd squares;   // |x|^2, with a column for each signal.
  Runs runs;
  Eigen::ArrayXd values;  // Those of x itself, if that is one real signal.
  bool are_cut_off;       // At zero.
};

class Slab {
 public:
  static constexpr int kRungs = 5;

  // A has shape (rows, cols), and `y_energy` is each signal's, for one part.
  Slab(const ColumnSizes& sizes, Index rows, Index cols, int parts, Eigen::ArrayXd y_energy);

  // Moves to where these nonzeros are typical.
  void start_from(const Nonzeros& nonzeros);
  // Offsets leave these shares of the signals' y, and nonzeros may be as much smaller.
  void allow_for_offsets(const Eigen::ArrayXd& shares) { log_left_ = shares.log(); }
  // Draws all the parameters, and returns a new rung for each nonzero, counted from 1.
  std::vector<Index> draw(const Nonzeros& nonzeros, Chance& chance);

  // The spike and then the rungs, for a column of typical energy.
  Mixture mixture(Index signal) const;
  const Occupancy& occupancy() const { return occupancy_; }
  int choice() const { return shape_.choice; }
  double log_prior() const { return log_prior(shape_); }

 private:
  struct Shape {
    Eigen::ArrayXd centres;
    double spacing;
    int choice;       // Of the exponent.
    double lean = 0;  // The inverse hyperbolic sine of `shift`.

    // The rungs' mean, in deviations of the middle one.
    double shift() const { return std::sinh(lean); }
    // The mean square of a nonzero, in variances of the middle rung.
    double power() const;
  };

  double log_prior(const Shape& shape) const;
  double log_posterior(const Shape& shape, const Nonzeros& nonzeros);
  void draw_shape(const Nonzeros& nonzeros, Chance& chance);
  void draw_centres(const Nonzeros& nonzeros, const std::vector<Index>& rungs, Chance& chance);

  const ColumnSizes* sizes_;
  double rows_, parts_;
  Eigen::ArrayXd y_energy_, log_left_;
  Shape shape_;
  Occupancy occupancy_;
  Eigen::ArrayXd squares_;
  Eigen::ArrayXXd odds_, accepted_;  // Of the rungs, under the last shape tried and under `shape_`.
};

}  // namespace pycsamp
