"""Counts of photons, or of any other independent events."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _core
from .._checks import Array, Reals
from ._channel import Channel, CompiledChannel


@dataclass(frozen=True, eq=False)
class Poisson(CompiledChannel):
    """y is a count of mean z + `background`, which is one number, or one for each measurement."""

    background: ArrayLike = 0
    noise_variance = None  # The counts set it.

    def __post_init__(self) -> None:
        _checks.nonnegative("background", self.background)

    def backgrounds(self, measurements: int) -> Reals:
        given = _checks.reals("background", self.background)
        if given.size not in (1, measurements):
            raise ValueError(
                f"background has {given.size} entries, but there are {measurements} measurements."
            )
        return np.resize(given, measurements)

    def check(self, y: Array, parts: int) -> None:
        if parts == 2:
            raise TypeError("Under Poisson, A, y and the prior must be real.")
        if y.min() < 0:
            raise ValueError(
                f"y must hold counts under Poisson, but holds {y.min():g}. "
                "Do not subtract a background: give it to the channel."
            )

    def power(self, y: Reals) -> float:
        squares = float(np.mean((y - self.backgrounds(y.size)) ** 2))
        return max(squares - float(y.mean()), 0.1 * squares, 1 / y.size**2)

    def compile(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        self.check(y, parts)
        return _core.PoissonChannel(y, self.backgrounds(y.size), power or self.power(y))

    def learned(self, built: Any, parts: int) -> Channel:
        return self

    def picked(self, measured: Callable[[Any], Array | None]) -> Channel:
        backgrounds = measured(self.background)
        return self if backgrounds is None else replace(self, background=backgrounds)

    def on_rows(self, measuring: Array) -> Channel | None:
        if np.size(self.background) == 1 or super().on_rows(measuring) is None:
            return super().on_rows(measuring)
        return replace(self, background=self.backgrounds(measuring.size)[measuring])
