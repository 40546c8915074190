"""Counts, clipped samples and outliers, as Gaussian rows whose variances a first fit refines."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from .. import _parts
from .._checks import Array, Reals
from .._extras import import_late
from .._problem import Controls, Fit, Problem, Status
from .._problem.draws import with_doubt
from .._problem.reductions import in_cheapest_form
from .._problem.rows import with_gaussian_rows
from .._problem.variance_of_draws import variance_of_draws
from ..channels import Clipped, Outliers, Poisson
from ..channels._channel import runs_in_core
from ..priors import Clustered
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
# A sample is left out of the first fit if it is twice the third largest of those nearby, or six
# times their median. It may come back.
_WILD, _NEARBY_ROWS = [(3, 2), (11, 6)], 21
# A column that lies in fewer rows, as a low frequency does in k-space, could be left out whole.
_FEWEST_ROWS_OF_COLUMN = 32
# A frame fits a click unless it is told of much noise. So the fits are told these shares of y.
_FEIGNED_NOISE = 0.1, 0.03, 0.01, 0.003, 0.001
_LEARNING_STEPS = 10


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


def _is_wild(problem: Problem) -> Array:
    y = _parts.join(problem.y[0], problem.parts)
    sizes = np.abs(y - np.median(y.real))
    ranked = partial(
        import_late("scipy.ndimage").rank_filter, sizes, size=_NEARBY_ROWS, mode="mirror"
    )
    bounds = [factor * np.maximum(ranked(-rank), np.median(sizes)) for rank, factor in _WILD]
    wild: Array = sizes > np.min(bounds, axis=0)
    return wild


def _without_outliers(problem: Problem, outlying: Array, noise_share: float | None) -> Problem:
    """`noise_share` is of the power of the other rows. None has the noise learned."""
    power = np.mean(problem.y.reshape(problem.parts, -1)[:, ~outlying] ** 2)
    noise = noise_share and float(noise_share * power)
    return _gaussian(problem, problem.y[0], np.where(outlying, 0.0, 1.0), noise)


def _judged(problem: Problem, channel: Outliers, fit: Fit) -> Outliers:
    """The channel as it is learned from what the fit misses, with each row's probability.

    Without the fit's own doubts it would find fainter clicks, but take the onsets of notes too.
    """
    assert fit.errors is not None
    y, z = problem.y[0], _parts.split(problem.A.forward(fit.x), problem.parts)
    doubts = variance_of_draws(problem.A.forward(fit.errors), np.ones(problem.A.shape[0]))
    doubts = np.tile(doubts / problem.parts, problem.parts) + _LEAST_NOISE * np.mean(y * y)
    built = channel.compile(y, problem.noise_parts)
    for _ in range(_LEARNING_STEPS):
        built.learn(z, doubts)
    built.score(z, doubts)
    return channel.learned(built, problem.noise_parts)


def _honours(problem: Problem, signal: int) -> bool:
    """Outliers as unknowns suit most problems, but would be no part of the clusters."""
    channel, clustered = problem.channels[signal], isinstance(problem.denoisers[signal], Clustered)
    if isinstance(channel, Outliers) and clustered and runs_in_core(channel):
        return problem.A.regularity.column_spread >= _FEWEST_ROWS_OF_COLUMN
    return isinstance(channel, Poisson | Clipped) and runs_in_core(channel)


def _first_problem(problem: Problem) -> Problem | None:
    (channel,), (y,) = problem.channels, problem.y
    if isinstance(channel, Poisson):
        # Weights from the counts favour low ones. Mighell's (1999) shift takes that bias out.
        return _counted(problem, channel, y + np.minimum(y, 1), y + 1)
    if isinstance(channel, Outliers):
        return _without_outliers(problem, _is_wild(problem), _FEIGNED_NOISE[0])
    assert isinstance(channel, Clipped)
    inside = ~channel.sides(y).reshape(problem.parts, -1).any(axis=0)
    noise = channel.noise_variance and channel.noise_variance / problem.noise_parts
    return _gaussian(problem, y, np.where(inside, 1.0, 0.0), noise) if inside.any() else None


@dataclass(frozen=True)
class Reweighted(Engine):
    inner: Engine  # Its fits must carry `errors`.

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        signals = range(len(problem.y))
        if not problem.channels or problem.joint or not all(_honours(problem, k) for k in signals):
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
        if isinstance(channel, Outliers):
            return self._rid_of_outliers(problem, channel, fit, controls) if goes_on else fit
        assert isinstance(channel, Clipped)
        noise = fit.noise_variance if goes_on else channel.noise_variance
        if goes_on and (bounded := _with_bounds(problem, channel, fit)) is not None:
            # A bound says less than the row that stood in for it, so what that moved is in doubt.
            refined = self._refined(bounded, fit, controls)
            fit = with_doubt(refined, fit, refined.x - fit.x)
        return fit._replace(channel=channel.with_noise(noise), noise_variance=noise)

    def _rid_of_outliers(
        self, problem: Problem, channel: Outliers, fit: Fit, controls: Controls
    ) -> Fit:
        learned = _judged(problem, channel, fit)
        for share in (*_FEIGNED_NOISE[1:], None):
            assert learned.outlier_probability is not None
            outlying = learned.outlier_probability > 0.5
            if controls.stopped or outlying.all():
                break
            fit = self._refined(_without_outliers(problem, outlying, share), fit, controls)
            learned = _judged(problem, channel, fit)
        return fit._replace(channel=learned)

    def _refined(self, problem: Problem, first: Fit, controls: Controls) -> Fit:
        if self.inner.cost(problem, [first]) is None:
            return first
        return self.inner.run(problem, controls, [first])[0]
