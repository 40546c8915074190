"""Reductions that leave out or combine rows of A."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from .. import _random
from .._checks import Array, Reals
from ..channels import Channel, Quantized, Sign
from .fit import Fit
from .problem import Problem, Reduction

_SAME_ROW = 1e-11  # Two products with a random vector that agree to this come from the same row.
_NOTABLE_REPEATS = 0.02  # Fewer repeated rows than this share do no harm.
_NOISY_REPEATS = 0.1  # If more of the repeats than this fall in another cell, the noise is wide.


def weighted(problem: Problem, weights: Reals, **changes: Any) -> Problem:
    y = (problem.y * np.tile(weights, problem.parts))[:, np.tile(weights > 0, problem.parts)]
    return replace(problem, A=problem.A.weighted(weights), y=np.ascontiguousarray(y), **changes)


def with_gaussian_rows(problem: Problem, y: Reals, weights: Reals, noise: float | None) -> Problem:
    """One signal's y in place of its channel. `noise` is that of a row of weight 1, if known."""
    given = np.array([] if noise is None else [noise])
    return weighted(replace(problem, y=y[None], channels=[], noise_variances=given), weights)


def _on_rows(problem: Problem, measuring: Array | None) -> Reduction:
    # A channel has one parameter for both parts of a measurement, which a real form has split.
    split = problem.noise_parts > problem.parts
    if measuring is None or (problem.channels and split):
        return Reduction(problem)
    channels = [kept for one in problem.channels if (kept := one.on_rows(measuring)) is not None]
    if len(channels) < len(problem.channels):
        return Reduction(problem)
    reduced = weighted(problem, 1.0 * measuring, channels=channels)

    def on_all_rows(fit: Fit, kept: Channel, given: Channel) -> Fit:
        if fit.channel is None or fit.channel is kept:
            return fit._replace(channel=given)
        return fit._replace(channel=fit.channel.on_all_rows(measuring))

    if not channels:
        return Reduction(reduced)
    return Reduction(reduced, lambda fits: list(map(on_all_rows, fits, channels, problem.channels)))


def without_empty_rows(problem: Problem) -> Reduction:
    """A row of zeros is no measurement, and its y is no evidence of how small the noise is."""
    return _on_rows(problem, problem.A.measuring_rows)


def without_repeats(problem: Problem) -> Reduction:
    """A row that is repeated, and falls in the same cell again, says nothing new of x.

    Unless the noise is wide enough to move it between cells: then each copy is a fresh look.
    """
    if not all(isinstance(one, Sign | Quantized) for one in problem.channels):
        return Reduction(problem)
    (m, n), cells = problem.A.shape, problem.y.reshape(-1, problem.A.shape[0]).T
    marks = problem.A.forward(_random.generator("repeated rows").standard_normal(n)).real
    order = np.argsort(marks)
    repeats = np.diff(marks[order]) <= _SAME_ROW * np.abs(marks[order[1:]])
    if np.count_nonzero(repeats) < _NOTABLE_REPEATS * m:
        return Reduction(problem)
    if np.mean((cells[order[1:]] != cells[order[:-1]])[repeats]) > _NOISY_REPEATS:
        return Reduction(problem)
    kinds = np.empty(m)
    kinds[order] = np.cumsum(np.r_[0, ~repeats])
    firsts = np.unique(np.column_stack([kinds, cells]), axis=0, return_index=True)[1]
    return _on_rows(problem, np.isin(np.arange(m), firsts))
