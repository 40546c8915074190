"""Estimators of x from u = x + Gaussian noise that need no prior.

Wherever one of these is accepted, so is a prior, or a function `f(u, c)` of the noisy vector and
its noise variance. The function returns the estimate, or the pair (estimate, slope).
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _core, _parts
from ._checks import Array, Reals
from ._denoiser import Denoiser, Posterior, Setting
from ._minimax import minimax_threshold
from .priors import GaussianMixture

__all__ = ["Denoiser", "LearnedMixture", "Posterior", "SoftThreshold"]

DenoiserLike: TypeAlias = Denoiser | Callable[[Any, Any], Any]


@dataclass(frozen=True)
class SoftThreshold(Denoiser):
    """Shrinks each entry by `threshold` noise standard deviations: minimax for m/n by default."""

    threshold: float | None = None

    def __post_init__(self) -> None:
        if self.threshold is not None:
            _checks.number("threshold", self.threshold)

    def _build(self, setting: Setting) -> _core.Denoiser:
        if self.threshold is None:
            return _core.SoftThreshold(minimax_threshold(setting.ratio))
        return _core.SoftThreshold(float(self.threshold))


@dataclass(frozen=True)
class LearnedMixture(Denoiser):
    """The default: learns a spike at zero and up to eight point masses and Gaussians."""

    def _build(self, setting: Setting) -> _core.Denoiser:
        return _core.LearnedMixture(setting.ratio)

    def _prior(self, built: _core.LearnedMixture, setting: Setting) -> GaussianMixture:
        return GaussianMixture._from_table(built.prior(), setting.parts)


@dataclass(frozen=True)
class _Function(Denoiser):
    function: Callable[[Any, Any], Any]

    def _build(self, setting: Setting) -> _core.Denoiser:
        parts = setting.parts

        def call(u: Reals, c: Reals) -> tuple[Reals, Reals | None]:
            noisy = _parts.join(u, parts)
            # The column norms of a random matrix differ a little. Most functions want one c.
            noise = float(c.mean()) if c.std() < 0.25 * c.mean() else c
            answer = self.function(noisy, parts * noise)
            mean, slope = answer if isinstance(answer, tuple) else (answer, None)
            mean = _returned("estimate", mean, noisy)
            if slope is not None:
                slope = np.broadcast_to(slope, noisy.shape) if np.ndim(slope) == 0 else slope
                slope = _returned("slope", slope, noisy.real)
            return _parts.split(mean, parts), slope

        return _core.FunctionDenoiser(call)


def _returned(what: str, value: Any, like: Array) -> Array:
    name = f"the {what} that denoiser returned"
    array = (_checks.finite if like.dtype.kind == "c" else _checks.reals)(name, value)
    if array.size != like.size:
        raise ValueError(f"{name} has shape {array.shape}, but u has shape {like.shape}.")
    return array.ravel()


def as_denoiser(name: str, value: DenoiserLike | None) -> Denoiser:
    if value is None:
        return LearnedMixture()
    if isinstance(value, Denoiser):
        return value
    if isinstance(value, type):
        raise TypeError(f"{name} is the class {value.__name__}. Pass {value.__name__}(...).")
    if callable(value):
        return _Function(value)
    raise TypeError(
        f"{name} must be a prior, a denoiser or a function f(u, c), but is {type(value).__name__}."
    )


def denoise(u: ArrayLike, noise_variance: ArrayLike, denoiser: DenoiserLike | None = None) -> Array:
    """Estimate x from u = x + Gaussian noise. By default the prior is learned from `u` itself.

    `u` has any shape, and the estimate has the same. `noise_variance` is one number, or an array
    that broadcasts to `u`. For variances too, call `denoiser.posterior`.
    """
    chosen = as_denoiser("denoiser", denoiser)
    if not _checks.nonnegative("noise_variance", noise_variance).any():
        return _checks.signal("u", u).copy()
    return chosen.posterior(u, noise_variance).mean
