// Proposals for a better mixture. They are starting points: fit them before they are compared.
#pragma once

#include "denoisers/mixture_model.hpp"

namespace pycsamp {

using Models = std::vector<MixtureModel>;

MixtureModel bernoulli_gaussian(double density, double variance);

// Adds, deletes, merges, splits or changes the type of the components of `model`, one at a time.
void propose_edits(const MixtureModel& model, const Cells& cells, Models& proposals);

// Starts anew on what `model` takes for nonzero: one Gaussian, or a few point masses. Edits alone
// often stay at Bernoulli-Gaussian on a discrete signal.
void propose_fresh(const MixtureModel& model, const Cells& cells, Models& proposals);

}  // namespace pycsamp
