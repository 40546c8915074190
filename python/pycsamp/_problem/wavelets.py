"""The coefficients of an orthogonal wavelet, found from the picture that they make."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .._checks import Array, Reals
from .._linear import Map, as_form, as_map, compose
from ..priors import GaussianMixture, Image
from .fit import Draw, Fit
from .problem import Problem, Reduction
from .variance_of_draws import variance_of_draws

_SHIFT = 21  # 10101 in binary, which is about a third of a step at each level.
# A photograph is about as sparse on any grid. Above this ratio, the given grid is special.
_MUCH_SPARSER = 1.08
# A picture that leaves this share of y to noise, or of itself unknown, may be no picture at all.
_MUCH_UNEXPLAINED = 0.1
_SLABS, _EM_STEPS = 4, 10  # Enough for the tails of a subband, and for its weights to settle.


@dataclass(frozen=True, eq=False)
class _DrawsOfCoefficients:
    W: Map
    pictures: Draw

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        return self.W.adjoint(self.pictures(count, rng))


def _is_sparser_on_own_grid(picture: Array, W: Map, error: float) -> bool:
    shape = W.source.signal_shape
    moved = np.roll(picture.reshape(shape), _SHIFT, tuple(range(len(shape)))).ravel()
    own, other = (np.log1p(np.abs(W.adjoint(one)) / error).sum() for one in (picture, moved))
    return bool(other > _MUCH_SPARSER * own)


def _objection(fit: Fit, variance: Reals, W: Map, power: float) -> str:
    if power > 0 and max(fit.unknown_share, (fit.noise_variance or 0) / power) > _MUCH_UNEXPLAINED:
        return "A picture explains too little of y."
    if _is_sparser_on_own_grid(fit.x, W, np.sqrt(variance.mean()) + 1e-200):
        return "x is sparser on the given grid of wavelets than a picture."
    return ""


def _mixture(band: Array, error: float, parts: int) -> tuple[GaussianMixture, Reals]:
    """A prior for a subband that is known to that variance, and each entry's chance of nonzero."""
    squares = np.abs(band) ** 2
    error = max(error, 1e-12 * squares.max(), 1e-200)
    variances = np.r_[0, np.geomspace(error, max(squares.max(), error), _SLABS + 1)[1:]]
    totals = variances + error
    logs = -parts / 2 * (squares[:, None] / totals + np.log(totals))
    likelihoods = np.exp(logs - logs.max(axis=1, keepdims=True))
    weights = np.full(_SLABS + 1, 1 / (_SLABS + 1))
    for _ in range(_EM_STEPS):
        shares = likelihoods * weights
        shares /= shares.sum(axis=1, keepdims=True)
        weights = shares.mean(axis=0)
    means = np.zeros(_SLABS + 1, band.dtype)
    return GaussianMixture(weights, means, variances), 1 - shares[:, 0]


def _coefficients_of(fit: Fit, W: Map, bands: Array, power: float) -> Fit:
    x = W.adjoint(fit.x)
    if fit.variance is None or fit.errors is None or fit.draw is None:
        return fit._replace(x=x, variance=None, objection="The picture has no posterior.")
    errors = W.adjoint(fit.errors)
    drawn = np.mean(np.abs(errors) ** 2, axis=0)
    by_band = np.bincount(bands, drawn) / np.bincount(bands)
    variance = variance_of_draws(errors, by_band[bands]) if drawn.any() else drawn
    variance = variance * (fit.variance.sum() / (variance.sum() or 1))
    prior, nonzero = {}, np.empty(x.size)
    for band in range(by_band.size):
        own = bands == band
        prior[band], nonzero[own] = _mixture(x[own], variance[own].mean(), fit.parts)
    return fit._replace(
        x=x,
        variance=variance,
        nonzero_probability=nonzero,
        support=nonzero > 0.5,
        prior=prior,
        errors=errors,
        draw=_DrawsOfCoefficients(W, fit.draw),
        signal_variance=fit.variance,
        objection=_objection(fit, fit.variance, W, power),
    )


def as_picture(problem: Problem) -> Reduction:
    W, bands = problem.wavelet, problem.groups
    assert W is not None
    assert bands is not None

    def restore(fits: Sequence[Fit]) -> list[Fit]:
        return [_coefficients_of(fit, W, bands, problem.powers[k]) for k, fit in enumerate(fits)]

    picture = replace(
        problem,
        A=compose(problem.A, as_map(as_form(W.source.H)), None),
        denoisers=[Image(W.source.signal_shape)] * len(problem.y),
        groups=None,
        wavelet=None,
        to_callers_x=lambda pictures: problem.to_callers_x(W.adjoint(pictures)),
    )
    return Reduction(picture, restore)
