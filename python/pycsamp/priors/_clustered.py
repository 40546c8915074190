"""The prior for large entries that lie beside each other."""

from __future__ import annotations

import copy
import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _core
from .._checks import Reals
from .._denoiser import Denoiser, Posterior, SamplingModel, Setting


@dataclass(frozen=True)
class Clustered(Denoiser):
    """Large entries of x, or large coefficients in a basis, tend to be neighbours on a grid.

    How far that reaches along each axis is learned, down to not at all, and so are their sizes.

    Args:
        shape: The grid, with any number of axes, in C order. By default it is a line.
    """

    shape: tuple[int, ...] | None = None
    nonnegative: bool = field(default=False, init=False, repr=False)
    learns = True

    def __post_init__(self) -> None:
        if self.shape is None:
            return
        lengths: Any = [self.shape] if np.ndim(self.shape) == 0 else self.shape
        object.__setattr__(self, "shape", tuple(_checks.count("shape", one) for one in lengths))
        if not self.shape:
            raise ValueError("shape must have at least one axis. Leave it out for a line.")

    def grid(self, entries: int) -> list[int]:
        """The axes along which one of so many entries has neighbours."""
        if self.shape is None:
            return [entries]
        if math.prod(self.shape) != entries:
            raise ValueError(
                f"Clustered has shape {self.shape}, which is {math.prod(self.shape)} entries, "
                f"but there are {entries} unknowns. With a basis, those are its coefficients."
            )
        return [one for one in self.shape if one > 1] or [1]

    def in_pairs(self, entries: int) -> Clustered:
        """For the real and the imaginary part of each entry in turn."""
        return _InPairs((*self.grid(entries), 2), self)

    def compile(self, setting: Setting) -> _core.Denoiser:
        if self.nonnegative:
            self._require_real(setting)
        axes = [] if self.shape is None else self.grid(math.prod(self.shape))
        return _core.ClusteredDenoiser(axes, setting.ratio, self.nonnegative)

    def posterior_in_solver(
        self, u: ArrayLike, noise_variance: ArrayLike, ratio: float
    ) -> Posterior:
        self.grid(np.size(u))
        return super().posterior_in_solver(u, noise_variance, ratio)

    def sampling_model(self, setting: Setting) -> SamplingModel:
        self.compile(setting)  # It may refuse complex data.
        return SamplingModel([np.empty(0)], self.nonnegative)

    def learned_prior(self, built: Any, setting: Setting) -> Any:
        return self.prior_from([], setting)

    def without_negatives(self) -> Clustered:
        changed = copy.copy(self)
        object.__setattr__(changed, "nonnegative", True)
        return changed


@dataclass(frozen=True)
class _InPairs(Clustered):
    """It reports the caller's own prior, which can be passed back in."""

    whole: Clustered = field(default_factory=Clustered)

    def prior_from(self, tables: list[Reals], setting: Setting) -> Clustered:
        return self.whole
