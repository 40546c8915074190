"""Rows whose errors are far beyond the rest, where there are enough rows to tell.

The sampler takes the noise to be Gaussian, so it would spend every spare column on such a row. The
one-sided differences at the ends of a time series are an example.
"""

from __future__ import annotations

import numpy as np

from .. import _parts
from .._checks import Array, Reals
from .._linear import in_blas
from .._problem import Problem

_ROWS_PER_COLUMN = 4  # With fewer, least squares hides too much of each error.
_MOST_WORK = 1e8  # m n^2, for each of the fits.
_GROSS = 100  # Times the median squared residual. That is 6.7 deviations of Gaussian noise.
_CUT_TO = 10  # Times that median: about two deviations.
_ROUNDING = 1e-20  # Of the power of y.
_MOST_FITS = 12


def _squared_residuals(A: Array, y: Array, weights: Reals) -> Reals:
    """Of least squares with weighted rows, as shares of each signal's power, summed."""
    rows = A * weights[:, None], y * weights[:, None]
    x = in_blas(A.size * A.shape[1], np.linalg.lstsq, *rows, None)[0]
    return np.asarray(np.sum(np.abs(y - A @ x) ** 2, axis=1))


def row_weights(problem: Problem) -> Reals | None:
    """Weights that make the gross errors ordinary. None unless they are most of the noise."""
    dense, (m, n) = problem.A.dense, problem.A.shape
    if problem.knows_noise or dense is None or m < _ROWS_PER_COLUMN * n or m * n * n > _MOST_WORK:
        return None
    A = dense.array / np.sqrt(dense.exact_column_energy + 1e-300)
    y = _parts.join(problem.y, problem.parts).T
    y = y / np.sqrt(np.mean(np.abs(y) ** 2, axis=0) + 1e-300)
    weights, squares = np.ones(m), _squared_residuals(A, y, np.ones(m))
    if np.median(squares) < _ROUNDING:
        return None
    if squares[squares > _GROSS * np.median(squares)].sum() < squares.sum() / 2:
        return None
    for _ in range(_MOST_FITS):
        typical = max(float(np.median(squares)), _ROUNDING)
        weights = np.sqrt(_CUT_TO * typical / np.maximum(squares, _CUT_TO * typical))
        squares = _squared_residuals(A, y, weights)
        if np.max(weights**2 * squares) <= _GROSS * max(float(np.median(squares)), _ROUNDING):
            break
    return weights
