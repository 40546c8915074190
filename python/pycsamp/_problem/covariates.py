"""Columns Z that are always in the model, unshrunk: y = A x + Z c + noise.

Under Gaussian noise they are projected out of A and y. Under a channel they are projected out of A
alone, and come back as unknowns with a broad prior. The same step can standardise A's columns.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from .. import _checks, _parts, _random
from .._checks import Array
from .._linear.adjusted import Adjusted, Directions, adjusted
from ..priors import Clustered, GaussianMixture, Image
from .draws import StoredDraws, with_draws
from .extended import extended, of_x_alone
from .fit import Fit, Status
from .problem import Problem, Reduction

_INDEPENDENT = 1e-10  # A smaller singular value of the normalised covariates is rounding.
_BROAD = 4  # Each direction's prior variance, as a multiple of the whole energy of z.
# Draws of the error, each of which may cost a solve: for the variances of the covariates, and for
# the spread of predictions too.
_FEWEST_DRAWS, _FEWEST_DRAWS_TO_PREDICT = 8, 32
_ROUNDING = 1e-14  # What the covariates leave of a y that they span.


class _Broad(GaussianMixture):
    """So wide that it says nothing of the scale of x."""

    fixes_scale = False

    def known_power(self) -> float:
        return 0


def as_covariates(value: Any, m: int) -> Array:
    if np.shape(value) == (m, 0):
        return np.empty((m, 0))
    Z = _checks.signal("covariates", value.toarray() if hasattr(value, "toarray") else value)
    if Z.ndim not in (1, 2) or len(Z) != m:
        raise ValueError(
            f"covariates must have a row for each of the {m} measurements, but has shape {Z.shape}."
        )
    return Z.reshape(m, -1)


def _orthonormal(Z: Array, may_repeat: bool) -> tuple[Directions, Array]:
    """The directions that Z spans, and the matrix that turns amounts of them into coefficients."""
    norms = np.linalg.norm(Z, axis=0)
    norms[norms == 0] = 1
    U, values, Vh = np.linalg.svd(Z / norms, full_matrices=False)
    rank = np.count_nonzero(values > _INDEPENDENT)
    if rank >= len(Z):
        raise ValueError(
            f"The covariates fit any {len(Z)} sample{'s' * (len(Z) > 1)}, so nothing is left for x."
        )
    if rank < Z.shape[1] and not may_repeat:
        raise ValueError(
            f"The {Z.shape[1]} covariates have rank {rank}. Drop those that the others determine."
        )
    return Directions(U[:, :rank].T), Vh[:rank].conj() / values[:rank, None] / norms


def _rescaled(fit: Fit, scales: Array) -> Fit:
    x, errors = fit.x * scales, None if fit.errors is None else fit.errors * scales
    chances = fit.nonzero_probability
    return fit._replace(
        x=x,
        variance=None if fit.variance is None else fit.variance * scales**2,
        nonzero_probability=None if chances is None else chances * (scales > 0),
        support=None if fit.support is None else fit.support & (scales > 0),
        errors=errors,
        draw=None if errors is None else StoredDraws(x, errors),
    )


def _of_covariates(fit: Fit, own: Fit, overlaps: Array, to_coefficients: Array) -> Fit:
    """`own` is the fit of the amounts of the directions, before A x has taken its share."""
    pulls = overlaps.T @ to_coefficients  # What each entry of x takes from each coefficient.
    x, variance, errors = own.x @ to_coefficients - fit.x @ pulls, None, None
    if fit.errors is not None and own.errors is not None:
        errors = own.errors @ to_coefficients - fit.errors @ pulls
        variance = np.mean(np.abs(errors) ** 2, axis=0)
    elif fit.variance is not None and own.variance is not None:
        variance = own.variance @ np.abs(to_coefficients) ** 2 + fit.variance @ np.abs(pulls) ** 2
    draw = None if errors is None else StoredDraws(x, errors)
    known = fit.method, fit.status, fit.message, x, variance, None, None, fit.noise_variance
    return Fit(*known, None, fit.history, errors=errors, draw=draw)


def _amounts_in_y(fit: Fit, amounts: Array, noise: float) -> Fit:
    """Their errors are those of the noise, drawn with its exact mean square."""
    errors = None
    if fit.errors is not None:
        rng, parts = _random.generator("covariates"), 1 + np.iscomplexobj(amounts)
        errors = _parts.join(rng.standard_normal((len(fit.errors), parts * amounts.size)), parts)
        errors *= np.sqrt(noise / np.mean(np.abs(errors) ** 2, axis=0))
    return fit._replace(x=amounts, variance=np.full(amounts.size, noise), errors=errors)


def _amounts_in_fit(fit: Fit, n: int, norm: float) -> Fit:
    return fit._replace(
        x=norm * fit.x[n:],
        variance=None if fit.variance is None else norm**2 * fit.variance[n:],
        errors=None if fit.errors is None else norm * fit.errors[:, n:],
    )


def _joined(fit: Fit) -> Fit:
    """From the real parts of the coefficients, followed by their imaginary parts."""
    x, errors = _parts.join(fit.x, 2), None if fit.errors is None else _parts.join(fit.errors, 2)
    return fit._replace(
        x=x,
        variance=None if fit.variance is None else fit.variance.reshape(2, -1).sum(axis=0),
        errors=errors,
        draw=None if errors is None else StoredDraws(x, errors),
    )


def _through_channels(problem: Problem, B: Adjusted, count: int) -> Problem:
    if not count:
        return replace(problem, A=B.A)
    if any(isinstance(one, Image | Clustered) for one in problem.denoisers):
        raise ValueError("Under a channel, covariates cannot be combined with Image or Clustered.")
    energy = np.sum(B.A.column_energy)

    def broad(signal: int) -> _Broad:
        y, known = problem.y[signal], problem.denoisers[signal].known_power()
        whole = max(problem.channels[signal].power(y) * y.size, known * energy)
        return _Broad([1], [0], [_BROAD * whole / B.appended**2])

    return extended(problem, B.A, list(map(broad, range(len(problem.y)))), covariates=count)


def with_covariates(
    problem: Problem, Z: Array, standardise: bool, is_brief: bool = False
) -> Reduction:
    """Z may have no columns. With `standardise` they may depend on each other.

    Unless the fit `is_brief`, a channel takes so many products that a copy of A pays.
    """
    n, split = problem.A.shape[1], problem.A.shape[0] > len(Z)
    if np.iscomplexobj(Z) and problem.parts == 1 and not split:
        raise TypeError("covariates are complex, but A and y are real.")
    Z = np.block([[Z.real, -Z.imag], [Z.imag, Z.real]]) if split else Z
    directions, to_coefficients = _orthonormal(Z, standardise)
    append = bool(problem.channels)
    B = adjusted(problem.A, directions, standardise, append, copy_pays=append and not is_brief)
    if not (standardise or B.scales.any()):
        raise ValueError("The covariates span every column of A, so y says nothing about x.")
    y = _parts.join(problem.y, problem.parts)
    rest = directions.beside(y)

    def to_callers_x(x: Array) -> Array:
        return problem.to_callers_x(x * B.scales)

    reduced = replace(problem, to_callers_x=to_callers_x)
    if problem.channels:
        reduced = _through_channels(reduced, B, len(directions.Q))
    else:
        left = np.linalg.norm(rest, axis=1) > _ROUNDING * np.linalg.norm(y, axis=1)
        rows = _parts.split(rest * (left[:, None] & B.scales.any()), problem.parts)
        reduced = replace(reduced, A=B.A, y=rows, unprojected=(problem.A, directions))

    def restore(fit: Fit, signal: int) -> Fit:
        if fit.status is not Status.DIVERGED:
            fit = with_draws(fit, _FEWEST_DRAWS_TO_PREDICT if standardise else _FEWEST_DRAWS)
        if problem.channels:
            own = _amounts_in_fit(fit, n, B.appended)
            fit = of_x_alone(fit, n, problem.denoisers[signal]) if reduced.covariates else fit
        else:
            if not B.scales.any():
                fit = fit._replace(noise_variance=float(np.mean(rest[signal] ** 2)))
            noise = (fit.noise_variance or 0) * problem.parts / problem.noise_parts
            own = _amounts_in_y(fit, directions.along(y[signal]), noise)
        fit = _rescaled(fit, B.scales) if standardise else fit
        if not Z.size:
            return fit
        found = _of_covariates(fit, own, B.overlaps, to_coefficients)
        return fit._replace(covariates=_joined(found) if split else found)

    def restore_all(fits: Sequence[Fit]) -> list[Fit]:
        return list(map(restore, fits, range(len(fits))))

    return Reduction(reduced, restore_all)
