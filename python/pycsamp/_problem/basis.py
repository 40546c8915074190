"""Reductions that change the unknowns: x = W s."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence

import numpy as np

from .. import _random
from .._checks import Array, Reals
from .._linear import Map
from .fit import Fit
from .problem import Problem, Reduction


def _spread(W: Map, variance: Reals) -> Reals:
    """|W|^2 variance. Message passing takes the coefficients' errors to be independent."""
    if W.array is not None:
        return np.asarray(abs(W.array).astype(float, copy=False) ** 2 @ variance)
    if hasattr(W.source, "propagate_variance"):
        return np.asarray(W.source.propagate_variance(variance))
    rng, deviation = _random.generator("variances in a basis"), np.sqrt(variance)
    probes, total = int(np.clip(2**23 // variance.size, 16, 128)), np.zeros(W.shape[0])
    for _ in range(probes):
        errors = deviation * _random.signs(rng, variance.size, W.real_linear_parts or 1)
        total += np.abs(W.forward(errors)) ** 2
    return total / probes


def in_basis(problem: Problem, W: Map) -> Reduction:
    """`problem` measures the coefficients of W, and the way back leads to the signal."""

    def restore(fits: Sequence[Fit]) -> list[Fit]:
        return [
            fit._replace(
                x=W.forward(fit.x),
                variance=None if fit.variance is None else _spread(W, fit.variance),
                nonzero_probability=None,
                support=None,
                coefficients=fit,
            )
            for fit in fits
        ]

    return Reduction(dataclasses.replace(problem, to_callers_x=W.forward), restore)


def in_pairs(problem: Problem) -> Reduction:
    """If A is linear over the reals only, each part of a complex x is an unknown of its own."""

    def join(pairs: Array) -> Array:
        return pairs[::2] + 1j * pairs[1::2]

    def combined(values: Array | None, how: np.ufunc) -> Array | None:
        return None if values is None else how(values[::2], values[1::2])

    def restore(fits: Sequence[Fit]) -> list[Fit]:
        return [
            fit._replace(
                x=join(fit.x),
                variance=combined(fit.variance, np.add),
                nonzero_probability=combined(fit.nonzero_probability, np.maximum),
                support=combined(fit.support, np.logical_or),
            )
            for fit in fits
        ]

    A = problem.A.real_form(2)
    paired = dataclasses.replace(
        problem,
        A=A,
        y=np.ascontiguousarray(problem.y[:, : A.shape[0]]),
        parts=1,
        to_callers_x=lambda pairs: problem.to_callers_x(join(pairs)),
    )
    return Reduction(paired, restore)
