"""The mean level of a picture, where it is beyond the engine: far above the contrast, or unseen.

The engine's tolerances, its first variances and its single precision all go by the size of x.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from .. import _parts
from .._checks import Array, Reals
from ..priors import Image
from .fit import Fit
from .problem import Problem, Reduction

_USUAL_LEVEL, _HIGHEST_LEVEL = 2, 8  # In units of the contrast. Photographs have from 1 to 8.
_DARK_SKY = 1 / 3  # If so many pixels are held at zero, they settle the level.


class Flat(NamedTuple):
    """The picture of ones, and what A makes of it."""

    ones: Reals
    seen: Array

    @staticmethod
    def of(problem: Problem) -> Flat:
        A = problem.A
        ones = np.ones(A.shape[1]) if A.outside is None else 1.0 * ~A.outside
        return Flat(ones, A.forward(ones))

    def unseen_deviation(self, fit: Fit, nonnegative: bool) -> Reals:
        """Differences say nothing of the level, and the engine's short solves never move it."""
        spread, noise = _USUAL_LEVEL * fit.x.std(), (fit.noise_variance or 0) + 1e-300
        if nonnegative and np.mean(fit.x == 0) > _DARK_SKY:
            spread = 0
        return np.asarray(
            self.ones * spread * noise / (noise + spread**2 * _parts.energy(self.seen))
        )


def without_pedestal(problem: Problem, image: Image, flat: Flat) -> Reduction:
    """For one signal, such as temperatures in kelvin. The way back leaves `draw` alone."""
    A, y = problem.A, _parts.join(problem.y[0], problem.parts)
    along, size = _parts.inner(flat.seen, y), _parts.energy(flat.seen)
    explained = abs(along) ** 2 / size if size else 0
    allowed = _HIGHEST_LEVEL**2 * max(_parts.energy(y) - explained, 0)
    if explained <= allowed:
        return Reduction(problem)
    level = (along if problem.parts == 2 else along.real) / size
    pedestal = flat.ones * level * (1 - (allowed / explained) ** 0.5)

    def restore(fits: Sequence[Fit]) -> list[Fit]:
        raised = [fit._replace(x=fit.x + pedestal) for fit in fits]
        return [fit._replace(x=fit.x.clip(0)) if image.nonnegative else fit for fit in raised]

    lowered = replace(
        problem,
        y=_parts.split((y - A.forward(pedestal))[None], problem.parts),
        denoisers=[Image(image.shape, image.colour)],
        to_callers_x=lambda x: problem.to_callers_x(x + pedestal),
    )
    return Reduction(lowered, restore)
