"""The one judge of a fit, whichever engine made it and whichever call asked for it."""

from __future__ import annotations

import enum
import math
from typing import NamedTuple

import numpy as np

from .. import _parts
from .._checks import Array
from .._engines import Assumption
from .._engines.nearly_orthogonal import is_nearly_orthogonal
from .._engines.vamp import is_local
from .._linear.lanczos import has_weak_directions
from .._problem import TOLERANCE, Controls, Fit, Problem, Status
from . import coherence, loops, thresholds


class Grade(enum.IntEnum):
    SOUND = 0
    DOUBTFUL = 1  # Another engine should do better, but the fit will serve if none can.
    UNFINISHED = 2
    MISLED = 3  # Its variances cannot be trusted.
    DIVERGED = 4


class Verdict(NamedTuple):
    grade: Grade
    reason: str = ""  # With the numbers behind it.


_SOUND = Verdict(Grade.SOUND)
_TINY = 1e-170  # Stands in for a variance of 0.


def _as_settled(fit: Fit) -> Fit:
    """The run as it would have ended at the default tolerance. What follows is no struggle."""
    history = fit.history
    settled = np.flatnonzero(history["change"][1:] <= TOLERANCE * history["damping"][:-1])
    if not settled.size:
        return fit
    return fit._replace(status=Status.CONVERGED, history=history[: settled[0] + 2])


def _least_step(history: Array) -> float:
    steps = history["damping"].tolist()
    return float(min(steps) / steps[0])


def _on_independent_entries(problem: Problem, fit: Fit) -> Verdict:
    A, history = problem.A, fit.history
    step = _least_step(history)
    # Two nearly parallel columns make AMP swing or creep, and damping hides that.
    if len(history) > thresholds.SLOW_ITERATIONS or step < thresholds.DAMPED_STEP:
        if (
            step < thresholds.HEAVILY_DAMPED_STEP
            and A.regularity.excess_spread > thresholds.WIDE_SPREAD
        ):
            return Verdict(
                Grade.MISLED,
                f"The singular values of A are {A.regularity.excess_spread:.1f} times more spread "
                f"out than {fit.method} allows for.",
            )
        if fit.variance is not None and (local := coherence.poor_mixing(A, A.mixing_rows)) > 1:
            return Verdict(
                Grade.MISLED,
                f"A measures x piece by piece: {local:.1f} times less mixing than AMP needs.",
            )
        if (alike := coherence.twins(A, fit)) > 1:
            return _too_alike(fit, alike, intolerable=True)
    if fit.variance is None:
        return _SOUND
    # Correlated columns inflate the noise, which can make a learned prior collapse to zero.
    if A.regularity.irregularity > 1 and fit.noise_variance and not fit.x.any():
        return Verdict(Grade.MISLED, f"{fit.method} took all of y for noise.")
    m, n = A.shape
    if m >= n:
        used = np.sum(fit.variance * A.column_energy) / (m * fit.pseudo_noise * problem.parts)
        if used > thresholds.SATURATION:
            return Verdict(Grade.DOUBTFUL, f"{fit.method} needed {used:.0%} of y, where it creeps.")
        # A fit that owes less to its prior is left to the plan's objection, which is cheaper.
        rests_on_prior = fit.nonzero_share > thresholds.CROWDED and 2 * used * m < n
        if m > n and rests_on_prior and has_weak_directions(A):
            return Verdict(Grade.MISLED, f"A has some directions too weak for {fit.method}.")
    return _SOUND


def _too_alike(fit: Fit, alike: float, intolerable: bool) -> Verdict:
    # Without a posterior no error bars are at stake, and a denoiser for images may well tell such
    # columns apart.
    return Verdict(
        Grade.MISLED if intolerable and fit.variance is not None else Grade.DOUBTFUL,
        f"Some columns of A are nearly parallel: {alike:.1f} times what {fit.method} can bear.",
    )


def _on_incoherent_columns(problem: Problem, fit: Fit) -> Verdict:
    A, unequal = problem.A, 0.0
    is_blank = not fit.noise_variance and not fit.x.any()
    if not problem.channels and (is_blank or is_nearly_orthogonal(A)):
        return _SOUND
    if A.has_orthogonal_rows:
        alike, local = coherence.plain_coherence(A, fit, orthogonal_rows=True)
    else:
        alike, local = coherence.plain_coherence(A.centred or A, fit, orthogonal_rows=False)
        if not problem.channels and (factors := A.derived.get("singular")) is not None:
            whitened, local, unequal = coherence.whitened_coherence(A, factors, fit)
            alike = max(whitened, alike / thresholds.PLAIN_DISCOUNT)
    # A variance for each group makes up for poor mixing between groups, but not between places.
    if local > 1 and fit.variance is not None and (problem.groups is None or is_local(problem)):
        return Verdict(
            Grade.MISLED,
            f"A measures x piece by piece: {local:.1f} times less mixing than {fit.method} needs.",
        )
    if alike > 1:
        return _too_alike(fit, alike, alike > thresholds.INTOLERABLE)
    if unequal > 1:
        return Verdict(
            Grade.DOUBTFUL,
            f"A measures the entries unequally: {unequal:.1f} times what {fit.method} can bear.",
        )
    return _SOUND


def _on_few_loops(problem: Problem, fit: Fit) -> Verdict:
    if fit.status is not Status.CONVERGED:
        return Verdict(Grade.MISLED, f"{fit.method} did not come to rest.")
    if (alike := loops.strongest_loop(problem.A, fit)) > 1:
        return _too_alike(fit, alike, intolerable=True)
    return _SOUND


def _on_nothing(problem: Problem, fit: Fit) -> Verdict:
    if fit.lacks_clusters:
        return Verdict(Grade.DOUBTFUL, "x shows no clusters.")
    return _SOUND


def _on_residual(problem: Problem, signal: int, fit: Fit, assumed: Assumption) -> Verdict:
    """Whether what the estimate leaves of y is no more than noise."""
    if problem.channels or fit.variance is None or fit.noise_variance is None:
        return _SOUND
    if assumed is Assumption.INDEPENDENT_ENTRIES and not problem.knows_noise:
        return _SOUND  # AMP takes the noise from that very residual.
    A, m = problem.A, problem.A.shape[0]
    noise = fit.noise_variance * problem.parts / problem.noise_parts
    if assumed is Assumption.NOTHING:  # The column norms would cost an operator many products.
        seen_error = problem.powers[signal] * fit.unknown_share
    else:
        seen_error = np.mean(fit.variance * A.column_energy) * A.shape[1] / m
    if assumed is Assumption.INDEPENDENT_ENTRIES:
        # AMP's own residual has the variance of the pseudo-data, and needs no product.
        left, noise = problem.parts * fit.pseudo_noise, noise + seen_error
    else:
        predicted = A.forward(fit.x, exactly=A.array is not None)
        left = np.mean(np.abs(_parts.join(problem.y[signal], problem.parts) - predicted) ** 2)
    chance = thresholds.RESIDUAL_DEVIATIONS * math.sqrt(2 / m)
    allowed = (thresholds.RESIDUAL_EXCESS + chance) * noise
    allowed += thresholds.RESIDUAL_LEFT * problem.powers[signal]
    allowed += thresholds.UNSETTLED_ERROR * seen_error
    if left <= allowed:
        return _SOUND
    # If the caller gave the noise or the prior, the misfit may be theirs, beyond any engine.
    told = problem.knows_noise or problem.denoisers[signal].fixes_scale
    return Verdict(
        Grade.DOUBTFUL if told else Grade.MISLED,
        f"{fit.method} left {left / allowed:.1f} times more of y unexplained than noise would.",
    )


def _on_channel(problem: Problem, signal: int, fit: Fit) -> Verdict:
    """Whether the channel could have made y from what the estimate predicts."""
    if fit.variance is None or fit.channel is None:
        return _SOUND
    A, y = problem.A, problem.y[signal]
    z = _parts.split(A.forward(fit.x), problem.parts)
    doubt = np.mean(fit.variance * A.column_energy) * A.shape[1] / y.size
    doubt += thresholds.RESIDUAL_LEFT * np.mean(z * z) + _TINY
    moved = np.mean((fit.channel.posterior(y, z, np.full(y.size, doubt))[0] - z) ** 2)
    if moved <= thresholds.MOVED_BY_CHANNEL * doubt:
        return _SOUND
    return Verdict(
        Grade.MISLED,
        f"What {fit.method} predicts misses y by {moved / doubt:.0f} times its variance.",
    )


def _on_shared_support(problem: Problem, fit: Fit) -> Verdict:
    """Signals that are alike and fade into the noise keep errors that are alike in any rotation.

    Message passing takes those for evidence of a shared support.
    """
    chances = fit.nonzero_probability
    if not (problem.joint and problem.were_alike) or chances is None:
        return _SOUND
    undecided = float(np.sum(4 * chances * (1 - chances)) / (chances.sum() + 1))
    if undecided <= thresholds.UNDECIDED_SUPPORT:
        return _SOUND
    return Verdict(
        Grade.MISLED, f"The signals share no clear support: {undecided:.0%} is in doubt."
    )


def _on_averaging(problem: Problem, fit: Fit) -> Verdict:
    """Message passing holds on average over many rows, and takes what it learned as certain."""
    m = problem.A.shape[0]
    if m < thresholds.FEWEST_ROWS and problem.channels:
        return Verdict(Grade.DOUBTFUL, f"{m} measurements are too few for message passing.")
    if fit.variance is None or m >= thresholds.ROWS_TO_LEARN_BLURRED:
        return _SOUND
    if (unknown := fit.unknown_share) <= thresholds.BLURRED:
        return _SOUND
    return Verdict(
        Grade.DOUBTFUL,
        f"{fit.method} left {unknown:.0%} of x unknown, and {m} measurements "
        "then say little of its prior.",
    )


_EVIDENCE = {
    Assumption.NOTHING: _on_nothing,
    Assumption.INDEPENDENT_ENTRIES: _on_independent_entries,
    Assumption.INCOHERENT_COLUMNS: _on_incoherent_columns,
    Assumption.FEW_LOOPS: _on_few_loops,
}


def judge(
    problem: Problem, signal: int, fit: Fit, assumed: Assumption, controls: Controls
) -> Verdict:
    if fit.status is Status.DIVERGED:
        return Verdict(
            Grade.DIVERGED, f"{fit.method} diverged after {len(fit.history)} iterations."
        )
    if controls.cut_short(fit):
        return _SOUND
    settled = _as_settled(fit) if controls.tol < TOLERANCE else fit
    verdict = _EVIDENCE[assumed](problem, settled)
    if assumed is not Assumption.NOTHING:
        verdict = max(verdict, _on_shared_support(problem, fit), _on_averaging(problem, fit))
    # A shared support holds both of two twins without a swing. One signal stands for all.
    shares_support = problem.joint and signal == 0 and assumed is Assumption.INDEPENDENT_ENTRIES
    if shares_support and (alike := coherence.twins(problem.A, fit)) > 1:
        verdict = max(verdict, _too_alike(fit, alike, intolerable=True))
    if assumed is Assumption.INCOHERENT_COLUMNS and problem.channels:
        verdict = max(verdict, _on_channel(problem, signal, fit))
    if verdict.grade < Grade.MISLED:
        verdict = max(verdict, _on_residual(problem, signal, fit, assumed))
    if settled.status is Status.OUT_OF_ITERATIONS and not fit.allows_for_haste:
        return max(verdict, Verdict(Grade.UNFINISHED, f"{fit.method} did not converge."))
    return verdict


def on_restored(verdict: Verdict, fit: Fit) -> Verdict:
    """Adds what a reduction found out on the way back."""
    if not fit.surprise <= thresholds.SURPRISE:
        reason = f"{fit.method} missed the mean of y by {fit.surprise:.0f} deviations."
        verdict = max(verdict, Verdict(Grade.MISLED, reason))
    # This grade is low enough for every later row to be worth its cost.
    return max(verdict, Verdict(Grade.UNFINISHED, fit.objection)) if fit.objection else verdict
