"""What the rows beyond the number of unknowns show of the noise, whatever x is."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .. import _parts
from .._checks import Array
from .._linear import DenseMap, in_blas
from .fit import Fit
from .problem import Problem, Reduction

_FEWEST_SPARE = 32
_REFUTED = 3  # Times the given noise variance. Chance gives up to 2.2 over the fewest rows.
_ROUNDING = 1e-5  # Of the power of y, which the stopping rule may leave.
_EXACT = 1e-8  # A residual below this share of y is rounding.
_ROWS_PER_COLUMN = 4  # With fewer, least squares hides too much of each error.
_MOST_WORK = 1e8  # m n^2, for one fit by least squares.
# Of the noise's correlation from row to row, times that of the columns. Here the variances are half
# what they should be. Sorting the rows by y gives at most a quarter.
_NOTABLE_MEMORY = 1 / 3
_REFITS = 3
_BY_CHANCE = 5  # Times the expected square, by which whitening may move the fit.
_STILL_SMOOTH = 0.5  # The correlation that whitening leaves in an error of the model.


def for_least_squares(problem: Problem) -> tuple[Array, Array] | None:
    """A and y with columns of one size, if a fit is cheap and leaves most of the noise."""
    m, n = problem.A.shape
    if m < _ROWS_PER_COLUMN * n or m * n * n > _MOST_WORK or (dense := problem.A.dense) is None:
        return None
    y = _parts.join(problem.y, problem.parts).T
    y = y / np.sqrt(np.mean(np.abs(y) ** 2, axis=0) + 1e-300)
    return dense.array / np.sqrt(dense.exact_column_energy + 1e-300), y


def least_squares(A: Array, y: Array) -> Array:
    return np.asarray(in_blas(A.size * A.shape[1], np.linalg.lstsq, A, y, None)[0])


def without_refuted_noise(problem: Problem, earlier: Sequence[Fit | None]) -> Reduction | None:
    """The noise is left to be learned, if the earlier fits leave far more than was given."""
    (m, n), xs = problem.A.shape, [fit.x for fit in earlier if fit is not None]
    if not problem.knows_noise or m - n < _FEWEST_SPARE or len(xs) < len(earlier):
        return None
    left = problem.y - _parts.split(problem.A.forward(np.array(xs)), problem.parts)
    allowed = _REFUTED * problem.noise_variances + _ROUNDING * np.mean(problem.y**2, axis=1)
    if not np.any(np.mean(left**2, axis=1) > allowed):
        return None
    remark = "y has far more noise than was given, so the noise was learned."
    unknown = replace(problem, noise_variances=np.empty(0))
    return Reduction(unknown, lambda fits: [fit.noting(remark) for fit in fits])


def _memories(columns: Array) -> Array:
    """The correlation of each row with the next, for each column."""
    lagged = np.einsum("ij,ij->j", columns[:-1].conj(), columns[1:]).real
    return np.asarray(lagged / (np.einsum("ij,ij->j", columns.conj(), columns).real + 1e-300))


def _whitened(columns: Array, memory: float) -> Array:
    """Prais and Winsten's transform, which leaves autoregressive noise its variance."""
    return np.vstack(
        [columns[:1], (columns[1:] - memory * columns[:-1]) / math.sqrt(1 - memory**2)]
    )


def _memory_of_noise(A: Array, y: Array) -> float | None:
    """None if it does no harm, or if what is left of y is no autoregressive noise."""
    if (of_columns := _memories(A).mean()) < _NOTABLE_MEMORY:
        return None
    plain = left = y - A @ least_squares(A, y)
    shared = of_columns * _memories(plain).min()
    if shared < _NOTABLE_MEMORY or np.abs(plain).max() < _EXACT:
        return None
    for _ in range(_REFITS):  # A plain fit takes up the slowest noise.
        memory = float(_memories(left).min())
        left = y - A @ least_squares(_whitened(A, memory), _whitened(y, memory))
    # Whitening magnifies any errors in A. Then it moves the fit further than noise could have.
    in_plain_fit = min((1 + shared) / (1 - shared) * A.shape[1] / len(A), 1)
    moved = np.linalg.norm(left - plain, axis=0) ** 2 / np.linalg.norm(plain, axis=0) ** 2
    is_noise = _memories(_whitened(left, memory)).max() < _STILL_SMOOTH
    return memory if is_noise and moved.max() < _BY_CHANCE * in_plain_fit else None


def with_independent_noise(problem: Problem) -> Reduction:
    """In a time series, slow noise passes for a slow column, and each row for fresh evidence."""
    m, n = problem.A.shape
    if problem.channels or m - n < _FEWEST_SPARE:
        return Reduction(problem)
    y = _parts.join(problem.y, problem.parts).T
    if _memories(y).min() < _NOTABLE_MEMORY or (scaled := for_least_squares(problem)) is None:
        return Reduction(problem)
    if (memory := _memory_of_noise(*scaled)) is None:
        return Reduction(problem)
    assert problem.A.dense is not None
    A = DenseMap(_whitened(problem.A.dense.array, memory))
    white = _parts.split(_whitened(y, memory).T, problem.parts)
    remark = f"The noise has a correlation of {memory:.2f} from row to row, which was allowed for."
    reduced = replace(problem, A=A, y=white, unprojected=None, record_basis=None)
    return Reduction(reduced, lambda fits: [fit.noting(remark) for fit in fits])
