"""Reductions that change the unknowns: x = W s."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence

import numpy as np

from .. import _checks, _random
from .._checks import Array, Reals
from .._linear import Map
from .draws import independent_draws
from .fit import Draw, Fit
from .problem import Problem, Reduction
from .records import may_be_cut
from .variance_of_draws import variance_in_basis

_PROBES, _PROBES_BESIDE_DRAWS = 128, 32  # With draws, the probes give only a shape.


def _spread(W: Map, variance: Reals, most_probes: int) -> Reals:
    """|W|^2 variance. It is the signal's if the coefficients' errors are independent."""
    if W.array is not None:
        return np.asarray(abs(W.array).astype(float, copy=False) ** 2 @ variance)
    if hasattr(W.source, "propagate_variance"):
        return np.asarray(W.source.propagate_variance(variance))
    rng, deviation = _random.generator("variances in a basis"), np.sqrt(variance)
    probes, total = int(np.clip(2**23 // variance.size, 16, most_probes)), np.zeros(W.shape[0])
    for _ in range(probes):
        errors = deviation * _random.signs(rng, variance.size, W.real_linear_parts or 1)
        total += np.abs(W.forward(errors)) ** 2
    return total / probes


@dataclasses.dataclass(frozen=True, eq=False)
class _DrawsInBasis:
    W: Map
    coefficients: Draw

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        return self.W.forward(self.coefficients(count, rng))


@dataclasses.dataclass(frozen=True, eq=False)
class _DrawsFromPairs:
    pairs: Draw

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        return _joined(self.pairs(count, rng))


@dataclasses.dataclass(frozen=True, eq=False)
class _RealDraws:
    x: Array
    circular: Draw

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        return self.x + _real_errors(self.circular(count, rng) - self.x)


def _real_errors(circular: Array) -> Array:
    """Each part of a circular error has half of its covariance."""
    errors: Array = np.sqrt(2) * circular.real
    return errors


def _joined(pairs: Array) -> Array:
    return pairs[..., ::2] + 1j * pairs[..., 1::2]


def _bounded_by_coarser_bands(fit: Fit, bands: Array) -> Fit:
    """A band of wavelets that y hardly shows is taken to be no stronger than coarser ones.

    Its own data bound its variance only by what the noise could hide, which under a blur is vast.
    """
    assert fit.variance is not None
    sizes = np.bincount(bands)
    found, doubt = (np.bincount(bands, one) / sizes for one in (np.abs(fit.x) ** 2, fit.variance))
    shown, factors = found > doubt, np.ones(sizes.size)
    for band in np.flatnonzero(~shown & (doubt > 0)):
        coarser = shown & (sizes < sizes[band])
        if coarser.any():
            nearest = coarser & (sizes == sizes[coarser].max())
            # Each scale of a picture holds about the same energy, or less than the one before.
            most = np.mean((found + doubt)[nearest]) * sizes[coarser].max() / sizes[band]
            factors[band] = min(most / doubt[band], 1)
    return fit._replace(variance=fit.variance * factors[bands])


def _signal_of(fit: Fit, A: Map, W: Map) -> Fit:
    independent = fit.variance is not None and fit.errors is None and fit.draw is None
    if independent and _checks.is_instance(W.source, "pycsamp.operators", "Wavelet"):
        bands = np.unique(np.ravel(W.source.groups), return_inverse=True)[1]
        fit = _bounded_by_coarser_bands(fit, bands)
    probes = _PROBES if fit.errors is None else _PROBES_BESIDE_DRAWS
    variance = None if fit.variance is None else _spread(W, fit.variance, probes)
    errors = None if fit.errors is None else W.forward(fit.errors)
    if fit.signal_variance is not None:
        variance = fit.signal_variance
    elif errors is not None and variance is not None:
        variance = variance_in_basis(fit, errors, variance, A.seen_columns)
    draw = fit.draw or independent_draws(fit)
    return fit._replace(
        x=W.forward(fit.x),
        variance=variance,
        nonzero_probability=None,
        support=None,
        coefficients=fit._replace(covariates=None),
        linkage=None,
        errors=errors,
        draw=None if draw is None else _DrawsInBasis(W, draw),
    )


def in_basis(problem: Problem, A: Map, W: Map) -> Reduction:
    """`problem` measures the coefficients by A W, and the way back leads to the signal."""

    def restore(fits: Sequence[Fit]) -> list[Fit]:
        return [_signal_of(fit, A, W) for fit in fits]

    def to_callers_x(coefficients: Array) -> Array:
        return problem.to_callers_x(W.forward(coefficients))

    record_basis = W if may_be_cut(problem, W) else None
    shown = dataclasses.replace(problem, record_basis=record_basis, to_callers_x=to_callers_x)
    return Reduction(shown, restore)


def as_real_signal(problem: Problem) -> Reduction:
    """For a real y and A, and a complex basis that holds the conjugate of each of its columns.

    Conjugate coefficients then come out alike, and the complex posterior of the signal has the
    mean and the covariance of the real one.
    """

    def real(fit: Fit) -> Fit:
        x = fit.x.real.copy()
        return fit._replace(
            x=x,
            covariates=fit.covariates and real(fit.covariates),
            errors=None if fit.errors is None else _real_errors(fit.errors),
            draw=None if fit.draw is None else _RealDraws(x, fit.draw),
        )

    shown = dataclasses.replace(problem, to_callers_x=np.real)
    return Reduction(shown, lambda fits: list(map(real, fits)))


def in_pairs(problem: Problem) -> Reduction:
    """If A is linear over the reals only, each part of a complex x is an unknown of its own."""

    def combined(values: Array | None, how: np.ufunc) -> Array | None:
        return None if values is None else how(values[::2], values[1::2])

    def restore(fits: Sequence[Fit]) -> list[Fit]:
        return [
            fit._replace(
                x=_joined(fit.x),
                variance=combined(fit.variance, np.add),
                nonzero_probability=combined(fit.nonzero_probability, np.maximum),
                support=combined(fit.support, np.logical_or),
                errors=None if fit.errors is None else _joined(fit.errors),
                draw=None if fit.draw is None else _DrawsFromPairs(fit.draw),
                linkage=None,
            )
            for fit in fits
        ]

    A = problem.A.real_form(2)
    paired = dataclasses.replace(
        problem,
        A=A,
        y=np.ascontiguousarray(problem.y[:, : A.shape[0]]),
        parts=1,
        to_callers_x=lambda pairs: problem.to_callers_x(_joined(pairs)),
    )
    return Reduction(paired, restore)
