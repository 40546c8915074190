"""Vector AMP, for matrices whose entries are not independent."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _core, _parts
from ._coherence import coherence, whitened_coherence
from ._controls import MAX_ITERATIONS, TOLERANCE, Callback, Controls
from ._denoiser import Denoiser
from ._errors import DivergenceError
from ._factorisation import Factorisation, factorisation
from ._iteration import Outcome, Status, conclude, iterate
from ._problem import Problem, make_problem
from ._result import Recovery
from .denoisers import DenoiserLike, as_denoiser


def _factorised_step(problem: Problem, factors: Factorisation) -> _core.VampStep:
    U, y = factors.rotation, _parts.join(problem.y, problem.parts)
    rotated = (y.conj() @ U).conj()
    left_out = len(U) - U.shape[1]
    rest = np.sum(np.abs(y - rotated @ U.T) ** 2, axis=1) if left_out else np.zeros(len(y))
    return _core.VampStep(
        factors.rotated.core,
        factors.column_energy,
        _parts.split(rotated, problem.parts),
        problem.noise_variances,
        factors.row_energy,
        left_out,
        rest,
    )


def _step(problem: Problem) -> _core.LinearStep:
    A = problem.A
    if (factors := factorisation(A)) is not None:
        return _factorised_step(problem, factors)
    energy = (A.centred or A).column_energy
    classes = np.empty(0, np.intc)
    return _core.IterativeVampStep(A.core, energy, problem.y, problem.noise_variances, classes)


def run_vamp(problem: Problem, denoiser: Denoiser, controls: Controls) -> list[Outcome]:
    return iterate("vamp", _step(problem), problem, [denoiser] * len(problem.y), controls)


def unsoundness(problem: Problem, outcome: Outcome) -> tuple[float, float]:
    """How alike the columns are, and how unequally measured. Up to 1, VAMP is sound."""
    if outcome.status is Status.DIVERGED:
        return np.inf, np.inf
    plain = coherence(problem.A.centred or problem.A, outcome)
    if (factors := factorisation(problem.A)) is None:
        return plain, 0
    alike, unequal = whitened_coherence(factors, outcome)
    return max(alike, plain / 1.6), unequal


def vamp(
    A: Any,
    y: ArrayLike,
    denoiser: DenoiserLike | None = None,
    *,
    noise_variance: ArrayLike | None = None,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """Vector AMP: it allows for any singular values, but not for nearly parallel columns.

    `denoiser` is a prior, a denoiser, or a function `f(u, c)`; by default the prior is learned. The
    other arguments are those of `recover`.
    """
    chosen = as_denoiser("denoiser", denoiser)
    controls = Controls(tol, max_iter, progress, callback)
    problem = make_problem(A, y, noise_variance, chosen, real)
    outcomes = run_vamp(problem, chosen, controls)
    # A denoiser without a posterior, such as one for images, may well tell such columns apart.
    finished = [
        one for one in outcomes if one.variance is not None and one.had_its_chance(controls)
    ]
    if any(unsoundness(problem, one)[0] > 1.3 for one in finished[:8]):
        raise DivergenceError(
            "vamp cannot be trusted here: it diverged, or some columns of A are nearly parallel. "
            "Call recover(A, y), which moves on to a method that allows for that."
        )
    return conclude(problem, outcomes)
