"""Forward selection: where the sampler's chains start, and a first count of the nonzeros."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from .. import _parts
from .._checks import Array
from .._problem import Problem

# Shares of the energy of a column, and of y, below which the normal equations resolve nothing.
_LEAST_NEW, _LEAST_LEFT = 1e-9, 1e-11


class Selection(NamedTuple):
    """Least-squares fits with a row for each signal."""

    best: Array  # On the columns that were worth their price.
    longest: Array  # On all that were tried.
    size: int  # The number of columns in `best`.
    left: float  # The share of the energy of y that `best` leaves.


def select(
    problem: Problem, gram: Array | None, positive: Array, steps: int, patience: int
) -> Selection:
    """Each step takes the column that lowers the residuals most, once all are fitted anew.

    It ends `patience` steps after the last that was worth its price. Entries that must be
    `positive` are taken only with that sign.
    """
    A, y = problem.A.dense or problem.A, _parts.join(problem.y, problem.parts)
    (m, n), energy = A.shape, A.exact_column_energy
    norms = np.linalg.norm(y, axis=1, keepdims=True) + 1e-150
    # With Q an orthonormal basis of the chosen columns: Q'A, Q'y and A'(y - Q Q'y).
    correlations = A.adjoint(y / norms)
    overlaps = np.empty((steps, n), correlations.dtype)
    fitted = np.empty((steps, len(y)), correlations.dtype)
    new, left = np.array(energy, float), np.ones(len(y))
    chosen: list[int] = []
    count, best_score, best_left, price = 0, 0.0, 1.0, 0.0
    for k in range(steps):
        gains = (
            (1 / left)
            @ np.abs(correlations) ** 2
            / np.where(new > _LEAST_NEW * energy, new, np.inf)
        )
        gains[positive & (correlations[0].real < 0)] = 0
        # In single precision, so that rounding errors do not decide between equal columns.
        j = int(gains.astype(np.float32).argmax())
        if gains[j] <= 0 or left.max() <= _LEAST_LEFT or k >= count + patience:
            break
        row = A.adjoint(A.columns(np.array([j])))[0].conj() if gram is None else gram[j]
        overlaps[k] = (row - overlaps[:k, j].conj() @ overlaps[:k]) / math.sqrt(new[j])
        fitted[k] = correlations[:, j] / math.sqrt(new[j])
        correlations = correlations - np.outer(fitted[k], overlaps[k].conj())
        new -= np.abs(overlaps[k]) ** 2
        left = np.maximum(left - np.abs(fitted[k]) ** 2, _LEAST_LEFT)
        chosen.append(j)
        # A column's price is that of naming it, and of its values to the precision that y gives.
        price += math.log((n - k) / (k + 1) + 1) + problem.parts * len(y) * math.log(m) / 2
        score = -problem.parts * (m - k - 1) / 2 * np.log(left).sum() - price
        if score > best_score:
            count, best_score, best_left = k + 1, score, float(left.mean())

    def fit_on(size: int) -> Array:
        x = np.zeros((len(y), n), correlations.dtype)
        x[:, chosen[:size]] = np.linalg.solve(
            np.triu(overlaps[:size, chosen[:size]]), fitted[:size]
        ).T
        return np.asarray(x * norms)

    return Selection(fit_on(count), fit_on(len(chosen)), count, best_left)
