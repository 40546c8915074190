"""The rows that a fit rests on. Weights and copies of a row must give one answer, in any order."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from .. import _checks, _random
from .._checks import Array, Reals

# Weights become copies of their rows up to this many for each row, or this many entries in all.
_MOST_COPIES, _MOST_ENTRIES = 4, 2**22
_FEW_OBSERVATIONS = 100  # So many copies may stand for fewer rows, lest some be rounded away.


class Samples(NamedTuple):
    X: Any
    y: Array
    weights: Reals | None = None  # Of mean 1. Each row's noise variance goes as their inverse.


def checked_weights(sample_weight: Any, rows: int) -> Reals | None:
    if sample_weight is None:
        return None
    weights = _checks.nonnegative("sample_weight", sample_weight)
    if weights.shape not in ((), (rows,)):
        raise ValueError(f"sample_weight has shape {weights.shape}, but X has {rows} rows.")
    if not weights.any():
        raise ValueError("sample_weight must not be zero for all the samples.")
    return np.broadcast_to(weights, rows)


def _marks(X: Any) -> Reals:
    """One number for each row, equal only for equal rows. BLAS would round them by their place."""
    probe = _random.generator("equal samples").standard_normal(X.shape[1])
    marks: Reals = X @ probe if sparse.issparse(X) else np.einsum("ij,j->i", X, probe)
    return marks


def _copies(totals: Reals, features: int) -> Array:
    """Whole numbers in proportion to the weights. Those that are whole already stay as they are."""
    most = max(_MOST_COPIES * len(totals), _MOST_ENTRIES // features)
    if np.any(totals % 1) or totals.sum() > most:
        totals = totals * (min(max(totals.sum(), len(totals)), most) / totals.sum())
    return np.diff(np.round(np.cumsum(totals)), prepend=0).astype(int)


def _unit_of_weight(totals: Reals, labels: Array) -> float:
    """Copies pass for fresh evidence, so a typical row of the lightest class is to have one."""
    typical = min(np.median(totals[labels == label]) for label in np.unique(labels))
    return max(float(min(typical, totals.sum() / _FEW_OBSERVATIONS)), 1)


def samples(X: Any, y: Array, weights: Reals | None, as_copies: bool) -> Samples:
    """A row that recurs with the very same y is a copy, and no evidence that the noise is small.

    It becomes one row of more weight. But if features also recur with another y, or with
    `as_copies`, each is an observation of its own, and whole weights count such observations.
    """
    targets = y.reshape(len(y), -1)
    if weights is None and np.unique(targets[:, 0]).size == len(y):
        return Samples(X, y)
    marks = _marks(X)
    if weights is None and np.unique(marks).size == len(y):
        return Samples(X, y)
    _, firsts, kinds = np.unique(
        np.c_[marks, targets], axis=0, return_index=True, return_inverse=True
    )
    totals = np.bincount(kinds.ravel(), weights).astype(float)
    firsts, totals = firsts[totals > 0], totals[totals > 0]
    recurs = np.unique(marks[firsts]).size < len(firsts)
    if as_copies or (recurs and not np.any(totals % 1)):
        unit = 1 if recurs else _unit_of_weight(totals, y[firsts])
        copies = _copies(totals / unit, X.shape[1])
        for label in np.setdiff1d(y[firsts], y[firsts[copies > 0]]) if as_copies else ():
            copies[np.argmax(totals * (y[firsts] == label))] = 1  # No class is rounded away.
        chosen = np.repeat(firsts, copies)
        return Samples(X[chosen], y[chosen])
    if recurs and weights is not None:
        firsts = np.flatnonzero(weights)
        totals = weights[firsts]
    return Samples(X[firsts], y[firsts], totals / totals.mean() if np.ptp(totals) else None)
