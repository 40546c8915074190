"""Approximate message passing, for matrices with independent zero-mean entries.

While the pseudo-data are still noisy, a signal of equal magnitudes looks Bernoulli-Gaussian, and
with that prior AMP can stall where the true one would get through. So a learner that stalls is
restarted: fixed {0, +a, -a} priors open the way, and it takes over from there. If that
fails too, its variances are checked against a plainer learner.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .. import _core
from .._problem import Controls, Fit, Problem, Status
from ..denoisers import LearnedMixture, MixtureEM
from ..priors import GaussianMixture
from .engine import Assumption, Engine, sweep_cost
from .passing import iterate

_STALLED_NOISE = 0.1  # A run has stalled if this share of the power of y is left unexplained.
_NONZEROS_PER_MEASUREMENT = (0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5)  # Around the phase transition.
_OPENING = Controls(tol=1e-2, max_iter=60)
# The share of the stalled run's noise that an opening, and then the whole restart, must get below.
_PROMISING, _BETTER = 0.7, 0.5
# A second opinion is the cruder fit, so it counts only if it expects this many times the error.
_OVERCONFIDENT = 1.5
# If more of its pseudo-data's noise is that of y, the run did not stall: y is just noisy. The
# overconfident runs that were seen had up to 0.17, and sound ones on discrete signals from 0.35.
_NOISE_IN_A_STALL = 0.25
# Such stalls are bad luck, which fades with size, while the tries cost ten times the first solve.
_MOST_ENTRIES_TO_RESTART = 4_000_000
# A layer's denoising costs as much as reading about 100 rows, and each further layer gains less.
_ROWS_OF_A_LAYER, _MOST_LAYERS = 800, 8
_SPREAD_SHARE = 0.1  # A few rows show alike columns only if each column fills this share of them.
_ALIKE = 0.3  # A squared correlation of two columns that chance does not reach.


def _step(problem: Problem) -> _core.AmpStep:
    A = problem.A
    return _core.AmpStep(A.core, A.column_energy, problem.y, problem.noise_variances)


def _in_layers(method: str, problem: Problem, controls: Controls) -> list[Fit]:
    """Layers save reads of a dense A, and each costs one more call of the denoiser."""
    A = problem.A
    layers = min(1 + A.shape[0] // _ROWS_OF_A_LAYER, _MOST_LAYERS)
    if (
        layers < 2
        or not isinstance(A.core, _core.DenseOperator)
        or problem.parts == 2
        or problem.joint
        or A.regularity.column_spread < _SPREAD_SHARE * A.shape[0]
        or not all(isinstance(one, LearnedMixture | GaussianMixture) for one in problem.denoisers)
    ):
        return iterate(method, _step(problem), problem, controls)
    step = _core.LayeredAmpStep(A.core, A.column_energy, problem.y, problem.noise_variances, layers)
    fits = iterate(method, step, problem, controls)
    # The verdict reads the course of plain AMP for signs of columns that are too alike.
    doubtful = np.flatnonzero(step.likeness() > _ALIKE).tolist()
    if doubtful and not controls.stopped:
        some = problem.select(doubtful)
        for k, fit in zip(doubtful, iterate(method, _step(some), some, controls), strict=True):
            fits[k] = fit
    return fits


def _three_point_priors(problem: Problem) -> list[GaussianMixture]:
    (m, n), priors = problem.A.shape, []
    for share in _NONZEROS_PER_MEASUREMENT:
        density = min(share * m / n, 0.99)
        a = np.sqrt(np.sum(problem.y**2) / (problem.A.column_energy.mean() * n * density))
        table = [[1 - density, 0, 0, 0], [density / 2, a, 0, 0], [density / 2, -a, 0, 0]]
        priors.append(GaussianMixture.from_table(np.array(table), 1))
    return priors


def _restarted(problem: Problem, stalled: Fit, controls: Controls) -> Fit:
    """For one signal: `stalled`, or a better fit if one can be found."""
    priors = _three_point_priors(problem)
    tries = replace(problem.select([0] * len(priors)), denoisers=priors)
    opening = _step(tries)
    noises = [
        np.inf if fit.status is Status.DIVERGED else fit.history["noise"][-1]
        for fit in iterate(stalled.method, opening, tries, _OPENING)
    ]
    best = int(np.argmin(noises))
    if noises[best] > _PROMISING * stalled.pseudo_noise:
        return stalled
    step = _step(problem)
    step.resume(0, opening, best)
    (fit,) = iterate(stalled.method, step, problem, Controls(controls.tol, controls.max_iter))
    # A restart that circles, or stalls at a lower noise, has only fitted the prior to its errors.
    bar = min(_BETTER * stalled.pseudo_noise, _STALLED_NOISE * problem.powers[0])
    if not (fit.status is Status.CONVERGED and fit.pseudo_noise < bar):
        return stalled
    return fit.noting("The first try stalled, and a restart from a three-point prior got through.")


def _with_second_opinion(problem: Problem, stalled: Fit, controls: Controls) -> Fit:
    """For one signal: widens the variances to the error that a Bernoulli-Gaussian fit expects.

    A stalled learner may have fitted point masses to its own errors, and then claims as little as
    a tenth of them. One Gaussian has too little freedom for that.
    """
    plain = replace(problem, denoisers=[MixtureEM(2)])
    (other,) = iterate(
        stalled.method, _step(plain), plain, Controls(controls.tol, controls.max_iter)
    )
    if other.status is Status.DIVERGED or other.variance is None or stalled.variance is None:
        return stalled
    noise = other.noise_variance or 0
    if noise > _NOISE_IN_A_STALL * other.pseudo_noise:
        return stalled
    expected = other.variance + (other.x - stalled.x) ** 2
    if not expected.sum() > _OVERCONFIDENT * stalled.variance.sum():
        return stalled
    return stalled._replace(variance=expected)


def _has_stalled(problem: Problem, signal: int, fit: Fit, controls: Controls) -> bool:
    m, n = problem.A.shape
    return (
        fit.status is not Status.DIVERGED
        and fit.pseudo_noise > _STALLED_NOISE * fit.history["noise"].item(0)  # All of y, at first.
        and problem.powers[signal] > 0
        and m * n <= _MOST_ENTRIES_TO_RESTART
        and not controls.cut_short(fit)
        and problem.parts == 1
        and not problem.joint
        and problem.denoisers[signal] == LearnedMixture()
    )


@dataclass(frozen=True)
class Amp(Engine):
    method: str = "bamp"
    restarts: bool = False
    in_layers: bool = False  # The same fixed points in fewer iterations than the papers' schedule.
    assumes = Assumption.INDEPENDENT_ENTRIES

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        return None if problem.channels else sweep_cost(problem)

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        if self.in_layers:
            fits = _in_layers(self.method, problem, controls)
        else:
            fits = iterate(self.method, _step(problem), problem, controls)
        for k, fit in enumerate(fits):
            if self.restarts and _has_stalled(problem, k, fit, controls):
                one = problem.select([k])
                fits[k] = _restarted(one, fit, controls)
                if fits[k] is fit:
                    fits[k] = _with_second_opinion(one, fit, controls)
        return fits
