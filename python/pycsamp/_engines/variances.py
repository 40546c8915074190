"""A Gaussian posterior with one learned prior variance for each entry, for any A."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import _core, _parts
from .._checks import Array, Reals
from .._denoiser import Denoiser
from .._linear import Map
from .._problem import Controls, Fit, Problem
from .._problem.draws import StoredDraws
from ..denoisers._grouped import Grouped
from ..priors import Nonnegative, Prior
from .engine import Engine, fit_of_run, sweep_cost

# Multiplications of a round up to which it is exact: about a fifth of a second.
MOST_WORK = 5e9
_MOST_ROUNDS = 60
# Draws of the error that a fit keeps. From products, each costs a solve.
_EXACT_DRAWS, _ITERATIVE_DRAWS = 128, 2
_SWEEPS_IN_A_ROUND = 40


def _members(denoiser: Denoiser) -> list[Denoiser]:
    return denoiser.members if isinstance(denoiser, Grouped) else [denoiser]


def _is_given(member: Denoiser) -> bool:
    return isinstance(member, Prior)


def _is_nonnegative(member: Denoiser) -> bool:
    return isinstance(member, Nonnegative) or bool(getattr(member, "nonnegative", False))


def _exact_work(A: Map) -> float:
    m, n = A.shape
    return float(A.parts**3 * min(m, n) ** 2 * n)


def _written_out(A: Map) -> Map | None:
    return A.dense if _exact_work(A) <= MOST_WORK else None


@dataclass(frozen=True, eq=False)
class _GaussianDraws:
    """Makes fresh draws by solving again. A pickle holds the stored ones in place of A."""

    A: Map
    exact: bool
    variances: Reals
    noise: float
    stored: StoredDraws

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        x, A, seed = self.stored.x, self.A, int(rng.integers(2**63))
        parts = 2 if x.dtype.kind == "c" else 1
        errors = _core.gaussian_errors(
            A.core, self.exact, A.column_energy, parts, self.variances, self.noise, count, seed
        )
        draws: Array = x + _parts.join(errors.reshape(count, parts * x.size), parts)
        return draws

    def __reduce__(self) -> tuple[Any, ...]:
        return StoredDraws, (self.stored.x, self.stored.errors)


class LearnedVariances(Engine):
    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        members = [member for one in problem.denoisers for member in _members(one)]
        if problem.channels or not all(
            _is_given(one) or one.sampling_model(problem.setting) is not None for one in members
        ):
            return None
        return min(
            len(problem.y) * _exact_work(problem.A), _SWEEPS_IN_A_ROUND * sweep_cost(problem)
        )

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        if problem.joint:
            return _learn(problem, controls)
        return [_learn(problem.select([k]), controls)[0] for k in range(len(problem.y))]


def _learn(problem: Problem, controls: Controls) -> list[Fit]:
    """The signals share their variances."""
    dense, setting, n = _written_out(problem.A), problem.setting, problem.A.shape[1]
    A, exact = dense or problem.A, dense is not None
    by_group = list(zip(*map(_members, problem.denoisers), strict=True))
    with controls.watching(problem, "variances") as watcher:
        runs = _core.learn_variances(
            A.core,
            exact,
            np.broadcast_to(A.column_energy, n),
            problem.y,
            problem.noise_variances,
            np.empty(0, np.intc) if problem.groups is None else problem.groups,
            [[one.compile(setting) for one in group if _is_given(one)] for group in by_group],
            [_is_nonnegative(group[0]) for group in by_group],
            [n],
            controls.tol,
            min(controls.max_iter, _MOST_ROUNDS),
            _EXACT_DRAWS if exact else _ITERATIVE_DRAWS,
            watcher,
        )
    fits = []
    for k, (run, tables, variances, flat_errors) in enumerate(runs):
        prior = problem.denoisers[k].prior_from(tables, setting)
        fit = fit_of_run("variances", run, problem, prior, False)
        errors = _parts.join(flat_errors.reshape(-1, problem.parts * n), problem.parts)
        draw = _GaussianDraws(A, exact, variances, run[3], StoredDraws(fit.x, errors))
        if problem.knows_noise:
            fit = fit._replace(noise_variance=problem.noise_parts * problem.noise_variances.item(k))
        fits.append(fit._replace(errors=errors, draw=draw))
    return fits
