"""Seeded problems, made with NumPy alone."""

from typing import NamedTuple

import numpy as np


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


def on_true_support(A, y, x):
    """Least squares told the support: what sparse recovery can hope for."""
    estimate = np.zeros(x.shape, np.result_type(A, y))
    estimate[x != 0] = np.linalg.lstsq(A[:, x != 0], y, rcond=None)[0]
    return estimate


def total_error_db(solve, problems):
    return error_db([solve(p.A, p.y).x for p in problems], [p.x for p in problems])
