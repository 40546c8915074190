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

from .. import _parts, _random
from .._checks import Array
from .._extras import import_late
from .._linear import DenseMap, Map
from .._linear.adjusted import Directions
from .._linear.banded import Band, band, diagonal
from .._problem import Controls, Fit, Problem, Status
from .._problem.draws import StoredDraws
from .engine import Engine, sweep_cost
from .gaussian_spectrum import Family
from .sampler import Sampler
from .selection import select
from .wiener import less_offset, rough_spectrum

_FARTHEST = 700  # A filter with a longer reach leaves a window too large to sample.
# In the middle of a window, at least. With fewer entries, it would know little of their prior.
_FEWEST_ENTRIES = 400
_MARGIN, _MIDDLE = 2, 3  # The first in bulks of a column, and the second in margins.
_FEWEST_WINDOWS, _TRIED_WINDOWS = 4, 3
_MOST_COVARIATES = 50  # Each window has its own amounts of them.
# A frequency counts if it has so many times the noise. Spikes, up to one in ten entries, needed
# under 0.33 columns for each, and smooth signals over 0.6.
_ABOVE_NOISE, _SPIKES_PER_FREQUENCY = 4, 0.4
_HEAVY_TAILS = 3.5  # A kurtosis of y. That of a Gaussian is 3.
_KEPT_ERRORS = 32
_SAMPLER = Sampler(trusts_residual=True)


class _Window(NamedTuple):
    problem: Problem
    entries: range  # For which it answers.
    places: Array  # Of those among its own unknowns.


class _Trace(NamedTuple):
    band: Band
    y: Array  # With a row for each signal.
    covariates: Array  # That were projected out of the problem, one in each row.


def _trace(problem: Problem) -> _Trace | None:
    """Projecting covariates out of the whole of A would leave it no band."""
    A, y = problem.A, _parts.join(problem.y, problem.parts)
    covariates: Array = np.empty((0, A.shape[0]))
    if problem.unprojected is not None and len(problem.unprojected[1].Q):
        whole, directions = problem.unprojected
        if len(directions.Q) > _MOST_COVARIATES or not _is_projection(A, whole, directions):
            return None
        A, y, covariates = whole, directions.lifted(y), directions.Q
    found = band(A, _FARTHEST)
    return found and _Trace(found, y, covariates)


def _is_projection(A: Map, whole: Map, directions: Directions) -> bool:
    """It is not if columns have been scaled since, or rows dropped."""
    if A.shape != (whole.shape[0] - len(directions.Q), whole.shape[1]):
        return False
    probe = _random.generator("projection").standard_normal(A.shape[1])
    z = directions.beside(whole.forward(probe))
    return _parts.energy(A.forward(probe) - z) <= 1e-8 * _parts.energy(z)


def _middles(found: Band) -> list[range]:
    n, size = found.array.shape[1], max(_FEWEST_ENTRIES, _MIDDLE * _MARGIN * found.bulk)
    return [range(*ends) for ends in pairwise(np.linspace(0, n, n // size + 1).astype(int))]


def _windows(problem: Problem, trace: _Trace, middles: list[range]) -> Iterator[_Window]:
    array, margin = trace.band.array, _MARGIN * trace.band.bulk
    n, places = array.shape[1], diagonal(array.shape)
    for middle in middles:
        rows = np.flatnonzero((places - middle.start + margin) % n < len(middle) + 2 * margin)
        block, y = array[rows], trace.y[:, rows]
        columns = np.union1d(block.indices, middle)
        entries = block[:, columns].toarray()
        if (covariates := trace.covariates[:, rows]).any():
            local = Directions(import_late("scipy.linalg").orth(covariates.T).T)
            entries, y = local.beside(entries.T).T, local.beside(y)
        own = replace(problem, A=DenseMap(entries), y=_parts.split(y, problem.parts))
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


def _is_spiky(windows: list[Problem]) -> bool:
    """Whether far fewer spikes than frequencies describe y."""
    spikes = frequencies = 0
    for problem in windows:
        loudest = int(np.argmax(problem.powers))
        (m, n), y = problem.A.shape, _parts.join(problem.y[loudest], problem.parts)
        found = select(problem.select([loudest]), np.zeros(n), min(m, n) // 4)
        squares = np.abs(import_late("scipy.fft").dct(y, norm="ortho")) ** 2
        spikes += found.size
        frequencies += int(np.sum(squares > _ABOVE_NOISE * found.left * squares.mean()))
    return spikes <= _SPIKES_PER_FREQUENCY * frequencies


def _is_busy(problem: Problem) -> bool:
    """Whether spikes are too many to count, but x is neither Gaussian nor smooth."""
    _, y = less_offset(problem)
    squares = _parts.split(y, problem.parts) ** 2
    if np.mean(squares**2) <= _HEAVY_TAILS * squares.mean() ** 2:
        return False
    spectrum = rough_spectrum(problem, y)
    return spectrum is not None and spectrum.family is Family.WHITE


def _suits_sampling(problem: Problem, trace: _Trace) -> bool:
    """A few of the windows stand for all."""
    middles = _middles(trace.band)
    if len(middles) < _FEWEST_WINDOWS:
        return False
    some = middles[:: len(middles) // _TRIED_WINDOWS]
    tried = [window.problem for window in _windows(problem, trace, some)]
    unknown = [None] * len(problem.y)
    if not (_is_spiky(tried) or _is_busy(problem.select([int(np.argmax(problem.powers))]))):
        return False
    return 2 * sum(_SAMPLER.cost(one, unknown) is not None for one in tried) > len(tried)


class Windows(Engine):
    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        if problem.channels or problem.joint or problem.groups is not None or problem.covariates:
            return None
        return sweep_cost(problem)

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        trace = _trace(problem)
        if trace is None or not _suits_sampling(problem, trace):
            return []
        return [
            self._solve(problem.select([k]), trace._replace(y=trace.y[[k]]), controls)
            for k in range(len(problem.y))
        ]

    def _solve(self, problem: Problem, trace: _Trace, controls: Controls) -> Fit:
        fits = []
        x = np.zeros(problem.A.shape[1], "dD"[problem.parts - 1])
        with controls.watching(problem, "gibbs") as watcher:
            for window in _windows(problem, trace, _middles(trace.band)):
                fits.append(_sampled(window, controls))
                x[window.entries] = fits[-1].x
                if watcher:
                    watcher([_parts.split(x, problem.parts)])
        whole = _joined(fits).noting(f"It sampled {len(fits)} overlapping windows.")
        return whole._replace(status=Status.STOPPED) if controls.stopped else whole
