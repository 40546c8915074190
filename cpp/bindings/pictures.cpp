#include "bindings/engines.hpp"
#include "pictures/picture_denoiser.hpp"
#include "pictures/picture_solver.hpp"

namespace pycsamp::bindings {
namespace {

Canvas to_canvas(const std::vector<Index>& axes, Index colours, int parts) {
  require_parts(parts);
  require(!axes.empty() && axes.size() <= 3, "A picture has one to three axes.");
  double entries = colours;
  for (const Index axis : axes) entries *= std::max<Index>(axis, 0);
  require(entries >= 1 && entries < 1e15, "A picture must have pixels and colours.");
  return {axes, colours, parts};
}

PictureSolver* solving(const Operator& A, const std::vector<Index>& axes, Index colours,
                       const Array& y, const Array& inside, double noise, bool nonnegative,
                       const Denoiser* denoiser, double tolerance, Index most_iterations,
                       const py::object& callback) {
  require_size("y", y.size(), {A.parts * A.rows, 2 * A.rows});
  const Canvas canvas = to_canvas(axes, colours, static_cast<int>(y.size() / A.rows));
  require_size("The picture", canvas.entries(), {A.cols});
  require_size("inside", inside.size(), {0, canvas.pixels()});
  require(canvas.parts == 1 || !nonnegative, "A complex x cannot be nonnegative.");
  require(!denoiser || denoiser->accepts(A.cols, canvas.parts), "The denoiser does not suit x.");
  const PictureOptions options{noise,     nonnegative,     denoiser,
                               tolerance, most_iterations, watching<PictureResult>(callback)};
  const LongCall unlocked;
  return new PictureSolver(A, canvas, as_span(y), as_span(inside), options);
}

py::tuple run_of(const PictureSolver& solver) {
  const auto& [status, estimate, noise, history] = solver.result;
  return to_tuple(status, estimate, noise, noise, history);
}

Array draw_picture_errors(const PictureSolver& solver, Index count, std::uint64_t seed) {
  require(count >= 0, "count must be 0 or more.");
  Vector errors;
  {
    const LongCall unlocked;
    errors = solver.errors(count, seed);
  }
  return to_array(errors);
}

}  // namespace

void bind_pictures(py::module_& module) {
  py::class_<PictureDenoiser, Denoiser>(module, "PictureDenoiser")
      .def(py::init([](const std::vector<Index>& axes, Index colours, int parts, bool nonnegative) {
        return new PictureDenoiser(to_canvas(axes, colours, parts), nonnegative);
      }));
  py::class_<PictureSolver>(module, "PictureSolver")
      .def(py::init(&solving), py::keep_alive<1, 2>())
      .def("run", run_of)
      .def("errors", draw_picture_errors);
}

}  // namespace pycsamp::bindings
