"""A'A for samples of a spectrum, which is a convolution between the coil maps."""

from __future__ import annotations

import math

import numpy as np
from scipy import fft

from .. import _core
from .._checks import Array
from ._base import Shape

# The core transforms several lines side by side, and would waste its lanes on fewer.
_LEAST_LINES = 4


def suits_filter(shape: Shape) -> bool:
    return len(shape) <= 3 and math.prod(shape) >= _LEAST_LINES * max(shape)


def padded_period(size: int) -> int:
    """One that the core can transform, and at which a convolution does not wrap around."""
    return int(fft.next_fast_len(2 * size - 1, real=True))


def _with_padded_period(weights: Array, axis: int) -> Array:
    size = weights.shape[axis]
    period = padded_period(size)
    lags = (np.arange(period) + period // 2) % period - period // 2
    padded: Array = fft.fft(fft.ifft(weights, axis=axis).take(lags % size, axis), axis=axis).real
    return padded


def fourier_filter(shape: Shape, weights: Array, coils: Array | None) -> _core.FourierFilter:
    """`sum(conj(c) * ifftn(weights * fftn(c * x)) for c in coils)`, in single precision.

    Where `weights` is longer than x, x is padded with zeros and the answer is cut back.
    """
    for axis, size in enumerate(shape):
        # Along an axis where the weights do not vary, the FFT and its inverse cancel.
        if not np.diff(weights, axis=axis).any():
            weights = weights.take([0], axis)
        elif weights.shape[axis] == size != fft.next_fast_len(size, real=True):
            weights = _with_padded_period(weights, axis)
    leading = (1,) * (3 - len(shape))
    maps = np.empty(0, "F") if coils is None else coils
    return _core.FourierFilter(leading + shape, weights.reshape(leading + weights.shape), maps)
