"""Magnitudes have many local fits, so their engines run from several starts."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from .. import _parts, _random
from .._checks import Array, Reals
from .._linear import Map, in_blas
from .._problem import Controls, Fit, Problem, Status
from ..channels import Magnitude

Solve = Callable[[Problem, Controls], list[Fit]]

_MOST_STARTS = 12
_POWER_STEPS = 40
_ENTRIES_IN_CACHE = 2**15
_SHORTLISTS = 16, 4, 64  # Sizes of the sets of likeliest columns that give a spectral start each.
_SOFTENING = 0.5  # Keeps the weight of a row whose magnitude is near zero above -2.
# A fit that misses under this share of the energy of y has the phases: wrong ones miss over 10%.
_SMALL_MISS = 0.02
_SAME_FIT = 0.98  # Two starts whose fits are this correlated have found what there is to find.


def _magnitudes(problem: Problem) -> Reals:
    return problem.y[0, : problem.y.shape[1] // problem.noise_parts]


def _leading_vector(A: Map, weights: Reals, x: Array) -> Array:
    """Of A' diag(weights) A, if the columns are scaled to one norm. x is a first guess."""
    scale, shift = 1 / np.where(A.column_energy > 0, A.column_energy, np.inf), 0.0
    for _ in range(_POWER_STEPS):
        x = x / (_parts.energy(x) ** 0.5 or 1)
        image = scale * A.adjoint(weights * A.forward(x, exactly=False), exactly=False)
        # Without a shift, the most negative eigenvalue could win.
        shift = max(shift, _parts.energy(image) ** 0.5)
        x = image + shift * x
    return x


def _leading_vector_of_few(columns: Array, weights: Reals) -> Array:
    """The same for the columns that are these rows."""
    scale = 1 / (np.linalg.norm(columns, axis=1) + 1e-150)
    units = scale[:, None] * columns
    return np.asarray(scale * np.linalg.eigh((units.conj() * weights) @ units.T)[1][:, -1])


def _weighted_column_energy(array: Array, weights: Reals) -> Reals:
    """A few rows at a time, whose squares stay in cache."""
    step, total = 1 + _ENTRIES_IN_CACHE // array.shape[1], np.zeros(array.shape[1])
    for first in range(0, len(array), step):
        rows = array[first : first + step]
        for part in (rows.real, rows.imag) if array.dtype.kind == "c" else (rows,):
            total += weights[first : first + step] @ np.square(part, dtype=float)
    return total


def _starts(problem: Problem) -> Iterator[Array]:
    """Guesses of x: spectral ones on the columns that large rows favour, then those one by one."""
    A, n, y = problem.A, problem.A.shape[1], _magnitudes(problem)
    rng, shares = _random.generator("phases"), y**2 / (np.mean(y**2) or 1)
    weights = np.resize(shares / (shares + _SOFTENING), A.shape[0])
    weights -= weights.mean()
    order, sizes = rng.permutation(n), [n]
    if A.dense is not None:
        pull = _weighted_column_energy(A.dense.array, np.resize(shares - 1, A.shape[0]))
        order = np.argsort(-pull / (A.column_energy + 1e-300))
        sizes = [size for size in _SHORTLISTS if size < n]
        sizes.insert(1, n)
    for size in sizes:
        if size == n:
            yield _leading_vector(A, weights, _random.signs(rng, n, problem.parts))
            continue
        columns = A.columns(order[:size])
        x = np.zeros(n, columns.dtype)
        x[order[:size]] = in_blas(size * columns.size, _leading_vector_of_few, columns, weights)
        yield x
    for column in itertools.cycle(order):
        yield 1.0 * (np.arange(n) == column)


def _started(problem: Problem, x: Array) -> Magnitude:
    (channel,), total = problem.channels, x.sum()
    assert isinstance(channel, Magnitude)
    x = x * (abs(total) / total if total else 1)  # The phase that suits a nonnegative x.
    z = _parts.split(
        problem.A.forward(x, exactly=False) + (0j if problem.parts == 2 else 0), problem.parts
    )
    return channel.started_at(z * np.linalg.norm(problem.y) / (np.linalg.norm(z) or 1))


def _miss(problem: Problem, fits: Sequence[Fit]) -> float:
    """The share of the energy of y that the fits miss, or admit that they do not know."""
    if any(fit.status is Status.DIVERGED for fit in fits):
        return np.inf
    z = _parts.split(
        problem.A.forward(np.array([fit.x for fit in fits]), exactly=False), problem.parts
    )
    y, z = (
        np.linalg.norm(v.reshape(len(v), problem.noise_parts, -1), axis=1) for v in (problem.y, z)
    )
    doubt = sum(
        np.sum(problem.A.column_energy * f.variance) for f in fits if f.variance is not None
    )
    return float((np.sum((y - z) ** 2) + doubt) / (np.sum(y**2) or 1))


def _agree(one: Fit, other: Fit) -> bool:
    norms = np.linalg.norm(one.x) * np.linalg.norm(other.x)
    return bool(abs(np.vdot(one.x, other.x)) > _SAME_FIT * norms)


def _best_start(solve: Solve, problem: Problem, controls: Controls) -> list[Fit]:
    alone = [problem.select([k]) for k in range(len(problem.y))]
    best: list[Fit] = []
    least = np.inf
    for starts in itertools.islice(zip(*map(_starts, alone), strict=True), _MOST_STARTS):
        fits = solve(replace(problem, channels=list(map(_started, alone, starts))), controls)
        miss, repeated = _miss(problem, fits), bool(best) and all(map(_agree, fits, best))
        if not best or miss < least:
            best, least = fits, miss
        if least < _SMALL_MISS or repeated or controls.stopped:
            break
    return [
        fit._replace(channel=fit.channel.started_at(None))
        if isinstance(fit.channel, Magnitude)
        else fit
        for fit in best
    ]


def with_phase_starts(solve: Solve, problem: Problem, controls: Controls) -> list[Fit]:
    """Under any other channel, `solve` is called once."""
    if not all(isinstance(one, Magnitude) for one in problem.channels):
        return solve(problem, controls)
    if problem.joint:
        return _best_start(solve, problem, controls)
    signals = range(len(problem.y))
    return [_best_start(solve, problem.select([k]), controls)[0] for k in signals]
