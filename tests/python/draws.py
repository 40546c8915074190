"""Seeded problems, made without pycsamp."""

from typing import NamedTuple

import numpy as np
from scipy import signal, sparse


class Draw(NamedTuple):
    A: np.ndarray
    y: np.ndarray
    x: np.ndarray
    noise_variance: float


def normal(rng, shape, dtype=float):
    if dtype is complex:
        return (rng.standard_normal(shape) + 1j * rng.standard_normal(shape)) / np.sqrt(2)
    return rng.standard_normal(shape)


def sparse_signal(rng, n, density=0.1, nonzeros=normal):
    values = nonzeros(rng, round(density * n))
    x = np.zeros(n, values.dtype)
    x[rng.choice(n, values.size, replace=False)] = values
    return x


def measure(rng, A, x, snr_db=30):
    clean = A @ x
    variance = np.var(clean) * 10 ** (-snr_db / 10)
    noise = normal(rng, clean.shape, complex if np.iscomplexobj(clean) else float)
    return Draw(A, clean + np.sqrt(variance) * noise, x, variance)


def draw(m=200, n=400, density=0.1, snr_db=30, seed=0, nonzeros=normal):
    rng = np.random.default_rng(seed)
    A = normal(rng, (m, n))
    A /= np.linalg.norm(A, axis=0)
    return measure(rng, A, sparse_signal(rng, n, density, nonzeros), snr_db)


def signs(rng, count):
    return rng.choice([-1.0, 1.0], count)


def error_db(estimate, truth):
    error = np.sum(np.abs(np.subtract(estimate, truth)) ** 2) / np.sum(np.abs(truth) ** 2)
    return 10 * np.log10(max(error, 1e-40))


def claim_db(result, x):
    return 10 * np.log10(result.variance.sum() / np.sum(np.abs(result.x - x) ** 2))


def on_true_support(A, y, x):
    """Least squares told the support: what sparse recovery can hope for."""
    estimate = np.zeros(x.shape, np.result_type(A, y))
    estimate[x != 0] = np.linalg.lstsq(A[:, x != 0], y, rcond=None)[0]
    return estimate


def total_error_db(solve, problems):
    return error_db([solve(p.A, p.y).x for p in problems], [p.x for p in problems])


def conditioned(rng, m, n, kappa):
    U, _, Vt = np.linalg.svd(normal(rng, (m, n)), full_matrices=False)
    return U * np.geomspace(1, 1 / kappa, min(m, n)) @ Vt


def genotypes(rng, m, n):
    """Counts of 0, 1 or 2, in blocks of 25 linked columns."""
    cuts, X = rng.uniform(-1.5, 0, n), np.empty((m, n), np.int8)
    latent = np.zeros((2, m))
    for j in range(n):
        kept = 0.97 * (j % 25 > 0)
        latent = kept * latent + np.sqrt(1 - kept**2) * normal(rng, (2, m))
        X[:, j] = np.sum(latent < cuts[j], axis=0)
    return X


def correlated(rng, m, n, rho):
    return signal.lfilter([1], [1, -rho], normal(rng, (m, n)))


def cosines(rows, n):
    return np.cos(np.pi * np.outer(rows, np.arange(n) + 0.5) / n)


def expander(rng, m, n, degree=10, nonzeros=signs):
    """A sparse array with `degree` nonzeros in each column."""
    rows = np.argsort(rng.random((n, m)))[:, :degree].ravel()
    return sparse.csr_array((nonzeros(rng, rows.size), (rows, np.arange(n).repeat(degree))), (m, n))


def with_twins(rng, m, n):
    A = normal(rng, (m, n))
    A[:, 1::10] = A[:, :-1:10]
    return A


MATRICES = {
    "gaussian": lambda rng, m, n: normal(rng, (m, n)),
    "complex": lambda rng, m, n: normal(rng, (m, n), complex),
    "zero-one": lambda rng, m, n: rng.random((m, n)) < 0.5,
    "large mean": lambda rng, m, n: 300 + normal(rng, (m, n)),
    "uneven columns": lambda rng, m, n: normal(rng, (m, n)) * rng.lognormal(0, 1, n),
    "uneven rows": lambda rng, m, n: normal(rng, (m, n)) * rng.lognormal(0, 1, (m, 1)),
    "condition 30": lambda rng, m, n: conditioned(rng, m, n, 30),
    "low rank": lambda rng, m, n: normal(rng, (m, m // 2 + 1)) @ normal(rng, (m // 2 + 1, n)),
    "cosines": lambda rng, m, n: cosines(rng.permutation(max(m, n))[:m], n),
    "correlated": lambda rng, m, n: correlated(rng, m, n, 0.9),
    "blur": lambda rng, m, n: np.exp(-(np.subtract.outer(np.linspace(0, n, m), range(n)) ** 2) / 8),
    "twins": with_twins,
    "mostly zeros": lambda rng, m, n: normal(rng, (m, n)) * (rng.random((m, n)) < 0.05),
    "identity": lambda rng, m, n: np.eye(m, n),
}
