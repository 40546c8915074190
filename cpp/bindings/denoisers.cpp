#include "bindings/arrays.hpp"
#include "denoisers/clustered.hpp"
#include "denoisers/function.hpp"
#include "denoisers/group_support.hpp"
#include "denoisers/grouped.hpp"
#include "denoisers/joint.hpp"
#include "denoisers/laplace.hpp"
#include "denoisers/markov_support.hpp"
#include "denoisers/scale_learner.hpp"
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

void require_groups(Span<const int> groups, Index count) {
  require_labels(groups, count);
  std::vector<char> used(count);
  for (const int label : groups) used[label] = true;
  require(std::count(used.begin(), used.end(), false) == 0, "A group is empty.");
}

GroupedDenoiser* grouping(const ArrayOf<int>& groups, const std::vector<Denoiser*>& denoisers) {
  require_distinct(denoisers);
  require_groups(as_span(groups), length(denoisers));
  return new GroupedDenoiser(as_span(groups), denoisers);
}

JointPrior* joining(Index signals, const std::vector<Array>& tables, const ArrayOf<int>& labels,
                    double ratio) {
  require(signals > 0 && is_positive(ratio), "signals and ratio must be positive.");
  const Span<const int> groups = as_span(labels);
  const Index count = groups.empty() ? 1 : *std::max_element(groups.begin(), groups.end()) + 1;
  if (!groups.empty()) require_groups(groups, std::clamp<Index>(count, 0, groups.size()));
  require_size("tables", length(tables), {0, signals * count});
  const std::vector<Mixture> priors = to_mixtures(tables);
  for (Index k = 0; k < length(priors); ++k) {
    require(!priors[k].empty() && priors[k].size() == priors[k - k % signals].size(),
            "Joint mixtures must have the same components, and at least one.");
  }
  return new JointPrior(signals, priors, groups, ratio);
}

}  // namespace

void bind_denoisers(py::module_& module) {
  py::class_<Denoiser>(module, "Denoiser");
  py::class_<FunctionDenoiser, Denoiser>(module, "FunctionDenoiser")
      .def(py::init([](py::function f) { return new FunctionDenoiser(calling(std::move(f))); }))
      .def("mean", [](const FunctionDenoiser& self, const Array& u, double noise, int parts) {
        require_parts(parts);
        require(u.size() > 0 && u.size() % parts == 0 && self.accepts(u.size() / parts, parts),
                "The denoiser does not suit u.");
        require(is_positive(noise), "noise must be above 0.");
        Vector mean;
        {
          const LongCall unlocked;
          mean = self.mean({as_span(u), {&noise, 1}, parts});
        }
        return to_array(mean);
      });
  py::class_<SoftThreshold, Denoiser>(module, "SoftThreshold").def(py::init<double>());
  py::class_<LaplaceDenoiser, Denoiser>(module, "LaplaceDenoiser").def(py::init<double>());
  py::class_<MixtureDenoiser, Denoiser>(module, "MixtureDenoiser")
      .def(py::init([](const Array& table, bool nonnegative) {
        require(table.size() > 0, "The mixture is empty.");
        return new MixtureDenoiser(to_mixture(table), nonnegative);
      }));
  py::class_<ScaleLearner, Denoiser>(module, "LearnedMixture")
      .def(py::init([](double ratio, bool symmetric, int order, bool nonnegative) {
        require(is_positive(ratio) && order >= 0, "ratio must be positive, and order 0 or more.");
        return new ScaleLearner(ratio, {symmetric, order, nonnegative});
      }))
      .def("log_evidence", &ScaleLearner::log_evidence)
      .def("prior", [](const ScaleLearner& learner) { return to_table(learner.prior()); });
  py::class_<ClusteredDenoiser, Denoiser>(module, "ClusteredDenoiser")
      .def(py::init([](const std::vector<Index>& shape, double ratio, bool nonnegative) {
        require(is_positive(ratio), "ratio must be positive.");
        double cells = 1;
        for (const Index axis : shape) cells *= std::max<Index>(axis, 0);
        require(cells > 0 && cells < 0x1p40, "The shape must have some cells, and not too many.");
        auto support = shape.empty() ? nullptr : std::make_unique<MarkovSupport>(shape);
        return new ClusteredDenoiser(std::move(support), ratio, nonnegative);
      }))
      .def_static("of_groups",
                  [](const ArrayOf<int>& groups, double ratio, bool nonnegative) {
                    require(is_positive(ratio) && groups.size() > 0, "ratio or groups is amiss.");
                    require_labels(as_span(groups), groups.size());
                    auto support = std::make_unique<GroupSupport>(as_span(groups));
                    return new ClusteredDenoiser(std::move(support), ratio, nonnegative);
                  })
      .def("prior",
           [](const ClusteredDenoiser& self, Index entry) { return to_table(self.prior(entry)); });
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
        std::vector<Array> tables;
        for (const JointMixture& mixture : self.mixtures()) {
          require_index(signal, length(mixture.priors()), "That signal has no prior.");
          tables.push_back(to_table(mixture.priors()[signal]));
        }
        return tables;
      });
}

}  // namespace pycsamp::bindings
