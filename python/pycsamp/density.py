"""Kernel density estimation by diffusion."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _core
from ._checks import Reals

__all__ = ["Density", "kde"]

# Below this fraction of the peak, the rounding of the FFT spoils the slope of the logarithm.
_RESOLVED = 3e-8


def _points(x: ArrayLike) -> Reals:
    """Places at which to evaluate. There may be none, and they may be infinite."""
    if np.size(x) == 0:
        return np.empty(np.shape(x))
    points = _checks.numeric("x", x)
    return _checks.reals("x", np.nan_to_num(points, nan=np.nan, posinf=1e150, neginf=-1e150))


@dataclass(frozen=True, eq=False, repr=False)
class Density:
    """An estimated density: linear between the points of `grid`, and zero outside it."""

    grid: Reals
    """Increasing, and evenly spaced but for the bounds and for long gaps between samples."""
    values: Reals
    bandwidth: float
    """The square root of the diffusion time: the kernel's deviation, if it is not adaptive."""
    _cumulative: Reals

    def pdf(self, x: ArrayLike) -> Any:
        return np.interp(_points(x), self.grid, self.values, left=0, right=0)

    def cdf(self, x: ArrayLike) -> Any:
        return np.interp(_points(x), self.grid, np.minimum(self._cumulative, 1), left=0, right=1)

    def log_derivative(self, x: ArrayLike) -> Any:
        """p'(x) / p(x). Where p all but vanishes, it goes on as that of the nearest kernel."""
        points = _points(x)
        known = self.values > _RESOLVED * self.values.max()
        spacing = np.diff(self.grid)
        between = known[1:] & known[:-1] & (spacing > 0)
        if not between.any():  # The kernel is narrower than the spacing of doubles at the samples.
            return (self.grid[self.values.argmax()] - points) / self.bandwidth**2
        places = (self.grid[:-1] + spacing / 2)[between]
        scores = np.log(self.values[1:][between] / self.values[:-1][between]) / spacing[between]
        after = np.clip(np.searchsorted(places, points), 1, places.size - 1)
        nearest = after - (points - places[after - 1] < places[after] - points)
        tail = scores[nearest] - (points - places[nearest]) / self.bandwidth**2
        inside = np.abs(points - places[nearest]) <= np.median(spacing)
        # A long gap between samples is one interval, most of which is far from its middle.
        inside |= np.pad(between, 1)[np.searchsorted(self.grid, points)]
        return np.where(inside, np.interp(points, places, scores), tail)[()]

    def __repr__(self) -> str:
        return (
            f"Density(bandwidth={self.bandwidth:.4g}, {self.grid.size} points "
            f"from {self.grid[0]:.4g} to {self.grid[-1]:.4g})"
        )


def _column(name: str, values: Any) -> Reals:
    array = _checks.numeric(name, values)
    if array.dtype.kind == "c":
        raise TypeError(f"{name} must be real, but is complex.")
    if array.size not in (1, *array.shape):
        raise ValueError(f"{name} must be one-dimensional, but has shape {array.shape}.")
    return np.require(array.ravel(), float, ["C", "A"])


def _limits(bounds: Any) -> tuple[float, float]:
    if bounds is None:
        return -math.inf, math.inf
    if np.shape(bounds) != (2,):
        raise ValueError(f"bounds must be a pair (low, high), but is {bounds!r}.")
    low, high = (
        side if end in (None, side) else _checks.number("bounds", end, -math.inf)
        for end, side in zip(bounds, (-math.inf, math.inf), strict=True)
    )
    if not low < high:
        raise ValueError(f"bounds must be (low, high) with low < high, but is {bounds!r}.")
    return low, high


def kde(
    samples: ArrayLike,
    *,
    adaptive: bool = True,
    bounds: tuple[float | None, float | None] | None = None,
    weights: ArrayLike | None = None,
    bandwidth: float | None = None,
    alpha: float = 1,
) -> Density:
    """Estimate the density of real, one-dimensional samples.

    Args:
        adaptive: Diffuse towards a pilot estimate, which keeps peaks sharp, and unless
            `bandwidth` is given, spread the samples of a heavy tail over the gaps between them.
            Without it, the result is the Gaussian kernel estimate.
        bounds: Where the density is known to end. None leaves a side open.
        weights: One for each sample, not negative.
        bandwidth: By default it is selected, by the Improved Sheather-Jones rule.
        alpha: From 0 to 1. Below 1 the adaptive kernel also widens where the samples are sparse.
    """
    values, masses = _column("samples", samples), np.empty(0)
    if weights is not None:
        masses = _checks.nonnegative("weights", _column("weights", weights))
        if masses.size != values.size:
            raise ValueError(f"weights has {masses.size} entries, but samples has {values.size}.")
        if not masses.any():
            raise ValueError("weights are all zero.")
        _checks.require_finite("samples", values)
        values, masses = values[masses > 0], masses[masses > 0] / masses.max()
    low, high = _limits(bounds)
    alpha = _checks.number("alpha", alpha, 0, 1)

    data = _core.Samples(values, masses)
    least, greatest = data.range()
    if not math.isfinite(greatest - least):
        _checks.require_finite("samples", values)
    if least < low or greatest > high:
        raise ValueError(f"samples run from {least:g} to {greatest:g}, outside bounds {bounds!r}.")
    if bandwidth is not None:
        bandwidth = _checks.number("bandwidth", bandwidth, above=True)
        _checks.require_in_range("bandwidth", bandwidth)
    elif least == greatest:
        raise ValueError(f"samples are constant at {least:g}, so they give no bandwidth. Pass one.")
    _checks.require_in_range("the spread of samples", greatest - least)
    grid, heights, cumulative, used = data.density(bool(adaptive), alpha, bandwidth or 0, low, high)
    return Density(grid, heights, used, cumulative)
