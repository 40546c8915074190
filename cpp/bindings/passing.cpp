#include "bindings/engines.hpp"
#include "denoisers/joint.hpp"
#include "operators/graph.hpp"
#include "passing/amp.hpp"
#include "passing/belief_propagation.hpp"
#include "passing/generalised_vamp.hpp"
#include "passing/iterative_vamp.hpp"
#include "passing/layered_amp.hpp"
#include "passing/vamp.hpp"

namespace pycsamp::bindings {
namespace {

void check_denoisers(const LinearStep& step, const std::vector<Denoiser*>& denoisers,
                     JointPrior* joint) {
  require_size("denoisers", length(denoisers), {step.shape.signals});
  require_distinct(denoisers);
  if (joint != nullptr) {
    require_size("The joint prior", joint->signals(), {step.shape.signals});
    require(joint->accepts(step.shape.entries),
            "The joint prior's groups do not suit the signals.");
  }
  for (Index k = 0; k < length(denoisers); ++k) {
    require(joint != nullptr ? denoisers[k] == &joint->denoiser(k)
                             : denoisers[k]->accepts(step.shape.entries, step.shape.parts),
            "A denoiser does not suit its signal.");
  }
}

void check_classes(const Operator& A, const ArrayOf<int>& classes) {
  require_size("classes", classes.size(), {0, A.cols});
  require_labels(as_span(classes), A.cols);
}

void check_channels(const Operator& A, const Array& column_energy,
                    const std::vector<Channel*>& channels, int parts) {
  require_column_energy(A, column_energy.size());
  require(parts == A.parts || parts == 2, "parts must be 1 or 2, and 2 if A is complex.");
  require_distinct(channels);
  for (const Channel* channel : channels) {
    require(channel->accepts(parts * A.rows), "A channel's measurements do not suit A.");
  }
}

py::list run_loop(LinearStep& step, const std::vector<Denoiser*>& denoisers, double tolerance,
                  Index max_iterations, const py::object& callback, JointPrior* joint) {
  check_denoisers(step, denoisers, joint);
  Options options{tolerance, max_iterations, nullptr, watching<Run>(callback)};
  if (joint != nullptr) options.couple = [joint](const auto& data) { joint->observe(data); };
  std::vector<Run> runs;
  {
    const LongCall unlocked;
    runs = iterate(step, denoisers, options);
  }
  py::list outcomes;
  for (const Run& run : runs) {
    outcomes.append(
        to_tuple(run.status, run.estimate, run.noise, run.noise_variance, run.monitor.history()));
  }
  return outcomes;
}

}  // namespace

void bind_passing(py::module_& module) {
  py::class_<LinearStep>(module, "LinearStep").def("iterate", run_loop);

  py::class_<AmpStep, LinearStep>(module, "AmpStep")
      .def(py::init([](const Operator& A, const Array& column_energy, const Array& y,
                       const Array& noise_variances) {
             check_batch(A, column_energy, y, noise_variances);
             return new AmpStep(A, as_span(column_energy), as_span(y), y.shape(0),
                                as_span(noise_variances));
           }),
           py::arg(), in_place(), in_place(), in_place(), py::keep_alive<1, 2>(),
           py::keep_alive<1, 3>(), py::keep_alive<1, 4>(), py::keep_alive<1, 5>())
      .def("resume", [](AmpStep& step, Index signal, const AmpStep& earlier, Index its_signal) {
        require_index(signal, step.shape.signals, "There is no such signal.");
        require_index(its_signal, earlier.shape.signals, "There is no such signal.");
        const AmpStep::State& from = earlier.states[its_signal];
        AmpStep::State& to = step.states[signal];
        require(from.x.size() == to.x.size() && from.z.size() == to.z.size(),
                "A run can be resumed only at the same sizes.");
        to = from;
      });

  py::class_<LayeredAmpStep, LinearStep>(module, "LayeredAmpStep")
      .def(py::init([](const DenseOperator& A, const Array& column_energy, const Array& y,
                       const Array& noise_variances, Index layers) {
             check_batch(A, column_energy, y, noise_variances);
             require(y.shape(1) == A.rows, "Layers are for real signals.");
             require(layers >= 1 && layers <= A.rows, "layers must be from 1 to the rows of A.");
             return new LayeredAmpStep(A, layers, as_span(column_energy), as_span(y), y.shape(0),
                                       as_span(noise_variances));
           }),
           py::arg(), in_place(), in_place(), in_place(), py::arg(), py::keep_alive<1, 2>(),
           py::keep_alive<1, 3>(), py::keep_alive<1, 4>(), py::keep_alive<1, 5>())
      .def("likeness", [](const LayeredAmpStep& step) { return to_array(step.likeness); });

  py::class_<BeliefStep, LinearStep>(module, "BeliefStep")
      .def(py::init([](const Graph& A, const Array& y, const Array& noise_variances) {
             require(y.ndim() == 2 && y.shape(0) > 0, "y must have one row for each signal.");
             require_size("A row of y", y.shape(1), {A.columns().rows});
             require_size("noise_variances", noise_variances.size(), {0, y.shape(0)});
             return new BeliefStep(A.columns(), as_span(y), as_span(noise_variances));
           }),
           py::arg(), in_place(), in_place(), py::keep_alive<1, 2>(), py::keep_alive<1, 3>(),
           py::keep_alive<1, 4>());

  py::class_<VampStep, LinearStep>(module, "VampStep")
      .def(py::init([](const Operator& A, const Array& column_energy, const Array& y,
                       const Array& noise_variances, const Array& row_energy, Index left_out,
                       const Array& left_out_energy) {
             check_batch(A, column_energy, y, noise_variances);
             require_size("row_energy", row_energy.size(), {1, A.rows});
             require(left_out >= 0, "left_out must be 0 or more.");
             if (left_out > 0)
               require_size("left_out_energy", left_out_energy.size(), {y.shape(0)});
             return new VampStep(A, as_span(column_energy),
                                 {as_span(row_energy), left_out, as_span(left_out_energy)},
                                 as_span(y), y.shape(0), as_span(noise_variances));
           }),
           py::arg(), in_place(), in_place(), in_place(), py::arg(), py::arg(), in_place(),
           py::keep_alive<1, 2>(), py::keep_alive<1, 3>(), py::keep_alive<1, 4>(),
           py::keep_alive<1, 5>(), py::keep_alive<1, 8>());

  py::class_<IterativeVampStep, LinearStep>(module, "IterativeVampStep")
      .def(py::init([](const Operator& A, const Array& column_energy, const Array& y,
                       const Array& noise_variances, const ArrayOf<int>& classes, int mixing) {
             check_batch(A, column_energy, y, noise_variances);
             check_classes(A, classes);
             require_index(mixing, 3, "mixing must be 0, 1 or 2.");
             const LongCall unlocked;
             return new IterativeVampStep(A, as_span(column_energy), as_span(classes),
                                          static_cast<Mixing>(mixing), as_span(y), y.shape(0),
                                          as_span(noise_variances));
           }),
           py::arg(), py::arg(), in_place(), in_place(), py::arg(), py::arg(),
           py::keep_alive<1, 2>(), py::keep_alive<1, 4>(), py::keep_alive<1, 5>());

  py::class_<GampStep, LinearStep>(module, "GampStep")
      .def(
          py::init([](const Operator& A, const Array& column_energy, std::vector<Channel*> channels,
                      int parts, bool scale_free, const Operator* squared) {
            check_channels(A, column_energy, channels, parts);
            require(squared == nullptr ||
                        (squared->rows == A.rows && squared->cols == A.cols && squared->parts == 1),
                    "squared must be real, and have the shape of A.");
            return new GampStep(A, squared, as_span(column_energy), {channels, parts, scale_free});
          }),
          py::arg(), in_place(), py::arg(), py::arg(), py::arg(), py::arg(), py::keep_alive<1, 2>(),
          py::keep_alive<1, 3>(), py::keep_alive<1, 4>(), py::keep_alive<1, 7>());

  py::class_<GeneralisedVampStep, LinearStep>(module, "GeneralisedVampStep")
      .def(
          py::init([](const Operator& A, const Array& column_energy, std::vector<Channel*> channels,
                      int parts, bool scale_free, const ArrayOf<int>& classes) {
            check_channels(A, column_energy, channels, parts);
            check_classes(A, classes);
            const LongCall unlocked;
            return new GeneralisedVampStep(A, as_span(column_energy), as_span(classes),
                                           {channels, parts, scale_free});
          }),
          py::keep_alive<1, 2>(), py::keep_alive<1, 4>())
      .def("pseudo_measurements", [](const GeneralisedVampStep& self) {
        return py::make_tuple(to_array(self.pseudo_measurements()),
                              to_array(self.pseudo_variances()));
      });

  module.def("denoise", [](Denoiser& denoiser, const Array& u, const Array& c, int parts) {
    const Vector values = to_vector(u), noise = to_vector(c);
    require_parts(parts);
    require(u.size() > 0 && u.size() % parts == 0, "u must hold all parts of at least one entry.");
    require_size("c", c.size(), {1, u.size() / parts});
    require(denoiser.accepts(u.size() / parts, parts), "The denoiser does not suit u.");
    // Some denoisers turn u / sqrt(c) into the index of a bin.
    for (const double value : values) require(std::isfinite(value), "u must be finite.");
    for (const double value : noise) require(value > 0, "c must be positive.");
    Estimate estimate;
    {
      const LongCall unlocked;
      estimate = denoise_alone(denoiser, {values, noise, parts});
    }
    return py::make_tuple(to_tuple(estimate), to_array(estimate.slope));
  });
}

}  // namespace pycsamp::bindings
