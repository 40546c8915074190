// Conversions between NumPy arrays and the core's spans.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "bindings/checks.hpp"
#include "bindings/gil.hpp"
#include "denoisers/mixture.hpp"

namespace pycsamp::bindings {

namespace py = pybind11;

template <class T>
using ArrayOf = py::array_t<T, py::array::c_style | py::array::forcecast>;
using Array = ArrayOf<double>;

// For an array that is written, or that an object goes on reading: it must not be converted.
inline py::arg in_place() { return py::arg().noconvert(); }

}  // namespace pycsamp::bindings

// Unlike pybind11's own, it lets a MemoryError through, and is safe at exit.
template <class T>
struct pybind11::detail::pyobject_caster<pycsamp::bindings::ArrayOf<T>> {
  PYBIND11_TYPE_CASTER(pycsamp::bindings::ArrayOf<T>, const_name("numpy.ndarray"));

  static handle cast(const handle& source, return_value_policy, handle) { return source.inc_ref(); }

  bool load(handle source, bool convert) {
    using namespace pycsamp::bindings;
    if (isinstance<ArrayOf<T>>(source)) {
      value = reinterpret_borrow<ArrayOf<T>>(source);
      return true;
    }
    require(convert, "An array that is used in place must be contiguous and of the right dtype.");
    require(!isinstance<array>(source) || reinterpret_borrow<array>(source).dtype().kind() != 'c',
            "A complex array must be split into its parts.");
    const auto given = reinterpret_borrow<object>(source);
    park_if_ended([&] { value = ArrayOf<T>(given); });
    return true;
  }
};

namespace pycsamp::bindings {

template <class T>
Span<const T> as_span(const ArrayOf<T>& array) {
  return {array.data(), array.size()};
}

// NumPy's own copy would release the GIL.
inline Array to_array(Input values) {
  Array array(values.size());
  std::copy(values.begin(), values.end(), array.mutable_data());
  return array;
}

inline ArrayOf<int> to_indices(const std::vector<int>& values) {
  ArrayOf<int> array(values.size());
  std::copy(values.begin(), values.end(), array.mutable_data());
  return array;
}

inline py::object to_array_or_none(Input values) {
  return values.empty() ? py::object(py::none()) : py::object(to_array(values));
}

inline Vector to_vector(const Array& array) { return {array.data(), array.data() + array.size()}; }

inline Vector to_vector(const char* name, const py::handle& values, Index size) {
  require(!values.is_none(), "None was given in place of an array.");
  py::detail::make_caster<Array> caster;  // py::cast() would bypass it.
  caster.load(values, true);
  const Array& array = caster;
  require_size(name, array.size(), {size});
  return to_vector(array);
}

// Calls a Python function. The GIL must be held.
template <class... Arguments>
py::object call(const py::handle& function, const Arguments&... arguments) {
  const py::tuple packed = py::make_tuple(arguments...);
  PyObject* answer = nullptr;
  park_if_ended([&] { answer = PyObject_CallObject(function.ptr(), packed.ptr()); });
  if (answer == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(answer);
}

inline py::tuple as_tuple(const char* name, const py::object& answer, Index size) {
  require(py::isinstance<py::tuple>(answer), "A callback must return a tuple.");
  require_size(name, py::len(answer), {size});
  return answer;
}

// The number of parts of an array of float32, float64, complex64 or complex128.
inline int parts_of(const py::array& array) {
  const py::dtype type = array.dtype();
  const bool native = type.byteorder() == '=';
  require(native && std::string_view("fdFD").find(type.char_()) != std::string_view::npos,
          "An array must be of single or double precision, in the machine's byte order.");
  return type.kind() == 'c' ? 2 : 1;
}

// In Python a mixture is a table with the columns weight, real mean, imaginary mean and variance.
inline Mixture to_mixture(const Array& table) {
  require(table.size() == 0 || (table.ndim() == 2 && table.shape(1) == 4),
          "The table of a mixture must have four columns.");
  Mixture mixture;
  for (const double* row = table.data(); row < table.data() + table.size(); row += 4) {
    require(row[0] >= 0 && row[3] >= 0, "A mixture's weights and variances must be 0 or more.");
    mixture.push_back({row[0], {row[1], row[2]}, row[3]});
  }
  return mixture;
}

inline std::vector<Mixture> to_mixtures(const std::vector<Array>& tables) {
  std::vector<Mixture> mixtures;
  for (const Array& table : tables) mixtures.push_back(to_mixture(table));
  return mixtures;
}

inline Array to_table(const Mixture& mixture) {
  Array table({length(mixture), Index{4}});
  double* cell = table.mutable_data();
  for (const auto& [weight, mean, variance] : mixture) {
    for (const double value : {weight, mean.real(), mean.imag(), variance}) *cell++ = value;
  }
  return table;
}

void bind_operators(py::module_& module);
void bind_transforms(py::module_& module);
void bind_denoisers(py::module_& module);
void bind_density(py::module_& module);
void bind_channels(py::module_& module);
void bind_passing(py::module_& module);
void bind_sampling(py::module_& module);
void bind_sites(py::module_& module);
void bind_variances(py::module_& module);
void bind_pursuit(py::module_& module);
void bind_pictures(py::module_& module);

}  // namespace pycsamp::bindings
