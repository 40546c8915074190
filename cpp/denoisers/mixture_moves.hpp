// Proposals for a better mixture. They are starting points: fit them before they are compared.
#pragma once

#include "denoisers/mixture_model.hpp"

namespace pycsamp {

using Models = std::vector<MixtureModel>;

MixtureModel bernoulli_gaussian(double density, double variance);

// The spike of `model`, and `count` free Gaussians of growing width that share the rest's power.
MixtureModel scale_ladder(const MixtureModel& model, int count);

// Gives every component but the spike a mean and a variance of its own.
void set_free(MixtureModel& model, const Cells& cells);

// Adds, deletes, merges, splits or changes the type of the components of `model`, one at a time.
void propose_edits(const MixtureModel& model, const Cells& cells, Models& proposals);

// Starts anew on what `model` takes for nonzero: one Gaussian, or a few point masses. Edits alone
// often stay at Bernoulli-Gaussian on a discrete signal.
void propose_fresh(const MixtureModel& model, const Cells& cells,
                   const std::vector<int>& point_counts, Models& proposals);

}  // namespace pycsamp
