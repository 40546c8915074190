"""Four kinds of measurement, each with the L1 method that a user would try on it."""

import warnings
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Lasso, LogisticRegression, MultiTaskLasso

from pycsamp import channels

WEIGHTS = np.geomspace(1e-3, 0.5, 14)  # As fractions of the weight at which all of x is zero.


class Case(NamedTuple):
    name: str
    A: np.ndarray
    y: np.ndarray
    x: np.ndarray
    options: dict[str, Any]  # For recover.
    peer_name: str
    peer: Callable[[float], np.ndarray]


def error_db(estimate: np.ndarray, x: np.ndarray) -> float:
    return 20 * np.log10(np.linalg.norm(estimate - x) / np.linalg.norm(x))


def best_weight(case: Case) -> float:
    """Tuned on the truth, which no user could do."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        return min(WEIGHTS, key=lambda weight: error_db(case.peer(weight), case.x))


def _lasso(A: np.ndarray, y: np.ndarray) -> Callable[[float], np.ndarray]:
    model = Lasso if y.ndim == 1 else MultiTaskLasso
    largest = np.linalg.norm((A.T @ y).reshape(A.shape[1], -1), axis=1).max() / len(y)
    columns = np.asfortranarray(A)
    return lambda weight: model(weight * largest, fit_intercept=False).fit(columns, y).coef_.T


def _robust_lasso(A: np.ndarray, y: np.ndarray) -> Callable[[float], np.ndarray]:
    """Each outlier is an unknown too, which makes the loss Huber's."""
    solve = _lasso(np.hstack([A, np.sqrt(len(A)) * np.eye(len(A))]), y)
    return lambda weight: solve(weight)[: A.shape[1]]


def _logistic(A: np.ndarray, y: np.ndarray) -> Callable[[float], np.ndarray]:
    def solve(weight: float) -> np.ndarray:
        C = 2 / (weight * np.abs(A.T @ y).max())
        # scikit-learn 1.8 replaced `penalty` by `l1_ratio`.
        l1 = (
            {"penalty": "l1"}
            if getattr(LogisticRegression(), "penalty", None) == "l2"
            else {"l1_ratio": 1}
        )
        model = LogisticRegression(
            C=C, solver="liblinear", fit_intercept=False, random_state=0, **l1
        )
        direction = model.fit(A, y).coef_[0]
        return direction / np.linalg.norm(direction)

    return solve


def cases(seed: int | np.random.Generator, scale: int = 1) -> Iterator[Case]:
    """500 unknowns, times `scale`."""
    rng, n = np.random.default_rng(seed), 500 * scale

    def draw(m: int, k: int, *batch: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        A, x = rng.standard_normal((m * scale, n)), np.zeros((n, *batch))
        x[rng.choice(n, k * scale, replace=False)] = rng.standard_normal((k * scale, *batch))
        return A, x, A @ x

    def noise(z: np.ndarray, share: float) -> np.ndarray:
        return share * z.std() * rng.standard_normal(z.shape)

    A, x, z = draw(1000, 25)
    y, options = np.sign(z), {"channel": channels.Sign()}
    yield Case("signs", A, y, x / np.linalg.norm(x), options, "L1 logistic", _logistic(A, y))

    A, x, z = draw(400, 25)
    edges = z.std() * np.array([-1, 0, 1])
    y, options = np.digitize(z, edges), {"channel": channels.Quantized(edges)}
    yield Case("two bits", A, y, x, options, "Lasso", _lasso(A, z.std() * (y - 1.5)))

    A, x, z = draw(300, 25)
    y = z + noise(z, 10**-1.5) + noise(z, 5) * (rng.random(z.size) < 0.05)
    options = {"channel": channels.Outliers()}
    yield Case("outliers", A, y, x, options, "Huber Lasso", _robust_lasso(A, y))

    A, x, z = draw(140, 50, 8)
    y = z + noise(z, 10**-1.5)
    yield Case("8 joint signals", A, y, x, {"joint": True}, "MultiTaskLasso", _lasso(A, y))
