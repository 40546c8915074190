"""How far a new y may lie from its prediction."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from .._checks import Array, Reals
from .._linear import in_blas
from .._problem import Fit
from ._samples import Samples

_LEAST_FREEDOM = 1e-8  # 1 - leverage. Less is lost to rounding.


class Doubt(NamedTuple):
    """The variance at x is |factor x + offsets|^2 / draws + floor, or `other`'s if that is more."""

    factor: Any
    offsets: Reals
    draws: int
    floor: float
    other: tuple[Any, ...] | None = None

    def at(self, X: Any) -> Reals:
        products, offsets = X @ self.factor.T, self.offsets
        if sparse.issparse(products):
            own = np.ravel(products.multiply(products).sum(axis=1))
            squares = np.maximum(own + 2 * (products @ offsets) + offsets @ offsets, 0)
        else:
            squares = np.sum((products + offsets) ** 2, axis=1)
        variance = squares / self.draws + self.floor
        return np.asarray(
            np.maximum(variance, Doubt(*self.other).at(X)) if self.other else variance
        )


def of_fit(X: Any, fit: Fit, variance: Reals, ones: int, unpenalized: Array) -> Doubt:
    """`variance` is that of all the coefficients, and `ones` is 1 if there is an intercept."""
    noise = fit.noise_variance or 0
    if fit.errors is None:  # Message passing is sound only where the errors are independent.
        factor = sparse.diags(np.sqrt(variance))
        centre = ones * np.ravel(X.mean(axis=0, dtype=float))
        return Doubt(factor, -(factor @ centre), 1, noise * (1 + ones / X.shape[0]))
    factor, offsets = fit.errors, np.zeros(len(fit.errors))
    if fit.covariates is not None and (beside := fit.covariates.errors) is not None:
        offsets = beside[:, :ones].sum(axis=1)
        if unpenalized.size:
            factor = factor.copy()
            factor[:, unpenalized] = beside[:, ones:]
    return Doubt(factor, offsets, len(factor), noise)


def _moves_without_each_row(design: Reals, y: Reals, ridges: Reals) -> Reals:
    """A few rows with the same Gram matrix as those moves of ridge regression's coefficients."""
    Q, R = np.linalg.qr(np.vstack([design, np.diag(np.sqrt(ridges))]))
    Q = Q[: len(y)]
    unseen_misses = (y - Q @ (Q.T @ y)) / np.maximum(1 - np.sum(Q * Q, axis=1), _LEAST_FREEDOM)
    triangle = np.asarray(np.linalg.qr(unseen_misses[:, None] * Q, "r"))
    return np.asarray(np.linalg.solve(R, triangle.T).T)


def of_jackknife(
    samples: Samples, residual: Reals, coef: Reals, sizes: Reals, noise: float, ones: int
) -> Doubt:
    """From how far the coefficients move if one sample is left out.

    The posterior takes all samples to have one noise. Where the model is only close to the truth,
    as a polynomial is, it errs most at the outermost samples, which alone decide some coefficients.
    `sizes` are the mean squares of those that are in the model, and 0 for the rest.
    """
    X, _, weights = samples
    chosen = np.flatnonzero(sizes)
    columns = X[:, chosen].toarray() if sparse.issparse(X) else X[:, chosen].astype(float)
    centre = ones * np.average(columns, axis=0, weights=weights)
    roots = np.ones(len(residual)) if weights is None else np.sqrt(weights)
    design = roots[:, None] * np.c_[columns - centre, np.ones((len(roots), ones))]
    y = roots * residual + design[:, : chosen.size] @ coef[chosen]
    ridges = np.r_[noise / sizes[chosen], np.zeros(ones)]
    moves = in_blas(design.size * len(ridges), _moves_without_each_row, design, y, ridges)
    own, count = moves[:, : chosen.size], len(moves)
    factor = sparse.csr_array(
        (own.ravel(), np.tile(chosen, count), chosen.size * np.arange(count + 1)),
        (count, X.shape[1]),
    )
    return Doubt(factor, moves[:, chosen.size :].sum(axis=1) - own @ centre, 1, noise)


def of_covariance(covariance: Any, centre: Reals, floor: float) -> Doubt:
    """From what version 0.1.0 stored."""
    if sparse.issparse(covariance):
        factor = covariance.sqrt()
    else:
        deviations = np.sqrt(covariance.diagonal()) + 1e-150
        values, vectors = np.linalg.eigh(covariance / deviations / deviations[:, None])
        factor = (vectors * np.sqrt(np.maximum(values, 0))).T * deviations
    return Doubt(factor, -(factor @ centre), 1, floor)
