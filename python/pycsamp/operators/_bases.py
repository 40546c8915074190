"""Cosines and waves: bases from coefficients on a grid to the signal."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from .. import _checks
from .._checks import Array, Reals
from ._base import Operator, Shape, checked_shape, read_only
from ._transform import workers

_MOST_AXES = 32  # NumPy's own limit before version 2.

# Margins lengthen an axis by up to this factor, and all the axes together by up to the second.
_AXIS_GROWTH, _TOTAL_GROWTH = 1.5, 2
_SHORTEST_RECORD = 16  # A shorter axis, such as that of colours, is not cut from anything.


class GridBasis(Operator):
    """`W @ W.H` is the identity, and the conjugate of each column is a column too.

    Attributes:
        grid: The shape of the coefficients. Neighbours on it are alike.
    """

    grid: Shape

    def _synthesis(self, coefficients: Array) -> Array:
        raise NotImplementedError

    def _analysis(self, signal: Array) -> Array:
        raise NotImplementedError

    def _product(self, vector: Array, adjoint: bool) -> Array:
        if adjoint:
            return self._analysis(vector.reshape(self.oshape)).ravel()
        return self._synthesis(vector.reshape(self.grid)).ravel()

    def propagate_variance(self, variance: Reals) -> Reals:
        """The variance of each sample, for independent coefficients of those variances."""
        raise NotImplementedError


class _Oscillations(GridBasis):
    """Each column spans the whole signal."""

    def with_shape(self, shape: Shape) -> GridBasis:
        """The same kind of basis, for a signal of another shape."""
        raise NotImplementedError

    def with_margins(self) -> GridBasis:
        """The same kind of basis, for a signal that goes on a little beyond each end."""
        long = [size >= _SHORTEST_RECORD for size in self.oshape]
        growth = min(_AXIS_GROWTH, _TOTAL_GROWTH ** (1 / max(sum(long), 1)))
        return self.with_shape(
            tuple(
                fft.next_fast_len(int(growth * size), real=True) if grows else size
                for size, grows in zip(self.oshape, long, strict=True)
            )
        )


class DCT(_Oscillations):
    """`scipy.fft.idctn(s, norm="ortho")`: orthonormal cosines of type II, along every axis.

    Args:
        shape: Of the signal, and so of `grid`.
    """

    def __init__(self, shape: int | tuple[int, ...]) -> None:
        shape = checked_shape(shape, 1, _MOST_AXES)
        super().__init__(float, shape, shape, grid=shape)

    def _arguments(self) -> dict[str, Any]:
        return {"shape": self.oshape}

    def _rebuild(self, **arguments: Any) -> None:
        DCT.__init__(self, **arguments)

    def with_shape(self, shape: Shape) -> DCT:
        return DCT(shape)

    def _synthesis(self, coefficients: Array) -> Array:
        return np.asarray(fft.idctn(coefficients, norm="ortho", workers=workers(self.shape[1])))

    def _analysis(self, signal: Array) -> Array:
        return np.asarray(fft.dctn(signal, norm="ortho", workers=workers(self.shape[1])))

    def propagate_variance(self, variance: Reals) -> Reals:
        # A squared cosine is a constant and a cosine of twice the frequency.
        spread = np.reshape(variance, self.grid)
        for axis, size in enumerate(self.grid):
            lines, half_steps = (
                spread.swapaxes(axis, -1),
                np.exp(1j * np.pi * np.arange(size) / size),
            )
            half_steps[0] = 0
            ripple = fft.ifft(lines * half_steps).real
            spread = (lines.mean(axis=-1, keepdims=True) + ripple).swapaxes(axis, -1)
        return np.maximum(spread.ravel(), 0)


class Fourier(_Oscillations):
    """`scipy.fft.ifftn(s, norm="ortho")`, cut to the signal's shape.

    The frequencies along each axis of `grid` are `scipy.fft.fftfreq` of its length.

    Args:
        shape: Of the signal.
        oversampling: Frequencies for each sample: one whole number, or one for each axis. With 2,
            a wave that does not fit the signal's length still needs few coefficients.
    """

    oversampling: Shape

    def __init__(
        self, shape: int | tuple[int, ...], oversampling: int | tuple[int, ...] = 1
    ) -> None:
        shape = checked_shape(shape, 1, _MOST_AXES)
        factors = tuple(_checks.count("oversampling", one) for one in np.ravel(oversampling))
        if len(factors) not in (1, len(shape)):
            raise ValueError(
                f"oversampling must be one number, or one for each axis of {shape}, "
                f"but is {factors}."
            )
        factors *= len(shape) // len(factors)
        grid = tuple(size * factor for size, factor in zip(shape, factors, strict=True))
        super().__init__(complex, shape, grid, grid=grid, oversampling=factors)

    def _arguments(self) -> dict[str, Any]:
        return {"shape": self.oshape, "oversampling": self.oversampling}

    def _rebuild(self, **arguments: Any) -> None:
        Fourier.__init__(self, **arguments)

    def with_shape(self, shape: Shape) -> Fourier:
        return Fourier(shape, self.oversampling)

    # One axis at a time, so that no line of padding is transformed.

    def _synthesis(self, coefficients: Array) -> Array:
        array, threads = coefficients, workers(self.shape[1])
        for axis, size in enumerate(self.oshape):
            array = fft.ifft(array, axis=axis, norm="ortho", workers=threads)
            array = array[(slice(None),) * axis + (slice(size),)]
        return array

    def _analysis(self, signal: Array) -> Array:
        array, threads = signal, workers(self.shape[1])
        for axis in reversed(range(len(self.grid))):
            array = fft.fft(array, self.grid[axis], axis, norm="ortho", workers=threads)
        return array

    def propagate_variance(self, variance: Reals) -> Reals:
        return np.full(self.shape[0], np.mean(variance))


class STFT(GridBasis):
    """The inverse short-time Fourier transform, under a Hann window that is scaled to be tight.

    `grid` is (frames, width). The frames are all those that overlap the signal, which is zero
    beyond its ends, and the first ends with sample `hop - 1`. Their frequencies are
    `scipy.fft.fftfreq(width)`.

    Args:
        n: The length of the signal.
        width: Of a frame, in samples.
        hop: From one frame to the next. At most `width`.
    """

    width: int
    hop: int
    window: Reals

    def __init__(self, n: int, width: int = 512, hop: int = 128) -> None:
        n, width = _checks.count("n", n), _checks.count("width", width)
        if (hop := _checks.count("hop", hop)) > width:
            raise ValueError(f"hop is {hop}, so frames of width {width} would leave samples out.")
        # Taken between the samples, Hann's window has no zeros, so any hop will do.
        window = np.sin(np.pi * (np.arange(width) + 0.5) / width) ** 2
        phases = np.arange(width) % hop
        window /= np.sqrt(np.bincount(phases, window**2))[phases]
        grid = ((n + width - 1) // hop, width)
        super().__init__(
            complex, (n,), grid, grid=grid, width=width, hop=hop, window=read_only(window)
        )

    def _arguments(self) -> dict[str, Any]:
        return {"n": self.shape[0], "width": self.width, "hop": self.hop}

    def _rebuild(self, **arguments: Any) -> None:
        STFT.__init__(self, **arguments)

    def _overlap_add(self, pieces: Array) -> Array:
        frames, hop = len(pieces), self.hop
        overlap = math.ceil(self.width / hop)
        total = np.zeros((frames + overlap - 1, hop), pieces.dtype)
        for step in range(overlap):
            part = pieces[:, step * hop : (step + 1) * hop]
            total[step : step + frames, : part.shape[1]] += part
        return total.ravel()[self.width - hop :][: self.shape[0]]

    def _synthesis(self, coefficients: Array) -> Array:
        pieces = fft.ifft(coefficients, norm="ortho", workers=workers(self.shape[1]))
        pieces *= self.window
        return self._overlap_add(pieces)

    def _analysis(self, signal: Array) -> Array:
        padded = np.pad(signal, (self.width - self.hop, self.grid[0] * self.hop - signal.size))
        pieces = sliding_window_view(padded, self.width)[:: self.hop] * self.window
        return np.asarray(fft.fft(pieces, norm="ortho", workers=workers(self.shape[1])))

    def propagate_variance(self, variance: Reals) -> Reals:
        of_frames = np.reshape(variance, self.grid).mean(axis=1)
        return self._overlap_add(np.outer(of_frames, self.window**2))
