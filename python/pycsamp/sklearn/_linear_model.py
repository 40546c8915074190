"""What the two estimators share: from their parameters to a fit, and to products with X."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils import gen_batches
from sklearn.utils.validation import check_is_fitted, validate_data

from .. import _checks
from .._api import fitted
from .._checks import Array, Reals
from .._linear.stored import as_array
from .._planner import Plan
from .._problem import MAX_ITERATIONS, TOLERANCE, Fit, Knowledge, Posed
from .._result import assemble
from ._doubt import Doubt, of_fit
from ._samples import Samples

_BATCH_ENTRIES = 2**20  # Of X, that are turned into float64 at one time.


class Solution(NamedTuple):
    """Each array has a row for each target."""

    posed: Posed
    fits: Sequence[Fit]
    coef: Reals
    variance: Reals
    intercept: Reals


def by_batches(X: Any, function: Callable[[Any], Array]) -> Array:
    """Its answers for the rows of X, without a float64 copy of them all."""
    size = X.shape[0] if sparse.issparse(X) else 1 + _BATCH_ENTRIES // X.shape[1]
    return np.concatenate([function(X[rows]) for rows in gen_batches(X.shape[0], size)])


def _weighted_rows(X: Any, roots: Reals) -> Any:
    if sparse.issparse(X):
        return X.multiply(roots[:, None]).tocsr()
    return np.multiply(X, roots[:, None], dtype=np.float32 if X.itemsize == 1 else float)


class LinearModel(BaseEstimator):
    def __init__(
        self,
        *,
        fit_intercept: bool = True,
        positive: bool = False,
        unpenalized: Any = None,
        tol: float = TOLERANCE,
        max_iter: int = MAX_ITERATIONS,
    ) -> None:
        self.fit_intercept = fit_intercept
        self.positive = positive
        self.unpenalized = unpenalized
        self.tol = tol
        self.max_iter = max_iter

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__({"positive": False, "unpenalized": None} | state)

    def _checked(self, X: Any, y: Any, **options: Any) -> tuple[Any, Array]:
        X, y = validate_data(self, X, y, accept_sparse="csr", **options)
        return as_array("X", X), y

    def _unpenalized_features(self) -> Array:
        """Their indices, from indices, a mask or names."""
        given = [] if self.unpenalized is None else self.unpenalized
        given = np.arange(self.n_features_in_)[given] if isinstance(given, slice) else given
        given = np.ravel(list(given) if isinstance(given, set) else given)
        if given.size and given.dtype.kind in "UO":
            names = getattr(self, "feature_names_in_", np.empty(0, object))
            if unknown := sorted(set(given.tolist()) - set(names)):
                raise ValueError(f"unpenalized names {unknown[0]!r}, which is no column of X.")
            given = np.isin(names, given)
        try:
            return np.unique(np.arange(self.n_features_in_)[given if given.size else []])
        except IndexError as error:
            raise ValueError(f"unpenalized does not pick columns of X: {error}.") from None

    def _solve(self, samples: Samples, plan: Plan, max_iter: int, **knowledge: Any) -> Solution:
        (X, y, weights), free = samples, self._unpenalized_features()
        ones = np.ones((X.shape[0], int(_checks.flag("fit_intercept", self.fit_intercept))))
        Z = np.c_[ones, X[:, free].toarray() if sparse.issparse(X) else X[:, free]]
        if ones.size and not (X.count_nonzero() if sparse.issparse(X) else X[0].any() or X.any()):
            # Constant either way, but a matrix of zeros is refused.
            X = np.broadcast_to(1.0, X.shape)
        if weights is not None:
            roots = np.sqrt(weights)
            X, Z, y = _weighted_rows(X, roots), (roots * Z.T).T, (roots * y.T).T
        known = Knowledge(
            nonnegative=_checks.flag("positive", self.positive),
            covariates=Z if Z.size else None,
            regression=True,
            **knowledge,
        )
        posed, fits = fitted(plan, X, y, known, self.tol, max_iter, False, None)
        coef, variance = np.array([one.x for one in fits]), np.array([one.variance for one in fits])
        intercept = np.zeros(len(fits))
        for k, beside in enumerate(one.covariates for one in fits):
            if beside is not None and beside.variance is not None:
                intercept[k] = beside.x[: ones.shape[1]].sum()
                coef[k, free] = beside.x[ones.shape[1] :]
                variance[k, free] = beside.variance[ones.shape[1] :]
        return Solution(posed, fits, coef, variance, intercept)

    def _doubts_of(self, X: Any, solution: Solution) -> list[Doubt]:
        ones, free = int(bool(self.fit_intercept)), self._unpenalized_features()
        pairs = zip(solution.fits, solution.variance, strict=True)
        return [of_fit(X, fit, variance, ones, free) for fit, variance in pairs]

    def _describe(self, solution: Solution) -> None:
        result = assemble(solution.posed, solution.fits)
        self.result_, self.n_iter_ = result, int(np.max(result.iterations))
        self.inclusion_probability_ = None
        if result.nonzero_probability is not None:
            self.inclusion_probability_ = result.nonzero_probability.T.copy()
            self.inclusion_probability_[..., self._unpenalized_features()] = 1

    def _features(self, X: Any) -> Any:
        check_is_fitted(self)
        return validate_data(self, X, accept_sparse="csr", reset=False)

    def _scores(self, X: Any) -> Reals:
        scores: Reals = by_batches(X, lambda rows: rows @ self.coef_.T) + self.intercept_
        return scores

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        return tags
