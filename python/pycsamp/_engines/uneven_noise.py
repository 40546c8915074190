"""Weights for rows whose noise is far from even, where there are enough rows to tell.

The sampler takes the noise to be Gaussian and even. It would spend every spare column on a gross
error, such as a one-sided difference at the end of a time series. And where the noise grows with
the signal, it would trust the noisiest rows most.
"""

from __future__ import annotations

import numpy as np

from .._checks import Array, Reals
from .._extras import import_late
from .._problem import Problem
from .._problem.spare_rows import for_least_squares, least_squares

_GROSS = 100  # Times the median squared residual. That is 6.7 deviations of Gaussian noise.
_CUT_TO = 10  # Times that median: about two deviations.
_ROUNDING = 1e-20  # Of the power of y.
_MOST_FITS = 12
_BEYOND_CHANCE = 5  # Deviations of the correlation between the sizes of signal and residual.
_NOTABLE_NOISE = 2  # In the rows with a large fit, as a multiple of the mean.
_LEAST_NOISE = 1e-2  # Of any row, as a share of the median row's.


def _squares(A: Array, y: Array, weights: Reals) -> tuple[Reals, Reals]:
    """Of the fit and of the residual of least squares with weighted rows, over all signals."""
    z = A @ least_squares(A * weights[:, None], y * weights[:, None])
    return np.sum(np.abs(z) ** 2, axis=1), np.sum(np.abs(y - z) ** 2, axis=1)


def _grows_with_signal(fitted: Reals, left: Reals) -> bool:
    if fitted @ left <= _NOTABLE_NOISE * left.mean() * fitted.sum():
        return False
    ranks = np.argsort(np.argsort([fitted, left]))
    return bool(np.asarray(np.corrcoef(ranks))[0, 1] * np.sqrt(left.size) > _BEYOND_CHANCE)


def _against_growing_noise(A: Array, y: Array) -> Reals:
    """The variance is the sum of a floor, shot noise, and noise in proportion to the signal."""
    nnls = import_late("scipy.optimize").nnls
    weights: Reals = np.ones(len(A))
    for _ in range(_MOST_FITS):
        fitted, left = _squares(A, y, weights)
        terms = np.column_stack([np.ones(len(A)), np.sqrt(fitted), fitted])
        variances = terms @ nnls(terms * weights[:, None] ** 2, left * weights**2)[0]
        variances += _LEAST_NOISE * np.median(variances) + _ROUNDING
        weights = np.sqrt(variances.min() / variances)
    return weights


def _against_gross_errors(A: Array, y: Array, left: Reals) -> Reals:
    for _ in range(_MOST_FITS):
        typical = max(float(np.median(left)), _ROUNDING)
        weights = np.sqrt(_CUT_TO * typical / np.maximum(left, _CUT_TO * typical))
        _, left = _squares(A, y, weights)
        if np.max(weights**2 * left) <= _GROSS * max(float(np.median(left)), _ROUNDING):
            break
    return weights


def row_weights(problem: Problem) -> Reals | None:
    """None unless the noise grows with the signal, or gross errors are most of it."""
    if problem.knows_noise or (scaled := for_least_squares(problem)) is None:
        return None
    A, y = scaled
    fitted, left = _squares(A, y, np.ones(len(A)))
    if np.median(left) < _ROUNDING:
        return None
    if _grows_with_signal(fitted, left):
        return _against_growing_noise(A, y)
    are_gross = left[left > _GROSS * np.median(left)].sum() >= left.sum() / 2
    return _against_gross_errors(A, y, left) if are_gross else None
