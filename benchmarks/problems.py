"""The matrices and signals that several suites draw."""

from typing import Any

import numpy as np
from numpy.random import Generator

import pycsamp as cs

DENSITY, SNR_DB = 0.1, 30


def normal(rng: Generator, shape: Any, dtype: Any = float) -> np.ndarray:
    if np.dtype(dtype).kind == "c":
        return (rng.standard_normal(shape) + 1j * rng.standard_normal(shape)) / np.sqrt(2)
    return rng.standard_normal(shape, dtype)


def gaussian_matrix(rng: Generator, m: int, n: int, dtype: Any = float) -> np.ndarray:
    """With columns of unit norm."""
    A = normal(rng, (m, n), dtype)
    A /= np.linalg.norm(A, axis=0)
    return A


def partial_dct(rng: Generator, n: int, ratio: float = 0.5) -> cs.operators.PartialDCT:
    rows = np.sort(rng.choice(n, int(ratio * n), replace=False))
    return cs.operators.PartialDCT(n, rows, rng.choice([-1, 1], n))


def noisy(rng: Generator, clean: np.ndarray, snr_db: float = SNR_DB) -> tuple[np.ndarray, float]:
    """y, and the variance of its noise."""
    variance = float(np.var(clean)) * 10 ** (-snr_db / 10)
    return clean + variance**0.5 * normal(rng, clean.shape, clean.dtype), variance


def observe(
    rng: Generator, A: Any, *batch: int, density: float = DENSITY
) -> tuple[np.ndarray, np.ndarray, float]:
    """x, y and the noise variance, for a signal with Gaussian nonzeros."""
    shape, count = (A.shape[1], *batch), round(density * A.shape[1])
    x = normal(rng, shape, A.dtype) * (rng.random(shape).argsort(axis=0) < count)
    return x, *noisy(rng, A @ x)
