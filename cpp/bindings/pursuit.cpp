#include "bindings/engines.hpp"
#include "pursuit/omp.hpp"

namespace pycsamp::bindings {
namespace {

// Returns why each pursuit ended, its number of steps, and all their residual energies in a row.
py::tuple run_pursuit(const Operator& A, const Array& column_energy, const Array& y, Index sparsity,
                      const Array& noise_variances, Array x) {
  const int parts = check_batch(A, column_energy, y, noise_variances);
  require_size("x", x.size(), {y.shape(0) * parts * A.cols});
  require(sparsity <= std::min(A.rows, A.cols), "sparsity exceeds a side of A.");
  const Output estimates(x.mutable_data(), x.size());
  std::vector<Pursuit> pursuits;
  {
    const LongCall unlocked;
    pursuits = matching_pursuit(A, as_span(column_energy), as_span(y), y.shape(0),
                                {sparsity, as_span(noise_variances)}, estimates);
  }
  ArrayOf<Index> ends(length(pursuits)), steps(length(pursuits));
  Vector energies;
  for (Index k = 0; k < length(pursuits); ++k) {
    const auto& [end, residual_energy] = pursuits[k];
    ends.mutable_at(k) = static_cast<Index>(end);
    steps.mutable_at(k) = length(residual_energy);
    energies.insert(energies.end(), residual_energy.begin(), residual_energy.end());
  }
  return py::make_tuple(ends, steps, to_array(energies));
}

}  // namespace

void bind_pursuit(py::module_& module) {
  module.def("matching_pursuit", run_pursuit, py::arg(), py::arg(), py::arg(), py::arg(), py::arg(),
             in_place());
}

}  // namespace pycsamp::bindings
