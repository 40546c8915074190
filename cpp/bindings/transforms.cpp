#include <pybind11/stl.h>

#include "bindings/arrays.hpp"
#include "transforms/hadamard.hpp"
#include "transforms/placement.hpp"
#include "transforms/twiddle.hpp"
#include "transforms/wavelet.hpp"

namespace pycsamp::bindings {
namespace {

// Calls use(numbers) on a contiguous array of either precision, real or complex, without the GIL.
template <class Use>
auto with_reals(py::array& array, const Use& use) {
  const Index parts = array.dtype().kind() == 'c' ? 2 : 1, size = parts * array.size();
  const bool single = array.itemsize() == parts * Index{sizeof(float)};
  void* data = array.mutable_data();
  const py::gil_scoped_release unlocked;
  return single ? use(Span<float>(static_cast<float*>(data), size))
                : use(Span<double>(static_cast<double*>(data), size));
}

using PlacementFields = std::tuple<int, ArrayOf<Index>, ArrayOf<float>, Index>;

Placement to_placement(const PlacementFields& fields) {
  const auto& [parts, places, signs, fold_width] = fields;
  return {parts, as_span(places), as_span(signs), fold_width};
}

template <void (WaveletBank::*kTransform)(double*) const>
void transform_in_place(const WaveletBank& bank, Array array) {
  double* data = array.mutable_data();
  const LongCall unlocked;
  (bank.*kTransform)(data);
}

}  // namespace

void bind_transforms(py::module_& module) {
  module.def("scatter", [](const PlacementFields& fields, const Array& vector, py::array array) {
    const Placement placement = to_placement(fields);
    const Input entries = as_span(vector);
    return with_reals(array, [&](auto numbers) { return scatter(placement, entries, numbers); });
  });

  module.def(
      "gather",
      [](const PlacementFields& fields, py::array array, double factor, bool add, Array vector) {
        const Placement placement = to_placement(fields);
        const Output entries(vector.mutable_data(), vector.size());
        with_reals(array,
                   [&](auto numbers) { gather(placement, numbers.data(), factor, add, entries); });
      },
      py::arg(), py::arg(), py::arg(), py::arg(), in_place());

  module.def("twiddle",
             [](py::array matrix, const py::array& coarse, const py::array& fine, bool conjugate) {
               const Index width = matrix.shape(1), fine_size = 2 * fine.size();
               const void *slow = coarse.data(), *fast = fine.data();
               with_reals(matrix, [&](auto numbers) {
                 using Table = const std::remove_reference_t<decltype(numbers[0])>*;
                 twiddle(numbers, width, static_cast<Table>(slow),
                         {static_cast<Table>(fast), fine_size}, conjugate);
               });
             });

  module.def("hadamard_transform", [](py::array array) {
    with_reals(array, [](auto numbers) { hadamard_transform(numbers); });
  });

  py::class_<WaveletBank>(module, "WaveletBank")
      .def(py::init([](std::vector<Index> shape,
                       const std::vector<std::tuple<std::vector<Index>, Index, Index>>& steps,
                       const Array& low, const Array& high) {
        std::vector<WaveletSplit> splits;
        for (const auto& [corner, axis, shift] : steps) splits.push_back({corner, axis, shift});
        return WaveletBank(std::move(shape), std::move(splits), as_span(low), as_span(high));
      }))
      .def("synthesise", transform_in_place<&WaveletBank::synthesise>, in_place())
      .def("analyse", transform_in_place<&WaveletBank::analyse>, in_place());

  py::class_<WaveletProduct, Operator>(module, "WaveletProduct")
      .def(py::init<const Operator&, WaveletBank>(), py::keep_alive<1, 2>());
}

}  // namespace pycsamp::bindings
