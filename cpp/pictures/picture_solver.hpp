// A picture from any operator. A Gaussian posterior with learned variances gives a first estimate,
// the noise and the error bars. Annealing with a denoiser then sharpens the estimate.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "denoisers/denoiser.hpp"
#include "operators/operator.hpp"
#include "pictures/canvas.hpp"
#include "runtime/progress.hpp"

namespace pycsamp {

class PictureEquations;
class PicturePosterior;

struct PictureResult {
  Status status = Status::running;
  Estimate estimate;
  double noise = 0;
  std::vector<Record> history;
};

struct PictureOptions {
  double noise;  // The variance of one part, or negative if it is to be learned.
  bool nonnegative;
  const Denoiser* denoiser;  // In place of the sliding DCT, or null. It leaves no error bars.
  double tolerance;
  Index most_iterations;
  std::function<bool(const std::vector<PictureResult>&)> callback;  // True stops the run.
};

class PictureSolver {
 public:
  // Solves at once. `inside` is 1 for each pixel of the object and 0 for the others, or empty.
  PictureSolver(const Operator& A, const Canvas& canvas, Input y, Input inside,
                const PictureOptions& options);
  ~PictureSolver();

  // Draws of the estimate's error, one after the other. Seed 0 begins with one that is at hand.
  Vector errors(Index count, std::uint64_t seed) const;

  PictureResult result;

 private:
  std::unique_ptr<PictureEquations> equations_;
  std::unique_ptr<PicturePosterior> posterior_;
  double narrowing_ = 1;  // Of the posterior's variances, by what annealing found.
};

}  // namespace pycsamp
