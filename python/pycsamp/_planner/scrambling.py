"""Whether A turns the errors of a picture into white noise, as message passing needs."""

from __future__ import annotations

import numpy as np

from .. import _parts
from .._linear import Map
from . import thresholds


def scrambles(A: Map) -> bool:
    """What A'A adds to a smooth bump must be spread over all of x, and be rough.

    A mask or a blur keeps it near the bump, and rows of a Fourier transform keep it smooth.
    """
    if "scrambles" not in A.derived:
        n = A.shape[1]
        place = (np.arange(n) - 0.382 * n) / min(thresholds.BUMP_WIDTH, n / 32)
        bump = np.exp(-0.5 * np.minimum(place**2, 100))
        back = A.normal(bump, exactly=False)
        rest = back - bump * (bump @ back / (bump @ bump))
        rest = (rest - rest.mean()) / (np.abs(rest).max() + 1e-300)  # Centring deals with a mean.
        squares = np.abs(rest) ** 2
        energy = squares.sum() + 1e-300
        spread = energy**2 / (n * (squares @ squares) + 1e-300)
        smoothness = abs(_parts.inner(rest[1:], rest[:-1])) / energy
        A.derived["scrambles"] = bool(
            spread > thresholds.LEAST_SPREAD
            and smoothness < thresholds.MOST_SMOOTHNESS + thresholds.SMOOTH_BY_CHANCE / np.sqrt(n)
        )
    return bool(A.derived["scrambles"])
