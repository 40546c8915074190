#pragma once

#include "denoisers/denoiser.hpp"

namespace pycsamp {

// Allows for the signal that a learner could not have told from noise.
//
// A spread d in every entry raises the variance of n pseudo-data from c to c + d, which shows only
// if d is above about 2 c / sqrt(n). A learner then drops it, and may be left with a single point
// and no variance at all. So d is put back, in so far as the data are mostly noise: a signal that
// stands well above the noise is unlikely to have such a floor just below it.
//
// `ratio` is m/n.
void add_hidden_signal(const PseudoData& data, double ratio, Estimate& estimate);

}  // namespace pycsamp
