"""Noise that is now and then far larger than usual."""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass, field

import numpy as np

from .. import _checks, _core
from .._checks import Array, Reals
from ._channel import Channel, CompiledChannel


@dataclass(frozen=True, eq=False)
class Outliers(CompiledChannel):
    """y = z + Gaussian noise, whose variance is `outlier_variance` for the fraction `rate`.

    Give all three parameters or none. In a result, `outlier_probability` says how far each
    measurement is distrusted.
    """

    noise_variance: float | None = None
    rate: float | None = None
    outlier_variance: float | None = None
    outlier_probability: Reals | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if (self.noise_variance, self.rate, self.outlier_variance) != (None, None, None):
            usual = _checks.number("noise_variance", self.noise_variance)
            _checks.number("rate", self.rate, 0, 0.99, above=True)
            _checks.number("outlier_variance", self.outlier_variance, usual, above=True)

    def compile(self, y: Reals, parts: int, power: float | None = None) -> _core.OutlierChannel:
        if self.rate is None:
            return _core.OutlierChannel(y, np.empty(0))
        table = [
            [1 - self.rate, 0, 0, self.noise_variance],
            [self.rate, 0, 0, self.outlier_variance],
        ]
        return _core.OutlierChannel(y, np.array(table, float) / [1, 1, 1, parts])

    def learned(self, built: _core.OutlierChannel, parts: int) -> Outliers:
        (*_, usual), (rate, *_, large) = built.noise().tolist()
        probability = built.outlier_probability().reshape(parts, -1).max(axis=0)
        return Outliers(parts * usual, rate, parts * large, probability)

    def on_all_rows(self, measuring: Array) -> Channel:
        probability = np.zeros(measuring.size)
        probability[measuring] = self.outlier_probability
        return dataclasses.replace(self, outlier_probability=probability)
