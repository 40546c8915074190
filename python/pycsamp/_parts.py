"""The core's layout of complex vectors: all real parts, then all imaginary parts."""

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
