"""One estimate from those on several shifted grids of wavelets.

If aliasing differs between subbands or between places, much of the error depends on where the
wavelets happen to lie, and an average over the grids removes it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .._engines import Vamp
from .._engines.vamp import is_coloured, is_local
from .._problem import Controls, Fit, Reduction
from .plan import Plan, follow
from .plans import RECOVER, recovery_plan

# The closed form for orthogonal rows has one noise variance for all subbands. Under local
# measurements that suits only a signal that is truly sparse.
_BY_SUBBANDS = recovery_plan(Vamp(by_groups=True))


def _suits_own_grid(own: Fit, moved: Fit, local: bool) -> bool:
    """Whether the signal is so much sparser on its own grid that the others would harm.

    Under `local` measurements the variances of one grid say too little to go by.
    """
    assert own.coefficients is not None
    assert moved.coefficients is not None
    error = np.sqrt(np.mean(np.abs(own.x - moved.x) ** 2)) / 2 + 1e-200
    own_size, moved_size = (
        np.log1p(np.abs(one.x) / error).sum() for one in (own.coefficients, moved.coefficients)
    )
    sparser = bool(moved_size > 1.75 * own_size)
    if local or own.variance is None or moved.variance is None:
        return sparser
    return sparser or bool(moved.variance.sum() > 4 * own.variance.sum())


def _average(fits: Sequence[Fit], local: bool, basis: Any) -> Fit:
    """The spread of the estimates is an error that none of them counted, and about half of it
    outlasts averaging. Under `local` measurements it can be all that shows, and they count as draws
    from the posterior.
    """
    estimates, own = np.array([one.x for one in fits]), fits[0]
    x, spread, variance = estimates.mean(axis=0), estimates.var(axis=0), None
    if variances := [one.variance for one in fits if one.variance is not None]:
        variance = np.mean(variances, axis=0) + spread / 2
        if local:
            variance = np.maximum(variance, (len(fits) + 1) / (len(fits) - 1) * spread)
    assert own.coefficients is not None
    status = next((one.status for one in fits if not one.status.converged), own.status)
    coefficients = own.coefficients._replace(x=basis.rmatvec(x))
    return own._replace(x=x, variance=variance, status=status, coefficients=coefficients)


def solve_on_grids(
    posed: Reduction, basis: Any, pose_on: Callable[[Any], Reduction], controls: Controls
) -> Sequence[Fit]:
    def solve(plan: Plan, reduction: Reduction) -> Sequence[Fit]:
        return reduction.restore(follow(plan, reduction.problem, controls))

    problem, local = posed.problem, is_local(posed.problem)
    translates = basis.translates() if local or is_coloured(problem) else []
    if not translates:
        return solve(RECOVER, posed)
    grids = [solve(_BY_SUBBANDS, posed)]
    alone: list[bool] = []
    for moved in reversed(translates):
        if controls.stopped or (alone and all(alone)):
            break
        grids.append(solve(_BY_SUBBANDS, pose_on(moved)))
        alone = alone or [_suits_own_grid(a, b, local) for a, b in zip(*grids, strict=True)]
    if not alone:
        return grids[0]
    closed_form = problem.A.has_orthogonal_rows
    own = solve(RECOVER, posed) if closed_form and any(alone) and not controls.stopped else grids[0]
    fits = [_average(one, local, basis) for one in zip(*grids, strict=True)]
    for k in np.flatnonzero(alone).tolist():
        # Iterative VAMP settles on wrong neighbours here and there, which only the spread shows.
        fits[k] = own[k] if closed_form or not local else own[k]._replace(variance=fits[k].variance)
    return fits
