"""A long trace behind a filter, sampled in overlapping windows.

The sampler's work grows as the cube of the number of nonzeros, but spikes that lie far apart do not
bear on each other. A window is some of the rows, with every column that reaches them. It answers
for the entries in its middle, and learns its own prior and noise.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .. import _parts
from .._checks import Array
from .._linear import DenseMap
from .._linear.banded import Band, band, diagonal
from .._problem import Controls, Fit, Problem, Status
from .._problem.draws import StoredDraws
from .engine import Engine
from .sampler import Sampler

_FARTHEST = 700  # A filter with a longer reach leaves a window too large to sample.
# In the middle of a window, at least. With fewer entries, it would know little of their prior.
_FEWEST_ENTRIES = 400
_MARGIN, _MIDDLE = 2, 3  # The first in bulks of a column, and the second in margins.
_FEWEST_WINDOWS, _TRIED_WINDOWS = 4, 3
_KEPT_ERRORS = 32
_SAMPLER = Sampler(trusts_residual=True)


class _Window(NamedTuple):
    problem: Problem
    entries: range  # For which it answers.
    places: Array  # Of those among its own unknowns.


def _middles(problem: Problem, found: Band) -> list[range]:
    n, size = problem.A.shape[1], max(_FEWEST_ENTRIES, _MIDDLE * _MARGIN * found.bulk)
    return [range(*ends) for ends in pairwise(np.linspace(0, n, n // size + 1).astype(int))]


def _windows(problem: Problem, found: Band, middles: list[range]) -> Iterator[_Window]:
    n, places = problem.A.shape[1], diagonal(problem.A.shape)
    y = _parts.join(problem.y, problem.parts)
    margin = _MARGIN * found.bulk
    for middle in middles:
        rows = np.flatnonzero((places - middle.start + margin) % n < len(middle) + 2 * margin)
        block = found.array[rows]
        columns = np.union1d(block.indices, middle)
        A = DenseMap(block[:, columns].toarray())
        own = replace(problem, A=A, y=_parts.split(y[:, rows], problem.parts))
        yield _Window(own, middle, np.searchsorted(columns, middle))


def _sampled(window: _Window, controls: Controls) -> Fit:
    """The fit of its middle. Once the callback has stopped the run, it gets one round."""
    unwatched = Controls(controls.tol, 1 if controls.stopped else controls.max_iter)
    (fit,), places = _SAMPLER.run(window.problem, unwatched, [None]), window.places
    assert fit.variance is not None
    assert fit.errors is not None
    chances = fit.nonzero_probability
    return fit._replace(
        x=fit.x[places],
        variance=fit.variance[places],
        nonzero_probability=None if chances is None else chances[places],
        errors=fit.errors[np.arange(_KEPT_ERRORS) * len(fit.errors) // _KEPT_ERRORS][:, places],
    )


def _joined(fits: list[Fit]) -> Fit:
    """The prior and the history are those of a window of typical energy."""
    typical = sorted(fits, key=lambda fit: _parts.energy(fit.x))[len(fits) // 2]
    x, variance, errors = (
        np.hstack([getattr(fit, name) for fit in fits]) for name in ("x", "variance", "errors")
    )
    listed = [fit.nonzero_probability for fit in fits if fit.nonzero_probability is not None]
    chances = np.hstack(listed) if len(listed) == len(fits) else None
    return typical._replace(
        x=x,
        variance=variance,
        nonzero_probability=chances,
        support=None if chances is None else chances > 0.5,
        noise_variance=float(np.mean([fit.noise_variance or 0 for fit in fits])),
        linkage=None,
        errors=errors,
        draw=StoredDraws(x, errors),
        allows_for_haste=all(fit.allows_for_haste for fit in fits),
    )


class Windows(Engine):
    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        if problem.channels or problem.joint or problem.groups is not None or problem.covariates:
            return None
        if (found := band(problem.A, _FARTHEST)) is None:
            return None
        if len(middles := _middles(problem, found)) < _FEWEST_WINDOWS:
            return None
        tried = _windows(problem, found, middles[:: len(middles) // _TRIED_WINDOWS])
        costs = [_SAMPLER.cost(window.problem, earlier) for window in tried]
        return None if None in costs else len(middles) * max(filter(None, costs))

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        return [self._solve(problem.select([k]), controls) for k in range(len(problem.y))]

    def _solve(self, problem: Problem, controls: Controls) -> Fit:
        found = band(problem.A, _FARTHEST)
        assert found is not None
        middles, fits = _middles(problem, found), []
        x = np.zeros(problem.A.shape[1], "dD"[problem.parts - 1])
        with controls.watching(problem, "gibbs") as watcher:
            for window in _windows(problem, found, middles):
                fits.append(_sampled(window, controls))
                x[window.entries] = fits[-1].x
                if watcher:
                    watcher([_parts.split(x, problem.parts)])
        whole = _joined(fits).noting(f"It sampled {len(fits)} overlapping windows.")
        return whole._replace(status=Status.STOPPED) if controls.stopped else whole
