// Conversions between NumPy arrays and the core's spans. The Python layer has checked the input.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include "denoisers/mixture.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/span.hpp"

namespace pycsamp::bindings {

namespace py = pybind11;

template <class T>
using ArrayOf = py::array_t<T, py::array::c_style | py::array::forcecast>;
using Array = ArrayOf<double>;

// For an array that an object goes on reading in place: it must be kept alive, and not converted.
inline py::arg in_place() { return py::arg().noconvert(); }

template <class T>
Span<const T> as_span(const ArrayOf<T>& array) {
  return {array.data(), array.size()};
}

inline Array to_array(Input values) { return Array(values.size(), values.data()); }

inline py::object to_array_or_none(Input values) {
  return values.empty() ? py::object(py::none()) : py::object(to_array(values));
}

inline Vector to_vector(const py::handle& array) {
  const auto values = py::cast<Array>(array);
  return {values.data(), values.data() + values.size()};
}

// In Python a mixture is a table with the columns weight, real mean, imaginary mean and variance.
inline Mixture to_mixture(const Array& table) {
  Mixture mixture;
  for (const double* row = table.data(); row < table.data() + table.size(); row += 4) {
    mixture.push_back({row[0], {row[1], row[2]}, row[3]});
  }
  return mixture;
}

inline Array to_table(const Mixture& mixture) {
  Array table({length(mixture), Index{4}});
  double* cell = table.mutable_data();
  for (const auto& [weight, mean, variance] : mixture) {
    for (const double value : {weight, mean.real(), mean.imag(), variance}) *cell++ = value;
  }
  return table;
}

// While one is alive, other Python threads run and Ctrl-C is answered.
class LongCall {
  static void poll() {
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  }

  py::gil_scoped_release release_;
  InterruptScope interrupts_{poll};
};

void bind_operators(py::module_& module);
void bind_transforms(py::module_& module);
void bind_denoisers(py::module_& module);
void bind_density(py::module_& module);
void bind_solvers(py::module_& module);
void bind_channels(py::module_& module);

}  // namespace pycsamp::bindings
