"""Soft thresholding."""

from __future__ import annotations

from dataclasses import dataclass

from .. import _checks, _core
from .._denoiser import Denoiser, Setting
from .._minimax import minimax_threshold


@dataclass(frozen=True)
class SoftThreshold(Denoiser):
    """Shrinks each entry by `threshold` noise standard deviations: minimax for m/n by default."""

    threshold: float | None = None
    selects = True

    def __post_init__(self) -> None:
        if self.threshold is not None:
            _checks.number("threshold", self.threshold)

    def compile(self, setting: Setting) -> _core.Denoiser:
        if self.threshold is None:
            return _core.SoftThreshold(minimax_threshold(setting.ratio, setting.parts))
        return _core.SoftThreshold(float(self.threshold))
