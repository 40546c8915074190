"""Linear regression."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy import sparse
from sklearn.base import RegressorMixin

from .._checks import Array
from .._planner import REGRESSION
from ._doubt import Doubt, of_covariance, of_jackknife
from ._linear_model import LinearModel, Solution, by_batches
from ._samples import Samples, checked_weights, samples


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
        # As plain tuples, so that a pickle names nothing private.
        self._doubts: list[Any] = [
            tuple(doubt._replace(other=self._jackknife(kept, solution, k)))
            for k, doubt in enumerate(self._doubts_of(kept.X, solution))
        ]
        return self

    def _jackknife(self, kept: Samples, solution: Solution, k: int) -> tuple[Any, ...] | None:
        """For a sparse fit whose errors are correlated."""
        fit, coef = solution.fits[k], solution.coef[k]
        if fit.errors is None or fit.support is None or not fit.noise_variance:
            return None
        included = fit.support.copy()
        included[self._unpenalized_features()] = True
        if not 0 < included.sum() < len(kept.y):
            return None
        predicted = by_batches(kept.X, lambda rows: rows @ coef) + solution.intercept[k]
        residual = kept.y.reshape(len(predicted), -1)[:, k] - predicted
        sizes, ones = included * (coef**2 + solution.variance[k]), int(bool(self.fit_intercept))
        return tuple(of_jackknife(kept, residual, coef, sizes, fit.noise_variance, ones))

    def predict(self, X: Any, return_std: bool = False) -> Any:
        """With `return_std`, also the standard deviation of a new y about each prediction."""
        X = self._features(X)
        mean = self._scores(X)
        if not return_std:
            return mean

        def variances(rows: Any) -> Array:
            return np.column_stack([Doubt(*doubt).at(rows) for doubt in self._doubts])

        return mean, np.sqrt(by_batches(X, variances)).reshape(mean.shape)

    def __setstate__(self, state: dict[str, Any]) -> None:
        state = dict(state)
        if "_covariance" in state:
            stored = map(state.pop, ("_covariance", "_centre", "_floor"))
            state["_doubts"] = [tuple(of_covariance(*stored))]
        super().__setstate__(state)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.multi_output = True
        return tags
