"""Many signals with one support, which are seen only through their m x m covariance."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import _parts, _random
from .._checks import Array, Reals
from .._problem import HISTORY, Controls, Fit, Problem, Status
from .._problem.joint import may_share_variances
from .covariance_fit import CovarianceFit, Posterior, Support
from .engine import Engine, ending
from .variances import MOST_WORK

_METHOD = "msbl"
_PRODUCTS_IN_A_ROUND = 3  # Of m^2 n multiplications each.
# Rounds shrink their steps slowly, long after x is as good as its noise allows.
_SLACK = 3
_SETTLED_NOISE = 0.05  # Its relative change in a round. Without noise, it falls to the last.
# Signals have units of their own if their powers vary this many times more than by chance.
_UNEVEN = 3
_MOST_RESCALINGS = 2
_KEPT_ERRORS = 32


@dataclass(frozen=True, eq=False)
class _Draws:
    x: Array
    unit: float
    posterior: Posterior

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        draws: Array = self.x + self.unit * self.posterior.draw_errors(count, rng)
        return draws


class SharedVariances(Engine):
    fits_one_model = True

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        m, n = problem.A.shape
        work = float(_PRODUCTS_IN_A_ROUND * problem.parts**2 * m**2 * max(m, n))
        if work > MOST_WORK or not may_share_variances(problem) or problem.A.dense is None:
            return None
        return work

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        assert problem.A.dense is not None
        y = _parts.join(problem.y, problem.parts)
        columns = np.ascontiguousarray(problem.A.dense.array.T, y.dtype)
        units = np.ones(len(y))
        for rescalings in range(_MOST_RESCALINGS + 1):
            support, status, history = _learn(problem, controls, columns, y, units)
            powers = support.posterior.powers(y / units[:, None])
            even = np.var(np.log(powers)) <= _UNEVEN * 2 / problem.y.shape[1]
            if even or problem.knows_noise or controls.stopped or rescalings == _MOST_RESCALINGS:
                break
            units = units * np.sqrt(powers)
        return _fits(problem, support, status, history, units)


def _learn(
    problem: Problem, controls: Controls, columns: Array, y: Array, units: Reals
) -> tuple[Support, Status, Array]:
    known = problem.parts * problem.noise_variances.item(0) if problem.knows_noise else None
    fit, status = CovarianceFit(columns, y / units[:, None], known), Status.OUT_OF_ITERATIONS
    history = []
    with controls.watching(problem, _METHOD) as watcher:
        for _ in range(controls.max_iter):
            change, noise_change = fit.advance()
            history.append((fit.noise / problem.parts, change, 0, 1))
            if watcher and watcher(
                list(_parts.split(fit.whole_posterior().means(y), problem.parts))
            ):
                status = Status.STOPPED
                break
            settled = change <= _SLACK * controls.tol and noise_change <= _SETTLED_NOISE
            if settled and not fit.recall():
                status = Status.CONVERGED
                break
    return fit.support(), status, np.array(history, HISTORY)


def _prior(problem: Problem, support: Support, unit: float) -> object:
    density, sizes = float(support.probabilities.mean()), support.sizes
    table = np.zeros((1 + sizes.size, 4))
    table[0, 0], table[1:, 0] = 1 - density, density / sizes.size
    table[1:, 3] = unit**2 * sizes / problem.parts
    return problem.denoisers[0].prior_from([table], problem.setting)


def _fits(
    problem: Problem, support: Support, status: Status, history: Array, units: Reals
) -> list[Fit]:
    posterior, chances = support.posterior, support.probabilities
    means = posterior.means(_parts.join(problem.y, problem.parts))
    errors = posterior.draw_errors(_KEPT_ERRORS, _random.generator("shared variances"))
    noise = (
        problem.noise_variances.item(0) if problem.knows_noise else posterior.noise / problem.parts
    )
    message = ending(_METHOD, status, len(history), history["change"][-1])
    # Signals in the same units differ in x alone.
    alike = {
        unit: Fit(
            _METHOD,
            status,
            message,
            means[0],
            unit**2 * posterior.errors,
            chances,
            chances > 0.5,
            unit**2 * problem.noise_parts * noise,
            _prior(problem, support, unit),
            history,
            errors=unit * errors,
        )
        for unit in set(units.tolist())
    }
    return [
        alike[unit]._replace(x=x, draw=_Draws(x, unit, posterior))
        for x, unit in zip(means, units.tolist(), strict=True)
    ]
