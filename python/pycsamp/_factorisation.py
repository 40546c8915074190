"""The singular vectors of a dense matrix with its columns normalised, as VAMP uses them."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass

import numpy as np

from ._checks import Array, Reals
from ._matrix import DenseMatrix, Matrix

# Past either limit, VAMP solves by conjugate gradients, which take O(m + n) memory.
MOST_BYTES, MOST_RANK = 2 * 2**30, 3000
_COPIES_OF_A = 5  # At the peak of an SVD.


@dataclass
class Factorisation:
    """A = U S V' D, where D holds the column norms."""

    rotation: Array  # U
    rotated: DenseMatrix  # U'A, whose rows are orthogonal once its columns are normalised.
    row_energy: Reals  # S^2
    column_energy: Reals  # D^2


def _orthogonalise(B: Array) -> tuple[Array, Reals]:
    """The left singular vectors and the squared singular values that are not zero."""
    wide = len(B) <= B.shape[1]
    energy, vectors = np.linalg.eigh(B @ B.conj().T if wide else B.conj().T @ B)
    # The Gram matrix is several times faster, but it squares the condition number.
    if energy[0] > 1e-10 * energy[-1]:
        return (vectors if wide else B @ (vectors / np.sqrt(energy))), energy
    U, values, _ = np.linalg.svd(B, full_matrices=False)
    kept = values > 1e-13 * values[0]
    return U[:, kept], values[kept] ** 2


def _factorise(A: DenseMatrix) -> Factorisation:
    # Norms that are mostly mean would say nothing about how well each entry is measured.
    energy = (A.centred or A).column_energy
    U, row_energy = _orthogonalise(A.array / np.sqrt(np.where(energy > 0, energy, 1)))
    return Factorisation(U, DenseMatrix(U.conj().T @ A.array), row_energy, energy)


def factorisation(A: Matrix) -> Factorisation | None:
    """Computed once for each matrix. None if A is not dense, or it would not fit."""
    m, n = A.shape
    too_large = min(m, n) > MOST_RANK or _COPIES_OF_A * 8 * A.parts * m * n > MOST_BYTES
    if not isinstance(A, DenseMatrix) or too_large:
        return None
    if "singular" not in A.derived:
        with contextlib.suppress(MemoryError):
            # Untouched memory costs nothing, and a limit on the process refuses it at once.
            np.empty((_COPIES_OF_A * A.parts, m, n))
            A.derived["singular"] = _factorise(A)
    return A.derived.get("singular")


def gram(A: Matrix) -> Array | None:
    """A'A, if it takes at most twice the memory of a dense A, or 64 MB."""
    m, n = A.shape
    if not isinstance(A, DenseMatrix) or factorisation(A) is None or n > max(2 * m, 2000):
        return None
    if "gram" not in A.derived:
        array = A.array.astype(np.result_type(A.array, float), copy=False)
        A.derived["gram"] = array.conj().T @ array
    product: Array = A.derived["gram"]
    return product
