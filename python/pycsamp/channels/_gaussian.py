"""Additive Gaussian noise."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _core
from .._checks import Array, Reals
from ._channel import Channel, CompiledChannel


@dataclass(frozen=True, eq=False)
class Gaussian(CompiledChannel):
    """y = z + Gaussian noise. `noise_variance` is one number, or one for each measurement."""

    noise_variance: ArrayLike | None = None

    def __post_init__(self) -> None:
        if self.noise_variance is not None:
            _checks.nonnegative("noise_variance", self.noise_variance)

    def compile(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        if self.noise_variance is None:
            return _core.GaussianChannel(y, np.empty(0))
        variances, m = _checks.reals("noise_variance", self.noise_variance), y.size // parts
        if variances.size not in (1, m):
            raise ValueError(
                f"noise_variance has {variances.size} entries, but there are {m} measurements."
            )
        return _core.GaussianChannel(y, np.resize(variances, y.size) / parts)

    def picked(self, measured: Callable[[Any], Array | None]) -> Channel:
        variances = measured(self.noise_variance)
        return self if variances is None else self.with_noise(variances)

    def on_rows(self, measuring: Array) -> Channel | None:
        if np.asarray(self.noise_variance).size == 1 or super().on_rows(measuring) is None:
            return super().on_rows(measuring)
        self.compile(np.zeros(measuring.size), 1)  # Checks the number of variances.
        return Gaussian(np.ravel(_checks.reals("noise_variance", self.noise_variance))[measuring])
