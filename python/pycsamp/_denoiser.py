"""What priors and denoisers have in common."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _core, _parts
from ._checks import Array, Reals


class Setting(NamedTuple):
    """What a denoiser may know of its problem."""

    ratio: float  # Measurements per unknown.
    parts: int  # 2 if x is complex.
    alone: bool = False  # Not inside a solver.


class SamplingModel(NamedTuple):
    """A prior as the sampler takes it."""

    tables: list[Reals]  # The mixture of each group. An empty one is learned.
    nonnegative: bool = False
    groups: Array = np.empty(0, np.intc)


class Posterior(NamedTuple):
    """What a denoiser says of each entry of x. What it cannot know is None."""

    mean: Array
    variance: Reals | None
    slope: Reals
    nonzero_probability: Reals | None


class Denoiser:
    """Estimates x from u = x + Gaussian noise. It holds no state, so it can be used again."""

    _groups: Array | None = None  # The group of each entry, numbered from 0.
    _fixes_scale = False  # Whether it knows the units of x.
    _learns = False  # Whether its estimate of one entry depends on the others.
    _selects = False  # Whether the estimate's zeros are its verdict on the support.

    def _build(self, setting: Setting) -> _core.Denoiser:
        """A fresh compiled denoiser, for one signal."""
        raise TypeError(
            f"{type(self).__name__} cannot denoise one signal. Pass a function f(u, c)."
        )

    def _prior(self, built: Any, setting: Setting) -> Any:
        """The prior that `built` used or learned, if there is one."""
        return None

    def _of(self, signal: int) -> Denoiser:
        """The denoiser for that column of a batch."""
        return self

    def _power(self, signal: int) -> float:
        """The mean square of an entry of that signal, or 0 if it is not known."""
        return 0

    def _sampling_model(self, setting: Setting) -> SamplingModel | None:
        """None if this is no mixture, so that the sampler cannot stand in for it."""
        return None

    def _sampled_prior(self, tables: list[Reals], setting: Setting) -> Any:
        return self

    def _without_negatives(self) -> Denoiser:
        raise TypeError(
            f"nonnegative works with a learned prior or a mixture, but not with {self!r}."
        )

    def posterior(self, u: ArrayLike, noise_variance: ArrayLike) -> Posterior:
        """The estimate, its variance and its slope in u, each with the shape of `u`.

        `noise_variance` is positive: one number, or an array that broadcasts to `u`.
        """
        return self._posterior(u, noise_variance, 1)

    def _posterior(self, u: ArrayLike, noise_variance: ArrayLike, ratio: float) -> Posterior:
        values = _checks.signal("u", u)
        noise = _checks.nonnegative("noise_variance", noise_variance)
        if noise.min() == 0:
            raise ValueError("noise_variance must be above 0 wherever it is not 0 throughout.")
        for extreme in (noise.min(), noise.max()):
            _checks.require_in_range("the square root of noise_variance", np.sqrt(extreme))
        if noise.size > 1:
            try:
                noise = np.broadcast_to(noise, values.shape)
            except ValueError:
                raise ValueError(
                    f"noise_variance has shape {noise.shape}, but u has {values.shape}."
                ) from None
        parts = 2 if values.dtype.kind == "c" or self._is_complex() else 1
        (mean, variance, nonzero), slope = _core.denoise(
            self._build(Setting(ratio, parts, ratio == 1)),
            _parts.split(values.ravel(), parts),
            noise.ravel() / parts,
            parts,
        )
        return Posterior(
            _parts.join(mean, parts).reshape(values.shape),
            None if variance is None else parts * variance.reshape(values.shape),
            slope.reshape(values.shape),
            None if nonzero is None else nonzero.reshape(values.shape),
        )

    def _is_complex(self) -> bool:
        """Whether x is complex even if the data are not."""
        return False

    def _require_real(self, setting: Setting) -> None:
        if setting.parts == 2:
            raise TypeError(
                f"{type(self).__name__} is for real x, but the data are complex. "
                "Pass real=True if x is real, or use a mixture."
            )
