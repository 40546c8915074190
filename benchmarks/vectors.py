"""Sparse vectors

`recover`, told nothing. NumPy's AMP is told the true prior, and its VAMP the noise as well.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator
from scipy import fft, sparse
from scipy.sparse.linalg import LinearOperator, lsqr

import peers
import pycsamp as cs
from harness import Contest, Row, Tuned
from problems import gaussian_matrix, observe, partial_dct


def gaussian(
    solve: Callable[..., cs.Recovery], size: tuple[int, ...], dtype: Any, rng: Generator
) -> Contest:
    A = gaussian_matrix(rng, *size[:2], dtype)
    x, y, _ = observe(rng, A, *size[2:])
    return Contest(lambda: solve(A, y).x, peers.amp_in_any_precision(A, y), x)


def cosines(n: int, rng: Generator) -> Contest:
    A, gain = partial_dct(rng, n), 2**0.5
    x, y, _ = observe(rng, A)
    signs = (gain * A.signs).astype("f4")

    def forward(v: np.ndarray) -> np.ndarray:
        return fft.dct(signs * v, norm="ortho", overwrite_x=True)[A.rows]

    def adjoint(z: np.ndarray) -> np.ndarray:
        full = np.zeros(n, "f4")
        full[A.rows] = z
        return signs * fft.idct(full, norm="ortho", overwrite_x=True)

    unit_columns = LinearOperator(A.shape, forward, adjoint, dtype="f4")
    peer = partial(peers.amp, unit_columns, (gain * y).astype("f4"))
    return Contest(lambda: cs.recover(A, y).x, {"NumPy AMP, float32": peer}, x)


def conditioned(rng: Generator) -> Contest:
    A = gaussian_matrix(rng, 1000, 2000)
    levels, U = np.linalg.eigh(A @ A.T)
    A = U * (np.geomspace(0.01, 1, 1000) / np.sqrt(levels)) @ U.T @ A
    x, y, variance = observe(rng, A)
    peer = partial(peers.vamp, A, y, variance)
    return Contest(lambda: cs.recover(A, y).x, {"NumPy VAMP": peer}, x)


def zeros_and_ones(rng: Generator) -> Contest:
    A = 1.0 * rng.integers(2, size=(1000, 2000))
    x, y, _ = observe(rng, A)

    def centred() -> np.ndarray:
        B, norm = A.astype("f4"), len(A) ** 0.5 / 2
        B -= B.mean(axis=0)
        B /= norm
        return peers.amp(B, ((y - y.mean()) / norm).astype("f4"))

    return Contest(lambda: cs.recover(A, y).x, {"NumPy AMP, centred": centred}, x)


def beside_lasso(solve: Callable[..., cs.Recovery], A: Any, rng: Generator) -> Contest:
    x, y, variance = observe(rng, A)
    return Contest(lambda: solve(A, y).x, peers.lassos(A, y, variance**0.5), x)


def mostly_zeros(m: int, n: int, filled: float, rng: Generator) -> Contest:
    A = sparse.random(m, n, filled, "csc", random_state=rng, data_rvs=rng.standard_normal)
    return beside_lasso(cs.recover, sparse.csc_array(A), rng)


def blur_of_trace(n: int) -> sparse.csc_array:
    lags = np.arange(-8, 9)
    return sparse.csc_array(sparse.diags(np.exp(-(lags**2) / 8), lags, (n, n)))


def beside_ridge(A: Any, x: np.ndarray, rng: Generator) -> Contest:
    y = A @ x
    y += 0.03 * y.std() * rng.standard_normal(y.size)
    ridge = Tuned(lambda weight: lsqr(A, y, weight, atol=1e-4, btol=1e-4)[0], 1e-3, 10)
    return Contest(lambda: cs.recover(A, y).x, {"Ridge by LSQR": ridge}, x)


def smooth_trace(n: int, rng: Generator) -> Contest:
    x = np.convolve(rng.standard_normal(n), np.hanning(40), "same")
    return beside_ridge(blur_of_trace(n), x, rng)


def two_factors(m: int, levels: int, rng: Generator) -> Contest:
    same = sparse.identity(levels, format="csr")
    A = sparse.hstack([same[rng.integers(levels, size=m)] for _ in range(2)], "csr")
    return beside_ridge(A, 3 + rng.standard_normal(2 * levels), rng)


def headline() -> Iterator[Row]:
    for size in [(200, 400), (2000, 4000), (5000, 10_000), (900, 1900, 200)]:
        name = "Gaussian, {:,} x {:,}".format(*size) + "".join(f", {k} signals" for k in size[2:])
        for dtype in ("float64", "float32"):
            draws = 5 if size[0] == 200 else 3
            yield Row(f"{name}, {dtype}", partial(gaussian, cs.recover, size, dtype), draws)


def rows() -> Iterator[Row]:
    yield from headline()
    yield Row("Partial DCT, n = 4,096", partial(cosines, 2**12))
    yield Row("Partial DCT, n = 1,048,576", partial(cosines, 2**20))
    yield Row("Zeros and ones, 1,000 x 2,000", zeros_and_ones)
    yield Row("Condition 100, 1,000 x 2,000", conditioned)
    blur = np.exp(-(np.subtract.outer(np.arange(300), np.arange(300)) ** 2) / 8)
    yield Row("Blur, 300 x 300", partial(beside_lasso, cs.recover, blur))
    yield Row("Blur, 10,000 x 10,000", partial(beside_lasso, cs.recover, blur_of_trace(10_000)), 2)
    for m, n, filled in [(450, 1000, 0.02), (9000, 20_000, 0.002)]:
        yield Row(f"Sparse, {m:,} x {n:,}", partial(mostly_zeros, m, n, filled))
    yield Row("Blur of a smooth, dense x, 10,000 x 10,000", partial(smooth_trace, 10_000))
    yield Row("Two one-hot factors, dense x, 20,000 x 2,000", partial(two_factors, 20_000, 1000))
