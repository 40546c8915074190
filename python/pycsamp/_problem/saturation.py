"""A fine quantiser is a sensor that adds a little noise, and clips at its outer edges."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..channels import Clipped, Quantized
from ..channels._channel import runs_in_core
from .fit import Fit
from .problem import Problem, Reduction

_FEWEST_EDGES = 5  # With fewer, the end cells hold most of what y says.


def as_clipped(problem: Problem, earlier: Sequence[Fit | None]) -> Reduction | None:
    """An end cell bounds z on one side only, which no Gaussian measurement can stand in for.

    The noise is that which an earlier fit learned. None if no measurement saturates.
    """
    sources = [fit for fit in earlier if fit is not None and fit.noise_variance is not None]
    if len(sources) < len(earlier) or not problem.channels:
        return None
    ys, channels, saturates = [], [], False
    for cells, channel, source in zip(
        problem.y.astype(int), problem.channels, sources, strict=True
    ):
        if not (runs_in_core(channel) and isinstance(channel, Quantized)):
            return None
        if (edges := channel.edges).size < _FEWEST_EDGES:
            return None
        inside = (cells > 0) & (cells < edges.size)
        saturates |= not inside.all()
        widths = np.diff(edges)[cells[inside] - 1]
        rounding = problem.noise_parts * np.sum(widths**2) / (12 * max(widths.size, 1))
        ys.append(np.r_[edges[0], (edges[:-1] + edges[1:]) / 2, edges[-1]][cells])
        channels.append(Clipped(edges[0], edges[-1], rounding + (source.noise_variance or 0)))

    def restore(fit: Fit, source: Fit) -> Fit:
        return fit._replace(channel=source.channel, noise_variance=source.noise_variance)

    clipped = replace(problem, y=np.array(ys), channels=channels)
    return Reduction(clipped, lambda fits: list(map(restore, fits, sources))) if saturates else None
