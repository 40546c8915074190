"""Denoisers that learn the distribution of x from the noisy vector itself."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .. import _checks, _core
from .._checks import Reals
from .._denoiser import Denoiser, SamplingModel, Setting
from ..priors import GaussianMixture, Nonnegative, Prior

MOST_COMPONENTS = 32


class _Learner(Denoiser):
    """It assumes no prior, so where message passing fails the sampler may learn one instead."""

    nonnegative: bool = False
    learns = True

    def sampling_model(self, setting: Setting) -> SamplingModel:
        self.compile(setting)  # It may refuse complex data.
        return SamplingModel([np.empty(0)], self.nonnegative)

    def prior_from(self, tables: list[Reals], setting: Setting) -> Prior:
        mixture = GaussianMixture.from_table(tables[0], setting.parts)
        return Nonnegative(mixture) if self.nonnegative else mixture


class _MixtureLearner(_Learner):
    def learned_prior(self, built: _core.LearnedMixture, setting: Setting) -> Prior:
        return self.prior_from([built.prior()], setting)

    def _learner(self, setting: Setting, symmetric: bool, order: int) -> _core.Denoiser:
        if self.nonnegative:
            self._require_real(setting)
        symmetric = symmetric and not self.nonnegative
        return _core.LearnedMixture(setting.ratio, symmetric, order, bool(self.nonnegative))


@dataclass(frozen=True)
class LearnedMixture(_MixtureLearner):
    """The default: learns a spike at zero and up to eight point masses and Gaussians."""

    nonnegative: bool = False

    def compile(self, setting: Setting) -> _core.Denoiser:
        return self._learner(setting, True, 0)

    def without_negatives(self) -> Denoiser:
        return LearnedMixture(nonnegative=True)


@dataclass(frozen=True)
class MixtureEM(_MixtureLearner):
    """BAMP/EM: a mixture of Gaussians fitted by EM. The spike at zero is one of the `components`.

    With `components=None` their number is found by splitting and merging, as in GEM-AMP.
    """

    components: int | None = 3
    nonnegative: bool = False

    def __post_init__(self) -> None:
        if self.components is not None:
            _checks.count("components", self.components, 2, MOST_COMPONENTS + 1)

    def compile(self, setting: Setting) -> _core.Denoiser:
        order = 0 if self.components is None else self.components - 1
        return self._learner(setting, False, order)

    def without_negatives(self) -> Denoiser:
        return MixtureEM(self.components, nonnegative=True)


@dataclass(frozen=True)
class KDE(_Learner):
    """BAMP/HI: Tweedie's formula on a kernel density estimate of u. For real x.

    `bandwidth` is in noise standard deviations.
    """

    bandwidth: float = 0.6

    def __post_init__(self) -> None:
        _checks.number("bandwidth", self.bandwidth, 0.01, 100)

    def compile(self, setting: Setting) -> _core.Denoiser:
        self._require_real(setting)
        return _core.KernelDenoiser(float(self.bandwidth))


@dataclass(frozen=True)
class Histogram(_Learner):
    """Tweedie's formula on a histogram that is exponential inside each bin. For real x.

    Args:
        bins: How many bins span the data. By default `width` sets their size. Inside a solver
            they are kept within a factor of 2 of `width`, as others make it unstable.
        width: Of a bin, in noise standard deviations.
        adaptive: Use the thesis's rule, by which bins are narrower where the data are dense.
        shifts: How many shifted grids of bins are averaged. The thesis has 1.
    """

    bins: int | None = None
    width: float = 1.5
    adaptive: bool = False
    shifts: int = 8

    def __post_init__(self) -> None:
        if self.bins is not None:
            _checks.count("bins", self.bins, 1, 10**5)
        _checks.number("width", self.width, 0.05, 100)
        _checks.count("shifts", self.shifts, 1, 64)

    def compile(self, setting: Setting) -> _core.Denoiser:
        self._require_real(setting)
        width, adaptive = float(self.width), bool(self.adaptive)
        return _core.HistogramDenoiser(width, self.bins or 0, adaptive, self.shifts, setting.alone)
