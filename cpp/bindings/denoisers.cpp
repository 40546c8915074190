#include "bindings/arrays.hpp"
#include "denoisers/function.hpp"
#include "denoisers/grouped.hpp"
#include "denoisers/joint.hpp"
#include "denoisers/laplace.hpp"
#include "denoisers/learned_mixture.hpp"
#include "denoisers/soft_threshold.hpp"
#include "denoisers/tweedie.hpp"

namespace pycsamp::bindings {
namespace {

FunctionDenoiser::Function calling(py::function function) {
  return [function = std::move(function)](const PseudoData& data, Estimate& estimate) {
    with_gil([&] {
      const auto answer =
          as_tuple("The denoiser's answer", call(function, to_array(data.u), to_array(data.c)), 4);
      const auto optional = [&](const char* name, const py::object& values) {
        return values.is_none() ? Vector() : to_vector(name, values, data.size());
      };
      estimate = {to_vector("The mean", answer[0], data.u.size()), optional("The slope", answer[1]),
                  optional("The variance", answer[2]), optional("The probability", answer[3])};
    });
  };
}

GroupedDenoiser* grouping(const ArrayOf<int>& groups, const std::vector<Denoiser*>& denoisers) {
  require_distinct(denoisers);
  require_labels(as_span(groups), length(denoisers));
  std::vector<char> used(denoisers.size());
  for (const int label : as_span(groups)) used[label] = true;
  require(std::count(used.begin(), used.end(), false) == 0, "A group is empty.");
  return new GroupedDenoiser(as_span(groups), denoisers);
}

JointPrior* joining(Index signals, const std::vector<Array>& tables) {
  require(signals > 0, "signals must be positive.");
  require_size("tables", length(tables), {0, signals});
  const std::vector<Mixture> priors = to_mixtures(tables);
  for (const Mixture& prior : priors) {
    require(!prior.empty() && prior.size() == priors[0].size(),
            "Joint mixtures must have the same components, and at least one.");
  }
  return new JointPrior(signals, priors);
}

}  // namespace

void bind_denoisers(py::module_& module) {
  py::class_<Denoiser>(module, "Denoiser");
  py::class_<SoftThreshold, Denoiser>(module, "SoftThreshold").def(py::init<double>());
  py::class_<LaplaceDenoiser, Denoiser>(module, "LaplaceDenoiser").def(py::init<double>());
  py::class_<MixtureDenoiser, Denoiser>(module, "MixtureDenoiser")
      .def(py::init([](const Array& table, bool nonnegative) {
        require(table.size() > 0, "The mixture is empty.");
        return new MixtureDenoiser(to_mixture(table), nonnegative);
      }));
  py::class_<LearnedMixture, Denoiser>(module, "LearnedMixture")
      .def(py::init([](double ratio, bool symmetric, int order, bool nonnegative) {
        require(is_positive(ratio) && order >= 0, "ratio must be positive, and order 0 or more.");
        return new LearnedMixture(ratio, {symmetric, order, nonnegative});
      }))
      .def("prior", [](const LearnedMixture& learner) { return to_table(learner.prior()); });
  py::class_<KernelDenoiser, Denoiser>(module, "KernelDenoiser").def(py::init([](double bandwidth) {
    require(is_positive(bandwidth), "bandwidth must be positive.");
    return new KernelDenoiser(bandwidth);
  }));
  py::class_<HistogramDenoiser, Denoiser>(module, "HistogramDenoiser")
      .def(py::init([](double width, Index bins, bool adaptive, int shifts, bool any_width) {
        require(is_positive(width) && bins >= 0 && shifts > 0,
                "width and shifts must be positive, and bins 0 or more.");
        return new HistogramDenoiser({width, bins, adaptive, shifts, any_width});
      }));
  py::class_<GroupedDenoiser, Denoiser>(module, "GroupedDenoiser", py::dynamic_attr())
      .def(py::init(&grouping), py::keep_alive<1, 3>());
  py::class_<JointPrior>(module, "JointPrior")
      .def(py::init(&joining))
      .def(
          "denoiser",
          [](JointPrior& self, Index signal) -> Denoiser& {
            require_index(signal, self.signals(), "There is no such signal.");
            return self.denoiser(signal);
          },
          py::return_value_policy::reference_internal)
      .def("prior", [](const JointPrior& self, Index signal) {
        require_index(signal, length(self.priors()), "That signal has no prior.");
        return to_table(self.priors()[signal]);
      });
  py::class_<FunctionDenoiser, Denoiser>(module, "FunctionDenoiser")
      .def(py::init([](py::function f) { return new FunctionDenoiser(calling(std::move(f))); }));
}

}  // namespace pycsamp::bindings
