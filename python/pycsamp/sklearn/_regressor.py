"""Linear regression."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy import sparse
from sklearn.base import RegressorMixin

from .._checks import Array, Reals
from .._planner import REGRESSION
from .._problem import Fit
from ._linear_model import LinearModel, by_batches
from ._samples import checked_weights, samples


def _variance(X: Any, factor: Any, offsets: Reals, draws: int, floor: float) -> Reals:
    """That of a new y at each row x: |factor x + offsets|^2 / draws + floor."""
    products = X @ factor.T
    if sparse.issparse(products):
        own = np.ravel(products.multiply(products).sum(axis=1))
        squares = np.maximum(own + 2 * (products @ offsets) + offsets @ offsets, 0)
    else:
        squares = np.sum((products + offsets) ** 2, axis=1)
    return np.asarray(squares / draws + floor)


def _from_covariance(state: dict[str, Any]) -> dict[str, Any]:
    """Version 0.1.0 stored the coefficients' covariance, and the centre of the features."""
    state = dict(state)
    covariance, centre, floor = (state.pop(name) for name in ("_covariance", "_centre", "_floor"))
    if sparse.issparse(covariance):
        factor = covariance.sqrt()
    else:
        deviations = np.sqrt(covariance.diagonal()) + 1e-150
        values, vectors = np.linalg.eigh(covariance / deviations / deviations[:, None])
        factor = (vectors * np.sqrt(np.maximum(values, 0))).T * deviations
    return state | {"_doubts": [(factor, -(factor @ centre), 1, floor)]}


class AMPRegressor(RegressorMixin, LinearModel):
    """Linear regression that learns the distribution of its coefficients, and the noise.

    Args:
        fit_intercept: The intercept is never shrunk.
        positive: No coefficient is below zero, but for the `unpenalized`.
        unpenalized: Features that are always in the model and are not shrunk: their indices, their
            names, or a mask.

    Attributes:
        coef_: The posterior mean of each coefficient. With several targets, a row for each.
        coef_variance_: Their posterior variances.
        inclusion_probability_: The probability that each is not zero. None if y is mostly the sum
            of effects that are too small to tell from none.
        intercept_: 0 without `fit_intercept`.
        noise_variance_: Of y about the model, for a sample of average weight.
        result_: The `Recovery`, in the units of X and y. Its `covariates` are the intercept and
            then the `unpenalized`, and its `prior` is that of the standardised coefficients.
    """

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> AMPRegressor:
        X, y = self._checked(X, y, y_numeric=True, multi_output=True)
        y = (y.toarray() if sparse.issparse(y) else y).astype(float)
        kept = samples(X, y, checked_weights(sample_weight, len(y)), as_copies=False)
        solution = self._solve(kept, REGRESSION, self.max_iter)
        self._describe(solution)
        rows = slice(None) if y.ndim == 2 else 0
        self.coef_, self.coef_variance_ = solution.coef[rows], solution.variance[rows]
        self.intercept_ = solution.intercept[rows]
        self.noise_variance_ = self.result_.noise_variance
        self._doubts = [
            self._doubt(kept.X, fit, variance)
            for fit, variance in zip(solution.fits, solution.variance, strict=True)
        ]
        return self

    def _doubt(self, X: Any, fit: Fit, variance: Reals) -> tuple[Any, Reals, int, float]:
        """The arguments of `_variance`."""
        noise, ones = fit.noise_variance or 0, int(bool(self.fit_intercept))
        if fit.errors is None:  # Message passing is sound only where the errors are independent.
            factor = sparse.diags(np.sqrt(variance))
            centre = ones * np.ravel(X.mean(axis=0, dtype=float))
            return factor, -(factor @ centre), 1, noise * (1 + ones / X.shape[0])
        factor, offsets = fit.errors, np.zeros(len(fit.errors))
        if fit.covariates is not None and (beside := fit.covariates.errors) is not None:
            offsets = beside[:, :ones].sum(axis=1)
            if (free := self._unpenalized_features()).size:
                factor = factor.copy()
                factor[:, free] = beside[:, ones:]
        return factor, offsets, len(factor), noise

    def predict(self, X: Any, return_std: bool = False) -> Any:
        """With `return_std`, also the standard deviation of a new y about each prediction."""
        X = self._features(X)
        mean = by_batches(X, lambda rows: rows @ self.coef_.T) + self.intercept_
        if not return_std:
            return mean

        def variances(rows: Any) -> Array:
            return np.column_stack([_variance(rows, *doubt) for doubt in self._doubts])

        return mean, np.sqrt(by_batches(X, variances)).reshape(mean.shape)

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(_from_covariance(state) if "_covariance" in state else state)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.multi_output = True
        return tags
