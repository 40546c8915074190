"""From whatever the caller holds as A to a `Matrix`."""

from __future__ import annotations

from typing import Any

import numpy as np

from ._blocked import BlockedMatrix, is_blocked
from ._checks import Array
from ._factorisation import factorisation
from ._implicit import ImplicitMatrix
from ._matrix import DenseMatrix, Matrix, SparseMatrix, as_array


def is_operator(value: Any) -> bool:
    return hasattr(value, "matvec") and hasattr(value, "shape")


def checked_form(A: Any, name: str = "A") -> Any:
    """A with its shape and type checked, before any work is spent on it."""
    if is_blocked(A):
        if np.isnan(A.shape).any():
            raise ValueError(
                f"{name} has chunks of unknown size. Call {name}.compute_chunk_sizes()."
            )
        if A.ndim != 2 or not min(A.shape) > 0:
            raise ValueError(
                f"{name} must be two-dimensional and not empty, but has shape {A.shape}."
            )
        return A
    return A if isinstance(A, Matrix) or is_operator(A) else as_array(name, A)


def as_matrix(form: Any, groups: Array | None = None) -> Matrix:
    if isinstance(form, Matrix):
        return form
    if is_blocked(form):
        return BlockedMatrix(form)
    if isinstance(form, np.ndarray):
        return DenseMatrix(form)
    return ImplicitMatrix(form, groups) if is_operator(form) else SparseMatrix(form)


def prepare(A: Any) -> Matrix:
    """Do once what depends on A alone. Every solver accepts the result in place of A.

    It keeps the column norms, the working copy and, if `recover` needs one, the factorisation.
    A is not copied, so do not change it while the result is in use.
    """
    matrix = as_matrix(checked_form(A))
    if isinstance(matrix, DenseMatrix) and (matrix.centred or matrix).irregularity > 1:
        factorisation(matrix)
    return matrix
