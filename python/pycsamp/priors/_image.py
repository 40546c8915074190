"""The prior for pictures, volumes and signals in time."""

from __future__ import annotations

import copy
import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _core
from .._denoiser import Denoiser, Posterior, Setting

MOST_AXES = 3


@dataclass(frozen=True)
class Image(Denoiser):
    """x is a picture, a volume or a signal in time: smooth in places, with edges and texture.

    All else is learned from the data, and no position is special. `x` and `variance` come back in
    `shape`.

    Args:
        shape: One to three axes, of any lengths.
        colour: `shape` has one more axis, the last, which holds the planes of a colour picture.
    """

    shape: tuple[int, ...]
    colour: bool = False
    nonnegative: bool = field(default=False, init=False, repr=False)
    learns = may_use_places = True

    def __post_init__(self) -> None:
        _checks.flag("colour", self.colour)
        lengths: Any = [self.shape] if np.ndim(self.shape) == 0 else self.shape
        object.__setattr__(self, "shape", tuple(_checks.count("shape", one) for one in lengths))
        if not 1 <= len(self.shape) - self.colour <= MOST_AXES:
            raise ValueError(
                f"shape must have one to three axes, and one more with colour, but is {self.shape}."
            )

    @property
    def colours(self) -> int:
        return self.shape[-1] if self.colour else 1

    @property
    def axes(self) -> list[int]:
        """Those along which a pixel has neighbours."""
        return [one for one in self.shape[: len(self.shape) - self.colour] if one > 1] or [1]

    def require_entries(self, count: int, what: str) -> None:
        if math.prod(self.shape) != count:
            raise ValueError(
                f"The Image has shape {self.shape}, which is {math.prod(self.shape)} entries, "
                f"but {what} {count}."
            )

    def compile(self, setting: Setting) -> _core.Denoiser:
        return _core.PictureDenoiser(self.axes, self.colours, setting.parts, self.nonnegative)

    def posterior_in_solver(
        self, u: ArrayLike, noise_variance: ArrayLike, ratio: float
    ) -> Posterior:
        self.require_entries(np.size(u), "u has")
        return super().posterior_in_solver(u, noise_variance, ratio)

    def in_pairs(self) -> Image:
        """For the real and the imaginary part of each entry in turn."""
        return Image((*self.shape[: len(self.shape) - self.colour], 2 * self.colours), True)

    def learned_prior(self, built: Any, setting: Setting) -> Image:
        return Image(self.shape, self.colour)

    def without_negatives(self) -> Image:
        changed = copy.copy(self)
        object.__setattr__(changed, "nonnegative", True)
        return changed
