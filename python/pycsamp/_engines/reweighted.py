"""Counts and clipped samples, as Gaussian rows whose variances a first fit refines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import _parts
from .._checks import Reals
from .._problem import Controls, Fit, Problem, Status
from .._problem.draws import StoredDraws
from .._problem.reductions import in_cheapest_form
from .._problem.rows import with_gaussian_rows
from ..channels import Clipped, Poisson
from ..channels._channel import runs_in_core
from .engine import Engine

# Added to a predicted count, so that no row is taken as exact, however dark it is predicted to be.
_LEAST_COUNT = 0.2
# If a fit puts fewer of the clipped samples than this inside the limits, the bounds add little.
_NOTABLE_BREACHES = 0.01
_LEAST_NOISE = 1e-8  # As a share of the power of y.
# On clipped music, a fit's squared error was at least this many times its squared breach.
_ERROR_PER_BREACH = 4
# Beside an unclipped row's. On clipped music, 1 repeats the guess and 0.02 is ignored.
_WEIGHT_OF_BOUND = 0.2


def _gaussian(problem: Problem, y: Reals, weights: Reals, noise: float | None) -> Problem:
    return in_cheapest_form(with_gaussian_rows(problem, y, weights, noise)).problem


def _counted(problem: Problem, channel: Poisson, counts: Reals, variances: Reals) -> Problem:
    y, least = counts - channel.backgrounds(counts.size), float(variances.min())
    return _gaussian(problem, y, np.sqrt(least / variances), least)


def _with_predicted_rates(problem: Problem, channel: Poisson, fit: Fit) -> Problem:
    """With the rates as variances, least squares has the fixed point of the likelihood."""
    (y,) = problem.y
    rates = problem.A.forward(fit.x) + channel.backgrounds(y.size)
    return _counted(problem, channel, y, np.maximum(rates, 0) + _LEAST_COUNT)


def _with_bounds(problem: Problem, channel: Clipped, fit: Fit) -> Problem | None:
    """Clipped samples that the fit puts inside the limits come back, at their posterior means."""
    A, parts, (y,) = problem.A, problem.parts, problem.y
    sides = channel.sides(y)
    if fit.errors is None or not (clipped := sides != 0).any():
        return None
    z, errors = (_parts.split(A.forward(one), parts) for one in (fit.x, fit.errors))
    breaches = np.maximum(sides * (y - z), 0)
    if np.mean(breaches[clipped] > 0) < _NOTABLE_BREACHES:
        return None
    noise = max((fit.noise_variance or 0) / problem.noise_parts, _LEAST_NOISE * channel.power(y))
    doubt = max(
        np.mean(errors[:, clipped] ** 2), _ERROR_PER_BREACH * np.mean(breaches[clipped] ** 2)
    )
    doubts = np.full(y.size, doubt + noise)
    slope, _ = channel.compile(y, problem.noise_parts).score(z, doubts)
    weights = np.where(clipped, _WEIGHT_OF_BOUND * (breaches > 0), 1.0).reshape(parts, -1)
    return _gaussian(problem, np.where(clipped, z + doubts * slope, y), weights.min(axis=0), noise)


def _with_doubt_of(first: Fit, fit: Fit) -> Fit:
    """A bound says less than the row that stood in for it, so what that moved is still in doubt."""
    assert first.errors is not None
    assert first.variance is not None
    moved = fit.x - first.x
    errors = first.errors + np.outer(np.resize([1, -1], len(first.errors)), moved)
    variance = first.variance + np.abs(moved) ** 2
    return fit._replace(variance=variance, errors=errors, draw=StoredDraws(fit.x, errors))


def _first_problem(problem: Problem) -> Problem | None:
    (channel,), (y,) = problem.channels, problem.y
    if isinstance(channel, Poisson):
        # Weights from the counts favour low ones. Mighell's (1999) shift takes that bias out.
        return _counted(problem, channel, y + np.minimum(y, 1), y + 1)
    assert isinstance(channel, Clipped)
    inside = ~channel.sides(y).reshape(problem.parts, -1).any(axis=0)
    noise = channel.noise_variance and channel.noise_variance / problem.noise_parts
    return _gaussian(problem, y, np.where(inside, 1.0, 0.0), noise) if inside.any() else None


@dataclass(frozen=True)
class Reweighted(Engine):
    inner: Engine  # Its fits must carry `errors`.

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        suits = [
            isinstance(one, Poisson | Clipped) and runs_in_core(one) for one in problem.channels
        ]
        if not suits or not all(suits) or problem.joint:
            return None
        total = 0.0
        for k in range(len(problem.y)):
            first = _first_problem(problem.select([k]))
            if first is None or (cost := self.inner.cost(first, [None])) is None:
                return None
            total += cost
        return total

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        return [self._solve(problem.select([k]), controls) for k in range(len(problem.y))]

    def _solve(self, problem: Problem, controls: Controls) -> Fit:
        (channel,), first = problem.channels, _first_problem(problem)
        assert first is not None
        (fit,) = self.inner.run(first, controls, [None])
        goes_on = fit.status is not Status.DIVERGED and not controls.stopped
        if isinstance(channel, Poisson):
            if goes_on and fit.status.converged:  # Else its own doubt outweighs the weights'.
                second = _with_predicted_rates(problem, channel, fit)
                fit = self._refined(second, fit, controls)
            return fit._replace(channel=channel, noise_variance=None)
        assert isinstance(channel, Clipped)
        noise = fit.noise_variance if goes_on else channel.noise_variance
        if goes_on and (bounded := _with_bounds(problem, channel, fit)) is not None:
            fit = _with_doubt_of(fit, self._refined(bounded, fit, controls))
        return fit._replace(channel=channel.with_noise(noise), noise_variance=noise)

    def _refined(self, problem: Problem, first: Fit, controls: Controls) -> Fit:
        if self.inner.cost(problem, [first]) is None:
            return first
        return self.inner.run(problem, controls, [first])[0]
