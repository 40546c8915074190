"""A picture on a level far above its contrast, as temperatures in kelvin are, without that level.

The engine's tolerances, its first variances and its single precision all go by the size of x.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .. import _parts
from ..priors import Image
from .fit import Fit
from .problem import Problem, Reduction

_HIGHEST_LEVEL = 8  # In units of the contrast. Photographs have from 1 to 8.


def without_pedestal(problem: Problem) -> Reduction:
    """For one signal. The way back leaves `draw` alone."""
    A, (image,) = problem.A, problem.denoisers
    if not isinstance(image, Image):  # A caller's denoiser may expect the true intensities.
        return Reduction(problem)
    ones = np.ones(A.shape[1]) if A.outside is None else 1.0 * ~A.outside
    flat, y = A.forward(ones, exactly=False), _parts.join(problem.y[0], problem.parts)
    along, size = _parts.inner(flat, y), _parts.energy(flat)
    explained = abs(along) ** 2 / size if size else 0
    allowed = _HIGHEST_LEVEL**2 * max(_parts.energy(y) - explained, 0)
    if explained <= allowed:
        return Reduction(problem)
    level = (along if problem.parts == 2 else along.real) / size
    pedestal = ones * level * (1 - (allowed / explained) ** 0.5)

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
