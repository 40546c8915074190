// Odd sizes in one, two and three axes, so that the sanitizers see every tile and seam.

#include <doctest.h>

#include "draws.hpp"
#include "operators/callback.hpp"
#include "pictures/picture_denoiser.hpp"
#include "pictures/picture_solver.hpp"

using namespace pycsamp;
using namespace pycsamp::testing;

namespace {

const Canvas kCanvases[] = {{{301}, 1, 1}, {{35, 141}, 1, 2}, {{9, 11}, 3, 1}, {{7, 18, 9}, 1, 1}};

// Each part is one level in the first half of the picture, and another in the second.
Vector two_levels(const Canvas& canvas) {
  Vector x(canvas.size());
  for (Index j = 0; j < length(x); ++j) x[j] = j % canvas.entries() < canvas.entries() / 2 ? 1 : 3;
  return x;
}

}  // namespace

TEST_CASE("the sliding DCT takes most of the noise from a plain picture") {
  for (const Canvas& canvas : kCanvases) {
    const Vector x = two_levels(canvas), c(canvas.entries(), 0.01);
    Vector u = normal(length(x), 1, 0.1);
    for (Index j = 0; j < length(x); ++j) u[j] += x[j];
    Estimate estimate;
    PictureDenoiser(canvas, false).denoise({u, c, canvas.parts}, estimate);
    CHECK(error_db(estimate.mean, x) < error_db(u, x) - 3);
  }
}

TEST_CASE("a picture comes back from sums of neighbours") {
  for (const Canvas& canvas : kCanvases) {
    const Index n = canvas.entries(), m = n - 1;
    const CallbackOperator A(m, n, 1, 0, true, [&](const Passes& passes, bool) {
      for (const auto& [x, z, g] : passes) {
        for (Index i = 0; x && i < m; ++i) z[i] -= x[i] + x[i + 1];
        for (Index j = 0; g && j < n; ++j) g[j] = (j < m ? z[j] : 0) + (j > 0 ? z[j - 1] : 0);
      }
    });
    const Vector x = two_levels(canvas);
    const PictureOptions options{-1, canvas.parts == 1, nullptr, 1e-3, 100, nullptr};
    const PictureSolver solver(A, canvas, A.forward(x), {}, options);
    CHECK(solver.result.status == Status::converged);
    CHECK(error_db(solver.result.estimate.mean, x) < -25);
    CHECK(length(solver.errors(2, 0)) == 2 * length(x));
  }
}
