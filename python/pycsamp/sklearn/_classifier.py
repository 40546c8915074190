"""Probit classification."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy import optimize, special
from sklearn.base import ClassifierMixin
from sklearn.linear_model import LogisticRegression
from sklearn.utils.multiclass import check_classification_targets

from .._checks import Array, Reals
from .._planner import REGRESSION, RIDGE
from ..channels import Sign
from ..priors import GaussianMixture
from ._linear_model import LinearModel, Solution
from ._samples import Samples, checked_weights, samples

_FOLDS, _ENOUGH_HELD_OUT = 4, 50  # For each class.
_QUICK_ITERATIONS = 8  # Held-out scores need no error bars.
_MOST_WEIGHT = 10
_ROWS_FOR_BLUR = 200
_NOISE_OF_RIDGE = 0.1  # As a share of the variance of the labels.


def _divided(solution: Solution, divisors: Reals) -> Solution:
    return solution._replace(
        coef=solution.coef / divisors[:, None], intercept=solution.intercept / divisors
    )


def _stacking_weights(margins: Reals) -> Reals:
    """Those of the models under which held-out labels are likeliest, with Platt's doubt of each."""
    margins = margins.reshape(len(margins), -1)
    doubt = 2 / (margins.shape[1] + 4)

    def loss(weights: Reals) -> float:
        right, wrong = special.log_ndtr(weights @ margins), special.log_ndtr(-weights @ margins)
        # A weak pull towards equal weights, since a few samples cannot tell like models apart.
        return float(np.sum((weights - 1) ** 2 / 2) - np.sum((1 - doubt) * right + doubt * wrong))

    bounds = [(0, _MOST_WEIGHT)] * len(margins)
    return np.asarray(optimize.minimize(loss, np.ones(len(margins)), bounds=bounds).x)


class AMPClassifier(ClassifierMixin, LinearModel):
    """Probit classification on the sign channel. It takes the parameters of `AMPRegressor`.

    Beyond two classes, each is fitted against the rest, and a small multinomial model then turns
    those scores into probabilities. With more features than samples any labels can be separated,
    and the fit then says little of how well it predicts. So it is blended with a ridge classifier,
    by weights that are found on held-out samples.

    Attributes:
        coef_: One row for two classes, and else one for each.
        intercept_: One for each row of `coef_`.
        inclusion_probability_: The probability that each feature tells a class from the rest, or
            None.
        result_: The `Recovery`, with a column for each row of `coef_`. Signs have no scale, so the
            standardised coefficients have a norm of 1 there.
    """

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> AMPClassifier:
        X, y = self._checked(X, y)
        check_classification_targets(y)
        classes, labels = np.unique(y, return_inverse=True)
        X, labels, _ = samples(X, labels, checked_weights(sample_weight, len(y)), as_copies=True)
        present, labels = np.unique(labels, return_inverse=True)
        if present.size < 2:
            raise ValueError("y has only one class with any weight, and at least two are needed.")
        self.classes_ = classes[present]
        solution = self._probit(X, labels, self.max_iter)
        self._describe(solution)
        self.coef_, self.intercept_ = solution.coef, solution.intercept
        if X.shape[0] < X.shape[1] and np.bincount(labels).min() >= _FOLDS:
            scores, held = self._held_out_scores(X, labels)
            weights = _stacking_weights(scores * self._signs(held))
            ridge = self._ridge(X, labels)
            self.coef_ = weights[0] * self.coef_ + weights[1] * ridge.coef
            self.intercept_ = weights[0] * self.intercept_ + weights[1] * ridge.intercept
            if self.classes_.size > 2:
                self._reconcile(np.tensordot(weights, scores, 1), held)
        elif self.classes_.size > 2:
            self._reconcile(self._scores(X), labels)
        return self

    def _signs(self, labels: Array) -> Reals:
        count = self.classes_.size
        signs: Reals = 2.0 * (labels[:, None] == np.arange(count == 2, count)) - 1
        return signs

    def _probit(self, X: Any, labels: Array, max_iter: int) -> Solution:
        signs = Samples(X, self._signs(labels))
        solution = self._solve(signs, REGRESSION, max_iter, channel=Sign())
        # The doubt about the coefficients blurs the boundary as noise does. A few rows that lie far
        # out have the most of it, so the median counts.
        some = X[:: 1 + X.shape[0] // _ROWS_FOR_BLUR]
        blurs = [np.median(doubt.at(some)) for doubt in self._doubts_of(X, solution)]
        return _divided(solution, np.sqrt(blurs) + 1e-150)

    def _ridge(self, X: Any, labels: Array) -> Solution:
        """Least squares on the signs, scaled so that the classes lie 3 deviations apart."""
        signs = self._signs(labels)
        prior = GaussianMixture([1], [0], [X.shape[0] / X.shape[1]])
        options = {"prior": prior, "noise_variance": _NOISE_OF_RIDGE}
        solution = self._solve(Samples(X, signs), RIDGE, self.max_iter, **options)
        return _divided(solution, np.full(signs.shape[1], 2 / 3))

    def _held_out_scores(self, X: Any, labels: Array) -> tuple[Reals, Array]:
        """Those of the two models along the first axis, and their labels."""
        order, scores, held = np.argsort(labels, kind="stable"), [], np.empty(0, int)
        for fold in range(_FOLDS):
            if held.size < _ENOUGH_HELD_OUT * self.classes_.size:
                test = order[fold::_FOLDS]
                train = np.setdiff1d(order, test)
                rest = X[train], labels[train]
                models = self._probit(*rest, _QUICK_ITERATIONS), self._ridge(*rest)
                scores.append([X[test] @ one.coef.T + one.intercept for one in models])
                held = np.r_[held, test]
        return np.concatenate(scores, axis=1), labels[held]

    def _reconcile(self, scores: Reals, labels: Array) -> None:
        """No line cuts a class off from the rest if it lies between others. Their scores help."""
        mixer = LogisticRegression(
            fit_intercept=self.fit_intercept, solver="newton-cholesky", tol=1e-3
        ).fit(scores, labels)
        self.coef_ = mixer.coef_ @ self.coef_
        self.intercept_ = mixer.coef_ @ self.intercept_ + mixer.intercept_
        if self.positive:  # What all the classes have in common changes no probability.
            self.coef_ -= np.minimum(self.coef_.min(axis=0), 0)

    def decision_function(self, X: Any) -> Reals:
        scores = self._scores(self._features(X))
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
