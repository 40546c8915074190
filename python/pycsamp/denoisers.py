"""Estimators of x from u = x + Gaussian noise that need no prior.

Wherever one of these is accepted, so is a prior, or a function `f(u, c)` of the noisy vector and
its noise variance. The function returns the estimate, or the pair (estimate, slope).
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _core, _parts
from ._checks import Array, Reals
from ._denoiser import Denoiser, Posterior, SamplingModel, Setting
from ._minimax import minimax_threshold
from .priors import GaussianMixture, Nonnegative, Prior

__all__ = [
    "KDE",
    "Denoiser",
    "Histogram",
    "LearnedMixture",
    "MixtureEM",
    "Posterior",
    "SoftThreshold",
]

MOST_COMPONENTS = 32

DenoiserLike: TypeAlias = Denoiser | Callable[[Any, Any], Any] | list[Any]


@dataclass(frozen=True)
class SoftThreshold(Denoiser):
    """Shrinks each entry by `threshold` noise standard deviations: minimax for m/n by default."""

    threshold: float | None = None
    _selects = True

    def __post_init__(self) -> None:
        if self.threshold is not None:
            _checks.number("threshold", self.threshold)

    def _build(self, setting: Setting) -> _core.Denoiser:
        if self.threshold is None:
            return _core.SoftThreshold(minimax_threshold(setting.ratio, setting.parts))
        return _core.SoftThreshold(float(self.threshold))


class _Learner(Denoiser):
    """It assumes no prior, so where message passing fails the sampler may learn one instead."""

    nonnegative: bool = False
    _learns = True

    def _sampling_model(self, setting: Setting) -> SamplingModel:
        self._build(setting)  # It may refuse complex data.
        return SamplingModel([np.empty(0)], self.nonnegative)

    def _sampled_prior(self, tables: list[Reals], setting: Setting) -> Prior:
        mixture = GaussianMixture._from_table(tables[0], setting.parts)
        return Nonnegative(mixture) if self.nonnegative else mixture


class _MixtureLearner(_Learner):
    def _prior(self, built: _core.LearnedMixture, setting: Setting) -> Prior:
        return self._sampled_prior([built.prior()], setting)

    def _learner(self, setting: Setting, symmetric: bool, order: int) -> _core.Denoiser:
        if self.nonnegative:
            self._require_real(setting)
        symmetric = symmetric and not self.nonnegative
        return _core.LearnedMixture(setting.ratio, symmetric, order, bool(self.nonnegative))


@dataclass(frozen=True)
class LearnedMixture(_MixtureLearner):
    """The default: learns a spike at zero and up to eight point masses and Gaussians."""

    nonnegative: bool = False

    def _build(self, setting: Setting) -> _core.Denoiser:
        return self._learner(setting, True, 0)

    def _without_negatives(self) -> Denoiser:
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

    def _build(self, setting: Setting) -> _core.Denoiser:
        order = 0 if self.components is None else self.components - 1
        return self._learner(setting, False, order)

    def _without_negatives(self) -> Denoiser:
        return MixtureEM(self.components, nonnegative=True)


@dataclass(frozen=True)
class KDE(_Learner):
    """BAMP/HI: Tweedie's formula on a kernel density estimate of u. For real x.

    `bandwidth` is in noise standard deviations.
    """

    bandwidth: float = 0.6

    def __post_init__(self) -> None:
        _checks.number("bandwidth", self.bandwidth, 0.01, 100)

    def _build(self, setting: Setting) -> _core.Denoiser:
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

    def _build(self, setting: Setting) -> _core.Denoiser:
        self._require_real(setting)
        width, adaptive = float(self.width), bool(self.adaptive)
        return _core.HistogramDenoiser(width, self.bins or 0, adaptive, self.shifts, setting.alone)


@dataclass(frozen=True)
class _Function(Denoiser):
    function: Callable[[Any, Any], Any]
    _fixes_scale = True

    def _build(self, setting: Setting) -> _core.Denoiser:
        parts = setting.parts

        def call(u: Reals, c: Reals) -> tuple[Reals, Reals | None]:
            noisy = _parts.join(u, parts)
            # The column norms of a random matrix differ a little. Most functions want one c.
            noise = float(c.mean()) if c.std() < 0.25 * c.mean() else c
            answer = self.function(noisy, parts * noise)
            mean, slope = answer if isinstance(answer, tuple) else (answer, None)
            mean = _returned("estimate", mean, noisy)
            if slope is not None:
                slope = np.broadcast_to(slope, noisy.shape) if np.ndim(slope) == 0 else slope
                slope = _returned("slope", slope, noisy.real)
            return _parts.split(mean, parts), slope, None, None

        return _core.FunctionDenoiser(call)


def _returned(what: str, value: Any, like: Array) -> Array:
    name = f"the {what} that denoiser returned"
    array = (_checks.finite if like.dtype.kind == "c" else _checks.reals)(name, value)
    if array.size != like.size:
        raise ValueError(f"{name} has shape {array.shape}, but u has shape {like.shape}.")
    return array.ravel()


class PerSignal(Denoiser):
    """One denoiser for each column of a batch, as a batch's result lists its priors."""

    def __init__(self, members: list[Denoiser]) -> None:
        self.members = members
        self._groups = members[0]._groups
        self._fixes_scale = any(one._fixes_scale for one in members)

    def _of(self, signal: int) -> Denoiser:
        return self.members[signal]

    def _power(self, signal: int) -> float:
        return self.members[signal]._power(signal)

    def _is_complex(self) -> bool:
        return any(one._is_complex() for one in self.members)

    def _sampling_model(self, setting: Setting) -> SamplingModel | None:
        models = [one._sampling_model(setting) for one in self.members]
        return models[0] if all(models) else None


def as_denoiser(name: str, value: DenoiserLike | None, nonnegative: bool = False) -> Denoiser:
    if isinstance(value, list) and value and not np.isscalar(value[0]):
        return PerSignal([as_denoiser(name, one, nonnegative) for one in value])
    if nonnegative:
        return as_denoiser(name, value)._without_negatives()
    if value is None:
        return LearnedMixture()
    if isinstance(value, Denoiser):
        return value
    if isinstance(value, type):
        raise TypeError(f"{name} is the class {value.__name__}. Pass {value.__name__}(...).")
    if callable(value):
        return _Function(value)
    raise TypeError(
        f"{name} must be a prior, a denoiser or a function f(u, c), but is {type(value).__name__}."
    )


def denoise(u: ArrayLike, noise_variance: ArrayLike, denoiser: DenoiserLike | None = None) -> Array:
    """Estimate x from u = x + Gaussian noise. By default the prior is learned from `u` itself.

    `u` has any shape, and the estimate has the same. `noise_variance` is one number, or an array
    that broadcasts to `u`. For variances too, call `denoiser.posterior`.
    """
    chosen = as_denoiser("denoiser", denoiser)
    if not _checks.nonnegative("noise_variance", noise_variance).any():
        return _checks.signal("u", u).copy()
    return chosen.posterior(u, noise_variance).mean
