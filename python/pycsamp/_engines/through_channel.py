"""Any channel, by expectation propagation around an engine for Gaussian noise."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from .. import _core, _parts
from .._checks import Reals
from .._problem import Controls, Fit, Problem, Status
from .._problem.rows import with_gaussian_rows
from ..channels import Clipped
from .engine import Engine
from .gamp import compiled_channels, with_channel

_ROUNDS, _STEP = 8, 0.8
# As a share of the typical one. A solve can collapse if the weights of its rows differ by more.
_LEAST_CURVATURE = 0.03
# Of a row's precision over its cavity's. Beyond it the fit repeats y, and the cavity is lost.
_MOST_GAIN = 3
_MOST_GAIN_AMONG_OUTLIERS = 1.5  # One that the fit has come to repeat is never found.
_MOST_LEVERAGE = 0.9


class _StandIns(NamedTuple):
    """Gaussian measurements of z in place of the channel's, each with its own precision."""

    y: Reals
    precision: Reals

    def towards(self, other: _StandIns) -> _StandIns:
        kept, taken = (1 - _STEP) * self.precision, _STEP * other.precision
        return _StandIns((kept * self.y + taken * other.y) / (kept + taken), kept + taken)


def _stand_ins(channel: _core.Channel, mean: Reals, variance: float, parts: int) -> _StandIns:
    """Those that move a cavity N(mean, variance) to the channel's posterior."""
    slope, curvature = channel.score(mean, np.full(mean.size, variance))
    typical = np.abs(curvature).mean() + 1e-12 / variance
    # A row that may or may not be an outlier curves the wrong way, which no Gaussian can do.
    least = np.clip(slope**2 / 4, _LEAST_CURVATURE * typical, typical / 2)
    shared = np.maximum(curvature, least).reshape(parts, -1).mean(axis=0)  # A row has one weight.
    gain = _MOST_GAIN_AMONG_OUTLIERS if curvature.min() < -typical / 2 else _MOST_GAIN
    curvature = np.tile(np.minimum(shared, gain / (1 + gain) / variance), parts)
    return _StandIns(mean + slope / curvature, curvature / (1 - variance * curvature))


def _cavity(z: Reals, errors: Reals, stand_ins: _StandIns) -> tuple[Reals, float]:
    """What the other rows say of each z. A few draws of its error give one variance for all."""
    y, precision = stand_ins
    leverage = min(float(np.mean(precision * errors**2)), _MOST_LEVERAGE)
    variance = leverage / precision.mean() + 1e-300
    for _ in range(30):
        variance = (leverage + 1e-12) / np.mean(precision / (1 + variance * precision))
    return z - variance * precision * (y - z), variance


def _gaussian(problem: Problem) -> Problem:
    return replace(problem, channels=[], noise_variances=np.empty(0))


def _measured_by(stand_ins: _StandIns, problem: Problem) -> Problem:
    y, precision = stand_ins
    most = precision.max()
    return with_gaussian_rows(problem, y, np.sqrt(precision[: problem.A.shape[0]] / most), 1 / most)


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
        stand_ins = _StandIns(y, np.full(size, 1 / noise))
        for _ in range(_ROUNDS):
            if fit.errors is None or fit.status is Status.DIVERGED or controls.stopped:
                break
            z, errors = (_parts.split(A.forward(one), parts) for one in (fit.x, fit.errors))
            mean, variance = _cavity(z.ravel(), errors.reshape(-1, size), stand_ins)
            channel.learn(mean, np.full(size, variance))
            stand_ins = stand_ins.towards(_stand_ins(channel, mean, variance, parts))
            (fit,) = self.inner.run(_measured_by(stand_ins, problem), controls, [None])
        return with_channel(fit, problem.channels[0], learned)
