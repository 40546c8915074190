"""What an expert would run in place of pycsamp. Those without a package are written in NumPy."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

import celer
import numpy as np
import spgl1
from scipy import linalg, sparse, special
from sklearn.linear_model import Lasso

from harness import Tuned
from problems import DENSITY

logging.getLogger("spgl1").setLevel(logging.CRITICAL)


def amp(A: Any, y: np.ndarray) -> np.ndarray:
    """Undamped Bayesian AMP on BLAS, told the true prior and that the columns have unit norm."""
    estimate, residual = np.zeros((A.shape[1], *y.shape[1:]), y.dtype), y
    for _ in range(200):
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


def amp_in_any_precision(A: np.ndarray, y: np.ndarray) -> dict[str, Callable[[], np.ndarray]]:
    """Given float64, it may pay to make a float32 copy first."""
    calls = {f"NumPy AMP, {A.dtype}": partial(amp, A, y)}
    if A.dtype == np.float64:
        calls["NumPy AMP, cast to float32"] = lambda: amp(A.astype("f4"), y.astype("f4"))
    return calls


def _posterior(u: np.ndarray, c: float) -> tuple[np.ndarray, float]:
    """The mean and the average variance under the true prior, real or complex."""
    half_parts, squares = 1 if np.iscomplexobj(u) else 0.5, np.abs(u) ** 2
    odds = (1 / DENSITY - 1) * (1 + 1 / c) ** half_parts
    nonzero = 1 / (1 + odds * np.exp(squares * (-half_parts / (c * (1 + c)))))
    variances = nonzero * (c + (1 - nonzero) * squares / (1 + c)) / (1 + c)
    return nonzero * u / (1 + c), float(variances.mean())


def complex_amp(A: np.ndarray, y: np.ndarray) -> np.ndarray:
    estimate, residual = np.zeros(A.shape[1], y.dtype), y
    for _ in range(200):
        c, before = float(np.vdot(residual, residual).real) / len(y), estimate
        estimate, variance = _posterior(estimate + (residual.conj() @ A).conj(), c)
        if np.linalg.norm(estimate - before) < 1e-3 * np.linalg.norm(estimate):
            break
        residual = y - A @ estimate + residual * (variance * estimate.size / (c * len(y)))
    return estimate


def vamp(A: np.ndarray, y: np.ndarray, noise_variance: float) -> np.ndarray:
    """Vector AMP on the eigenvectors of A A', told the true prior and the noise."""
    (levels, U), n = np.linalg.eigh(A @ A.T), A.shape[1]
    estimate, mean, spread = np.zeros(n), np.zeros(n), DENSITY
    for _ in range(200):
        gains = spread / (spread * levels + noise_variance)
        seen = gains @ levels / n
        u = mean + A.T @ (U @ (gains * (U.T @ (y - A @ mean)))) / seen
        c, before = spread * (1 / seen - 1), estimate
        estimate, variance = _posterior(u, c)
        if np.linalg.norm(estimate - before) < 1e-3 * np.linalg.norm(estimate):
            break
        slope = min(variance / c, 0.99)
        mean, spread = (estimate - slope * u) / (1 - slope), c * slope / (1 - slope)
    return estimate


def lassos(A: Any, y: np.ndarray, deviation: float) -> dict[str, Tuned]:
    """Both get the layout that they want. The weight is in deviations of a column's noise."""
    columns = A.tocsc() if sparse.issparse(A) else np.asfortranarray(A)
    unit = deviation * np.sqrt((A**2).sum() / A.shape[1]) / len(y)

    def solve(model: Any, weight: float) -> np.ndarray:
        return model(weight * unit, fit_intercept=False).fit(columns, y).coef_

    models = {"Lasso": Lasso, "celer's Lasso": celer.Lasso}
    return {name: Tuned(partial(solve, model), 0.1, 5) for name, model in models.items()}


def basis_pursuit(A: Any, y: np.ndarray, variance: float) -> np.ndarray:
    return spgl1.spg_bpdn(A, y, np.sqrt(len(y) * variance), iscomplex=np.iscomplexobj(y))[0]


def consistent_l1(A: np.ndarray, low: np.ndarray, high: np.ndarray, weight: float) -> np.ndarray:
    """Restarted FISTA on the distance of A x from its bounds, for Gaussian unit columns."""
    step = 1 / (1 + (A.shape[1] / len(A)) ** 0.5) ** 2
    x = ahead = np.zeros(A.shape[1], A.dtype)
    age = 0
    for _ in range(2000):
        z = A @ ahead
        u = ahead + step * (A.T @ (np.clip(z, low, high) - z))
        before, x = x, u - np.clip(u, -step * weight, step * weight)
        if np.linalg.norm(x - before) <= 1e-4 * np.linalg.norm(x):
            break
        age = 0 if (ahead - x) @ (x - before) > 0 else age + 1
        ahead = x + age / (age + 3) * (x - before)
    return x


def _largest(x: np.ndarray, count: int) -> np.ndarray:
    return np.argpartition(np.abs(x), -count)[-count:]


def _only_largest(x: np.ndarray, count: int) -> np.ndarray:
    kept, support = np.zeros_like(x), _largest(x, count)
    kept[support] = x[support]
    return kept


def binary_thresholding(A: np.ndarray, signs: np.ndarray, sparsity: int) -> np.ndarray:
    """Normalised binary iterative hard thresholding, for entries of A of unit variance."""
    x = np.zeros(A.shape[1])
    for _ in range(50):
        misses = signs - np.sign(A @ x)
        if not (rows := np.flatnonzero(misses)).size:
            break
        x = _only_largest(x + np.sqrt(np.pi / 2) / len(A) * (misses[rows] @ A[rows]), sparsity)
        x /= np.linalg.norm(x)
    return x


def amplitude_flow(A: np.ndarray, y: np.ndarray, sparsity: int) -> np.ndarray:
    """Sparse truncated amplitude flow from a spectral start, for columns of unit norm."""
    x, support = np.zeros(A.shape[1], A.dtype), _largest(y**2 @ A**2, sparsity)
    strong = A[:, support][_largest(y, len(y) // 6)]
    x[support] = np.linalg.norm(y) * np.linalg.eigh(strong.T @ strong)[1][:, -1]
    for _ in range(200):
        z = A @ x
        trusted = np.abs(z) > y / 2
        before, x = x, _only_largest(x + A.T @ (trusted * (y * np.sign(z) - z)), sparsity)
        if np.linalg.norm(x - before) < 1e-3 * np.linalg.norm(x):
            break
    return x


def msbl(A: np.ndarray, Y: np.ndarray) -> np.ndarray:
    """Sparse Bayesian learning with shared variances, by MacKay's updates, with learned noise."""
    (m, n), power, signals = A.shape, Y.var(), Y.shape[1]
    variances, noise = np.full(n, power / (n * A.var())), 0.05 * power
    few = np.linalg.qr(Y.conj().T, "r").conj().T  # At most m signals with the same covariance.
    for _ in range(50):
        root = linalg.cholesky((A * variances) @ A.conj().T + noise * np.eye(m), lower=True)
        whiten = linalg.solve_triangular(root, np.eye(m), lower=True)
        B = whiten @ A
        gains = variances[:, None] * B.conj().T
        X, freedoms = gains @ (whiten @ few), variances * np.sum(np.abs(B) ** 2, axis=0)
        noise = np.sum(np.abs(few - A @ X) ** 2) / (signals * (m - freedoms.sum()))
        before = variances
        variances = np.sum(np.abs(X) ** 2, axis=1) / (signals * freedoms) + 1e-14 * before.max()
        if np.abs(variances - before).sum() < 1e-3 * before.sum():
            break
    return gains @ (whiten @ Y)


def single_effects(X: np.ndarray, y: np.ndarray, effects: int = 10) -> np.ndarray:
    """The sum of single effects (SuSiE), which learns each prior variance and the noise."""
    scales, m = X.std(axis=0), len(y)
    Z, residual = ((X - X.mean(axis=0)) / scales).astype("f4"), y - y.mean()
    means, fits = np.zeros((effects, X.shape[1])), np.zeros((effects, m))
    noise, spreads = y.var(), np.zeros(effects)
    priors = np.r_[0, y.var() * np.geomspace(1e-3, 1, 12)][:, None]
    for _ in range(100):
        before = residual
        for k in range(effects):
            residual = residual + fits[k]
            u, c = residual.astype("f4") @ Z / m, noise / m
            gains = priors / (priors + c)
            log_factors = 0.5 * (np.log1p(-gains) + gains * u**2 / c)
            peaks = log_factors.max(axis=1, keepdims=True)
            best = np.argmax(peaks[:, 0] + np.log(np.exp(log_factors - peaks).sum(axis=1)))
            chances, gain = special.softmax(log_factors[best]), gains[best, 0]
            means[k] = chances * gain * u
            fits[k] = Z @ means[k].astype("f4")
            spreads[k] = m * chances @ (gain * c + (gain * u) ** 2) - fits[k] @ fits[k]
            residual = residual - fits[k]
        noise = (residual @ residual + spreads.sum()) / m
        if np.linalg.norm(residual - before) < 1e-3 * np.linalg.norm(residual):
            break
    return means.sum(axis=0) / scales
