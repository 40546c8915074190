"""Parallel columns, of which y sees only the sum. Learned variances miss what that leaves open."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import _parts, _random
from .._checks import Array, Reals
from .._linear import Map
from .._problem import Fit, Problem
from .._problem.fit import Draw

_PROBES, _DIGITS = 5, 4  # Unlike columns agree in so many digits of all the probes by no chance.


def _classes(A: Map) -> tuple[Array, Array, Array] | None:
    """The columns that have a twin, a number for each class, and each one's multiple of it."""
    probes = _random.generator("twins").standard_normal((_PROBES, A.shape[0]))
    products = A.adjoint(probes).conj()
    sizes = np.linalg.norm(products, axis=0)
    seen = np.flatnonzero(sizes > 1e-6 * np.median(sizes))
    multiples = sizes[seen] * np.exp(1j * np.angle(products[0, seen]))
    shapes = _parts.split((products[:, seen] / multiples).T, 2)
    digits = np.rint(10**_DIGITS * shapes).astype(np.int64)
    marks = digits @ _random.generator("twins").integers(2**62, size=digits.shape[1])
    _, numbers, counts = np.unique(marks, return_inverse=True, return_counts=True)
    if not (twinned := counts[numbers] > 1).any():
        return None
    multiples = multiples[twinned] if A.parts == 2 else multiples[twinned].real
    return seen[twinned], np.unique(numbers[twinned], return_inverse=True)[1], multiples


def _summed(values: Array, numbers: Array) -> Array:
    """For each entry along the last axis, the sum over its class."""
    totals = np.zeros((numbers.max() + 1, *values.shape[:-1]), values.dtype)
    np.add.at(totals, numbers, values.T)
    return totals[numbers].T


@dataclass(frozen=True, eq=False)
class _OpenShares:
    """Adds errors with the covariance of giving all of each class to one twin, by its share."""

    draw: Draw
    moves: Array  # From the mean of `draw`.
    entries: Array
    numbers: Array
    shares: Reals
    sizes: Array

    def added_to(self, errors: Array, rng: np.random.Generator) -> Array:
        own = np.sqrt(self.shares) * rng.standard_normal((len(errors), len(self.entries)))
        errors[:, self.entries] += self.sizes * (own - self.shares * _summed(own, self.numbers))
        return errors

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        return self.added_to(self.draw(count, rng) + self.moves, rng)


def _shared(fit: Fit, classes: tuple[Array, Array, Array], groups: Array | None) -> Fit:
    """Each twin's share is that of its group's mean square."""
    assert fit.variance is not None
    assert fit.errors is not None
    assert fit.draw is not None
    entries, numbers, multiples = classes
    energies = weights = np.abs(multiples) ** 2
    if groups is not None:
        squares = np.bincount(groups, np.abs(fit.x) ** 2 + fit.variance) / np.bincount(groups)
        weights = energies * (squares[groups[entries]] + 1e-200)
    shares = weights / _summed(weights, numbers)
    wholes = _summed(multiples * fit.x[entries], numbers) / multiples
    x, variance = fit.x.copy(), fit.variance.copy()
    x[entries], doubts = shares * wholes, shares * (1 - shares) * np.abs(wholes) ** 2
    counted, due = (_summed(energies * one, numbers) for one in (variance[entries], doubts))
    missing = np.maximum(due - counted, 0) / (due + 1e-300)
    variance[entries] += missing * doubts
    draw = _OpenShares(fit.draw, x - fit.x, entries, numbers, shares, np.sqrt(missing) * wholes)
    errors = draw.added_to(fit.errors.copy(), _random.generator("shares of twins"))
    return fit._replace(x=x, variance=variance, errors=errors, draw=draw)


def with_twins_in_doubt(problem: Problem, fits: list[Fit]) -> list[Fit]:
    classes = _classes(problem.A) if problem.A.shape[0] > 1 else None
    return fits if classes is None else [_shared(fit, classes, problem.groups) for fit in fits]
