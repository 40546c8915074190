"""The named solvers

`omp` and its peers are told the sparsity. `kde` estimates Marron and Wand's claw density.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import spams
from kde_diffusion import kde1d
from KDEpy import FFTKDE
from numpy.random import Generator
from scipy import stats
from sklearn.linear_model import orthogonal_mp
from sklearn.mixture import GaussianMixture

import peers
import pycsamp as cs
from harness import Contest, Row
from problems import DENSITY, gaussian_matrix, observe
from pycsamp.denoisers import KDE, Histogram
from vectors import beside_lasso, gaussian

PRIOR = cs.priors.BernoulliGaussian(DENSITY)
CLAW = np.array([[0.5] + [0.1] * 5, [0, -1, -0.5, 0, 0.5, 1], [1] + [0.01] * 5])


def without_a_prior(solve: Callable[..., cs.Recovery], m: int, n: int, rng: Generator) -> Contest:
    return beside_lasso(solve, gaussian_matrix(rng, m, n), rng)


def vector_amp(m: int, n: int, rng: Generator) -> Contest:
    A = gaussian_matrix(rng, m, n)
    x, y, variance = observe(rng, A)
    return Contest(lambda: cs.vamp(A, y).x, {"NumPy VAMP": partial(peers.vamp, A, y, variance)}, x)


def pursuit(size: tuple[int, ...], sparsity: int, rng: Generator) -> Contest:
    A = gaussian_matrix(rng, *size[:2])
    x, y, _ = observe(rng, A, *size[2:], density=sparsity / size[1])
    columns, signals = np.asfortranarray(A), np.asfortranarray(y.reshape(len(y), -1))
    others = {
        "scikit-learn": partial(orthogonal_mp, A, y, n_nonzero_coefs=sparsity, precompute="auto"),
        "SPAMS": lambda: spams.omp(signals, columns, L=sparsity).toarray().reshape(x.shape),
    }
    return Contest(lambda: cs.omp(A, y, sparsity=sparsity).x, others, x)


def denoising(n: int, rng: Generator) -> Contest:
    x, c = PRIOR.sample(n, rng), 0.01
    u = x + rng.normal(0, c**0.5, n)

    def mixture() -> np.ndarray:
        model = GaussianMixture(2, covariance_type="diag", random_state=0).fit(u[:, None])
        means, gains = model.means_[:, 0], np.maximum(1 - c / model.covariances_.ravel(), 0)
        return np.sum(model.predict_proba(u[:, None]) * (means + gains * (u[:, None] - means)), 1)

    return Contest(partial(cs.denoise, u, c), {"scikit-learn's mixture": mixture}, x)


def density(n: int, rng: Generator) -> Contest:
    (weights, means, variances), points = CLAW, np.linspace(-2.5, 2.5, 1000)
    samples = cs.priors.GaussianMixture(*CLAW).sample(n, rng)
    others = {
        "kde-diffusion": lambda: kde1d(samples)[1::-1],
        "KDEpy": lambda: FFTKDE(bw="ISJ").fit(samples).evaluate(1024),
    }

    def read(answer: Any) -> np.ndarray:
        return answer.pdf(points) if isinstance(answer, cs.Density) else np.interp(points, *answer)

    truth = stats.norm.pdf(points[:, None], means, np.sqrt(variances)) @ weights
    return Contest(partial(cs.kde, samples), others, truth, read)


def rows() -> Iterator[Row]:
    told = partial(cs.bamp, denoiser=PRIOR)
    for name, solve, size in [
        ("`bamp`, told the prior", told, (2000, 4000)),
        ("`gem_amp`", cs.gem_amp, (2000, 4000)),
        ("`gamp`", cs.gamp, (200, 400)),
        ("`gamp`", cs.gamp, (2000, 4000)),
    ]:
        problem = "{}, {:,} x {:,}, float32".format(name, *size)
        yield Row(problem, partial(gaussian, solve, size, "float32"))
    yield Row("`vamp`, 1,000 x 2,000", partial(vector_amp, 1000, 2000))
    for name, solve in [
        ("`amp`", cs.amp),
        ("`bamp` with `KDE`", partial(cs.bamp, denoiser=KDE())),
        ("`bamp` with `Histogram`", partial(cs.bamp, denoiser=Histogram())),
    ]:
        yield Row(f"{name}, 200 x 400", partial(without_a_prior, solve, 200, 400))
    yield Row("`omp`, 230 x 440, 44 nonzeros", partial(pursuit, (230, 440), 44))
    yield Row("`omp`, 1,000 x 2,000, 200 nonzeros", partial(pursuit, (1000, 2000), 200))
    yield Row("`omp`, 64 x 256, 6 nonzeros, 5,000 signals", partial(pursuit, (64, 256, 5000), 6))
    yield Row("`denoise`, 100,000 entries", partial(denoising, 100_000))
    for n in (10**3, 10**6):
        yield Row(f"`kde`, {n:,} samples", partial(density, n))
