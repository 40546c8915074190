"""Where the sampler's chains start if the prior has separate levels, as a constellation does.

A chain changes one symbol at a time. Under correlated columns every such step is steeply uphill,
so it freezes where it starts. Expectation propagation moves all the symbols at once.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from .. import _parts, _random
from .._checks import Reals
from .._denoiser import SamplingModel
from .._problem import MAX_ITERATIONS, TOLERANCE, Controls, Problem, Status
from .variances import LearnedVariances

# So many more starts come from y with noise of this share of its own deviation added. Where they
# end in rival modes, the chains disagree, and the variances count that.
_SHAKEN_STARTS, _SHAKE = 2, 0.5


def has_levels(model: SamplingModel) -> bool:
    return any(table.size and np.ptp(table[:, 1:3], axis=0).any() for table in model.tables)


def symbol_starts(problem: Problem) -> list[Reals]:
    """For one signal."""
    engine, controls = LearnedVariances(), Controls(TOLERANCE, MAX_ITERATIONS)
    (first,) = engine.run(problem, controls, [None])
    if first.status is Status.DIVERGED or first.noise_variance is None:
        return []
    copies = problem.select([0] * _SHAKEN_STARTS)
    noise = _random.generator("shaken starts").standard_normal(copies.y.shape)
    noise *= _SHAKE * (first.noise_variance / problem.noise_parts) ** 0.5
    others = engine.run(replace(copies, y=copies.y + noise), controls, [None] * _SHAKEN_STARTS)
    fits = [fit for fit in (first, *others) if fit.status is not Status.DIVERGED]
    return [_parts.split(fit.x[None], problem.parts) for fit in fits]
