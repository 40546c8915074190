"""How far a new y may lie from its prediction."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from .._checks import Array, Reals
from .._problem import Fit


class Doubt(NamedTuple):
    """The variance at x is |factor x + offsets|^2 / draws + floor."""

    factor: Any
    offsets: Reals
    draws: int
    floor: float

    def at(self, X: Any) -> Reals:
        products, offsets = X @ self.factor.T, self.offsets
        if sparse.issparse(products):
            own = np.ravel(products.multiply(products).sum(axis=1))
            squares = np.maximum(own + 2 * (products @ offsets) + offsets @ offsets, 0)
        else:
            squares = np.sum((products + offsets) ** 2, axis=1)
        return np.asarray(squares / self.draws + self.floor)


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


def of_covariance(covariance: Any, centre: Reals, floor: float) -> Doubt:
    """From what version 0.1.0 stored."""
    if sparse.issparse(covariance):
        factor = covariance.sqrt()
    else:
        deviations = np.sqrt(covariance.diagonal()) + 1e-150
        values, vectors = np.linalg.eigh(covariance / deviations / deviations[:, None])
        factor = (vectors * np.sqrt(np.maximum(values, 0))).T * deviations
    return Doubt(factor, -(factor @ centre), 1, floor)
