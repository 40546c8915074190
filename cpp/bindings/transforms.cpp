#include <pybind11/complex.h>

#include "bindings/arrays.hpp"
#include "runtime/thread_pool.hpp"
#include "transforms/fourier_filter.hpp"
#include "transforms/hadamard.hpp"
#include "transforms/placement.hpp"
#include "transforms/radon.hpp"
#include "transforms/twiddle.hpp"
#include "transforms/wavelet.hpp"

namespace pycsamp::bindings {
namespace {

// How many real numbers a contiguous array holds.
Index count_reals(const py::array& array) {
  require(array.flags() & py::array::c_style, "The array must be contiguous.");
  return parts_of(array) * array.size();
}

// Calls use(numbers) on a contiguous array of either precision, real or complex, without the GIL.
template <class Use>
auto with_reals(py::array& array, const Use& use) {
  const Index parts = parts_of(array), size = count_reals(array);
  const bool single = array.itemsize() == parts * Index{sizeof(float)};
  void* data = array.mutable_data();
  const LongCall unlocked;
  return single ? use(Span<float>(static_cast<float*>(data), size))
                : use(Span<double>(static_cast<double*>(data), size));
}

using PlacementFields = std::tuple<int, ArrayOf<Index>, ArrayOf<float>, Index>;

// The range of the places is checked as they are used, which saves a pass over them.
Placement to_placement(const PlacementFields& fields, const Array& vector, const py::array& array) {
  const auto& [parts, places, signs, fold_width] = fields;
  const Index size = vector.size();
  require_parts(parts);
  require(size > 0 && size % parts == 0 && size <= count_reals(array),
          "The vector does not suit the array.");
  require_size("places", places.size(), {0, size / parts});
  require_size("signs", signs.size(), {0, size / parts});
  require(fold_width == 0 ||
              (fold_width > 0 && fold_width % 2 == 0 && size % fold_width == 0 && parts == 1),
          "fold_width must be even, and divide the length of a real vector.");
  return {parts, as_span(places), as_span(signs), fold_width};
}

template <void (WaveletBank::*kTransform)(double*) const>
void transform_in_place(const WaveletBank& bank, Array array) {
  require_size("The array", array.size(), {bank.size()});
  double* data = array.mutable_data();
  const LongCall unlocked;
  (bank.*kTransform)(data);
}

WaveletBank to_bank(const std::vector<Index>& shape,
                    const std::vector<std::tuple<std::vector<Index>, Index, Index>>& steps,
                    const Array& low, const Array& high) {
  Index room = std::numeric_limits<Index>::max();
  for (const Index side : shape) {
    require(0 < side && side <= room, "The shape must be one that an array can have.");
    room /= side;
  }
  require(low.size() > 0 && low.size() % 2 == 0, "The filters must have an even length.");
  require_size("high", high.size(), {low.size()});
  std::vector<WaveletSplit> splits;
  for (const auto& [corner, axis, shift] : steps) {
    require_size("A corner", length(corner), {length(shape)});
    require_index(axis, length(shape), "A split's axis is out of range.");
    for (Index d = 0; d < length(shape); ++d) {
      require((d == axis ? 2 : 1) <= corner[d] && corner[d] <= shape[d],
              "A corner must lie within the shape, and be long enough to split.");
    }
    splits.push_back({corner, axis, shift % (corner[axis] / 2 * 2)});
  }
  return {shape, splits, as_span(low), as_span(high)};
}

FourierFilter* to_filter(const FourierFilter::Shape& shape, const Array& weights,
                         const ArrayOf<std::complex<float>>& maps) {
  require(weights.ndim() == 3 && weights.size() > 0, "The weights must have three axes.");
  FourierFilter::Shape periods;
  Index size = 1;
  for (int axis = 0; axis < 3; ++axis) {
    require(0 < shape[axis] && shape[axis] <= (Index{1} << 40) / size,
            "The shape must be one that an array can have.");
    size *= shape[axis];
    periods[axis] = weights.shape(axis);
    require(periods[axis] == 1 || periods[axis] >= shape[axis], "A period must be 1, or cover x.");
  }
  require(maps.size() % size == 0, "The maps do not suit the shape.");
  const LongCall unlocked;
  return new FourierFilter(shape, periods, as_span(weights), as_span(maps));
}

// Writes the sinogram, or for the adjoint the picture.
void radon(py::array picture, py::array sinogram, const Array& radians, Index pivot_row,
           Index pivot_column, bool adjoint) {
  require(picture.ndim() == 2 && sinogram.ndim() == 2 && count_reals(picture) > 0 &&
              count_reals(sinogram) > 0,
          "The picture and the sinogram must have two axes, and not be empty.");
  require(parts_of(picture) == 1 && picture.dtype().char_() == sinogram.dtype().char_(),
          "The picture and the sinogram must be real, of one precision.");
  require_size("radians", radians.size(), {sinogram.shape(1)});
  for (const double angle : as_span(radians))
    require(std::isfinite(angle), "An angle must be finite.");
  const RadonGeometry geometry{picture.shape(0), picture.shape(1), sinogram.shape(0),
                               pivot_row,        pivot_column,     as_span(radians)};
  require(std::max({geometry.height, geometry.width, geometry.side}) <= 46000,
          "A side may have 46,000 samples at most.");
  require_index(pivot_row, geometry.height, "The pivot must lie in the picture.");
  require_index(pivot_column, geometry.width, "The pivot must lie in the picture.");
  const void* given = (adjoint ? sinogram : picture).data();
  with_reals(adjoint ? picture : sinogram, [&](auto product) {
    using T = std::remove_reference_t<decltype(product[0])>;
    (adjoint ? back_project<T> : project<T>)(geometry, static_cast<const T*>(given),
                                             product.data());
  });
}

}  // namespace

void bind_transforms(py::module_& module) {
  module.def("scatter", [](const PlacementFields& fields, const Array& vector, py::array array) {
    const Placement placement = to_placement(fields, vector, array);
    const Input entries = as_span(vector);
    return with_reals(array, [&](auto numbers) { return scatter(placement, entries, numbers); });
  });

  module.def(
      "gather",
      [](const PlacementFields& fields, py::array array, double factor, bool add, Array vector) {
        const Placement placement = to_placement(fields, vector, array);
        const Output entries(vector.mutable_data(), vector.size());
        with_reals(array, [&](auto numbers) { gather(placement, numbers, factor, add, entries); });
      },
      py::arg(), py::arg(), py::arg(), py::arg(), in_place());

  module.def("twiddle",
             [](py::array matrix, const py::array& coarse, const py::array& fine, bool conjugate) {
               require(matrix.ndim() == 2, "The matrix must have two axes.");
               const Index width = matrix.shape(1), fine_size = count_reals(fine);
               require(width > 0 && parts_of(matrix) == 2 &&
                           coarse.dtype().char_() == matrix.dtype().char_() &&
                           fine.dtype().char_() == matrix.dtype().char_(),
                       "The matrix and its tables must be complex, of one precision.");
               const Index period = fine_size / (2 * width);
               require(period > 0 && count_reals(coarse) / (2 * width) * period >= matrix.shape(0),
                       "The tables are too short for the matrix.");
               const void *slow = coarse.data(), *fast = fine.data();
               with_reals(matrix, [&](auto numbers) {
                 using Table = const std::remove_reference_t<decltype(numbers[0])>*;
                 twiddle(numbers, width, static_cast<Table>(slow),
                         {static_cast<Table>(fast), fine_size}, conjugate);
               });
             });

  module.def("parallel_for", [](Index count, const py::function& task) {
    require(count > 0, "count must be positive.");
    const LongCall unlocked;
    parallel_for(count, [&](Index k) { with_gil([&] { call(task, k); }); });
  });

  module.def("hadamard_transform", [](py::array array) {
    const Index size = count_reals(array);
    require((size & (size - 1)) == 0, "The length must be a power of two.");
    with_reals(array, [](auto numbers) { hadamard_transform(numbers); });
  });

  module.def("radon", radon);

  py::class_<FourierFilter>(module, "FourierFilter")
      .def(py::init(&to_filter))
      .def(
          "apply",
          [](const FourierFilter& filter, const Array& x, double factor, Array g) {
            require_size("x", x.size(), {2 * filter.size()});
            require_size("g", g.size(), {x.size()});
            const Output entries(g.mutable_data(), g.size());
            const LongCall unlocked;
            filter.apply(as_span(x), factor, entries);
          },
          py::arg(), py::arg(), in_place());

  py::class_<WaveletBank>(module, "WaveletBank")
      .def(py::init(&to_bank))
      .def("synthesise", transform_in_place<&WaveletBank::synthesise>, in_place())
      .def("analyse", transform_in_place<&WaveletBank::analyse>, in_place());

  py::class_<WaveletProduct, Operator>(module, "WaveletProduct")
      .def(py::init([](const Operator& A, const WaveletBank& bank) {
             require_size("The wavelet's signal", bank.size(), {A.cols});
             return new WaveletProduct(A, bank);
           }),
           py::keep_alive<1, 2>());
}

}  // namespace pycsamp::bindings
