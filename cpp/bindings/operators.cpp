#include "bindings/arrays.hpp"
#include "operators/dense.hpp"

namespace pycsamp::bindings {

void bind_operators(py::module_& module) {
  py::class_<Operator>(module, "Operator");

  py::class_<DenseOperator, Operator>(module, "DenseOperator")
      .def(py::init([](const py::array& A) {
             const Index item = A.itemsize();
             const MatrixView view{A.data(),   item == sizeof(float), A.shape(0),
                                   A.shape(1), A.strides(0) / item,   A.strides(1) / item};
             const LongCall unlocked;
             return std::make_unique<DenseOperator>(view);
           }),
           py::keep_alive<1, 2>())
      .def("column_energy", [](const DenseOperator& A) { return to_array(A.column_energy()); });
}

}  // namespace pycsamp::bindings
