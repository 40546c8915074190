"""A problem with more unknowns after those of x, as a group with a prior of its own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .._checks import Array
from .._denoiser import Denoiser
from .._linear import Map
from ..denoisers._grouped import Grouped, Groups
from .fit import Draw, Fit
from .problem import Problem


def groups_with(problem: Problem, count: int) -> Array:
    of_x = np.zeros(problem.A.shape[1], np.intc) if problem.groups is None else problem.groups
    return np.append(of_x, np.full(count, of_x.max() + 1)).astype(np.intc)


def extended(
    problem: Problem, A: Map, priors: Sequence[Denoiser | None], **changes: Any
) -> Problem:
    """`priors` are those of the new unknowns, for each signal. None is learned."""
    n = problem.A.shape[1]
    numbers = groups_with(problem, A.shape[1] - n)
    groups = Groups(list(range(numbers[-1] + 1)), numbers)

    def grouped(own: Denoiser, prior: Denoiser | None) -> Grouped:
        members = own.members if isinstance(own, Grouped) else [own]
        return Grouped(groups, dict(enumerate([*members, prior])), False)

    return replace(
        problem,
        A=A,
        denoisers=list(map(grouped, problem.denoisers, priors)),
        groups=numbers,
        wavelet=None,
        record_basis=None,
        to_callers_x=lambda unknowns: problem.to_callers_x(unknowns[:, :n]),
        **changes,
    )


@dataclass(frozen=True, eq=False)
class _LeadingEntries:
    draw: Draw
    entries: int

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        return self.draw(count, rng)[:, : self.entries]


def of_x_alone(fit: Fit, n: int, own: Denoiser) -> Fit:
    """`own` is what was known of the n entries of x."""

    def leading(values: Any) -> Any:
        return None if values is None else values[..., :n]

    prior = fit.prior
    if isinstance(prior, dict):
        priors = list(prior.values())[:-1]
        prior = dict(zip(own.names, priors, strict=True)) if isinstance(own, Grouped) else priors[0]
    return fit._replace(
        x=fit.x[:n],
        variance=leading(fit.variance),
        nonzero_probability=leading(fit.nonzero_probability),
        support=leading(fit.support),
        prior=prior,
        errors=leading(fit.errors),
        draw=fit.draw and _LeadingEntries(fit.draw, n),
        linkage=fit.linkage and fit.linkage.before(n),
    )
