"""Measurements that say only which interval z lies in."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import _checks, _core
from .._checks import Array, Reals
from ._channel import CompiledChannel


def between(
    low: Reals, high: Reals, noise_variance: float | None, parts: int, power: float
) -> _core.Channel:
    return _core.IntervalChannel(
        low, high, -1 if noise_variance is None else noise_variance / parts, power
    )


@dataclass(frozen=True)
class Sign(CompiledChannel):
    """y is the sign of z + Gaussian noise: +-1, 0/1 or boolean.

    Signs say nothing of the scale of x. Unless a prior fixes it, x (or with a basis, its
    coefficients) is returned with a norm of 1, and the noise is learned at that scale.
    """

    noise_variance: float | None = None

    @property
    def scale_free(self) -> bool:
        return True

    def compile(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        found = set(np.unique(y).tolist())
        if not (found <= {-1, 1} or found <= {0, 1}):
            raise ValueError(
                f"y must be +-1, 0/1 or boolean under Sign, but holds {sorted(found)[:6]}."
            )
        low, high = np.where(y > 0, 0, -np.inf), np.where(y > 0, np.inf, 0)
        return between(low, high, self.noise_variance, parts, power or 1.0)


@dataclass(frozen=True, eq=False)
class Quantized(CompiledChannel):
    """y is `numpy.digitize(z + Gaussian noise, edges)`: a cell's number. The end cells saturate."""

    edges: Any
    noise_variance: float | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        edges = np.array(_checks.reals("edges", self.edges), ndmin=1)
        if edges.ndim != 1 or np.any(np.diff(edges) <= 0):
            raise ValueError("edges must be a strictly increasing list of numbers.")
        object.__setattr__(self, "edges", edges)

    @property
    def scale_free(self) -> bool:
        return not self.edges.any()

    def scale_evidence(self, y: Reals) -> float:
        near_zero = np.sum(self.edges < 0), np.sum(self.edges <= 0)
        return float(np.sum(~np.isin(y, near_zero)))

    def _cells(self, y: Reals) -> Array:
        edges, cells = self.edges, np.clip(y, 0, self.edges.size).astype(int)
        if np.any(cells != y):
            raise ValueError(
                f"y must hold cell numbers from 0 to {edges.size}, as numpy.digitize gives them, "
                f"but holds {y[cells != y][0]:g}."
            )
        return cells

    def power(self, y: Reals) -> float:
        """As if z were uniform in each cell, and the end cells as wide as the others."""
        edges, cells = self.edges, self._cells(y)
        margin = (edges[-1] - edges[0]) / max(edges.size - 1, 1) or 2 * abs(edges[0]) or 2
        padded = np.r_[edges[0] - margin, edges, edges[-1] + margin]
        low, high = padded[cells], padded[cells + 1]
        return float(np.mean(low**2 + high**2 + low * high) / 3)

    def compile(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        cells, padded = self._cells(y), np.r_[-np.inf, self.edges, np.inf]
        low, high = padded[cells], padded[cells + 1]
        return between(low, high, self.noise_variance, parts, power or self.power(y))
