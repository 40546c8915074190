"""Vectors that may be complex. The core holds all real parts, then all imaginary parts."""

from __future__ import annotations

import numpy as np

from ._checks import Array, Reals


def split(values: Array, parts: int) -> Reals:
    """Along the last axis, to a contiguous real array."""
    if parts == 2:
        values = np.concatenate([values.real, values.imag], axis=-1)
    return np.ascontiguousarray(values, dtype=float)


def join(values: Reals, parts: int) -> Array:
    if parts == 1:
        return values
    size = values.shape[-1] // 2
    joined = values[..., :size].astype(np.result_type(values, np.complex64))
    joined.imag = values[..., size:]
    return joined


def inner(first: Array, second: Array) -> complex:
    """`numpy.vdot` without BLAS, whose threads would go on spinning beside the core's."""
    return complex(np.einsum("i,i", first.conj(), second))


def energy(vector: Array) -> float:
    return inner(vector, vector).real
