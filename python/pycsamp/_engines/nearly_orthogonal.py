"""Unknown noise under an A that is square and orthogonal, or nearly so.

Some x fits any y, and all the directions are measured alike, so no residual shows the noise. A
learner that is left to find it drifts to none or to far too much. But least squares gives x plus
noise, and where its entries crowd together, as the zeros do, the crowd is as wide as the noise.
"""

from __future__ import annotations

import math
from typing import NamedTuple, cast

import numpy as np

from .. import _core, _parts, _random
from .._checks import Array, Reals
from .._denoiser import Setting
from .._linear import Map
from .._linear.lanczos import Lanczos, normalised_gram, probes
from .._problem import Problem
from ..denoisers import LearnedMixture

_ROWS_TO_SHOW_NOISE = 32  # Beyond the number of unknowns.
# From so many spare numbers on, their mean square has a say. The noise seldom passes it by more
# than the second figure over their count, as a share.
_FEWEST_SPARE, _CHANCE = 4, 25
_MOST_SPREAD = 0.6  # The variance of the eigenvalues. It is 1 for independent entries.
_MOST_AMPLIFIED = 2.5  # The noise of least squares, over that under an orthogonal A.
_ORTHOGONAL = 1.001  # And up to here, A counts as one.
_SOLVED, _MOST_STEPS = 1e-9, 60
_CROWD = 0.25  # The least share of the entries that counts as one.
_STEP, _PATIENCE = 1.5, 2  # Between the variances that are tried, and how many may bring no gain.
_TIE = 4  # Nats, within which two of them explain the entries equally well.
_CREEP = 1  # Nats that are no gain: a point mass on one far entry gains a little at every step.
_UPDATES = 4
_ROUNDING = 1e-16  # Of the power of y.
# A crowd is taken for noise if it is at most the second share of u, or if a prior would take the
# first share of it off, and more the larger it is. Any broad hump passes for a few crowds.
_WORTH_REMOVING, _HARMLESS = 0.45, 0.01
# Else it may be all noise or none. The variances allow for half, up to this share of x.
_UNSEEN_NOISE = 0.1


class Noise(NamedTuple):
    variances: Reals  # Of one part of y, for each signal.
    doubts: Reals  # More variance that the fit must allow for, under a column of norm 1.


def _amplification(A: Map) -> float:
    """Of the noise by least squares. Infinite if A is plainly far from orthogonal."""
    m, n = A.shape[0], np.count_nonzero(np.broadcast_to(A.column_energy, A.shape[1]))
    if not 0 <= m - n < _ROWS_TO_SHOW_NOISE:
        return math.inf
    if A.has_orthogonal_rows:
        return 1
    if A.regularity.excess + (m - 1) / m > _MOST_SPREAD:
        return math.inf
    noise = probes(2, m, A.parts)[0]
    if (solved := _least_squares(A, noise)) is None:
        return math.inf
    return float(np.sum(np.abs(solved) ** 2) / np.sum(np.abs(noise) ** 2) * m / n)


def is_nearly_orthogonal(A: Map) -> bool:
    if "amplification" not in A.derived:
        A.derived["amplification"] = _amplification(A)
    return bool(A.derived["amplification"] <= _MOST_AMPLIFIED)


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


def _just_too_much(u: Reals, parts: int, start: float, least: float) -> float:
    """A variance just above the most noise that u can hold. Any less explains u about as well."""
    learner, evidence = _learner(parts), np.empty(0)
    while evidence.size <= _PATIENCE or evidence.max() > evidence[:-_PATIENCE].max() + _CREEP:
        _core.denoise(learner, u, np.array([start / _STEP**evidence.size]), parts)
        evidence = np.append(evidence, learner.log_evidence())
        if start / _STEP**evidence.size < least:
            break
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


def _without_ties(entries: Array, parts: int) -> Reals:
    """Values that were rounded or padded would pass for a crowd without any noise."""
    u, distinct = _parts.split(entries, parts), np.unique(entries)
    if 2 * distinct.size > entries.size:
        return _parts.split(distinct, parts)
    step = np.diff(np.unique(u)).min()
    return np.asarray(u + step * _random.generator("ties").uniform(-0.5, 0.5, u.size))


def _noise_of_one(entries: Array, parts: int) -> tuple[float, float]:
    """That which is to be taken off, and that which is left in doubt."""
    squares = np.abs(entries) ** 2
    if np.median(squares) <= _ROUNDING * squares.mean() or np.all(entries == entries[0]):
        return 0, 0
    u, power = _without_ties(entries, parts), float(entries.var()) / parts
    least = _ROUNDING * float(squares.mean())
    start = max(_widest_possible(u), least)
    variance, removed = _settled(u, parts, _just_too_much(u, parts, start, least))
    share = variance / max(power, least)
    has_signal = share * (1.1 + 6 / math.sqrt(u.size)) < 1
    if has_signal and (removed > _WORTH_REMOVING + share / 2 or share < _HARMLESS):
        return variance, 0
    return 0, parts * min(variance / 2, _UNSEEN_NOISE * power)


def noise_in_entries(problem: Problem) -> Noise | None:
    """None unless A is nearly orthogonal, and nothing else shows the noise."""
    A, parts, y = problem.A, problem.parts, _parts.join(problem.y, problem.parts)
    if problem.knows_noise or not is_nearly_orthogonal(A):
        return None
    gain: float = A.derived["amplification"]
    if gain > _ORTHOGONAL and problem.denoisers[0].fixes_scale:
        return None  # With the prior given, unequal singular values are enough to show the noise.
    if (solved := _least_squares(A, y)) is None:
        return None
    measured = np.broadcast_to(A.column_energy, A.shape[1]) > 0
    of_entries, doubts = np.transpose([_noise_of_one(row[measured], parts) for row in solved])
    variances = of_entries / gain
    if (spare := parts * (A.shape[0] - measured.sum())) < _FEWEST_SPARE:
        return Noise(variances, doubts)
    left = y - A.forward(normalised_gram(A, exactly=True)[0] * solved)
    shown = np.sum(np.abs(left) ** 2, axis=1) / spare
    agrees = (variances > 0) & (variances < shown * (1 + _CHANCE / spare))
    return Noise(np.where(agrees, variances, shown), 0 * doubts)
