"""Whether the columns that an estimate rests on are too alike for message passing.

Message passing takes each entry's error to be the sum of many small influences. That fails where
a column is close to a few others, and then the variances are too small.
"""

from __future__ import annotations

import numpy as np

from ._checks import Array
from ._factorisation import Factorisation
from ._iteration import Outcome
from ._matrix import DenseMatrix, Matrix, StoredMatrix


def _leading(outcome: Outcome, energy: Array, most: int) -> Array:
    """The entries that add most to the fit."""
    weight = np.abs(outcome.x) ** 2 * energy
    count = most if outcome.support is None else min(most, max(outcome.support.sum(), 4))
    count = min(count, np.count_nonzero(weight))
    candidates = np.flatnonzero(
        weight >= np.partition(weight[:: 1 + weight.size // 10**5], -max(count, 1))[-max(count, 1)]
    )
    chosen: Array = candidates[np.argsort(-weight[candidates])[:count]]
    return chosen


def _correlations(products: Array, chosen: Array, energy: Array) -> Array:
    """|a_i'a_j|^2 / (|a_i|^2 |a_j|^2) for each chosen i and all j, with 0 for j = i."""
    inverse = 1 / np.where(energy > 0, energy, np.inf)
    squares: Array = np.abs(products, dtype=float)
    squares *= np.sqrt(inverse[chosen if inverse.size > 1 else 0, None])
    squares *= squares
    squares *= inverse
    squares[np.arange(len(chosen)), chosen] = 0
    return squares


def has_twins(A: Matrix, outcome: Outcome) -> bool:
    """Whether two columns of the support are nearly parallel, once their means are taken out."""
    m = A.shape[0]
    chosen = _leading(
        outcome,
        A.column_energy,
        min(m, 10**7 // m + 2, 3000 if isinstance(A, StoredMatrix) else 100),
    )
    if len(chosen) < 2:
        return False
    # AMP runs only where a column's energy is spread out, so some of the rows tell as much as all.
    columns = (
        A.array[:: 1 + m // 300, chosen].T if isinstance(A, DenseMatrix) else A.columns(chosen)
    )
    columns = columns - columns.mean(axis=1, keepdims=True, dtype=np.result_type(columns, float))
    if not columns.any():
        return False
    # Not by BLAS, whose threads would go on spinning and slow the next solve down.
    products = DenseMatrix(np.ascontiguousarray(columns.conj())).forward(columns, exactly=False)
    squares = _correlations(products, np.arange(len(chosen)), products.diagonal().real)
    return bool(squares.max() > max(0.35, min(25 / m, 0.9)))


def _alike_in_null_space(squares: Array, seen: float, unseen: float, n: int) -> float:
    """If few directions go unmeasured, it is they that must be spread over many columns."""
    if unseen >= seen or unseen * n < 1:
        return 0
    return float(squares.max() * (seen / unseen) ** 2 / max(0.6, 25 / (unseen * n)))


def coherence(A: Matrix, outcome: Outcome) -> float:
    """From a few columns as they are. Up to 1, VAMP is sound."""
    (m, n), energy = A.shape, np.broadcast_to(A.column_energy, A.shape[1])
    # The columns of a transform are much alike in this, and each one costs two products.
    most = (
        int(np.clip(4e6 // max(m, n), 2, 32))
        if isinstance(A, StoredMatrix)
        else 1 + 3 * (not A.has_orthogonal_rows)
    )
    chosen = _leading(outcome, energy, most)
    if not len(chosen):
        return 0
    squares = _correlations(A.gram_rows(chosen), chosen, A.column_energy)
    hidden = _alike_in_null_space(squares, m / n, 1 - m / n, n) if A.has_orthogonal_rows else 0
    return max(float(squares.max() / 0.5), 2 * hidden)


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
    rank, n = B.shape
    if rank < n < 2 * rank:
        projected = _correlations((B[:, chosen].conj().T / s2) @ B, chosen, energy * rank / n)
        alike = max(alike, 1.4 * _alike_in_null_space(projected, rank / n, 1 - rank / n, n))
    # Each entry's own noise variance, where VAMP gives all the same.
    own = np.maximum(energy[chosen] / seen[chosen] - tau, 1e-6 * outcome.noise)
    unequal = np.sqrt(np.mean(np.log(own / outcome.noise) ** 2)) / 0.35
    return float(alike), float(unequal)
