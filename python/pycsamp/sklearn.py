"""Sparse linear models for scikit-learn, with nothing to tune.

Both standardise the features inside, and give their coefficients in the features' own units.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from scipy import sparse, special
from scipy.sparse.linalg import LinearOperator

from ._api import recover
from ._checks import Array, Reals
from ._extras import import_extra
from ._linear.stored import as_array
from ._problem import MAX_ITERATIONS, TOLERANCE
from ._result import Recovery
from .channels import Sign

import_extra("sklearn", "sklearn")

from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin  # noqa: E402
from sklearn.linear_model import LogisticRegression  # noqa: E402
from sklearn.preprocessing import StandardScaler  # noqa: E402
from sklearn.utils.multiclass import check_classification_targets  # noqa: E402
from sklearn.utils.validation import check_is_fitted, validate_data  # noqa: E402

__all__ = ["AMPClassifier", "AMPRegressor"]

# Up to here, the uncertainty of a prediction allows for correlated coefficients.
_MOST_FEATURES_FOR_COVARIANCE = 1000


class _Design(NamedTuple):
    """(X - centre) / scale, less the constant features, and perhaps with a column of ones."""

    matrix: Any
    centre: Reals
    scale: Reals
    kept: Array

    def restore(self, values: Reals, power: int = 1) -> Reals:
        """From one row for each kept feature to one column for each feature of X."""
        full = np.zeros((*values.shape[1:], self.kept.size))
        full[..., self.kept] = values[: self.kept.sum()].T / self.scale[self.kept] ** power
        return full


def _standardise(X: Any, centred: bool, ones: bool) -> _Design:
    X = as_array("X", X) if sparse.issparse(X) else X  # Duplicate entries would count apart.
    moments = StandardScaler(with_mean=False).fit(X)
    centre = moments.mean_ if centred else np.zeros(X.shape[1])
    scale = np.sqrt(moments.var_ + (moments.mean_ - centre) ** 2)
    kept = scale > 1e-12 * np.abs(moments.mean_)
    shift, extra = centre[kept] / scale[kept], np.ones((X.shape[0], int(ones)))
    if not sparse.issparse(X) or X.shape[0] * X.shape[1] <= 10**6:
        array = X.toarray() if sparse.issparse(X) else X
        return _Design(
            np.hstack([(array[:, kept] - centre[kept]) / scale[kept], extra]), centre, scale, kept
        )
    scaled = sparse.hstack([X[:, kept] @ sparse.diags(1 / scale[kept]), extra], "csr")
    shift, transposed = np.append(shift, np.zeros(int(ones))), scaled.T
    operator = LinearOperator(
        scaled.shape,
        lambda w: scaled @ w - shift @ w,
        lambda z: transposed @ z - shift * z.sum(),
        dtype=float,
    )
    return _Design(operator, centre, scale, kept)


class _LinearModel(BaseEstimator):
    def __init__(
        self, *, fit_intercept: bool = True, tol: float = TOLERANCE, max_iter: int = MAX_ITERATIONS
    ) -> None:
        self.fit_intercept = fit_intercept
        self.tol = tol
        self.max_iter = max_iter

    def _solve(self, design: _Design, y: Array, **options: Any) -> tuple[Reals, Reals, Any]:
        """The coefficients of the design's columns, their variances, and that of the noise."""
        if design.matrix.shape[1] == 0:
            self.n_iter_, x = 1, np.zeros((0, *y.shape[1:]))
            self.inclusion_probability_ = design.restore(x)
            return x, x, np.mean(y * y, axis=0)
        result: Recovery = recover(
            design.matrix, y, tol=self.tol, max_iter=self.max_iter, **options
        )
        self.n_iter_ = int(np.max(result.iterations))
        included = (
            1.0 * (result.x != 0)
            if result.nonzero_probability is None
            else result.nonzero_probability
        )
        self.inclusion_probability_ = design.restore(included, 0)
        variance = 0 * result.x if result.variance is None else result.variance
        return result.x, variance, result.noise_variance

    def _features(self, X: Any) -> Any:
        check_is_fitted(self)
        return validate_data(self, X, accept_sparse="csr", dtype=np.float64, reset=False)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags


class AMPRegressor(RegressorMixin, _LinearModel):
    """Linear regression that learns the distribution of its coefficients, and the noise.

    Attributes:
        coef_: The posterior mean of each coefficient.
        coef_variance_: Their posterior variances.
        inclusion_probability_: The probability that each is not zero.
        intercept_: 0 without `fit_intercept`.
        noise_variance_: Of y about the model.
    """

    def fit(self, X: Any, y: Any) -> AMPRegressor:
        X, y = validate_data(self, X, y, accept_sparse="csr", dtype=np.float64, y_numeric=True)
        design, y = _standardise(X, self.fit_intercept, False), y.astype(float)
        level = y.mean() if self.fit_intercept else 0.0
        x, variance, noise = self._solve(design, y - level)
        self.coef_, self.coef_variance_ = design.restore(x), design.restore(variance, 2)
        self.intercept_, self.noise_variance_ = level - design.centre @ self.coef_, float(noise)
        self._centre, self._floor = design.centre, noise * (1 + self.fit_intercept / len(y))
        self._covariance = sparse.diags(self.coef_variance_)
        if (
            isinstance(design.matrix, np.ndarray)
            and 0 < x.size <= _MOST_FEATURES_FOR_COVARIANCE
            and noise > 0
        ):
            # That of the Gaussian prior under which each coefficient has its present mean square.
            root = np.sqrt(x * x + variance)
            gram = root * (design.matrix.T @ design.matrix) * root[:, None] / noise
            values, vectors = np.linalg.eigh(gram)
            factor = design.restore(root[:, None] * vectors / np.sqrt(1 + np.maximum(values, 0)))
            self._covariance = factor.T @ factor
        return self

    def predict(self, X: Any, return_std: bool = False) -> Any:
        """With `return_std`, also the standard deviation of a new y about each prediction."""
        X = self._features(X)
        mean = X @ self.coef_ + self.intercept_
        if not return_std:
            return mean
        C, centre = self._covariance, self._centre
        if sparse.issparse(X):
            X = as_array("X", X)
            squares = np.asarray(X.multiply(X @ C).sum(axis=1)).ravel()
            spread = squares - (2 * X @ (C @ centre) - centre @ (C @ centre))
        else:
            spread = np.sum((X - centre) @ C * (X - centre), axis=1)
        return mean, np.sqrt(np.maximum(spread, 0) + self._floor)


class AMPClassifier(ClassifierMixin, _LinearModel):
    """Probit classification on the sign channel.

    Beyond two classes, each is fitted against the rest, and a small multinomial model then turns
    those scores into probabilities.

    Attributes:
        coef_: One row for two classes, and else one for each.
        intercept_: One for each row of `coef_`.
        inclusion_probability_: The probability that each feature tells a class from the rest.
    """

    def fit(self, X: Any, y: Any) -> AMPClassifier:
        X, y = validate_data(self, X, y, accept_sparse="csr", dtype=np.float64)
        check_classification_targets(y)
        self.classes_ = np.unique(y)
        if self.classes_.size < 2:
            raise ValueError("y has only one class, and at least two are needed.")
        members = y[:, None] == self.classes_[int(self.classes_.size == 2) :]
        design = _standardise(X, self.fit_intercept, self.fit_intercept)
        x, variance, noise = self._solve(design, 2.0 * members - 1, channel=Sign())
        # The doubt about the coefficients blurs the boundary as noise does.
        x = x / np.sqrt(np.array([one or 0 for one in noise]) + variance.sum(axis=0) + 1e-12)
        self.coef_ = design.restore(x)
        self.intercept_ = (x[-1] if self.fit_intercept else 0) - self.coef_ @ design.centre
        if self.classes_.size > 2:
            self._reconcile(X, y)
        return self

    def _reconcile(self, X: Any, y: Array) -> None:
        """No line cuts a class off from the rest if it lies between others. Their scores help."""
        scores = X @ self.coef_.T + self.intercept_
        mixer = LogisticRegression(
            fit_intercept=self.fit_intercept, solver="newton-cholesky", tol=1e-3
        ).fit(scores, y)
        self.coef_ = mixer.coef_ @ self.coef_
        self.intercept_ = mixer.coef_ @ self.intercept_ + mixer.intercept_

    def decision_function(self, X: Any) -> Reals:
        scores: Reals = self._features(X) @ self.coef_.T + self.intercept_
        return scores[:, 0] if scores.shape[1] == 1 else scores

    def predict_proba(self, X: Any) -> Reals:
        scores = self.decision_function(X)
        if scores.ndim == 1:
            return np.asarray(special.ndtr(np.column_stack([-scores, scores])))
        return np.asarray(special.softmax(scores, axis=1))

    def predict(self, X: Any) -> Any:
        scores = self.decision_function(X)
        return self.classes_[
            (scores > 0).astype(int) if scores.ndim == 1 else scores.argmax(axis=1)
        ]
