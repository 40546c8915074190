"""Measurements that have lost their sign or phase."""

from __future__ import annotations

import copy
from dataclasses import dataclass, field

import numpy as np

from .. import _core
from .._checks import Array, Reals
from ._channel import CompiledChannel


@dataclass(frozen=True)
class Magnitude(CompiledChannel):
    """y is `abs(z + Gaussian noise)`, and so is real even if A is complex.

    x is found up to a common sign or phase, and its variances leave that out.
    """

    noise_variance: float | None = None
    _start: Reals | None = field(default=None, init=False, repr=False, compare=False)

    def started_at(self, z: Reals | None) -> Magnitude:
        """With a guess of z, in the core's layout, from which the first phases are taken."""
        started = copy.copy(self)
        object.__setattr__(started, "_start", z)
        return started

    def check(self, y: Array, parts: int) -> None:
        if y.imag.any():
            raise ValueError("y must hold magnitudes under Magnitude, but is complex.")
        if y.real.min() < 0:
            raise ValueError(f"y must hold magnitudes under Magnitude, but holds {y.real.min():g}.")

    def compile(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        self.check(y, parts)
        start = np.zeros(y.size) if self._start is None else self._start
        noise = -1 if self.noise_variance is None else self.noise_variance / parts
        return _core.MagnitudeChannel(y[: y.size // parts], start, noise)
