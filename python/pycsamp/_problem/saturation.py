"""A fine quantiser is a sensor that adds a little noise, and clips at its outer edges."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .._checks import Array, Reals
from ..channels import Clipped, Quantized
from ..channels._channel import runs_in_core
from .fit import Fit
from .problem import Problem, Reduction

_FEWEST_EDGES = 5  # With fewer, the end cells hold most of what y says.


def _midpoints(channel: Quantized, cells: Array) -> tuple[Reals, float]:
    """With the end cells at their edges. Also the variance of rounding the other cells."""
    edges = channel.edges
    widths = np.diff(edges)[cells[(cells > 0) & (cells < edges.size)] - 1]
    values = np.r_[edges[0], (edges[:-1] + edges[1:]) / 2, edges[-1]][cells]
    return values, float(np.sum(widths**2) / (12 * max(widths.size, 1)))


def as_clipped(problem: Problem, earlier: Sequence[Fit | None]) -> Reduction | None:
    """An end cell bounds z on one side only, which no Gaussian measurement can stand in for.

    The noise is that which an earlier fit was told or learned. Without one, it is learned anew.
    """
    given = [one for one in problem.channels if isinstance(one, Quantized) and runs_in_core(one)]
    if len(given) < len(earlier) or any(one.edges.size < _FEWEST_EDGES for one in given):
        return None
    ys, of_parts = zip(*map(_midpoints, given, problem.y.astype(int)), strict=True)
    roundings = [problem.noise_parts * one for one in of_parts]
    noises = [(fit or one).noise_variance for fit, one in zip(earlier, given, strict=True)]
    channels = [
        Clipped(one.edges[0], one.edges[-1], None if noise is None else noise + rounding)
        for one, noise, rounding in zip(given, noises, roundings, strict=True)
    ]

    def restore(fit: Fit, channel: Quantized, noise: float | None, rounding: float) -> Fit:
        noise = max((fit.noise_variance or 0) - rounding, 0) if noise is None else noise
        return fit._replace(channel=channel.with_noise(noise), noise_variance=noise)

    clipped = replace(problem, y=np.array(ys), channels=channels)
    return Reduction(clipped, lambda fits: list(map(restore, fits, given, noises, roundings)))
