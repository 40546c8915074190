"""The base of all priors."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

import numpy as np

from .._checks import Array, Reals
from .._denoiser import Denoiser, Setting

Seed = np.random.Generator | int | None


class Prior(Denoiser, ABC):
    """Derive from this for a prior of your own, and define `posterior`, `power` and `sample`."""

    fixes_scale = True

    @property
    @abstractmethod
    def power(self) -> float:
        """E|x|^2."""

    @abstractmethod
    def sample(self, n: int, rng: Seed = None) -> Array:
        """Draw `n` independent entries. `rng` is a NumPy generator or a seed."""

    def known_power(self) -> float:
        return self.power

    def is_complex(self) -> bool:
        return np.iscomplexobj(self.sample(1, 0))

    def learned_prior(self, built: Any, setting: Setting) -> Prior:
        return self


class SmoothedPrior(Prior):
    """A prior whose density under Gaussian noise has a closed form, for quadrature and plots."""

    @abstractmethod
    def noisy_pdf(self, u: Array, c: float) -> Reals:
        """The density of x + N(0, c)."""

    @abstractmethod
    def landmarks(self) -> tuple[Array, Reals]:
        """The centres and variances of the density's features, to place quadrature nodes."""

    def atoms(self) -> tuple[Array, Reals]:
        """The point masses, and their probabilities."""
        return np.empty(0), np.empty(0)

    def is_complex(self) -> bool:
        return False
