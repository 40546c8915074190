"""Gaussian measurements of z in place of a channel's, as expectation propagation keeps them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .._checks import Reals
from .._problem import Problem
from .._problem.rows import with_gaussian_rows

_STEP = 0.8
# Of a row's precision over its cavity's. Beyond it the fit repeats y, and the cavity is lost.
MOST_GAIN = 3
MOST_LEVERAGE = 0.9


class StandIns(NamedTuple):
    y: Reals
    precision: Reals  # The same for both parts of a row.

    def towards(self, other: StandIns) -> StandIns:
        kept, taken = (1 - _STEP) * self.precision, _STEP * other.precision
        return StandIns((kept * self.y + taken * other.y) / (kept + taken), kept + taken)

    def in_place_of_channel(self, problem: Problem) -> Problem:
        most = self.precision.max()
        weights = np.sqrt(self.precision[: problem.A.shape[0]] / most)
        return with_gaussian_rows(problem, self.y, weights, 1 / most)

    def cavity_mean(self, z: Reals, variance: Reals | float) -> Reals:
        """What the other rows say of each z, given its posterior mean and the cavity's variance."""
        return z - variance * self.precision * (self.y - z)


def for_whole_rows(values: Reals, parts: int) -> Reals:
    """Each is replaced by the mean over the parts of its row."""
    return np.tile(values.reshape(parts, -1).mean(axis=0), parts)


def matching(
    mean: Reals, variance: Reals | float, slope: Reals, curvature: Reals, gain: float = MOST_GAIN
) -> StandIns:
    """Those that move a cavity N(mean, variance) as a channel with this score does."""
    curvature = np.minimum(curvature, gain / (1 + gain) / variance)
    return StandIns(mean + slope / curvature, curvature / (1 - variance * curvature))
