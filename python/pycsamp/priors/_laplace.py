"""The prior whose mode is the Lasso."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import _checks, _core
from .._checks import Array, Reals
from .._denoiser import Setting
from ._prior import Seed, SmoothedPrior


@dataclass(frozen=True)
class Laplace(SmoothedPrior):
    """Real, with density proportional to exp(-|x| / scale)."""

    scale: float = 1

    def __post_init__(self) -> None:
        _checks.require_in_range("scale", _checks.number("scale", self.scale, above=True))

    @property
    def power(self) -> float:
        return 2 * float(self.scale) ** 2

    def sample(self, n: int, rng: Seed = None) -> Array:
        return np.random.default_rng(rng).laplace(0, self.scale, _checks.count("n", n, 0))

    def compile(self, setting: Setting) -> _core.Denoiser:
        self._require_real(setting)
        return _core.LaplaceDenoiser(float(self.scale))

    def noisy_pdf(self, u: Array, c: float) -> Reals:
        from scipy.special import log_ndtr

        t, shift = np.array([u, -u]) / np.sqrt(c), np.sqrt(c) / self.scale
        pdf: Reals = np.exp(shift * (shift / 2 - t) + log_ndtr(t - shift)).sum(0) / (2 * self.scale)
        return pdf

    def landmarks(self) -> tuple[Array, Reals]:
        return np.zeros(2), np.array([0, 9.0 * self.scale**2])
