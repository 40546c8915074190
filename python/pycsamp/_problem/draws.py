"""Draws of x from a posterior, in the forms that need neither A nor a basis."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import _random
from .._checks import Array, Reals
from .fit import Draw, Fit


@dataclass(frozen=True, eq=False)
class StoredDraws:
    """Picks from the draws that an engine made, and repeats none until all have been given."""

    x: Array
    errors: Array

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        draws: Array = self.x + self.errors[np.resize(rng.permutation(len(self.errors)), count)]
        return draws


@dataclass(frozen=True, eq=False)
class IndependentDraws:
    """Each entry by itself: zero, or else normal, with the posterior's mean and variance."""

    x: Array
    variance: Reals
    nonzero_probability: Reals | None

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        shape, square = (count, *self.x.shape), np.abs(self.x) ** 2
        # A smaller chance could not give that mean with so little variance.
        chance = np.ones(self.x.shape)
        if self.nonzero_probability is not None:
            least = square / (square + self.variance + 1e-300)
            chance = np.clip(np.maximum(self.nonzero_probability, least), 1e-12, 1)
        spread = np.maximum(self.variance - square * (1 / chance - 1), 0) / chance
        normal: Array = rng.standard_normal(shape)
        if self.x.dtype.kind == "c":
            normal = (normal + 1j * rng.standard_normal(shape)) * np.sqrt(0.5)
        return np.where(rng.random(shape) < chance, self.x / chance + np.sqrt(spread) * normal, 0)


def independent_draws(fit: Any) -> Draw | None:
    """For a fit or a result whose errors are independent. None if it has no posterior."""
    if fit.variance is None:
        return None
    return IndependentDraws(fit.x, fit.variance, fit.nonzero_probability)


def with_draws(fit: Fit, count: int) -> Fit:
    """With at least that many `errors`, if it has any."""
    if fit.errors is None or fit.draw is None or len(fit.errors) >= count:
        return fit
    more = fit.draw(count - len(fit.errors), _random.generator("more draws")) - fit.x
    return fit._replace(errors=np.vstack([fit.errors, more]))


def with_doubt(fit: Fit, source: Fit, move: Array) -> Fit:
    """With the errors of `source`, and as likely to be off by that move as by its opposite."""
    assert source.errors is not None
    assert source.variance is not None
    errors = source.errors + np.outer(np.resize([1, -1], len(source.errors)), move)
    variance = source.variance + np.abs(move) ** 2
    return fit._replace(variance=variance, errors=errors, draw=StoredDraws(fit.x, errors))
