#include "bindings/matrices.hpp"
#include "operators/callback.hpp"
#include "operators/centred.hpp"
#include "operators/complex.hpp"
#include "operators/dense.hpp"
#include "operators/graph.hpp"
#include "operators/regularity.hpp"
#include "operators/sparse.hpp"

namespace pycsamp::bindings {
namespace {

template <bool kAdjoint>
Array product(const Operator& A, const Array& vectors, bool exactly) {
  require(vectors.size() % (A.parts * (kAdjoint ? A.rows : A.cols)) == 0,
          "The vectors do not suit A.");
  Vector result;
  if (vectors.size() > 0) {
    const LongCall unlocked;
    result = kAdjoint ? A.adjoint(as_span(vectors), exactly) : A.forward(as_span(vectors), exactly);
  }
  return to_array(result);
}

Array normal_product(const Operator& A, const Array& x, bool exactly) {
  require(x.size() > 0 && x.size() % (A.parts * A.cols) == 0, "x does not suit A.");
  Array g(x.size());
  const Output entries(g.mutable_data(), g.size());
  {
    const LongCall unlocked;
    A.normal(as_span(x), entries, exactly);
  }
  return g;
}

// Returns z - A x, and A' times that if it is wanted. x may be None.
py::tuple sweep(const Operator& A, const py::object& x, const Array& z, bool adjoint) {
  require(z.size() > 0 && z.size() % (A.parts * A.rows) == 0, "z does not suit A.");
  require(adjoint || !x.is_none(), "The sweep has nothing to do.");
  const Vector inputs = x.is_none() ? Vector() : to_vector("x", x, z.size() / A.rows * A.cols);
  Vector residuals = to_vector(z), g(adjoint ? z.size() / A.rows * A.cols : 0);
  {
    const LongCall unlocked;
    Passes passes;
    A.add_passes(inputs, residuals, g, passes);
    A.sweep(passes, true);
  }
  return py::make_tuple(to_array(residuals), to_array(g));
}

// Views of the core's own vectors, for the length of one call. They are emptied afterwards, since a
// traceback keeps them, and a debugger would read them after they were freed.
class Loan {
 public:
  ~Loan() {
    for (const Array& view : views_) const_cast<py::ssize_t&>(view.shape()[0]) = 0;
  }

  py::object lend(const double* data, Index size) {
    if (data == nullptr) return py::none();
    return views_.emplace_back(size, data, py::none());
  }

 private:
  std::vector<Array> views_;
};

CallbackOperator* callback_operator(Index rows, Index cols, int parts, double rounding,
                                    bool reentrant, py::function function,
                                    std::optional<py::function> normal_function) {
  require(rows > 0 && cols > 0, "rows and cols must be positive.");
  require_parts(parts);
  const auto sweep = [=](const Passes& passes, bool exactly) {
    with_gil([&] {
      Loan loan;
      py::list views;
      for (const auto& [x, z, g] : passes) {
        views.append(py::make_tuple(loan.lend(x, parts * cols), loan.lend(z, parts * rows),
                                    loan.lend(g, parts * cols)));
      }
      call(function, views, exactly);
    });
  };
  CallbackOperator::Normal normal;
  if (normal_function) {
    normal = [=](const double* x, double* g, bool exactly) {
      with_gil([&] {
        Loan loan;
        call(*normal_function, loan.lend(x, parts * cols), loan.lend(g, parts * cols), exactly);
      });
    };
  }
  return new CallbackOperator(rows, cols, parts, rounding, reentrant, sweep, normal);
}

SparseOperator* compressed_rows(Index cols, const ArrayOf<std::int64_t>& row_starts,
                                const ArrayOf<std::int32_t>& columns, const Array& values) {
  require_compressed(cols, row_starts, columns, values);
  return new SparseOperator(cols, as_span(row_starts), as_span(columns), as_span(values));
}

}  // namespace

void bind_operators(py::module_& module) {
  py::class_<Operator>(module, "Operator")
      .def("forward", product<false>)
      .def("adjoint", product<true>)
      .def("normal", normal_product)
      .def("sweep", sweep)
      .def("rounding", &Operator::rounding)
      .def("regularity", [](const Operator& A, const Array& column_energy) {
        require_column_energy(A, column_energy.size());
        const LongCall unlocked;
        const auto [excess, chance, column_spread, alike] =
            probe_regularity(A, as_span(column_energy));
        return std::tuple(excess, chance, column_spread, alike);
      });

  py::class_<DenseOperator, Operator>(module, "DenseOperator")
      .def(py::init([](const py::array& A, bool pack) {
             const MatrixView view = to_view(A);
             const LongCall unlocked;
             return new DenseOperator(view, pack);
           }),
           py::keep_alive<1, 2>())
      .def("column_energy", [](const DenseOperator& A) {
        require(A.rounding() > 0, "Only a packed matrix knows its column energy.");
        return to_array(A.column_energy());
      });

  py::class_<SparseOperator, Operator>(module, "SparseOperator")
      .def(py::init(&compressed_rows), py::arg(), py::arg(), py::arg(), in_place(),
           py::keep_alive<1, 5>());

  py::class_<Graph>(module, "Graph")
      .def(py::init<const SparseOperator&>(), py::keep_alive<1, 2>())
      .def("size", [](const Graph& graph) { return graph.columns().values.size(); })
      .def("loops_through", [](const Graph& graph, const ArrayOf<Index>& columns) {
        const std::vector<Index> chosen(columns.data(), columns.data() + columns.size());
        for (const Index j : chosen)
          require_index(j, graph.columns().cols(), "There is no such column.");
        const LongCall unlocked;
        const Loops found = graph.loops_through(chosen);
        return std::pair(found.sum, found.strongest);
      });

  py::class_<CallbackOperator, Operator>(module, "CallbackOperator")
      .def(py::init(&callback_operator), py::arg(), py::arg(), py::arg(), py::arg(), py::arg(),
           py::arg(), py::arg("normal") = py::none());

  py::class_<ComplexOperator, Operator>(module, "ComplexOperator")
      .def(py::init([](const Operator& interleaved) {
             require(interleaved.parts == 1 && interleaved.cols % 2 == 0,
                     "The operator must be real, with pairs of columns.");
             return new ComplexOperator(interleaved);
           }),
           py::keep_alive<1, 2>());

  py::class_<CentredOperator, Operator>(module, "CentredOperator")
      .def(py::init([](const Operator& A, const Array& means, double inflation) {
             require_size("means", means.size(), {A.parts * A.cols});
             return new CentredOperator(A, to_vector(means), inflation);
           }),
           py::keep_alive<1, 2>());
}

}  // namespace pycsamp::bindings
