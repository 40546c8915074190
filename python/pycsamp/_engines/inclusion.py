"""Which entries are nonzero, where a sampler took x to be dense."""

from __future__ import annotations

import numpy as np

from .._problem import Fit

# With more of the energy of x unknown, the answer would be the prior's and not that of y.
_WELL_MEASURED = 0.1
_STEPS = 50


def with_chances_if_measured(fit: Fit) -> Fit:
    """Each entry by itself, as a measurement of a spike and a Gaussian of unknown weights."""
    if fit.nonzero_probability is not None or fit.variance is None:
        return fit
    if not (fit.x.any() and fit.unknown_share <= _WELL_MEASURED):
        return fit.noting("x is mostly many small entries, and y cannot say which are zero.")
    squares, noise = np.abs(fit.x) ** 2, fit.variance + 1e-30 * np.mean(np.abs(fit.x) ** 2)
    total = noise + np.mean(squares + noise)
    # How much likelier each estimate is if its entry is zero.
    against = np.exp(
        fit.parts / 2 * (np.log(total) - np.log(noise) - squares / noise + squares / total)
    )
    chances = np.ones(squares.size)
    for _ in range(_STEPS):
        density = (chances.sum() + 1) / (chances.size + 2)
        chances = density / (density + (1 - density) * against)
    return fit._replace(nonzero_probability=chances, support=chances > 0.5, linkage=None)
