"""A caller's own denoiser, as the core calls it, and the way from any argument to a denoiser."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _core, _parts, _random
from .._checks import Array, Reals
from .._denoiser import Denoiser, Posterior, Setting
from ..priors import Prior
from ._learners import LearnedMixture

DenoiserLike: TypeAlias = Denoiser | Callable[[Any, Any], Any] | list[Any]


def _returned(what: str, value: Any, like: Array) -> Array:
    name = f"the {what} that denoiser returned"
    array = (_checks.finite if like.dtype.kind == "c" else _checks.reals)(name, value)
    if array.size != like.size and (array.ndim or what == "estimate"):
        raise ValueError(f"{name} has shape {array.shape}, but u has shape {like.shape}.")
    return np.broadcast_to(array.ravel(), like.shape)


@dataclass(frozen=True)
class _Function(Denoiser):
    """f(u, c) gives the estimate, the pair (estimate, slope), or a `Posterior`."""

    function: Callable[[Any, Any], Any]
    fixes_scale = may_use_places = True

    def uses_places(self, entries: int, parts: int) -> bool:
        """Tried on noise: a shuffle of it must otherwise give the same shuffle of the estimate."""
        rng, built = _random.generator("places"), self.compile(Setting(1, parts))
        u, order = rng.standard_normal((parts, entries)), rng.permutation(entries)
        plain, shuffled = (built.mean(one.ravel(), 1.0, parts) for one in (u, u[:, order]))
        return not np.allclose(plain.reshape(parts, -1)[:, order].ravel(), shuffled, atol=1e-4)

    def compile(self, setting: Setting) -> _core.FunctionDenoiser:
        parts = setting.parts

        def call(u: Reals, c: Reals) -> Any:
            noisy, noise = _parts.join(u, parts), parts * c
            answer = self.function(noisy, float(noise[0]) if noise.size == 1 else noise)
            if not isinstance(answer, Posterior):
                mean, slope = answer if isinstance(answer, tuple) else (answer, None)
                answer = Posterior(mean, None, slope, None)
            mean = _parts.split(_returned("estimate", answer.mean, noisy), parts)
            variance, slope, nonzero = (
                None if values is None else _returned(name, values, noisy.real)
                for name, values in zip(Posterior._fields[1:], answer[1:], strict=True)
            )
            if variance is None:
                return mean, slope, None, nonzero
            # The slope of a posterior mean is its variance over the noise.
            return mean, variance / noise if slope is None else slope, variance / parts, nonzero

        return _core.FunctionDenoiser(call)


@dataclass(frozen=True)
class _Subclass(_Function):
    """Stands for a denoiser whose `posterior` is the caller's, so that engines call it."""

    owner: Denoiser

    def known_power(self) -> float:
        return self.owner.known_power()

    def is_complex(self) -> bool:
        return self.owner.is_complex()

    def learned_prior(self, built: Any, setting: Setting) -> Prior | None:
        return self.owner if isinstance(self.owner, Prior) else None

    def __repr__(self) -> str:
        return repr(self.owner)


_LEARNER = LearnedMixture()


def as_denoiser(name: str, value: Any, nonnegative: bool = False) -> Denoiser:
    """What the engines get for one signal."""
    if nonnegative:
        return as_denoiser(name, value).without_negatives()
    if value is None:
        return _LEARNER
    if isinstance(value, Denoiser):
        overridden = type(value).posterior is not Denoiser.posterior
        return _Subclass(value.posterior, value) if overridden else value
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
