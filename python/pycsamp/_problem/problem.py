"""y = A x + w, with all that the caller knows."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .._checks import Array, Reals
from .._denoiser import Denoiser, Setting
from .._lazy import lazy
from .._linear import Map
from .._linear.adjusted import Directions
from ..channels import Channel
from .fit import Fit


def _as_it_is(x: Array) -> Array:
    return x


@dataclass(frozen=True, eq=False)
class Problem:
    """One or more signals under one map, in the core's layout."""

    A: Map
    y: Reals  # (signals, parts * m)
    parts: int  # Of x.
    noise_parts: int  # Of the caller's y, in whose terms a noise variance is reported.
    denoisers: Sequence[Denoiser]  # What is known of x, for each signal.
    noise_variances: Reals  # Of one part, for each signal. Empty if they are not known.
    channels: Sequence[Channel]  # One for each signal. Empty for plain Gaussian noise.
    groups: Array | None  # The group of each unknown, numbered from 0.
    joint: bool  # Whether the signals share one support.
    signals: Sequence[int]  # Their places in the caller's batch.
    wavelet: Map | None = None  # The basis, if the signal may be solved as a picture instead.
    record_basis: Map | None = None  # The basis, if the signal may be solved as a longer one.
    unprojected: tuple[Map, Directions] | None = None  # A before these were taken out of it.
    covariates: int = 0  # How many of the last unknowns are no part of x, and are never shrunk.
    were_alike: bool = False  # Whether the signals are alike, or the principal components of such.
    noise_may_be_larger: bool = False  # Than `noise_variances`, for an engine that can learn so.
    to_callers_x: Callable[[Array], Array] = _as_it_is  # Of all the signals, for a callback.

    @lazy
    def powers(self) -> list[float]:
        """The mean square of a measurement, for each signal."""
        energies = np.add.reduce(self.y * self.y, 1)
        return [energy / self.A.shape[0] for energy in energies.tolist()]

    @property
    def setting(self) -> Setting:
        return Setting(self.A.shape[0] / self.A.shape[1], self.parts)

    @property
    def knows_noise(self) -> bool:
        return self.noise_variances.size > 0

    @property
    def is_scale_free(self) -> bool:
        """Whether neither y nor a prior says anything of the scale of x."""
        return (
            bool(self.channels)
            and all(channel.scale_free for channel in self.channels)
            and not any(denoiser.fixes_scale for denoiser in self.denoisers)
        )

    def select(self, chosen: list[int]) -> Problem:
        if chosen == list(range(len(self.y))):
            return self
        return dataclasses.replace(
            self,
            y=self.y[chosen],
            denoisers=[self.denoisers[k] for k in chosen],
            noise_variances=self.noise_variances[chosen] if self.knows_noise else np.empty(0),
            channels=[self.channels[k] for k in chosen if self.channels],
            signals=[self.signals[k] for k in chosen],
        )


def _same_fits(fits: Sequence[Fit]) -> Sequence[Fit]:
    return fits


class Reduction(NamedTuple):
    """Another problem whose fits, once they are restored, are fits to the one that it came from."""

    problem: Problem
    restore: Callable[[Sequence[Fit]], Sequence[Fit]] = _same_fits

    def then(self, reduce: Callable[[Problem], Reduction]) -> Reduction:
        inner = reduce(self.problem)
        if inner.restore is _same_fits:
            return self if inner.problem is self.problem else Reduction(inner.problem, self.restore)
        return Reduction(inner.problem, lambda fits: self.restore(inner.restore(fits)))
