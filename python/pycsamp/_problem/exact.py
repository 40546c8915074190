"""Measurements without noise are met exactly, whatever the engine left over."""

from __future__ import annotations

import numpy as np

from .. import _parts
from .._checks import Array
from .._extras import import_late
from .._linear import Map, factorisation
from .._linear.factorisation import factorises, quick_factorisation
from .fit import Fit
from .problem import Problem, Reduction

_MET = 1e-18  # A residual with this share of the energy of y is rounding.
_REFINEMENTS = 3  # A factorisation from the Gram matrix loses digits, which repeating wins back.
_MOST_STEPS = 200


def _least_change(A: Map, residual: Array) -> Array:
    """The shortest x that fits the residual best, with each entry weighed by its column's norm."""
    factors = factorisation(A)
    if factors is not None:
        energy = np.where(factors.column_energy > 0, factors.column_energy, np.inf)
        rotated = factors.rotate(residual) / factors.row_energy
        change: Array = factors.rotated.adjoint(rotated) / energy
        return change
    solvers = import_late("scipy.sparse.linalg")
    scale = 1 / np.sqrt(np.where(A.column_energy > 0, A.column_energy, np.inf))
    normalised = solvers.LinearOperator(
        A.shape,
        lambda x: A.forward(scale * x),
        lambda z: scale * A.adjoint(z),
        dtype=residual.dtype,
    )
    unit = np.linalg.norm(residual)
    found = solvers.lsqr(normalised, residual / unit, atol=1e-4, btol=1e-4, iter_lim=_MOST_STEPS)[0]
    return np.asarray(unit * scale * found)


def _meeting(problem: Problem, signal: int, x: Array) -> Array:
    y = _parts.join(problem.y[signal], problem.parts)
    for _ in range(_REFINEMENTS):
        residual = y - problem.A.forward(x)
        if np.sum(np.abs(residual) ** 2) <= _MET * np.sum(np.abs(y) ** 2):
            break
        x = x + _least_change(problem.A, residual)
    model = problem.denoisers[signal].sampling_model(problem.setting)
    return model.admissible(x) if model else x


def _at_their_word(problem: Problem, signal: int, fit: Fit) -> Fit:
    """A square A leaves no residual by which to tell little noise from none.

    If A's inverse gives an x within the error bars, that x is at most 3 dB worse than the mean,
    and without noise it is exact.
    """
    if fit.errors is None or fit.variance is None or not factorises(problem.A):
        return fit  # Message passing is sound only where much of y is left to show the noise.
    # Meeting a residual r moves x by at least |r|^2 / |A'r|, which may spare the factorisation.
    residual = _parts.join(problem.y[signal], problem.parts) - problem.A.forward(fit.x)
    size = np.linalg.norm(residual)
    if (
        size
        and size > np.linalg.norm(problem.A.adjoint(residual / size)) * fit.variance.sum() ** 0.5
    ):
        return fit
    if quick_factorisation(problem.A) is None:
        return fit
    x = _meeting(problem, signal, fit.x)
    moved = np.abs(x - fit.x) ** 2
    if moved.sum() > fit.variance.sum():
        return fit
    return fit._replace(x=x, variance=fit.variance + moved, errors=fit.errors + (fit.x - x))


def meeting_exact_measurements(problem: Problem) -> Reduction:
    m, n = problem.A.shape
    if problem.channels or (problem.noise_variances.all() if problem.knows_noise else m != n):
        return Reduction(problem)

    def met(fit: Fit, signal: int) -> Fit:
        if not fit.status.converged:
            return fit
        if not problem.knows_noise:
            return _at_their_word(problem, signal, fit)
        exact = problem.noise_variances[signal] == 0 and not fit.noise_variance
        return fit._replace(x=_meeting(problem, signal, fit.x)) if exact else fit

    return Reduction(problem, lambda fits: [met(fit, signal) for signal, fit in enumerate(fits)])
