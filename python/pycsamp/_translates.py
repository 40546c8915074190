"""One estimate from those on several shifted grids of wavelets.

If aliasing differs between subbands or between places, much of the error depends on where the
wavelets happen to lie, and an average over the grids removes it.
"""

from __future__ import annotations

import dataclasses
import functools
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from ._basis import Basis
from ._controls import Controls
from ._implicit import is_coloured, is_local
from ._problem import Problem
from ._result import Recovery


def _suits_own_grid(own: Recovery, moved: Recovery, local: bool) -> Any:
    """For each signal, whether it is so much sparser on its own grid that the others would harm.

    Under `local` measurements the variances of one grid say too little to go by.
    """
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


def _average(results: list[Recovery], local: bool) -> tuple[Any, Any]:
    """The mean and its variance.

    The spread of the estimates is an error that none of them counted, and about half of it outlasts
    averaging. Under `local` measurements it can be all that shows, and they count as draws from the
    posterior.
    """
    estimates = np.array([one.x for one in results])
    spread, variance = estimates.var(axis=0), None
    if variances := [one.variance for one in results if one.variance is not None]:
        variance = np.mean(variances, axis=0) + spread / 2
        if local:
            variance = np.maximum(variance, (len(results) + 1) / (len(results) - 1) * spread)
    return estimates.mean(axis=0), variance


def solve_on_grids(
    basis: Basis,
    pose: Callable[[Basis], Problem],
    solve: Callable[[Basis, Problem], Recovery],
    controls: Controls,
) -> Recovery:
    problem = pose(basis)
    local = is_local(problem.A)
    translates = basis.translates() if local or is_coloured(problem.A) else []
    if not translates:
        return solve(basis, problem)

    def groupwise(grid: Basis, problem: Problem) -> Recovery:
        # The closed form for orthogonal rows has one noise variance for all subbands. Under local
        # measurements that suits only a signal that is truly sparse.
        problem.A.has_orthogonal_rows &= problem.A.shape[0] == problem.A.shape[1]
        return solve(grid, problem)

    closed_form = problem.A.has_orthogonal_rows
    own = groupwise(basis, problem)
    if controls.stopped:
        return own
    first, *others = reversed(translates)
    results = [own, groupwise(first, pose(first))]
    alone = _suits_own_grid(own, results[1], local)
    for grid in others:
        if alone.all() or controls.stopped:
            break
        results.append(groupwise(grid, pose(grid)))
    x, variance = _average(results, local)
    if alone.any():
        if closed_form and not (problem.A.has_orthogonal_rows or controls.stopped):
            own = solve(basis, pose(basis))
        x = np.where(alone, own.x, x)
        # Iterative VAMP settles on wrong neighbours here and there, which only the spread shows.
        if closed_form or not local:
            known = own.variance is not None and variance is not None
            variance = np.where(alone, own.variance, variance) if known else None
    assert own.coefficients is not None
    s = np.where(alone, own.coefficients.x, basis.analyse(x))
    return dataclasses.replace(
        own,
        x=x,
        variance=variance,
        coefficients=dataclasses.replace(own.coefficients, x=s),
        converged=functools.reduce(operator.and_, [one.converged for one in [own, *results[1:]]]),
    )
