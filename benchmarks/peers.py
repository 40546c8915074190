"""The problems that are timed, and what a user would run in place of pycsamp."""

import logging
from typing import Any

import numpy as np
import spgl1
from sklearn.linear_model import Lasso

import pycsamp as cs

DENSITY, SNR_DB = 0.1, 30
logging.getLogger("spgl1").setLevel(logging.CRITICAL)


def gaussian_matrix(m: int, n: int) -> np.ndarray:
    A = np.random.default_rng(m).standard_normal((m, n))
    A /= np.linalg.norm(A, axis=0)
    return A


def partial_dct(n: int, ratio: float = 0.5) -> cs.operators.PartialDCT:
    rng = np.random.default_rng(n)
    rows = np.sort(rng.choice(n, int(ratio * n), replace=False))
    return cs.operators.PartialDCT(n, rows, rng.choice([-1, 1], n))


def observe(A: Any, *batch: int) -> tuple[np.ndarray, np.ndarray, float]:
    """y, x and the noise variance, for a Bernoulli-Gaussian signal."""
    rng = np.random.default_rng(1)
    shape = (A.shape[1], *batch)
    x = rng.standard_normal(shape) * (rng.random(shape) < DENSITY)
    y = A @ x
    variance = float(np.var(y)) * 10 ** (-SNR_DB / 10)
    return y + np.sqrt(variance) * rng.standard_normal(y.shape), x, variance


def numpy_bamp(A: Any, y: np.ndarray, iterations: int = 200) -> np.ndarray:
    """Undamped Bayesian AMP on BLAS, told the true prior and that the columns have unit norm."""
    estimate, residual = np.zeros((A.shape[1], *y.shape[1:]), y.dtype), y
    for _ in range(iterations):
        c = (residual * residual).mean(axis=0)
        u = estimate + A.T @ residual
        shrunk = u * (1 / (1 + c))
        prior_odds = (1 / DENSITY - 1) * np.sqrt((1 + c) / c)
        nonzero = 1 / (1 + prior_odds * np.exp(u * shrunk * (-0.5 / c)))
        before, estimate = estimate, nonzero * shrunk
        if np.linalg.norm(estimate - before) < 1e-3 * np.linalg.norm(estimate):
            break
        variance = nonzero * (c / (1 + c)) + estimate * (shrunk - estimate)
        residual = y - A @ estimate + residual * (variance.sum(axis=0) / (c * len(y)))
    return estimate


def lasso(A: np.ndarray, y: np.ndarray, variance: float, solver: Any = Lasso) -> np.ndarray:
    """At a weight of one noise deviation, which is near the best for these problems."""
    return solver(np.sqrt(variance) / len(y), fit_intercept=False).fit(A, y).coef_


def basis_pursuit(A: Any, y: np.ndarray, variance: float) -> np.ndarray:
    return spgl1.spg_bpdn(A, y, np.sqrt(len(y) * variance), iscomplex=np.iscomplexobj(y))[0]
