"""Total variation, which is what most users would try on a picture."""

from collections.abc import Callable

import numpy as np
from scipy.sparse.linalg import LinearOperator


def _gradient(x: np.ndarray) -> np.ndarray:
    field = np.zeros((2, *x.shape), x.dtype)
    field[0, :-1], field[1, :, :-1] = x[1:] - x[:-1], x[:, 1:] - x[:, :-1]
    return field


def _divergence(field: np.ndarray) -> np.ndarray:
    total = field[0] + field[1]
    total[1:] -= field[0, :-1]
    total[:, 1:] -= field[1, :, :-1]
    return total


def _lengths(field: np.ndarray) -> np.ndarray:
    return np.sqrt((np.abs(field) ** 2).sum(axis=0))


def _step_size(A: LinearOperator) -> float:
    v = np.random.default_rng(0).random(A.shape[1])
    for _ in range(20):
        v = A.H @ (A @ (v / np.linalg.norm(v)))
    return 1 / (1.05 * float(np.linalg.norm(v)))


def total_variation(
    A: LinearOperator, y: np.ndarray, shape: tuple[int, ...], deviation: float
) -> Callable[[float], np.ndarray]:
    """The estimate as a function of the weight, which is in deviations of the noise."""
    step, dtype = _step_size(A), np.complex64 if np.iscomplexobj(y) else np.float32
    y = y.ravel().astype(dtype)

    def solve(weight: float) -> np.ndarray:
        """FISTA, whose proximal step is a few dual iterations from where the last one ended."""
        x = ahead = np.zeros(shape, dtype)
        dual, penalty = np.zeros((2, *shape), dtype), float(weight * deviation / step**0.5)
        cost = np.inf
        for k in range(500):
            residual = y - A @ ahead.ravel()
            u = (ahead + step * (A.H @ residual).reshape(shape)).astype(dtype)
            radius = step * penalty * max(1, 100 * 0.85**k)  # A heavy start saves many steps.
            for _ in range(4):
                dual += _gradient(u + _divergence(dual)) / 8
                dual /= np.maximum(1, _lengths(dual) / radius)
            before, x = x, u + _divergence(dual)
            ahead = x + k / (k + 3) * (x - before)
            if k >= 30 and k % 10 == 0:
                misfit = np.linalg.norm(y - A @ x.ravel()) ** 2 / 2
                last, cost = cost, misfit + penalty * _lengths(_gradient(x)).sum()
                if cost > 0.998 * last:
                    break
        return x

    return solve
