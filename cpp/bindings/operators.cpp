#include "bindings/arrays.hpp"
#include "operators/callback.hpp"
#include "operators/centred.hpp"
#include "operators/complex.hpp"
#include "operators/dense.hpp"
#include "operators/regularity.hpp"
#include "operators/sparse.hpp"

namespace pycsamp::bindings {
namespace {

// A complex array is seen as a real one with twice the columns.
MatrixView to_view(const py::array& A) {
  const int parts = A.dtype().kind() == 'c' ? 2 : 1;
  const Index item = A.itemsize() / parts, col_stride = A.strides(1) / item;
  const bool paired = parts == 2 && col_stride != 2;
  return {A.data(),
          item == sizeof(float),
          A.shape(0),
          parts * A.shape(1),
          A.strides(0) / item,
          parts == 2 && !paired ? 1 : col_stride,
          paired};
}

template <Vector (Operator::*kProduct)(Input, bool) const>
Array product(const Operator& A, const Array& vectors, bool exactly) {
  Vector result;
  {
    const LongCall unlocked;
    result = (A.*kProduct)(as_span(vectors), exactly);
  }
  return to_array(result);
}

// Returns z - A x, and A' times that if it is wanted. x may be None.
py::tuple sweep(const Operator& A, const py::object& x, const Array& z, bool adjoint) {
  const Vector inputs = x.is_none() ? Vector() : to_vector(x);
  Vector residuals = to_vector(z), g(adjoint ? z.size() / A.rows * A.cols : 0);
  {
    const LongCall unlocked;
    Passes passes;
    A.add_passes(inputs, residuals, g, passes);
    A.sweep(passes, true);
  }
  return py::make_tuple(to_array(residuals), to_array(g));
}

// The function gets views of the core's own vectors, which it must not keep.
CallbackOperator* calling(Index rows, Index cols, int parts, double rounding, bool reentrant,
                          py::function function) {
  const auto sweep = [=](const Passes& passes, bool exactly) {
    const py::gil_scoped_acquire gil;
    const auto borrowed = [&](const double* data, Index size) {
      return data == nullptr ? py::object(py::none()) : Array(parts * size, data, function);
    };
    py::list views;
    for (const auto& [x, z, g] : passes) {
      views.append(py::make_tuple(borrowed(x, cols), borrowed(z, rows), borrowed(g, cols)));
    }
    function(views, exactly);
  };
  return new CallbackOperator(rows, cols, parts, rounding, reentrant, sweep);
}

}  // namespace

void bind_operators(py::module_& module) {
  py::class_<Operator>(module, "Operator")
      .def("forward", product<&Operator::forward>)
      .def("adjoint", product<&Operator::adjoint>)
      .def("sweep", sweep)
      .def("regularity", [](const Operator& A, const Array& column_energy) {
        const LongCall unlocked;
        const auto [excess, chance, column_spread] = probe_regularity(A, as_span(column_energy));
        return std::tuple(excess, chance, column_spread);
      });

  py::class_<DenseOperator, Operator>(module, "DenseOperator")
      .def(py::init([](const py::array& A, bool pack) {
             const MatrixView view = to_view(A);
             const LongCall unlocked;
             return new DenseOperator(view, pack);
           }),
           py::keep_alive<1, 2>())
      .def("column_energy", [](const DenseOperator& A) { return to_array(A.column_energy()); });

  py::class_<SparseOperator, Operator>(module, "SparseOperator")
      .def(py::init([](Index cols, const ArrayOf<std::int64_t>& row_starts,
                       const ArrayOf<std::int32_t>& columns, const Array& values) {
             return new SparseOperator(cols, as_span(row_starts), as_span(columns),
                                       as_span(values));
           }),
           py::arg(), in_place(), in_place(), in_place(), py::keep_alive<1, 3>(),
           py::keep_alive<1, 4>(), py::keep_alive<1, 5>());

  py::class_<CallbackOperator, Operator>(module, "CallbackOperator").def(py::init(&calling));

  py::class_<ComplexOperator, Operator>(module, "ComplexOperator")
      .def(py::init<const Operator&>(), py::keep_alive<1, 2>());

  py::class_<CentredOperator, Operator>(module, "CentredOperator")
      .def(py::init([](const Operator& A, const Array& means, double inflation) {
             return new CentredOperator(A, to_vector(means), inflation);
           }),
           py::keep_alive<1, 2>());
}

}  // namespace pycsamp::bindings
