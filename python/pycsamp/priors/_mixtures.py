"""Mixtures of Gaussians and point masses."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _core
from .._checks import Array, Reals
from .._denoiser import Denoiser, SamplingModel, Setting
from .._extras import import_late
from ._prior import Seed, SmoothedPrior


def _vector(name: str, values: Array, size: int | None = None) -> Array:
    values = np.array(values, ndmin=1)
    if values.ndim != 1:
        raise ValueError(f"{name} must be one-dimensional, but has shape {values.shape}.")
    if size is not None and values.size != size:
        raise ValueError(f"{name} has {values.size} entries, but there are {size} components.")
    return values


def _probabilities(name: str, values: ArrayLike, size: int | None = None) -> Reals:
    weights = _vector(name, _checks.nonnegative(name, values), size)
    total = float(weights.sum())
    if abs(total - 1) > 1e-3:
        raise ValueError(f"{name} must sum to 1, but sum to {total:g}.")
    return weights / total


def checked_density(value: float) -> float:
    return _checks.number("density", value, 0, 1, above=True)


class GaussianMixture(SmoothedPrior):
    """A weighted sum of Gaussians. A component of variance 0 is a point mass."""

    def __init__(self, weights: ArrayLike, means: ArrayLike, variances: ArrayLike) -> None:
        self.weights = _probabilities("weights", weights)
        size = self.weights.size
        self.means = _vector("means", _checks.signal("means", means), size)
        self.variances = _vector("variances", _checks.nonnegative("variances", variances), size)

    @staticmethod
    def from_table(table: Reals, parts: int) -> GaussianMixture:
        mixture = GaussianMixture.__new__(GaussianMixture)
        weights, means, variances = table[:, 0], table[:, 1], table[:, 3]
        mixture.weights = weights / sum(weights.tolist())
        mixture.means = means + 1j * table[:, 2] if parts == 2 else means
        mixture.variances = 2 * variances if parts == 2 else variances
        return mixture

    @property
    def density(self) -> float:
        """The probability that an entry is not exactly zero."""
        return float(self.weights[(self.means != 0) | (self.variances > 0)].sum())

    @property
    def power(self) -> float:
        return float(self.weights @ (np.abs(self.means) ** 2 + self.variances))

    def sample(self, n: int, rng: Seed = None) -> Array:
        generator = np.random.default_rng(rng)
        labels = generator.choice(self.weights.size, _checks.count("n", n, 0), p=self.weights)
        spread: Array = generator.standard_normal(n)
        if self.is_complex():
            spread = (spread + 1j * generator.standard_normal(n)) * np.sqrt(0.5)
        entries: Array = self.means[labels] + np.sqrt(self.variances[labels]) * spread
        return entries

    def is_complex(self) -> bool:
        return self.means.dtype.kind == "c"

    def noisy_pdf(self, u: Array, c: float) -> Reals:
        total, half_parts = self.variances + c, 1 if self.is_complex() else 0.5
        exponents = np.abs(np.subtract.outer(u, self.means)) ** 2 * (-half_parts / total)
        pdf: Reals = np.exp(np.maximum(exponents, -500)) @ (
            self.weights * (np.pi * total / half_parts) ** -half_parts
        )
        return pdf

    def landmarks(self) -> tuple[Array, Reals]:
        return self.means, self.variances

    def atoms(self) -> tuple[Array, Reals]:
        points = self.variances < 1e-4 * self.power
        return self.means[points], self.weights[points]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GaussianMixture) and np.array_equal(self.table(1), other.table(1))

    def __hash__(self) -> int:
        return hash(tuple(self.table(1).flat))

    def table(self, parts: int) -> Reals:
        columns = [self.weights, self.means.real, self.means.imag, self.variances / parts]
        table: Reals = np.array(columns).T[self.weights > 0]
        return table

    def compile(self, setting: Setting) -> _core.Denoiser:
        return _core.MixtureDenoiser(self.table(setting.parts), False)

    def sampling_model(self, setting: Setting) -> SamplingModel:
        table = self.table(setting.parts)
        spike_first = np.argsort(table[:, 1:].any(axis=1), kind="stable")
        return SamplingModel([table[spike_first]])

    def without_negatives(self) -> Denoiser:
        return Nonnegative(self)

    def rescaled(self, factor: float) -> Denoiser:
        return GaussianMixture(self.weights, factor * self.means, factor**2 * self.variances)

    def __repr__(self) -> str:
        def show(values: Array) -> str:
            return np.array2string(values, 10**6, 3, separator=", ", threshold=12)

        return (
            f"GaussianMixture(weights={show(self.weights)}, means={show(self.means)}, "
            f"variances={show(self.variances)})"
        )


class BernoulliGaussian(GaussianMixture):
    """Zero, or with probability `density` a Gaussian."""

    def __init__(self, density: float, mean: complex = 0, variance: float = 1) -> None:
        density = checked_density(density)
        centre = _checks.signal("mean", mean)
        if centre.ndim:
            raise TypeError(f"mean must be one number, but has shape {centre.shape}.")
        self.mean = centre.item()
        self.variance = _checks.number("variance", variance)
        self.weights = np.array([1 - density, density])
        self.means = np.array([0, self.mean])
        self.variances = np.array([0, self.variance])

    def __repr__(self) -> str:
        return (
            f"BernoulliGaussian(density={self.weights[1]:g}, mean={self.mean:g}, "
            f"variance={self.variance:g})"
        )


class Discrete(GaussianMixture):
    """A finite set of values, equally likely unless `probabilities` says otherwise."""

    def __init__(self, values: ArrayLike, probabilities: ArrayLike | None = None) -> None:
        self.means = _vector("values", _checks.signal("values", values))
        size = self.means.size
        if probabilities is None:
            probabilities = np.full(size, 1 / size)
        self.weights = _probabilities("probabilities", probabilities, size)
        self.variances = np.zeros(size)

    def __repr__(self) -> str:
        return f"Discrete(values={self.means.tolist()}, probabilities={self.weights.tolist()})"


class Nonnegative(SmoothedPrior):
    """A real mixture with each Gaussian cut off at zero, and each point mass at its magnitude."""

    def __init__(self, mixture: GaussianMixture) -> None:
        if not isinstance(mixture, GaussianMixture) or mixture.is_complex():
            raise TypeError(f"mixture must be a real GaussianMixture, but is {mixture!r}.")
        means = np.where(mixture.variances > 0, mixture.means, np.abs(mixture.means))
        # Not by the constructor, whose range is for a caller's numbers: y = 0 teaches far smaller.
        table = np.column_stack([mixture.weights, means, 0 * means, mixture.variances])
        self.mixture = GaussianMixture.from_table(table, 1)

    @property
    def density(self) -> float:
        return self.mixture.density

    def _cut(self, chosen: Array) -> Any:
        stats = import_late("scipy.stats")
        means, deviations = self.mixture.means[chosen], np.sqrt(self.mixture.variances[chosen])
        return stats.truncnorm(-means / deviations, np.inf, means, deviations)

    @property
    def power(self) -> float:
        squares, spread = self.mixture.means**2, self.mixture.variances > 0
        if spread.any():
            squares[spread] = self._cut(spread).var() + self._cut(spread).mean() ** 2
        return float(self.mixture.weights @ squares)

    def sample(self, n: int, rng: Seed = None) -> Array:
        generator, weights = np.random.default_rng(rng), self.mixture.weights
        labels = generator.choice(weights.size, _checks.count("n", n, 0), p=weights)
        entries: Array = self.mixture.means[labels]
        spread = self.mixture.variances[labels] > 0
        entries[spread] = self._cut(labels[spread]).ppf(generator.random(spread.sum()))
        return entries

    def noisy_pdf(self, u: Array, c: float) -> Reals:
        from scipy.special import log_ndtr

        mu, v = self.mixture.means, self.mixture.variances
        offsets, spread = np.subtract.outer(u, mu), np.where(v > 0, v, 1)
        posterior = (mu + v / (v + c) * offsets) / np.sqrt(spread * c / (v + c))
        kept = (log_ndtr(posterior) - log_ndtr(mu / np.sqrt(spread))) * (v > 0)
        pdf: Reals = np.exp(kept - offsets**2 / (2 * (v + c))) @ (
            self.mixture.weights / np.sqrt(2 * np.pi * (v + c))
        )
        return pdf

    def landmarks(self) -> tuple[Array, Reals]:
        return np.append(self.mixture.means, 0), np.append(self.mixture.variances, 0)

    def atoms(self) -> tuple[Array, Reals]:
        return self.mixture.atoms()

    def compile(self, setting: Setting) -> _core.Denoiser:
        self._require_real(setting)
        return _core.MixtureDenoiser(self.mixture.table(1), True)

    def sampling_model(self, setting: Setting) -> SamplingModel:
        return self.mixture.sampling_model(setting)._replace(nonnegative=True)

    def without_negatives(self) -> Denoiser:
        return self

    def rescaled(self, factor: float) -> Denoiser:
        mixture = self.mixture.rescaled(factor)
        assert isinstance(mixture, GaussianMixture)
        return Nonnegative(mixture)

    def __repr__(self) -> str:
        return f"Nonnegative({self.mixture!r})"
