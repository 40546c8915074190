"""Measurements that saturate."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from .. import _checks, _core, _parts
from .._checks import Array, Reals
from ._channel import CompiledChannel
from ._intervals import between

_ROUNDING = 1e-6  # A limit that was stored in single precision has moved by less than this share.


@dataclass(frozen=True)
class Clipped(CompiledChannel):
    """y is `numpy.clip(z + Gaussian noise, low, high)`. A limit may be None, or infinite."""

    low: float | None
    high: float | None
    noise_variance: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, limit, absent in [("low", self.low, -math.inf), ("high", self.high, math.inf)]:
            if limit is not None and limit != absent:
                _checks.number(name, limit, -math.inf)
        low, high = self._limits
        if low >= high:
            raise ValueError(f"low must be below high, but they are {low:g} and {high:g}.")

    @property
    def _limits(self) -> tuple[float, float]:
        return (
            -math.inf if self.low is None else float(self.low),
            math.inf if self.high is None else float(self.high),
        )

    def sides(self, y: Reals) -> Array:
        """-1 where y is at the lower limit, 1 where it is at the upper one, and 0 between."""
        low, high = self._limits
        slack = _ROUNDING * np.abs(y)
        if (beyond := (y + slack < low) | (y - slack > high)).any():
            raise ValueError(
                f"y must lie from {low:g} to {high:g} under Clipped, but holds {y[beyond][0]:g}."
            )
        return 1 * (y + slack >= high) - (y - slack <= low)

    def check(self, y: Array, parts: int) -> None:
        self.sides(_parts.split(y, parts))

    def compile(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        sides = self.sides(y)
        low, high = np.where(sides < 0, -np.inf, y), np.where(sides > 0, np.inf, y)
        return between(low, high, self.noise_variance, parts, power or self.power(y))
