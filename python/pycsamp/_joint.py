"""One support for all the signals of a batch."""

from __future__ import annotations

from typing import Any

import numpy as np

from . import _core
from ._checks import Reals
from ._denoiser import Denoiser, SamplingModel, Setting
from .denoisers import LearnedMixture
from .priors import GaussianMixture


class Joint(Denoiser):
    def __init__(self, prior: Any) -> None:
        learned = prior is None or prior == LearnedMixture()
        self.priors = [] if learned else prior if isinstance(prior, list) else [prior]
        self._fixes_scale = not learned
        for one in self.priors:
            if not isinstance(one, GaussianMixture) or one.means.any():
                raise TypeError(
                    f"With joint=True, prior must be a zero-mean mixture, but is {one!r}."
                )
            if not np.array_equal(one.weights, self.priors[0].weights):
                raise ValueError("With joint=True, all the priors must have the same weights.")

    def _power(self, signal: int) -> float:
        return float(self.priors[signal % len(self.priors)].power) if self.priors else 0

    def build_all(self, setting: Setting, signals: int) -> _core.JointPrior:
        if len(self.priors) not in (0, 1, signals):
            raise ValueError(f"prior has {len(self.priors)} entries, but y has {signals} columns.")
        tables = [one._sampling_model(setting).tables[0] for one in self.priors]
        return _core.JointPrior(signals, tables * signals if len(tables) == 1 else tables)

    def _sampled_prior(self, tables: list[Reals], setting: Setting) -> GaussianMixture:
        return GaussianMixture._from_table(tables[0], setting.parts)

    def _sampling_model(self, setting: Setting) -> SamplingModel:
        """The sampler learns the scales for itself."""
        return SamplingModel([np.empty(0)])
