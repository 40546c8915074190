"""The symbols of digital modulation."""

from __future__ import annotations

import math

import numpy as np

from .. import _checks
from .._checks import Array
from ._mixtures import Discrete, checked_density


class _Constellation(Discrete):
    """Zero, or with probability `density` one of the symbols, scaled to unit power."""

    def __init__(self, symbols: Array, density: float) -> None:
        density = checked_density(density)
        symbols = symbols / np.sqrt(np.mean(np.abs(symbols) ** 2))
        shares = np.full(symbols.size, density / symbols.size)
        super().__init__(np.append(0, symbols), np.append(1 - density, shares))


class ASK(_Constellation):
    """Zero, or one of `order` evenly spaced levels that are symmetric about zero."""

    def __init__(self, order: int, density: float = 1) -> None:
        self.order = _checks.count("order", order, 2, 4096)
        super().__init__(np.arange(1 - self.order, self.order, 2), density)

    def __repr__(self) -> str:
        return f"ASK(order={self.order}, density={1 - self.weights[0]:g})"


class BPSK(ASK):
    """Zero, or +1 or -1."""

    def __init__(self, density: float = 1) -> None:
        super().__init__(2, density)

    def __repr__(self) -> str:
        return f"BPSK(density={self.density:g})"


class PSK(_Constellation):
    """Zero, or one of `order` evenly spaced points on the unit circle."""

    def __init__(self, order: int, density: float = 1) -> None:
        self.order = _checks.count("order", order, 2, 4096)
        super().__init__(np.exp(2j * np.pi * np.arange(self.order) / self.order), density)

    def __repr__(self) -> str:
        return f"PSK(order={self.order}, density={self.density:g})"


class QAM(_Constellation):
    """Zero, or one of a square grid of `order` complex symbols."""

    def __init__(self, order: int, density: float = 1) -> None:
        self.order = _checks.count("order", order, 4, 4096)
        side = math.isqrt(self.order)
        if side**2 != self.order or side % 2:
            raise ValueError(f"order must be the square of an even number, but is {order}.")
        levels = np.arange(1 - side, side, 2)
        super().__init__(np.add.outer(levels, 1j * levels).ravel(), density)

    def __repr__(self) -> str:
        return f"QAM(order={self.order}, density={self.density:g})"


class QPSK(QAM):
    """Zero, or (+-1 +- i) / sqrt(2)."""

    def __init__(self, density: float = 1) -> None:
        super().__init__(4, density)
