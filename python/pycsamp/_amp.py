"""Approximate message passing, for matrices with independent zero-mean entries."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from . import _checks, _core
from ._coherence import has_twins
from ._controls import MAX_ITERATIONS, TOLERANCE, Callback, Controls
from ._denoiser import Denoiser
from ._iteration import Outcome, Status, conclude, iterate
from ._problem import Problem, make_problem
from ._result import Recovery
from .denoisers import MOST_COMPONENTS, DenoiserLike, MixtureEM, SoftThreshold, as_denoiser


def amp_step(problem: Problem) -> _core.AmpStep:
    A = problem.A
    return _core.AmpStep(A.core, A.column_energy, problem.y, problem.noise_variances)


def run_amp(method: str, problem: Problem, denoiser: Denoiser, controls: Controls) -> list[Outcome]:
    return iterate(method, amp_step(problem), problem, [denoiser] * len(problem.y), controls)


def without_fallback(
    problem: Problem, outcomes: list[Outcome], controls: Controls
) -> list[Outcome]:
    """For a named solver, a struggle with an unfit matrix counts as divergence."""
    for one in outcomes:
        ran = one.status is not Status.DIVERGED and one.had_its_chance(controls)
        if not (ran and one.struggled()):
            continue
        # Without a posterior, no error bars are at stake.
        misled = one.variance is not None and has_twins(problem.A, one)
        if misled or (one.damped(0.7) and problem.A.excess_spread > 2):
            one.status = Status.DIVERGED
    return outcomes


def _run_alone(
    method: str, problem: Problem, denoiser: Denoiser, controls: Controls
) -> list[Outcome]:
    outcomes = run_amp(method, problem, denoiser, controls)
    for one, y in zip(outcomes, problem.y, strict=True):
        # Correlated columns inflate the noise, which can make a learned prior collapse to zero.
        empty = one.variance is not None and not one.x.any() and y.any()
        if empty and one.status.converged and problem.A.irregularity > 1:
            one.status = Status.DIVERGED
    return without_fallback(problem, outcomes, controls)


def amp(
    A: Any,
    y: ArrayLike,
    *,
    threshold: float | None = None,
    noise_variance: ArrayLike | None = None,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = 4 * MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """AMP with soft thresholding: variant I if `noise_variance` is given, and II if it is not.

    `threshold` is in noise standard deviations, and minimax for m/n by default. The other
    arguments are those of `recover`. The result has no variances.
    """
    denoiser, controls = SoftThreshold(threshold), Controls(tol, max_iter, progress, callback)
    problem = make_problem(A, y, noise_variance, denoiser, real)
    return conclude(problem, _run_alone("amp", problem, denoiser, controls))


def bamp(
    A: Any,
    y: ArrayLike,
    denoiser: DenoiserLike,
    *,
    noise_variance: ArrayLike | None = None,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """Bayesian AMP: variant I if `noise_variance` is given, and II if it is not.

    `denoiser` is a prior, a denoiser, or a function `f(u, c)`. The other arguments are those of
    `recover`.
    """
    chosen, controls = (
        as_denoiser("denoiser", denoiser),
        Controls(tol, max_iter, progress, callback),
    )
    problem = make_problem(A, y, noise_variance, chosen, real)
    return conclude(problem, _run_alone("bamp", problem, chosen, controls))


def gem_amp(
    A: Any,
    y: ArrayLike,
    *,
    components: int | None = None,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """GEM-AMP: learns a Gaussian mixture, its order and the noise variance.

    `components` fixes the number of Gaussians beside the spike at zero, and 1 is BG-EM-AMP. The
    other arguments are those of `recover`.
    """
    if components is not None:
        components = _checks.count("components", components, 1, MOST_COMPONENTS) + 1
    denoiser, controls = MixtureEM(components), Controls(tol, max_iter, progress, callback)
    problem = make_problem(A, y, None, denoiser, real)
    return conclude(problem, _run_alone("gem_amp", problem, denoiser, controls))
