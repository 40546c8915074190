"""Whether the columns that an estimate rests on are too alike for message passing.

Message passing takes each entry's error to be the sum of many small influences. That fails where
a column is close to a few others, and then the variances are too small.
"""

from __future__ import annotations

import numpy as np

from ._checks import Array
from ._factorisation import Factorisation
from ._iteration import Outcome
from ._matrix import Matrix, StoredMatrix


def _leading(outcome: Outcome, energy: Array, most: int) -> Array:
    """The entries that add most to the fit."""
    weight = np.abs(outcome.x) ** 2 * energy
    count = most if outcome.support is None else min(most, max(outcome.support.sum(), 4))
    chosen: Array = np.argsort(-weight)[: min(count, np.count_nonzero(weight))]
    return chosen


def _correlations(products: Array, chosen: Array, energy: Array) -> Array:
    """|a_i'a_j|^2 / (|a_i|^2 |a_j|^2) for each chosen i and all j, with 0 for j = i."""
    inverse = 1 / np.where(energy > 0, energy, np.inf)
    squares: Array = np.abs(products * np.sqrt(inverse[chosen, None])) ** 2 * inverse
    squares[np.arange(len(chosen)), chosen] = 0
    return squares


def has_twins(A: Matrix, outcome: Outcome) -> bool:
    """Whether two columns of the support are nearly parallel."""
    m = A.shape[0]
    chosen = _leading(outcome, A.column_energy, min(m, 10**7 // m + 2))
    if not isinstance(A, StoredMatrix) or len(chosen) < 2:
        return False
    columns = A.columns(chosen)
    if A.centred is not None:
        columns = columns - columns.mean(axis=1, keepdims=True)
    products = columns.conj() @ columns.T
    squares = _correlations(products, np.arange(len(chosen)), products.diagonal().real)
    return bool(squares.max() > max(0.35, 25 / m))


def coherence(A: Matrix, outcome: Outcome) -> float:
    """From a few columns as they are. Up to 1, VAMP is sound."""
    energy = np.broadcast_to(A.column_energy, A.shape[1])
    chosen = _leading(outcome, energy, int(np.clip(4e6 // max(A.shape), 2, 32)))
    if not len(chosen):
        return 0
    squares = _correlations(A.adjoint(A.columns(chosen)), chosen, energy)
    return float(squares.max() / 0.5)


def whitened_coherence(factors: Factorisation, outcome: Outcome) -> tuple[float, float]:
    """How alike the columns are, and how unequally measured, as VAMP's linear step sees them.

    Up to 1, VAMP is sound.
    """
    energy, s2 = factors.column_energy, factors.row_energy
    chosen = _leading(outcome, energy, 128)
    if not len(chosen):
        return 0, 0
    if outcome.variance is None:
        slope = 0.2
    else:
        slope = np.mean(outcome.variance * energy) / (outcome.noise * outcome.parts)
    tau = outcome.noise * np.clip(slope, 1e-9, 0.98) / (1 - min(slope, 0.98))
    inverse = 1 / (tau * s2 + outcome.noise_variance / outcome.parts + 1e-12 * tau * s2.mean())
    B = factors.rotated.array
    seen = np.einsum("i,ij,ij->j", inverse, B.real, B.real)
    if B.dtype.kind == "c":
        seen += np.einsum("i,ij,ij->j", inverse, B.imag, B.imag)
    squares = _correlations((B[:, chosen].conj().T * inverse) @ B, chosen, seen)
    alike = max(np.mean(np.sum(squares**2, axis=1)) / 0.35, squares.max() / 0.75)
    # Each entry's own noise variance, where VAMP gives all the same.
    own = np.maximum(energy[chosen] / seen[chosen] - tau, 1e-6 * outcome.noise)
    unequal = np.sqrt(np.mean(np.log(own / outcome.noise) ** 2)) / 0.35
    return float(alike), float(unequal)
