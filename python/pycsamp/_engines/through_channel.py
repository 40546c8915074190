"""Any channel, by expectation propagation around an engine for Gaussian noise."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .. import _core, _parts
from .._checks import Reals
from .._problem import Controls, Fit, Problem, Status
from ..channels import Clipped
from .engine import Engine
from .gamp import compiled_channels, with_channel
from .stand_ins import MOST_GAIN, MOST_LEVERAGE, StandIns, for_whole_rows, matching

_ROUNDS = 8
# As a share of the typical one. A solve can collapse if the weights of its rows differ by more.
_LEAST_CURVATURE = 0.03
_MOST_GAIN_AMONG_OUTLIERS = 1.5  # One that the fit has come to repeat is never found.


def _stand_ins(channel: _core.Channel, mean: Reals, variance: float, parts: int) -> StandIns:
    """Those that move a cavity N(mean, variance) to the channel's posterior."""
    slope, curvature = channel.score(mean, np.full(mean.size, variance))
    typical = np.abs(curvature).mean() + 1e-12 / variance
    # A row that may or may not be an outlier curves the wrong way, which no Gaussian can do.
    least = np.clip(slope**2 / 4, _LEAST_CURVATURE * typical, typical / 2)
    shared = for_whole_rows(np.maximum(curvature, least), parts)
    gain = _MOST_GAIN_AMONG_OUTLIERS if curvature.min() < -typical / 2 else MOST_GAIN
    return matching(mean, variance, slope, shared, gain)


def _cavity(z: Reals, errors: Reals, stand_ins: StandIns) -> tuple[Reals, float]:
    """What the other rows say of each z. A few draws of its error give one variance for all."""
    precision = stand_ins.precision
    leverage = min(float(np.mean(precision * errors**2)), MOST_LEVERAGE)
    variance = leverage / precision.mean() + 1e-300
    for _ in range(30):
        variance = (leverage + 1e-12) / np.mean(precision / (1 + variance * precision))
    return stand_ins.cavity_mean(z, variance), variance


def _gaussian(problem: Problem) -> Problem:
    return replace(problem, channels=[], noise_variances=np.empty(0))


@dataclass(frozen=True)
class ThroughChannel(Engine):
    inner: Engine  # Its fits must carry `errors`.

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        if not problem.channels or problem.joint:
            return None
        return self.inner.cost(_gaussian(problem), earlier)

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        return [self._solve(problem.select([k]), controls) for k in range(len(problem.y))]

    def _solve(self, problem: Problem, controls: Controls) -> Fit:
        A, parts, size = problem.A, problem.parts, problem.y.size
        (channel,), (learned,) = compiled_channels(problem)
        power = problem.channels[0].power(problem.y[0]) or 1.0
        y = _stand_ins(channel, np.zeros(size), power, parts).y
        if isinstance(problem.channels[0], Clipped):
            y = problem.y[0]  # A limit pushes a sample outwards, but would never draw one back.
        # At first the noise is learned: a fit that trusted every row would hide the outliers.
        (fit,) = self.inner.run(replace(_gaussian(problem), y=y[None]), controls, [None])
        noise = max((fit.noise_variance or 0) / problem.noise_parts, 1e-8 * power)
        stand_ins = StandIns(y, np.full(size, 1 / noise))
        for _ in range(_ROUNDS):
            if fit.errors is None or fit.status is Status.DIVERGED or controls.stopped:
                break
            z, errors = (_parts.split(A.forward(one), parts) for one in (fit.x, fit.errors))
            mean, variance = _cavity(z.ravel(), errors.reshape(-1, size), stand_ins)
            channel.learn(mean, np.full(size, variance))
            stand_ins = stand_ins.towards(_stand_ins(channel, mean, variance, parts))
            (fit,) = self.inner.run(stand_ins.in_place_of_channel(problem), controls, [None])
        return with_channel(fit, problem.channels[0], learned)
