"""Vector AMP, for matrices whose entries are not independent."""

from __future__ import annotations

import dataclasses
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _core, _parts
from ._checks import Array, Reals
from ._coherence import coherence, whitened_coherence
from ._controls import MAX_ITERATIONS, TOLERANCE, Callback, Controls
from ._denoiser import Denoiser
from ._errors import DivergenceError
from ._factorisation import Factorisation, factorisation
from ._grouped import Grouped
from ._implicit import is_coloured, is_local
from ._iteration import Outcome, Status, conclude, iterate
from ._matrix import Matrix
from ._problem import Problem, make_problem
from ._result import Recovery
from .denoisers import DenoiserLike, LearnedMixture, as_denoiser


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


def _step(problem: Problem, denoiser: Denoiser) -> _core.LinearStep:
    A, y, noise = problem.A, problem.y, problem.noise_variances
    if A.has_orthogonal_rows:
        row_energy = np.array([A.shape[1] / A.shape[0]])
        return _core.VampStep(A.core, A.column_energy, y, noise, row_energy, 0, np.empty(0))
    if (factors := factorisation(A)) is not None:
        return _factorised_step(problem, factors)
    energy = (A.centred or A).column_energy
    mixing = 1 + is_coloured(A) if is_local(A) else 0
    return _core.IterativeVampStep(A.core, energy, y, noise, error_classes(denoiser), mixing)


def error_classes(denoiser: Denoiser) -> Array:
    """The groups. The error of a class is measured on its own entries, so small ones share one."""
    if denoiser._groups is None:
        return np.empty(0, np.intc)
    large = np.bincount(denoiser._groups) >= 16
    classes: Array = (np.cumsum(large) * large - large.all())[denoiser._groups].astype(np.intc)
    return classes


def _reclaim_floor(problem: Problem, signal: int, outcome: Outcome, groups: Array | None) -> None:
    """Gives back to a compressible signal the share of the "noise" that is its smallest entries.

    Under orthogonal rows, a white floor in x and white noise in y look exactly alike. Where the
    learned scales step down to the noise, they are taken to go on below it.
    """
    A, priors, shares = problem.A, [outcome.prior], np.ones(1)
    if groups is not None:
        priors, shares = list(outcome.prior.values()), np.bincount(groups) / groups.size
    if outcome.variance is None or not outcome.noise_variance:
        return
    weights = np.hstack([share * one.weights for share, one in zip(shares, priors, strict=True)])
    c = problem.parts * outcome.noise / A.column_energy[0]
    scales = np.hstack([one.variances for one in priors]) / c
    low = (scales > 0.5) & (scales < 15)
    if not low.any() or scales.max() < 25 * scales[low].min():
        return
    row_energy = A.column_energy[0] * A.shape[1] / A.shape[0]
    noise = outcome.noise_variance * problem.parts / problem.noise_parts
    share = min(0.25 * c * (weights @ (scales * low)) * row_energy / noise, 0.9)
    misfit = _parts.join(problem.y[signal], problem.parts) - A.forward(outcome.x)
    outcome.x += share / row_energy * A.adjoint(misfit)
    outcome.variance += share * noise / row_energy * (1 - share * A.shape[0] / A.shape[1])
    outcome.noise_variance *= 1 - share


def _is_orthogonal(A: Matrix) -> bool:
    """Whether A is square and, but for its column norms, orthogonal."""
    if A.shape[0] != A.shape[1] or A.has_orthogonal_rows:
        return A.shape[0] == A.shape[1]
    factors = factorisation(A)
    return (
        factors is not None
        and factors.row_energy.size == A.shape[1]
        and float(np.ptp(factors.row_energy)) < 1e-4
    )


def _noise_among_zeros(problem: Problem) -> Reals:
    """Under an orthogonal A the residual cannot show the noise, but the small entries of A'y do.

    If they are not sparse, nothing tells noise from signal, and all is taken for signal.
    """
    A, variances = problem.A, []
    for row in A.adjoint(_parts.join(problem.y, problem.parts)) / np.sqrt(A.column_energy):
        squares = _parts.split(row, problem.parts) ** 2
        variance = float(np.median(squares)) / 0.455
        for _ in range(4):
            variance = float(np.mean(squares[squares <= 6.25 * variance])) / 0.911
        variances.append(
            variance if squares.mean() > (1.1 + 6 / np.sqrt(squares.size)) * variance else 0
        )
    return np.array(variances, float)


def run_vamp(problem: Problem, denoiser: Denoiser, controls: Controls) -> list[Outcome]:
    if not problem.noise_variances.size and _is_orthogonal(problem.A):
        problem = dataclasses.replace(problem, noise_variances=_noise_among_zeros(problem))
    step = _step(problem, denoiser)
    outcomes = iterate("vamp", step, problem, [denoiser] * len(problem.y), controls)
    members = denoiser.members if isinstance(denoiser, Grouped) else [denoiser]
    blind = all(one == LearnedMixture() for one in members) and not problem.noise_variances.size
    for signal, outcome in enumerate(outcomes):
        if blind and problem.A.has_orthogonal_rows and outcome.status.converged:
            _reclaim_floor(problem, signal, outcome, denoiser._groups)
    return outcomes


def unsoundness(problem: Problem, outcome: Outcome) -> tuple[float, float]:
    """How alike the columns are, and how unequally measured. Up to 1, VAMP is sound."""
    if outcome.status is Status.DIVERGED:
        return np.inf, np.inf
    A = problem.A
    if not problem.channels and _is_orthogonal(A):
        return 0, 0
    plain = coherence(A if A.has_orthogonal_rows else A.centred or A, outcome)
    if problem.channels or (factors := factorisation(problem.A)) is None:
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
