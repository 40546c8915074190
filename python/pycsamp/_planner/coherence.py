"""Whether the columns that an estimate rests on are too alike for message passing.

Message passing takes each entry's error to be the sum of many small influences. That fails where
a column is close to a few others, and then the variances are too small. Each measure here is a
multiple of its limit, so that up to 1 is sound.
"""

from __future__ import annotations

import numpy as np

from .. import _checks
from .._checks import Array
from .._linear import DenseMap, Factorisation, Map, in_blas
from .._linear.traits import correlations, mixing_rows
from .._problem import Fit
from . import thresholds


def leading(fit: Fit, energy: Array, most: int) -> Array:
    """The entries that add most to A x, after the largest of x, whose column may be faint."""
    squares = np.abs(fit.x) ** 2
    weight = squares * energy
    if weight[largest := squares.argmax()] > 0:
        weight[largest] = np.inf
    count = most if fit.support is None else min(most, max(fit.support.sum(), 4))
    count = min(count, np.count_nonzero(weight))
    # The largest of some of the entries bound those of all, and spare a long sort.
    some = weight[:: 1 + weight.size // 10**5]
    candidates = np.flatnonzero(weight >= np.partition(some, -max(count, 1))[-max(count, 1)])
    chosen: Array = candidates[np.argsort(-weight[candidates])[:count]]
    return chosen


def _centred_products(A: Map, chosen: Array) -> Array:
    """Of each of those columns with each, once their means are taken out."""
    m = A.shape[0]
    if _checks.is_sparse(A.array):
        picked, means = A.array[:, chosen], A.column_means[chosen]
        return np.asarray((picked.T @ picked.conj()).toarray() - m * np.outer(means, means.conj()))
    # Where a column's energy is spread out, some of the rows tell as much as all.
    is_spread = A.regularity.column_spread > thresholds.LOCAL_SHARE * m
    columns = A.columns(chosen, 1 + m // thresholds.TWIN_ROWS if is_spread else 1)
    columns = columns - columns.mean(axis=1, keepdims=True)
    if not columns.any():
        return np.zeros((len(chosen), len(chosen)))
    # Not by BLAS, whose threads would go on spinning and slow the next solve down.
    return DenseMap(np.ascontiguousarray(columns.conj())).forward(columns, exactly=False)


def twins(A: Map, fit: Fit) -> float:
    """How nearly parallel two columns of the support are, once their means are taken out."""
    m = A.shape[0]
    most = thresholds.TWIN_PRODUCTS if A.array is None else thresholds.TWIN_COLUMNS
    chosen = leading(fit, A.column_energy, min(m, 10**7 // m + 2, most))
    if len(chosen) < 2:
        return 0
    products = _centred_products(A, chosen)
    squares = correlations(products, np.arange(len(chosen)), products.diagonal().real)
    limit = max(thresholds.TWINS, min(thresholds.TWINS_BY_CHANCE / m, thresholds.SURELY_TWINS))
    return float(squares.max()) / limit


def typical_likeness(A: Map) -> float:
    """How nearly parallel a typical column is to another, as in a blur or a redundant frame."""
    A = A.centred or A
    by_chance = min(thresholds.TWINS_BY_CHANCE / (A.parts * A.shape[0]), thresholds.SURELY_TWINS)
    return A.typical_likeness / max(thresholds.TWINS, by_chance)


def _alike_in_null_space(squares: Array, rank: int, n: int, limit: float) -> float:
    """If few directions go unmeasured, it is they that must be spread over many columns."""
    unseen = n - rank
    if not 0 < unseen < rank:
        return 0
    by_chance = thresholds.TWINS_BY_CHANCE / (2 * thresholds.NULL_SPACE_COHERENCE * unseen)
    return float(squares.max()) * (rank / unseen) ** 2 / (limit * max(by_chance, 1))


def _are_local(columns: Array) -> bool:
    squares = np.abs(columns, dtype=float) ** 2
    squares /= squares.sum(axis=1, keepdims=True) + 1e-300
    concentration = np.einsum("ij,ij->i", squares, squares).max()
    return bool(concentration * thresholds.LOCAL_SHARE * columns.shape[1] > 1)


def _most_disturbed(A: Map, fit: Fit, most: int) -> Array:
    """The entries of the support at which A'A is least like the diagonal that the engine took.

    One round trip of random signs tries them all, and so finds the few beside a gap in a mask.
    """
    support = leading(fit, A.column_energy, A.shape[0])
    chosen: Array = support[np.argsort(-A.crosstalk(support))[:most]]
    return chosen


def plain_coherence(A: Map, fit: Fit, orthogonal_rows: bool) -> tuple[float, float]:
    """How alike a few columns are as they stand, and how little they mix."""
    m, n = A.shape
    # The columns of an orthogonal transform are much alike in this.
    most = int(
        np.clip(2**14 // n, 1, 32) if orthogonal_rows else np.clip(2**20 // max(m, n), 4, 32)
    )
    chosen = leading(fit, A.column_energy, most)
    if not len(chosen):
        return 0, 0
    columns = A.rough_columns(chosen)
    samples = [A.correlations(chosen, columns)]
    if _are_local(columns):  # Each has its own neighbours, so a few do not stand for all.
        chosen = _most_disturbed(A, fit, most)
        samples.append(A.correlations(chosen, A.rough_columns(chosen)))
    squares = max(samples, key=np.max)
    hidden = _alike_in_null_space(squares, m, n, thresholds.NULL_SPACE_COHERENCE)
    alike = max(float(squares.max()) / thresholds.PLAIN_COHERENCE, hidden * orthogonal_rows)
    return alike, poor_mixing(A, min(mixing_rows(one, A.parts) for one in samples))


def poor_mixing(A: Map, rows: float) -> float:
    """How far A is from averaging each entry's error over enough of its `mixing_rows`."""
    return min(thresholds.MIXING_ROWS, thresholds.MIXING_SHARE * A.shape[0]) / rows


def whitened_coherence(A: Map, factors: Factorisation, fit: Fit) -> tuple[float, float, float]:
    """As VAMP's linear step sees the columns: how alike, unmixed and unequally measured."""
    energy, s2, c = factors.column_energy, factors.row_energy, fit.pseudo_noise
    chosen = leading(fit, energy, 128)
    if not len(chosen):
        return 0, 0, 0
    # tau, as in vamp.hpp. Without variances, a typical slope stands in for the denoiser's.
    slope = 0.2 if fit.variance is None else np.mean(fit.variance * energy) / (c * fit.parts)
    tau = c * np.clip(slope, 1e-9, 0.98) / (1 - min(slope, 0.98))
    inverse = 1 / (tau * s2 + (fit.noise_variance or 0) / fit.parts + 1e-12 * tau * s2.mean())
    B = factors.rotated.array
    seen = np.einsum("i,ij,ij->j", inverse, B.real, B.real)
    if B.dtype.kind == "c":
        seen += np.einsum("i,ij,ij->j", inverse, B.imag, B.imag)
    rows = B[:, chosen].conj().T
    squares = correlations(in_blas(len(rows) * B.size, np.matmul, rows * inverse, B), chosen, seen)
    alike = max(
        np.mean(np.sum(squares**2, axis=1)) / thresholds.WHITENED_CROWDING,
        squares.max() / thresholds.WHITENED_COHERENCE,
    )
    rank, n = B.shape
    if rank < n < 2 * rank:
        products = in_blas(len(rows) * B.size, np.matmul, rows / s2, B)
        projected = correlations(products, chosen, energy * rank / n)
        limit = thresholds.WHITENED_NULL_SPACE_COHERENCE
        alike = max(alike, _alike_in_null_space(projected, rank, n, limit))
    # Each entry's own noise variance, where VAMP gives all the same.
    own = np.maximum(energy[chosen] / seen[chosen] - tau, 1e-6 * c)
    unequal = float(np.sqrt(np.mean(np.log(own / c) ** 2))) / thresholds.UNEQUAL_NOISE
    return float(alike), poor_mixing(A, mixing_rows(squares, A.parts)), unequal
