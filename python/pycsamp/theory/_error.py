"""A denoiser's mean squared error on x + N(0, c), as a function of c."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable

import numpy as np

from .. import _random
from .._checks import Array, Reals
from .._denoiser import Denoiser
from ..denoisers._custom import as_denoiser
from ..priors import Prior
from ..priors._prior import SmoothedPrior

_SAMPLES = 30_000


def checked_prior(prior: Prior) -> Prior:
    if not isinstance(prior, Prior):
        raise TypeError(f"prior must be one of pycsamp.priors, but is {prior!r}.")
    if prior.power == 0:
        raise ValueError("prior is zero throughout, so there is nothing to recover.")
    return prior


_legendre = functools.cache(np.polynomial.legendre.leggauss)


def _axis(centres: Reals, deviations: Reals, finest: float, order: int) -> tuple[Reals, Reals]:
    """Gauss-Legendre panels that are about a deviation wide around each centre."""
    edges = (centres[:, None] + deviations[:, None] * np.arange(-9, 9.1, 6 / order)).ravel()
    step = finest * 3 / order
    edges = np.unique(np.round(edges / step)) * step
    nodes, weights = _legendre(order)
    halves = np.diff(edges)[:, None] / 2
    return (edges[:-1, None] + halves * (nodes + 1)).ravel(), (halves * weights).ravel()


def _quadrature(prior: SmoothedPrior, c: float) -> tuple[Array, Reals]:
    """Nodes u and their probabilities, for u = x + N(0, c)."""
    centres, variances = prior.landmarks()
    if not prior.is_complex():
        u, weights = _axis(centres, np.sqrt(variances + c), math.sqrt(c), 8)
        return u, weights * prior.noisy_pdf(u, c)
    deviations, finest = np.sqrt((variances + c) / 2), math.sqrt(c / 2)
    (a, da), (b, db) = (_axis(part, deviations, finest, 3) for part in (centres.real, centres.imag))
    plane = np.add.outer(a, 1j * b).ravel()
    return plane, np.outer(da, db).ravel() * prior.noisy_pdf(plane, c)


def error_curve(prior: Prior, denoiser: Denoiser | None, ratio: float) -> Callable[[float], float]:
    """mse(c): by quadrature, or on seeded samples where that cannot be done."""
    if not isinstance(prior, SmoothedPrior) or (denoiser is not None and denoiser.learns):
        rng, used = _random.generator("state evolution"), denoiser or as_denoiser("prior", prior)
        x, z = prior.sample(_SAMPLES, rng), rng.standard_normal(_SAMPLES)
        z = (z + 1j * rng.standard_normal(_SAMPLES)) / math.sqrt(2) if prior.is_complex() else z
        return lambda c: float(
            np.mean(np.abs(used.posterior_in_solver(x + math.sqrt(c) * z, c, ratio).mean - x) ** 2)
        )

    def error(c: float) -> float:
        u, probability = _quadrature(prior, c)
        best = prior.posterior(u, c)
        assert best.variance is not None
        excess = (
            0
            if denoiser is None
            else np.abs(denoiser.posterior_in_solver(u, c, ratio).mean - best.mean) ** 2
        )
        return float(probability @ (best.variance + excess))

    return error
