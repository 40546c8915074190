"""One estimate from those on several shifted grids of wavelets.

If aliasing differs between subbands or between places, much of the error depends on where the
wavelets happen to lie, and an average over the grids removes it.
"""

from __future__ import annotations

import dataclasses
import functools
import operator
from typing import Any

import numpy as np

from ._basis import Basis
from ._result import Recovery


def suits_own_grid(results: list[Recovery], local: bool) -> Any:
    """For each signal, whether it is so much sparser on the first grid that the others would harm.

    Under `local` measurements the variances of one grid say too little to go by.
    """
    own, moved = results[:2]
    assert own.coefficients is not None
    assert moved.coefficients is not None
    error = np.sqrt(np.mean(np.abs(own.x - moved.x) ** 2, axis=0)) / 2 + 1e-200
    own_size, moved_size = (
        np.log1p(np.abs(one.x) / error).sum(axis=0)
        for one in (own.coefficients, moved.coefficients)
    )
    sparser = moved_size > 1.75 * own_size
    if local or own.variance is None or moved.variance is None:
        return sparser
    return sparser | (moved.variance.sum(axis=0) > 4 * own.variance.sum(axis=0))


def combine(basis: Basis, results: list[Recovery], local: bool) -> Recovery:
    """The first result is that on `basis`.

    Their spread is an error that none of them counted, and about half of it outlasts averaging.
    Under `local` measurements it can be all that shows, and they count as draws from the posterior.
    """
    own, estimates = results[0], np.array([one.x for one in results])
    assert own.coefficients is not None
    alone, spread, variance = suits_own_grid(results, local), estimates.var(axis=0), None
    x = np.where(alone, own.x, estimates.mean(axis=0))
    if variances := [one.variance for one in results if one.variance is not None]:
        variance = np.where(alone, variances[0], np.mean(variances, axis=0) + spread / 2)
        if local:
            variance = np.maximum(variance, (len(results) + 1) / (len(results) - 1) * spread)
    converged = functools.reduce(operator.and_, [one.converged for one in results])
    coefficients = dataclasses.replace(own.coefficients, x=basis.analyse(x))
    return dataclasses.replace(
        own, x=x, variance=variance, coefficients=coefficients, converged=converged
    )
