"""Quantised or clipped measurements under any A: expectation propagation around another engine.

Under a blur or a sparse A, some z are known far better than others. A measurement that only bounds
its z may then say much or nothing, so each row has a cavity of its own.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .. import _core, _parts
from .._checks import Array
from .._problem import Controls, Fit, Problem, Status
from .._problem.draws import with_doubt, with_draws
from ..channels import Clipped, Quantized
from ..channels._channel import runs_in_core
from .engine import Engine
from .gamp import compiled_channels, with_channel
from .stand_ins import MOST_LEVERAGE, StandIns, for_whole_rows, matching

_MOST_ROUNDS, _FEWEST_DRAWS = 6, 32
_SETTLED = 0.2  # A round that moves the posterior by this share of its variance is the last.
_GROWING = 1.1  # Unless the precision of the rows grew by this factor.
# Times the channel's guess of the power of z. The rounds come down from too large a z far sooner
# than they climb from too small a one.
_HEAVY_TAILS = 2
_VAGUE = 1e-3  # A row with less than this share of the best row's precision waits for a first fit.
# Of the mean variance of z, added to each. The draws miss the errors that are rare.
_UNDRAWN = 0.03
_LEAST_CURVATURE = 0.01  # Over the cavity's variance, so that a row which said nothing can return.


def _each_alone(problem: Problem) -> StandIns:
    """Each z as its own measurement gives it, but for the noise."""
    ((channel,), _), size = compiled_channels(problem), problem.y.size
    power = _HEAVY_TAILS * problem.channels[0].power(problem.y[0]) or 1.0
    slope, curvature = channel.score(np.zeros(size), np.full(size, power))
    doubts = power * np.maximum(1 - power * curvature, 1e-12)
    return StandIns(power * slope, 1 / for_whole_rows(doubts, problem.parts))


def _is_vague(alone: StandIns) -> Array:
    return np.asarray(alone.precision < _VAGUE * alone.precision.max())


def _of_sharp_rows(problem: Problem, alone: StandIns) -> Problem:
    """The noise is learned from these alone."""
    sharp = alone._replace(precision=alone.precision * ~_is_vague(alone))
    return replace(sharp.in_place_of_channel(problem), noise_may_be_larger=True)


def _with_open_ends(fit: Fit, problem: Problem, sharp: Problem) -> Fit:
    """An entry that only saturated rows see may be far larger than they show."""
    is_open = sharp.A.column_energy < _VAGUE * problem.A.column_energy
    return with_doubt(fit, fit, fit.x * is_open) if is_open.any() else fit


def _renewed(stand_ins: StandIns, problem: Problem, channel: _core.Channel, fit: Fit) -> StandIns:
    draws, parts = with_draws(fit, _FEWEST_DRAWS).errors, problem.parts
    assert draws is not None
    z, errors = (_parts.split(problem.A.forward(one), parts) for one in (fit.x, draws))
    doubts = for_whole_rows(np.mean(errors**2, axis=0), parts)
    doubts += _UNDRAWN * doubts.mean() + 1e-9 / stand_ins.precision.max()
    doubts /= np.maximum(doubts * stand_ins.precision / MOST_LEVERAGE, 1)
    variance = doubts / (1 - doubts * stand_ins.precision)
    mean = stand_ins.cavity_mean(z, variance)
    channel.learn(mean, variance)
    slope, curvature = channel.score(mean, variance)
    least = _LEAST_CURVATURE / (variance + variance.mean() + channel.noise_variance())
    curvature = np.maximum(for_whole_rows(curvature, parts), least)
    return stand_ins.towards(matching(mean, variance, slope, curvature))


def _has_settled(before: Fit, fit: Fit) -> bool:
    assert before.variance is not None
    assert fit.variance is not None
    moved = _parts.energy(fit.x - before.x) + abs(fit.variance.sum() - before.variance.sum())
    return bool(moved <= _SETTLED * fit.variance.sum())


@dataclass(frozen=True)
class RowByRow(Engine):
    inner: Engine  # Its fits must carry `errors`.

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        bound = [isinstance(c, Clipped | Quantized) and runs_in_core(c) for c in problem.channels]
        if not (bound and all(bound)) or problem.joint or problem.is_scale_free:
            return None
        first = problem.select([0])
        return self.inner.cost(_of_sharp_rows(first, _each_alone(first)), [None])

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        return [self._solve(problem.select([k]), controls) for k in range(len(problem.y))]

    def _solve(self, problem: Problem, controls: Controls) -> Fit:
        (channel,), (learned,) = compiled_channels(problem)
        alone = _each_alone(problem)
        sharp, is_vague = _of_sharp_rows(problem, alone), _is_vague(alone)
        (fit,) = self.inner.run(sharp, controls, [None])
        most = problem.noise_parts / (fit.noise_variance or 1)
        scaled = alone.precision * (most / alone.precision.max())
        precision = np.where(is_vague, np.minimum(alone.precision, most), scaled)
        stand_ins = alone._replace(precision=precision)
        if is_vague.any() and not controls.stopped:
            (fit,) = self.inner.run(stand_ins.in_place_of_channel(problem), controls, [fit])
        for _ in range(_MOST_ROUNDS):
            if controls.stopped or fit.status is Status.DIVERGED:
                break
            before, weight = fit, stand_ins.precision.sum()
            stand_ins = _renewed(stand_ins, problem, channel, fit)
            (fit,) = self.inner.run(stand_ins.in_place_of_channel(problem), controls, [fit])
            if _has_settled(before, fit) and stand_ins.precision.sum() < _GROWING * weight:
                break
        return with_channel(_with_open_ends(fit, problem, sharp), problem.channels[0], learned)
