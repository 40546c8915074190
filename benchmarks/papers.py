"""The blind methods of the two papers, and the scalar step."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn.mixture import GaussianMixture

import peers
import pycsamp as cs
from harness import Contest

METHODS = {
    "`amp`": cs.amp,
    "`bamp` with `KDE`": partial(cs.bamp, denoiser=cs.denoisers.KDE()),
    "`bamp` with `Histogram`": partial(cs.bamp, denoiser=cs.denoisers.Histogram()),
    "`bamp` with `MixtureEM`": partial(cs.bamp, denoiser=cs.denoisers.MixtureEM()),
    "`gem_amp`": cs.gem_amp,
}


def solvers(m: int, n: int) -> Iterator[Contest]:
    A = peers.gaussian_matrix(m, n)
    y, x, variance = peers.observe(A)
    lasso = {"Lasso": partial(peers.lasso, A, y, variance)}
    for name, solve in METHODS.items():
        yield Contest(name, f"{m:,} x {n:,}", lambda solve=solve: solve(A, y).x, lasso, x)


def mixture_posterior_mean(u: np.ndarray, c: float) -> np.ndarray:
    model = GaussianMixture(2, random_state=0).fit(u[:, None])
    means, gains = model.means_[:, 0], np.maximum(1 - c / model.covariances_.ravel(), 0)
    return np.sum(model.predict_proba(u[:, None]) * (means + gains * (u[:, None] - means)), axis=1)


def denoising(n: int) -> Contest:
    rng = np.random.default_rng(0)
    x = cs.priors.BernoulliGaussian(peers.DENSITY).sample(n, rng)
    u = x + 0.1 * rng.standard_normal(n)
    peer = {"scikit-learn mixture": partial(mixture_posterior_mean, u, 0.01)}
    return Contest("`denoise`", f"{n:,} entries", partial(cs.denoise, u, 0.01), peer, x)


def contests() -> Iterator[Contest]:
    yield from solvers(200, 400)
    yield from solvers(2000, 4000)
    yield from map(denoising, [1000, 10**6])
