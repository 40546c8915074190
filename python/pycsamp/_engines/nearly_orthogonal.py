"""Unknown noise under an A that is square and orthogonal, or nearly so.

Some x fits any y, and all the directions are measured alike, so no residual shows the noise. A
learner that is left to find it drifts to none or to far too much. But least squares gives x plus
noise, and where its entries crowd together, as the zeros do, the crowd is as wide as the noise.
"""

from __future__ import annotations

import math
from typing import NamedTuple, cast

import numpy as np

from .. import _core, _parts
from .._checks import Array, Reals
from .._denoiser import Setting
from .._linear import Map
from .._linear.lanczos import Lanczos, normalised_gram, probes
from .._problem import Problem
from ..denoisers import LearnedMixture

_ROWS_TO_SHOW_NOISE = 32  # Beyond the number of unknowns.
_MOST_SPREAD = 0.6  # The variance of the eigenvalues. It is 1 for independent entries.
_MOST_AMPLIFIED = 2.5  # The noise of least squares, over that under an orthogonal A.
_SOLVED, _MOST_STEPS = 1e-9, 60
_CROWD = 0.25  # The least share of the entries that counts as one.
_STEP, _PATIENCE = 1.5, 2  # Between the variances that are tried, and how many may bring no gain.
_TIE, _UPDATES = 4, 4  # The first in nats.
_ROUNDING = 1e-16  # Of the power of y.
# A crowd is taken for noise if that takes off this share of it, or costs this share of x at most.
_WORTH_REMOVING, _HARMLESS = 0.5, 0.01
# Else it may be all noise or none. The variances allow for half, up to this share of x.
_UNSEEN_NOISE = 0.1


class Noise(NamedTuple):
    variances: Reals  # Of one part of y, for each signal.
    doubts: Reals  # More variance that the fit must allow for, under a column of norm 1.


def _amplification(A: Map) -> float:
    """Infinite unless A is nearly orthogonal."""
    m, n = A.shape[0], np.count_nonzero(np.broadcast_to(A.column_energy, A.shape[1]))
    if not 0 <= m - n < _ROWS_TO_SHOW_NOISE:
        return math.inf
    if A.has_orthogonal_rows:
        return 1
    if A.regularity.excess + (m - 1) / m > _MOST_SPREAD:
        return math.inf
    solved = _least_squares(A, probes(2, m, A.parts)[0])
    return math.inf if solved is None else _parts.energy(solved.ravel()) / (2 * n)


def amplification(A: Map) -> float | None:
    """Of the noise by least squares. None unless A is nearly orthogonal."""
    if "amplification" not in A.derived:
        A.derived["amplification"] = _amplification(A)
    found: float = A.derived["amplification"]
    return found if found <= _MOST_AMPLIFIED else None


def _least_squares(A: Map, y: Array) -> Array | None:
    """For normalised columns, with a row for each y. None if a few steps do not give it."""
    scales, product = normalised_gram(A, exactly=True)
    pulls: Array = scales * A.adjoint(y)
    if A.has_orthogonal_rows:
        return pulls
    run = Lanczos(product, pulls, _SOLVED, _MOST_STEPS)
    return run.apply(lambda d: 1 / np.where(d > 0, d, np.inf)) if run.converged else None


def _widest_possible(u: Reals) -> float:
    """Noise of a variance above this could not leave the numbers as crowded as they are."""
    ordered, reach = np.sort(u), max(int(_CROWD * u.size), 1)
    width = np.min(ordered[reach:] - ordered[:-reach], initial=np.inf)
    return float(min(2 * (width / _CROWD) ** 2 / (2 * np.pi), u.var()))


def _learner(parts: int) -> _core.LearnedMixture:
    return cast(_core.LearnedMixture, LearnedMixture().compile(Setting(1, parts, True)))


def _just_too_much(u: Reals, parts: int, start: float) -> float:
    """A variance just above the most noise that u can hold. Any less explains u about as well."""
    learner, evidence = _learner(parts), np.empty(0)
    while evidence.size <= _PATIENCE or evidence[-_PATIENCE:].max() > evidence[:-_PATIENCE].max():
        _core.denoise(learner, u, np.array([start / _STEP**evidence.size]), parts)
        evidence = np.append(evidence, learner.log_evidence())
    first = int(np.argmax(evidence > evidence.max() - _TIE))
    return start / _STEP ** max(first - 1, 0)


def _settled(u: Reals, parts: int, variance: float) -> tuple[float, float]:
    """By MacKay's update from above. Also the share of that noise which a prior takes off."""
    learner = _learner(parts)
    for _ in range(_UPDATES):
        (mean, _, _), slope = _core.denoise(learner, u, np.array([variance]), parts)
        removed = max(1 - slope.mean(), 1 / u.size)
        variance = float(np.clip(np.mean((u - mean) ** 2) / removed, variance / _STEP, variance))
    return variance, removed


def _noise_of_one(entries: Array, parts: int) -> tuple[float, float]:
    """That which is to be taken off, and that which is left in doubt."""
    u, power = _parts.split(entries, parts), float(entries.var()) / parts
    if (start := _widest_possible(u)) <= _ROUNDING * np.mean(u * u):
        return 0, 0
    variance, removed = _settled(u, parts, _just_too_much(u, parts, start))
    has_signal = power > (1.1 + 6 / math.sqrt(u.size)) * variance
    if has_signal and (removed > _WORTH_REMOVING or variance < _HARMLESS * power):
        return variance, 0
    return 0, parts * min(variance / 2, _UNSEEN_NOISE * power)


def noise_in_entries(problem: Problem) -> Noise | None:
    """None unless the noise is unknown and A is nearly orthogonal."""
    A = problem.A
    if problem.knows_noise or (gain := amplification(A)) is None:
        return None
    if (solved := _least_squares(A, _parts.join(problem.y, problem.parts))) is None:
        return None
    measured = np.broadcast_to(A.column_energy, A.shape[1]) > 0
    variances, doubts = np.array([_noise_of_one(row[measured], problem.parts) for row in solved]).T
    return Noise(variances / gain, doubts)
