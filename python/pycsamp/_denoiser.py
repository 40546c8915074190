"""What priors and denoisers have in common."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _core, _parts
from ._checks import Array, Reals

_NEGLIGIBLE_NOISE = 1e-12  # Stands for none, as a share of the least that there is elsewhere.


class Setting(NamedTuple):
    """What a denoiser may know of its problem."""

    ratio: float  # Measurements per unknown.
    parts: int  # 2 if x is complex.
    alone: bool = False  # Not inside a solver.


class SamplingModel(NamedTuple):
    """A prior as the sampler takes it."""

    tables: list[Reals]  # The mixture of each group. An empty one is learned.
    nonnegative: bool | tuple[bool, ...] = False  # For all the groups, or for each.
    groups: Array = np.empty(0, np.intc)

    def admissible(self, x: Array) -> Array:
        """x with zeros where it is negative and may not be."""
        if not np.any(self.nonnegative):
            return x
        barred = np.broadcast_to(self.nonnegative, len(self.tables))
        return np.where(barred[self.groups if self.groups.size else 0] & (x < 0), 0, x)


class Posterior(NamedTuple):
    """What a denoiser says of each entry of x. What it cannot know is None."""

    mean: Array
    variance: Reals | None = None
    slope: Reals | None = None
    nonzero_probability: Reals | None = None


class Denoiser:
    """Estimates x from u = x + Gaussian noise. It holds no state, so it can be used again.

    Derive from this for a denoiser of your own, and define `posterior`. The other methods are how
    the engines talk to the built-in ones.
    """

    fixes_scale = False  # Whether it knows the units of x.
    learns = False  # Whether its estimate of one entry depends on the others.
    selects = False  # Whether the estimate's zeros are its verdict on the support.
    may_use_places = False  # Whether it could matter to it where in x an entry lies.

    def compile(self, setting: Setting) -> _core.Denoiser:
        """A fresh compiled denoiser, for one signal."""
        raise TypeError(f"{type(self).__name__} must define posterior(u, noise_variance).")

    def uses_places(self, entries: int, parts: int) -> bool:
        """Whether it takes x for a picture, and not for entries in any order."""
        return self.may_use_places

    def learned_prior(self, built: Any, setting: Setting) -> Any:
        """The prior that `built` used or learned, if there is one."""
        return None

    def known_power(self) -> float:
        """The mean square of an entry, or 0 if it is not known."""
        return 0

    def rescaled(self, factor: float) -> Denoiser:
        """For x times `factor`, if this is what a learner found."""
        return self

    def sampling_model(self, setting: Setting) -> SamplingModel | None:
        """None if this is no mixture, so that the sampler cannot stand in for it."""
        return None

    def prior_from(self, tables: list[Reals], setting: Setting) -> Any:
        """The prior to report, given the mixture that the sampler found for each group."""
        return self

    def without_negatives(self) -> Denoiser:
        raise TypeError(
            f"nonnegative works with a learned prior or a mixture, but not with {self!r}."
        )

    def posterior(self, u: ArrayLike, noise_variance: ArrayLike) -> Posterior:
        """The estimate, its variance and its slope in u, each with the shape of `u`.

        `noise_variance` is one number, or an array that broadcasts to `u`.
        """
        return self.posterior_in_solver(u, noise_variance, 1)

    def posterior_in_solver(
        self, u: ArrayLike, noise_variance: ArrayLike, ratio: float
    ) -> Posterior:
        """As `posterior`, for a solver that has `ratio` measurements for each unknown."""
        values = _checks.signal("u", u)
        noise = _checks.nonnegative("noise_variance", noise_variance)
        if not noise.any():
            raise ValueError("noise_variance must be above 0 somewhere.")
        exact = noise == 0
        noise = np.where(exact, _NEGLIGIBLE_NOISE * noise[~exact].min(), noise)
        for extreme in (noise.min(), noise.max()):
            _checks.require_in_range("the square root of noise_variance", np.sqrt(extreme))
        if noise.size > 1:
            try:
                noise = np.broadcast_to(noise, values.shape)
            except ValueError:
                raise ValueError(
                    f"noise_variance has shape {noise.shape}, but u has {values.shape}."
                ) from None
        parts = 2 if values.dtype.kind == "c" or self.is_complex() else 1
        (mean, variance, nonzero), slope = _core.denoise(
            self.compile(Setting(ratio, parts, ratio == 1)),
            _parts.split(values.ravel(), parts),
            noise.ravel() / parts,
            parts,
        )
        return Posterior(
            np.where(exact, values, _parts.join(mean, parts).reshape(values.shape)),
            None if variance is None else ~exact * parts * variance.reshape(values.shape),
            slope.reshape(values.shape),
            None if nonzero is None else nonzero.reshape(values.shape),
        )

    def is_complex(self) -> bool:
        """Whether x is complex even if the data are not."""
        return False

    def _require_real(self, setting: Setting) -> None:
        if setting.parts == 2:
            raise TypeError(
                f"{type(self).__name__} is for real x, but the data are complex. "
                "Pass real=True if x is real, or use a mixture."
            )
