"""What the engines work out from a dense form of A, once for each map."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .. import _memory
from .._checks import Array, Reals
from .map import Map
from .stored import DenseMap

# Past either limit, VAMP solves by conjugate gradients, which take O(m + n) memory.
MOST_BYTES, MOST_RANK = 2 * 2**30, 3000
_COPIES_OF_A = 5  # At the peak of an SVD.
# The Gram matrix squares the condition number. Below this ratio of its eigenvalues, an SVD is due.
_GRAM_RESOLVES = 1e-10
_SVD_RESOLVES = 1e-13
# Where products are fast, conjugate gradients win beyond this many multiplications: about 30 ms.
_CHEAP_WORK = 3e8
_SMALL_GRAM = 2000  # Columns.


class Factorisation(NamedTuple):
    """A = U S V' D, where D holds the column norms."""

    rotation: Array  # U
    rotated: DenseMap  # U'A, whose rows are orthogonal once its columns are normalised.
    row_energy: Reals  # S^2
    column_energy: Reals  # D^2


def _orthogonalise(B: Array) -> tuple[Array, Reals]:
    """The left singular vectors and the squared singular values that are not zero."""
    wide = len(B) <= B.shape[1]
    energy, vectors = np.linalg.eigh(B @ B.conj().T if wide else B.conj().T @ B)
    if energy[0] > _GRAM_RESOLVES * energy[-1]:
        return (vectors if wide else B @ (vectors / np.sqrt(energy))), energy
    U, values, _ = np.linalg.svd(B, full_matrices=False)
    kept = values > _SVD_RESOLVES * values[0]
    return U[:, kept], values[kept] ** 2


def _factorise(A: Map) -> Factorisation:
    # A mean that all the columns share tells no entry of x from another. How well an entry is
    # measured shows in what is left of its column without it.
    energy = (A.centred or A).column_energy
    U, row_energy = _orthogonalise(A.array / np.sqrt(np.where(energy > 0, energy, 1)))
    return Factorisation(U, DenseMap(U.conj().T @ A.array), row_energy, energy)


def _affordable_form(A: Map) -> Map | None:
    m, n = A.shape
    peak = _COPIES_OF_A * 8 * A.parts * m * n
    return A.dense if min(m, n) <= MOST_RANK and peak <= MOST_BYTES and _memory.fits(peak) else None


def factorises(A: Map) -> bool:
    """False if A has no dense form, or the work would not pay or not fit."""
    m, n = A.shape
    pays = isinstance(A, DenseMap) or A.parts**3 * min(m, n) * m * n <= _CHEAP_WORK
    return pays and _affordable_form(A) is not None


def factorisation(A: Map) -> Factorisation | None:
    if "singular" not in A.derived and factorises(A) and A.dense is not None:
        A.derived["singular"] = _factorise(A.dense)
    return A.derived.get("singular")


def gram(A: Map) -> Array | None:
    """A'A, if it takes at most twice the memory of a dense A, or 64 MB."""
    m, n = A.shape
    if "gram" not in A.derived and n <= max(2 * m, _SMALL_GRAM) and (dense := _affordable_form(A)):
        array = dense.array.astype(np.result_type(dense.array, float), copy=False)
        A.derived["gram"] = array.conj().T @ array
    return A.derived.get("gram")
