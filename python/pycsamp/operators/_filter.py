"""A'A for samples of a spectrum, which is a circular convolution between the coil maps."""

from __future__ import annotations

import math

import numpy as np
from scipy import fft

from .. import _core
from .._checks import Array
from ._base import Shape
from ._transform import workers

# The coils are summed in this many groups, whatever the threads, so that the bits are the same.
_GROUPS = 4
# Threads would spend a shorter FFT waiting for the GIL.
_LEAST_SIZE_TO_SHARE = 2**14


class FourierFilter:
    """`sum(conj(c) * ifftn(weights * fftn(c * x)) for c in coils)`, in one precision.

    Where `weights` is longer than x, x is padded with zeros and the answer is cut back.
    """

    def __init__(self, shape: Shape, weights: Array, coils: Array | None, dtype: str) -> None:
        # Along an axis where the weights do not vary, the FFT and its inverse cancel.
        for axis, size in enumerate(shape):
            if weights.shape[axis] == size and not np.diff(weights, axis=axis).any():
                weights = weights.take([0], axis)
        self._axes = [axis for axis, size in enumerate(weights.shape) if size > 1]
        self._shape = shape
        self._weights = (weights / weights.size).astype(dtype, "C")
        self._maps = None if coils is None else np.ascontiguousarray(coils, dtype)
        self._conjugates = None if self._maps is None else self._maps.conj()

    def _convolve(self, array: Array) -> Array:
        """Axis by axis, so that no line of mere padding is transformed."""
        options = {"overwrite_x": True, "workers": workers(array.size)}
        for axis in self._axes:
            array = fft.fft(array, self._weights.shape[axis], axis, **options)
        array *= self._weights
        for axis in reversed(self._axes):
            array = fft.ifft(array, None, axis, "forward", **options)
            array = array[(slice(None),) * axis + (slice(self._shape[axis]),)]
        return array

    def __call__(self, x: Array) -> Array:
        """It may overwrite x."""
        x, maps, conjugates = x.reshape(self._shape), self._maps, self._conjugates
        if maps is None or conjugates is None:
            return self._convolve(x)
        groups = min(len(maps), _GROUPS if math.prod(self._shape) >= _LEAST_SIZE_TO_SHARE else 1)
        sums = [x] * groups

        def sum_group(group: int) -> None:
            # One coil at a time stays in the cache.
            for coil in range(group, len(maps), groups):
                term = self._convolve(x * maps[coil])
                term *= conjugates[coil]
                sums[group] = term if coil == group else np.add(sums[group], term, out=term)

        _core.parallel_for(groups, sum_group)
        for other in sums[1:]:
            sums[0] += other
        return sums[0]
