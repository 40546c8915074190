"""`recover` on matrices that are not i.i.d."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from scipy import sparse
from sklearn.linear_model import LassoCV

import peers
import pycsamp as cs
from harness import Contest


def conditioned(m: int, n: int, kappa: float) -> np.ndarray:
    U, _, Vt = np.linalg.svd(peers.gaussian_matrix(m, n), full_matrices=False)
    return U * np.geomspace(1, 1 / kappa, m) @ Vt


def lasso_cv(A: np.ndarray, y: np.ndarray) -> np.ndarray:
    return LassoCV(fit_intercept=False).fit(A, y).coef_


def against_lasso_cv(name: str, A: np.ndarray, target: float | None = None) -> Contest:
    y, x, _ = peers.observe(A)
    others, targets = {"LassoCV": partial(lasso_cv, A, y)}, {"LassoCV": target} if target else {}
    return Contest("`recover`", name, lambda: cs.recover(A, y).x, others, x, targets)


def contests() -> Iterator[Contest]:
    rng = np.random.default_rng(0)
    yield against_lasso_cv("1,000 x 2,000, condition 100", conditioned(1000, 2000, 100), 10)
    yield against_lasso_cv("1,000 x 2,000, 0/1", 1.0 * rng.integers(2, size=(1000, 2000)))
    yield against_lasso_cv(
        "300 x 300, blur", np.exp(-(np.subtract.outer(*[np.arange(300)] * 2) ** 2) / 8)
    )
    for m, n, filled in [(450, 1000, 0.02), (9000, 20_000, 0.002)]:
        A = sparse.random(m, n, filled, "csc", random_state=rng, data_rvs=rng.standard_normal)
        yield against_lasso_cv(f"{m:,} x {n:,}, sparse", A)
