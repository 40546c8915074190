"""From A'A, A'y, y'y and the number of measurements to an A and a y that say the same of x."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from .. import _checks, _memory, _random
from .._checks import Array
from .._extras import import_late
from .._linear import in_blas

_SYMMETRIC = 1e-4  # On the scale of correlations.
_ROUNDING = 1e-13  # Of an eigenvalue, as a share of the largest.
_INDEFINITE = 1e-2  # A more negative eigenvalue than this share of the largest is no rounding.
# y'y may fall short of what A'y implies by this share, as it does if the figures are rounded.
_SHORTFALL = 1e-3
# Rows beyond the rank tell only of the noise, and this many give it to 3%.
_MOST_SPARE_ROWS = 2000
_COPIES = 5  # Of A'A or of A, at the peak.


def _checked(AtA: Any, Aty: Any, yty: Any) -> tuple[Array, Array, Array]:
    gram = _checks.finite("AtA", AtA.toarray() if hasattr(AtA, "toarray") else AtA)
    pulls, energy = _checks.finite("Aty", Aty), _checks.finite("yty", yty)
    if gram.ndim != 2 or len(gram) != gram.shape[1]:
        raise ValueError(f"AtA must be a square matrix, but has shape {gram.shape}.")
    if pulls.ndim not in (1, 2) or len(pulls) != len(gram):
        raise ValueError(
            f"Aty must have {len(gram)} rows, as AtA does, but has shape {pulls.shape}."
        )
    if energy.shape not in ((), pulls.shape[1:]):
        raise ValueError(
            f"yty must be a number, or one for each column of Aty, but has shape {energy.shape}."
        )
    if gram.diagonal().real.min() < 0 or not gram.diagonal().any():
        raise ValueError("The diagonal of AtA must not be negative, or zero throughout.")
    return gram, pulls, _checks.nonnegative("yty", energy.real)


def _square_root(gram: Array, m: int) -> tuple[Array, Array]:
    """R with R'R = A'A and at most m rows, and the matrix that takes A'y to its y."""
    norms = np.sqrt(gram.diagonal().real)
    inverses = (norms > 0) / np.where(norms > 0, norms, 1)
    correlations = gram * inverses * inverses[:, None]
    if np.abs(correlations - correlations.conj().T).max() > _SYMMETRIC:
        raise ValueError("AtA must be symmetric, or Hermitian if it is complex.")
    values, vectors = in_blas(4 * len(gram) ** 3, np.linalg.eigh, correlations)
    if values[0] < -_INDEFINITE * values[-1]:
        raise ValueError(
            f"AtA is no Gram matrix: with a unit diagonal it has the eigenvalue {values[0]:.2g}."
        )
    # Rounded entries move eigenvalues both ways, so the most negative shows how far to trust them.
    kept = np.flatnonzero(values > max(-2 * values[0], _ROUNDING * values[-1]))[-m:]
    roots, rows = np.sqrt(values[kept, None]), vectors[:, kept].conj().T
    return roots * rows * norms, rows / roots * inverses


def from_summary(AtA: Any, Aty: Any, yty: Any, m: int, joint: bool) -> tuple[Array, Array]:
    gram, pulls, energy = _checked(AtA, Aty, yty)
    m, n = _checks.count("m", m), len(gram)
    most_rows = max(n, min(m, n + _MOST_SPARE_ROWS))
    _memory.require(_COPIES * gram.itemsize * most_rows * n, "A square root of AtA")
    R, to_y = _square_root(gram, m)
    seen, rank = to_y @ pulls, len(R)
    left = energy - np.sum(np.abs(seen) ** 2, axis=0)
    if np.any(left < -_SHORTFALL * energy):
        raise ValueError(
            "yty is less than the part of y that AtA and Aty imply. "
            "All three must come from the same measurements."
        )
    spare = min(m - rank, _MOST_SPARE_ROWS)
    A, y = np.zeros((rank + spare, n), R.dtype), np.zeros((rank + spare, *left.shape), seen.dtype)
    A[:rank], y[:rank] = R, seen
    rng = _random.generator("rows from a summary")
    # Signals that are solved together must not seem to have one and the same noise.
    shape = (spare, *(left.shape if joint else np.ones(left.ndim, int)))
    noise = _random.signs(rng, math.prod(shape), 1 + np.iscomplexobj(y)).reshape(shape)
    # A shortfall shows the size of the rounding, which is then the noise.
    y[rank:] = noise * np.sqrt(np.abs(left) / max(m - rank, 1))
    # A random rotation makes the rows alike, as message passing needs.
    transform = import_late("scipy.fft").dct
    for _ in range(2):
        signs, order = _random.signs(rng, len(A)), rng.permutation(len(A))
        A, y = (transform((signs * one[order].T).T, norm="ortho", axis=0) for one in (A, y))
    return A, y
