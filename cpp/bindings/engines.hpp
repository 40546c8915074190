// What the bindings of all families of engines share.
#pragma once

#include "bindings/arrays.hpp"
#include "runtime/progress.hpp"

namespace pycsamp::bindings {

// Checks a batch that has one signal in each row of y, and returns the number of parts of an entry.
inline int check_batch(const Operator& A, const Array& column_energy, const Array& y,
                       const Array& noise_variances) {
  require_column_energy(A, column_energy.size());
  require(y.ndim() == 2 && y.shape(0) > 0, "y must have one row for each signal.");
  require_size("A row of y", y.shape(1), {A.parts * A.rows, 2 * A.rows});
  require_size("noise_variances", noise_variances.size(), {0, y.shape(0)});
  return static_cast<int>(y.shape(1) / A.rows);
}

inline py::tuple to_tuple(const Estimate& estimate) {
  return py::make_tuple(to_array(estimate.mean), to_array_or_none(estimate.variance),
                        to_array_or_none(estimate.nonzero));
}

inline py::tuple to_tuple(Status status, const Estimate& estimate, double noise,
                          double noise_variance, const std::vector<Record>& history) {
  static_assert(sizeof(Record) == 4 * sizeof(double));
  return py::make_tuple(
      static_cast<int>(status), to_tuple(estimate), noise, noise_variance,
      to_array({reinterpret_cast<const double*>(history.data()), 4 * length(history)}));
}

// Shows each signal's estimate to a Python function, which may be None and must outlive the result.
template <class Signal>
std::function<bool(const std::vector<Signal>&)> watching(const py::object& callback) {
  if (callback.is_none()) return nullptr;
  return [&callback](const std::vector<Signal>& signals) {
    bool stop = false;
    with_gil([&] {
      py::list means;
      for (const Signal& signal : signals) means.append(to_array(signal.estimate.mean));
      stop = py::bool_(call(callback, means));
    });
    return stop;
  };
}

}  // namespace pycsamp::bindings
