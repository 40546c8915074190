"""Measurements without noise are met exactly, whatever the engine left over."""

from __future__ import annotations

import numpy as np

from .. import _parts
from .._checks import Array
from .._extras import import_late
from .._linear import Map, factorisation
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
        rotated = (residual.conj() @ factors.rotation).conj() / factors.row_energy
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


def meeting_exact_measurements(problem: Problem) -> Reduction:
    if not problem.knows_noise or problem.noise_variances.all():
        return Reduction(problem)

    def met(fit: Fit, signal: int) -> Fit:
        model = problem.denoisers[signal].sampling_model(problem.setting)
        if problem.noise_variances[signal] > 0 or not fit.status.converged:
            return fit
        x, y = fit.x, _parts.join(problem.y[signal], problem.parts)
        for _ in range(_REFINEMENTS):
            residual = y - problem.A.forward(x)
            if np.sum(np.abs(residual) ** 2) <= _MET * np.sum(np.abs(y) ** 2):
                break
            x = x + _least_change(problem.A, residual)
        return fit._replace(x=np.maximum(x, 0) if model and model.nonnegative else x)

    return Reduction(problem, lambda fits: [met(fit, signal) for signal, fit in enumerate(fits)])
