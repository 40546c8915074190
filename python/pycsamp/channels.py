"""How the measurements y arise from z = A x. What a channel is not told, it learns.

The real and imaginary parts of a complex measurement pass through a channel one by one.
"""

from __future__ import annotations

import dataclasses
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _core
from ._checks import Reals

__all__ = ["Channel", "Gaussian", "Outliers", "Quantized", "Sign"]


class Channel:
    """Derive from this for a channel of your own. Only `posterior` is required.

    All arguments are real vectors with one entry for each measurement.
    """

    def posterior(self, y: Reals, mean: Reals, variance: Reals) -> tuple[Reals, Reals]:
        """The mean and variance of z given y, if before that z was N(mean, variance)."""
        raise NotImplementedError(
            f"{type(self).__name__} must define posterior(y, mean, variance)."
        )

    def learn(self, y: Reals, mean: Reals, variance: Reals) -> Channel:
        """A channel whose parameters fit y better. It is called once an iteration."""
        return self

    def power(self, y: Reals) -> float:
        """A first guess of the mean square of z."""
        return float(np.mean(y * y))

    @property
    def _scale_free(self) -> bool:
        """Whether y says nothing of the scale of z."""
        return False

    def _scale_evidence(self, y: Reals) -> float:
        """How many measurements would have been different, had z been much smaller."""
        return 0 if self._scale_free else np.inf

    def _build(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        """For one signal. `power` is the mean square of z, if a prior gives it."""
        current = [self]

        def learn(mean: Reals, variance: Reals) -> None:
            current[0] = current[0].learn(y.copy(), mean, variance)
            if not isinstance(current[0], Channel):
                raise TypeError(f"learn must return a channel, but returned {current[0]!r}.")

        def posterior(mean: Reals, variance: Reals) -> tuple[Reals, Reals]:
            answer = current[0].posterior(y.copy(), mean, variance)
            first, second = (
                _checks.reals("what channel.posterior returned", one) for one in answer
            )
            return np.broadcast_to(first, y.shape), np.broadcast_to(second, y.shape)

        built = _core.FunctionChannel(_checks.number("power", self.power(y)), learn, posterior)
        built.current = current
        return built

    def _learned(self, built: Any, parts: int) -> Channel:
        learned: Channel = built.current[0]
        return learned


class _Compiled(Channel):
    noise_variance: Any

    def __post_init__(self) -> None:
        if self.noise_variance is not None:
            _checks.number("noise_variance", self.noise_variance)

    def posterior(self, y: ArrayLike, mean: ArrayLike, variance: ArrayLike) -> tuple[Reals, Reals]:
        named = {"y": y, "mean": mean, "variance": variance}
        values, p, v = np.broadcast_arrays(*(_checks.reals(*item) for item in named.items()))
        if v.min() <= 0:
            raise ValueError("variance must be above 0.")
        slope, curvature = self._build(values.ravel(), 1).score(p.ravel(), v.ravel())
        return p + v * slope.reshape(p.shape), v * np.maximum(1 - v * curvature.reshape(p.shape), 0)

    def _learned(self, built: Any, parts: int) -> Channel:
        if self.noise_variance is not None:
            return self
        return dataclasses.replace(self, noise_variance=parts * built.noise_variance())  # type: ignore[type-var]


@dataclass(frozen=True, eq=False)
class Gaussian(_Compiled):
    """y = z + Gaussian noise. `noise_variance` is one number, or one for each measurement."""

    noise_variance: ArrayLike | None = None

    def __post_init__(self) -> None:
        if self.noise_variance is not None:
            _checks.nonnegative("noise_variance", self.noise_variance)

    def _build(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        if self.noise_variance is None:
            return _core.GaussianChannel(y, np.empty(0))
        variances, m = _checks.reals("noise_variance", self.noise_variance), y.size // parts
        if variances.size not in (1, m):
            raise ValueError(
                f"noise_variance has {variances.size} entries, but there are {m} measurements."
            )
        return _core.GaussianChannel(y, np.resize(variances, y.size) / parts)


def _between(
    low: Reals, high: Reals, noise_variance: float | None, parts: int, power: float
) -> _core.Channel:
    return _core.IntervalChannel(
        low, high, -1 if noise_variance is None else noise_variance / parts, power
    )


@dataclass(frozen=True)
class Sign(_Compiled):
    """y is the sign of z + Gaussian noise: +-1, 0/1 or boolean.

    Signs say nothing of the scale of x. Unless a prior fixes it, x (or with a basis, its
    coefficients) is returned with a norm of 1, and the noise is learned at that scale.
    """

    noise_variance: float | None = None

    @property
    def _scale_free(self) -> bool:
        return True

    def _build(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        found = set(np.unique(y).tolist())
        if not (found <= {-1, 1} or found <= {0, 1}):
            raise ValueError(
                f"y must be +-1, 0/1 or boolean under Sign, but holds {sorted(found)[:6]}."
            )
        low, high = np.where(y > 0, 0, -np.inf), np.where(y > 0, np.inf, 0)
        return _between(low, high, self.noise_variance, parts, power or 1.0)


@dataclass(frozen=True, eq=False)
class Quantized(_Compiled):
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
    def _scale_free(self) -> bool:
        return not self.edges.any()

    def _scale_evidence(self, y: Reals) -> float:
        near_zero = np.sum(self.edges < 0), np.sum(self.edges <= 0)
        return float(np.sum(~np.isin(y, near_zero)))

    def _build(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        edges, cells = self.edges, np.clip(y, 0, self.edges.size).astype(int)
        if np.any(cells != y):
            raise ValueError(
                f"y must hold cell numbers from 0 to {edges.size}, as numpy.digitize gives them, "
                f"but holds {y[cells != y][0]:g}."
            )
        margin = (edges[-1] - edges[0]) / max(edges.size - 1, 1) or 2 * abs(edges[0]) or 2
        padded = np.r_[edges[0] - margin, edges, edges[-1] + margin]
        power = power or float(
            np.mean(padded[cells] ** 2 + padded[cells + 1] ** 2 + padded[cells] * padded[cells + 1])
            / 3
        )
        padded[[0, -1]] = -np.inf, np.inf
        return _between(padded[cells], padded[cells + 1], self.noise_variance, parts, power)


@dataclass(frozen=True, eq=False)
class Outliers(_Compiled):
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

    def _build(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        if self.rate is None:
            return _core.OutlierChannel(y, np.empty(0))
        table = [
            [1 - self.rate, 0, 0, self.noise_variance],
            [self.rate, 0, 0, self.outlier_variance],
        ]
        return _core.OutlierChannel(y, np.array(table, float) / [1, 1, 1, parts])

    def _learned(self, built: _core.OutlierChannel, parts: int) -> Channel:
        (*_, usual), (rate, *_, large) = built.noise().tolist()
        probability = built.outlier_probability().reshape(parts, -1).max(axis=0)
        return Outliers(parts * usual, rate, parts * large, probability)
