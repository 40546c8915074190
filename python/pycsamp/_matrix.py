"""The measurement matrix, made ready for the core."""

from __future__ import annotations

from typing import Any

import numpy as np

from . import _checks, _core
from ._checks import Array


def as_matrix(name: str, value: Any) -> Array:
    """Two-dimensional, and float32 or float64 as the core reads it. Entries are not yet checked."""
    array = _checks.numeric(name, value)
    if array.ndim != 2:
        raise ValueError(f"{name} must be two-dimensional, but has shape {array.shape}.")
    if array.dtype.kind == "c":
        raise TypeError(f"{name} must be real, but is complex.")
    dtype = np.float32 if np.can_cast(array.dtype, np.float32) else np.float64
    return array.astype(dtype, copy=not array.flags.aligned)


class Matrix:
    """A with its column norms and working copy."""

    def __init__(self, array: Array, name: str = "A") -> None:
        self.shape = array.shape
        self.core = _core.DenseOperator(array)
        self.column_energy = self.core.column_energy()
        if not _checks.SMALLEST**2 <= self.column_energy.max() <= _checks.LARGEST**2:
            _checks.require_finite(name, array)
            _checks.require_in_range(name, max(float(array.max()), -float(array.min())))
            if not array.any():
                raise ValueError(f"{name} is zero throughout, so y says nothing about x.")
