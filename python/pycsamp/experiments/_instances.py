"""Random problems whose answer is known."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from .. import _checks
from .._checks import Array
from ..priors import BernoulliGaussian, GaussianMixture, Prior
from ..priors._prior import Seed


class Instance(NamedTuple):
    A: Any
    y: Array
    x: Array
    noise_variance: float
    prior: Prior


def _normal(rng: np.random.Generator, *shape: int, circular: bool = False) -> Array:
    draws = rng.standard_normal(shape)
    return (draws + 1j * rng.standard_normal(shape)) / np.sqrt(2) if circular else draws


def _cosines(rng: np.random.Generator, m: int, n: int) -> Array:
    if m > n:
        raise ValueError(f"A DCT of length {n} has fewer than {m} rows.")
    rows = rng.choice(n, m, replace=False)
    cosines: Array = np.cos(np.pi * np.outer(rows, np.arange(n) + 0.5) / n)
    return cosines


def _correlated(rng: np.random.Generator, m: int, n: int) -> Array:
    from scipy.signal import lfilter

    return np.asarray(lfilter([1], [1, -0.8], _normal(rng, m, n)))


_MATRICES: dict[str, Callable[[np.random.Generator, int, int], Array]] = {
    "gaussian": _normal,
    "complex": lambda rng, m, n: _normal(rng, m, n, circular=True),
    "signs": lambda rng, m, n: rng.choice([-1.0, 1.0], (m, n)),
    "binary": lambda rng, m, n: rng.choice([0.0, 1.0], (m, n)),
    "dct": _cosines,
    "correlated": _correlated,
}


def random_matrix(m: int, n: int, kind: str = "gaussian", rng: Seed = None) -> Array:
    """A matrix with columns of unit norm.

    `kind` is "gaussian", "complex", "signs", "binary" (0/1), "dct" (random rows) or "correlated"
    (0.8 between neighbouring columns).
    """
    if kind not in _MATRICES:
        raise ValueError(f"matrix is {kind!r}, but must be one of {list(_MATRICES)}.")
    A = _MATRICES[kind](np.random.default_rng(rng), _checks.count("m", m), _checks.count("n", n))
    A /= np.maximum(np.linalg.norm(A, axis=0), 1e-300)
    return A


def _with_count(prior: Prior, n: int, k: int, rng: np.random.Generator) -> tuple[Array, Prior]:
    """Exactly k entries drawn from the prior's nonzero part, and the prior that then applies."""
    if not isinstance(prior, GaussianMixture):
        raise TypeError(f"sparsity needs a mixture as prior, but it is {prior!r}.")
    kept = (prior.means != 0) | (prior.variances > 0)
    weights, means, variances = (
        prior.weights[kept] / prior.density,
        prior.means[kept],
        prior.variances[kept],
    )
    x = np.zeros(n, means.dtype)
    x[rng.choice(n, k, replace=False)] = GaussianMixture(weights, means, variances).sample(k, rng)
    return x, GaussianMixture([1 - k / n, *(k / n * weights)], [0, *means], [0, *variances])


def random_instance(
    n: int = 1000,
    ratio: float = 0.5,
    prior: Prior | None = None,
    *,
    sparsity: int | None = None,
    snr_db: float | None = None,
    noise_variance: float | None = None,
    matrix: str | Callable[[int, int, np.random.Generator], Any] = "gaussian",
    rng: Seed = None,
) -> Instance:
    """Draw y = A x + noise, with m = `ratio` n measurements.

    Args:
        prior: Of x. By default 10% of the entries are Gaussian.
        sparsity: An exact number of nonzeros, in place of the prior's density.
        snr_db: Sets the noise relative to A x.
        noise_variance: Sets it outright. With neither there is no noise.
        matrix: A kind for `random_matrix`, or a function `(m, n, rng)`.
    """
    if snr_db is not None and noise_variance is not None:
        raise ValueError("Give snr_db or noise_variance, not both.")
    generator, n = np.random.default_rng(rng), _checks.count("n", n)
    m = max(round(_checks.number("ratio", ratio, above=True) * n), 1)
    A = matrix(m, n, generator) if callable(matrix) else random_matrix(m, n, matrix, generator)
    prior = prior or BernoulliGaussian(0.1)
    if sparsity is None:
        x = prior.sample(n, generator)
    else:
        x, prior = _with_count(prior, n, _checks.count("sparsity", sparsity, 1, n), generator)
    clean = A @ x
    variance = _checks.number("noise_variance", noise_variance or 0)
    if snr_db is not None and snr_db != np.inf:
        variance = float(np.mean(np.abs(clean) ** 2)) / 10 ** (
            _checks.number("snr_db", snr_db, -300) / 10
        )
    noise = np.sqrt(variance) * _normal(generator, m, circular=clean.dtype.kind == "c")
    return Instance(A, clean + noise, x, variance, prior)
