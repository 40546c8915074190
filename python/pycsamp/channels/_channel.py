"""The base of all channels, and how the core calls a caller's own."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import Any, TypeGuard

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _core
from .._checks import Array, Reals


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
    def scale_free(self) -> bool:
        """Whether y says nothing of the scale of z."""
        return False

    def scale_evidence(self, y: Reals) -> float:
        """How many measurements would have been different, had z been much smaller."""
        return 0 if self.scale_free else np.inf

    def rescaled(self, factor: float) -> Channel:
        """For z times `factor`, if the channel is scale-free."""
        return self

    def on_rows(self, measuring: Array) -> Channel | None:
        """The channel of those measurements alone, or None if that is not known."""
        return None

    def on_all_rows(self, measuring: Array) -> Channel:
        """The way back from `on_rows`, with what was learned."""
        return self


class CompiledChannel(Channel):
    """One that the core has."""

    noise_variance: Any

    def compile(self, y: Reals, parts: int, power: float | None = None) -> _core.Channel:
        """For one signal. `power` is the mean square of z, if a prior gives it."""
        raise NotImplementedError

    def picked(self, measured: Callable[[Any], Array | None]) -> Channel:
        """With `measured` applied to a parameter that comes in the shape of a full y."""
        return self

    def check(self, y: Array, parts: int) -> None:
        """Raises if y cannot have come from a z of that many parts."""

    def __post_init__(self) -> None:
        if self.noise_variance is not None:
            _checks.number("noise_variance", self.noise_variance)

    def posterior(self, y: ArrayLike, mean: ArrayLike, variance: ArrayLike) -> tuple[Reals, Reals]:
        named = {"y": y, "mean": mean, "variance": variance}
        values, p, v = np.broadcast_arrays(*(_checks.reals(*item) for item in named.items()))
        if v.min() <= 0:
            raise ValueError("variance must be above 0.")
        slope, curvature = self.compile(values.ravel(), 1).score(p.ravel(), v.ravel())
        return p + v * slope.reshape(p.shape), v * np.maximum(1 - v * curvature.reshape(p.shape), 0)

    def learned(self, built: Any, parts: int) -> Channel:
        if self.noise_variance is not None:
            return self
        return self.with_noise(parts * built.noise_variance())

    def with_noise(self, noise_variance: ArrayLike | None) -> Channel:
        changed = copy.copy(self)
        object.__setattr__(changed, "noise_variance", noise_variance)
        return changed

    def rescaled(self, factor: float) -> Channel:
        return self.with_noise(self.noise_variance and factor**2 * self.noise_variance)

    def on_rows(self, measuring: Array) -> Channel | None:
        return self if runs_in_core(self) else None


def runs_in_core(channel: Channel) -> TypeGuard[CompiledChannel]:
    """False for a subclass that has a method of its own, which the engines must call."""
    return isinstance(channel, CompiledChannel) and all(
        getattr(type(channel), name).__module__.startswith(f"{__package__}.")
        for name in ("posterior", "learn", "power")
    )


def compile_channel(
    channel: Channel, y: Reals, parts: int, power: float | None
) -> tuple[_core.Channel, Callable[[], Channel]]:
    """For one signal: the core's channel, and a function that gives what it has learned."""
    if runs_in_core(channel):
        built = channel.compile(y, parts, power)
        return built, lambda: channel.learned(built, parts)
    current = channel

    def learn(mean: Reals, variance: Reals) -> None:
        nonlocal current
        current = current.learn(y.copy(), mean, variance)
        if not isinstance(current, Channel):
            raise TypeError(f"learn must return a channel, but returned {current!r}.")

    def posterior(mean: Reals, variance: Reals) -> tuple[Reals, Reals]:
        answer = current.posterior(y.copy(), mean, variance)
        first, second = (_checks.reals("what channel.posterior returned", one) for one in answer)
        return np.broadcast_to(first, y.shape), np.broadcast_to(second, y.shape)

    power = power or _checks.number("power", channel.power(y))
    return _core.FunctionChannel(power, learn, posterior), lambda: current
