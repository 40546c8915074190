"""Counts and clipped samples, as Gaussian rows whose variances a first fit refines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .. import _parts
from .._checks import Reals
from .._problem import Controls, Fit, Problem, Status
from .._problem.reductions import in_cheapest_form
from .._problem.rows import weighted
from ..channels import Clipped, Poisson
from ..channels._channel import runs_in_core
from .engine import Engine

# Added to a predicted count, so that no row is taken as exact, however dark it is predicted to be.
_LEAST_COUNT = 0.2
# If a fit puts fewer of the clipped samples than this inside the limits, the bounds add little.
_NOTABLE_BREACHES = 0.1
_LEAST_NOISE = 1e-8  # As a share of the power of y.
_IDLE_BOUND = 0.02  # One that takes less than this share off a sample's variance is left out.


def _gaussian(problem: Problem, y: Reals, weights: Reals, noise: float | None) -> Problem:
    """`noise` is that of a row of weight 1."""
    given = np.array([] if noise is None else [noise])
    plain = replace(problem, y=y[None], channels=[], noise_variances=given)
    return in_cheapest_form(weighted(plain, weights)).problem


def _counted(problem: Problem, channel: Poisson, counts: Reals, variances: Reals) -> Problem:
    y, least = counts - channel.backgrounds(counts.size), float(variances.min())
    return _gaussian(problem, y, np.sqrt(least / variances), least)


def _with_predicted_rates(problem: Problem, channel: Poisson, fit: Fit) -> Problem:
    """With the rates as variances, least squares has the fixed point of the likelihood."""
    (y,) = problem.y
    rates = problem.A.forward(fit.x) + channel.backgrounds(y.size)
    return _counted(problem, channel, y, np.maximum(rates, 0) + _LEAST_COUNT)


def _with_bounds(problem: Problem, channel: Clipped, fit: Fit) -> Problem | None:
    """A step of expectation propagation, whose cavity is the fit to the unclipped rows."""
    A, parts, (y,) = problem.A, problem.parts, problem.y
    sides = channel.sides(y)
    if fit.errors is None or not (clipped := sides != 0).any():
        return None
    z, errors = (_parts.split(A.forward(one), parts) for one in (fit.x, fit.errors))
    if np.mean((sides * (z - y))[clipped] < 0) < _NOTABLE_BREACHES:
        return None
    noise = max((fit.noise_variance or 0) / problem.noise_parts, _LEAST_NOISE * channel.power(y))
    doubt = np.full(y.size, np.mean(errors[:, clipped] ** 2) + noise)
    built = channel.with_noise(noise * problem.noise_parts)
    assert isinstance(built, Clipped)
    slope, curvature = built.compile(y, problem.noise_parts).score(z, doubt)
    taken = doubt * curvature
    stand_ins = np.where(clipped, z + doubt * slope / np.maximum(taken, _IDLE_BOUND), y)
    trust = noise * curvature / np.maximum(1 - taken, noise * curvature) * (taken > _IDLE_BOUND)
    weights = np.sqrt(np.where(clipped, trust, 1).reshape(parts, -1).min(axis=0))
    return _gaussian(problem, stand_ins, weights, noise)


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
            fit = self._refined(bounded, fit, controls)
        return fit._replace(channel=channel.with_noise(noise), noise_variance=noise)

    def _refined(self, problem: Problem, first: Fit, controls: Controls) -> Fit:
        if self.inner.cost(problem, [first]) is None:
            return first
        return self.inner.run(problem, controls, [first])[0]
