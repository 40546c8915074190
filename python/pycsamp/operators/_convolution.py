"""Blurs, and other filters that are the same everywhere."""

from __future__ import annotations

from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike
from scipy import fft

from .. import _checks
from .._checks import Array
from ._base import Shape, checked_shape, read_only
from ._transform import Placement, Side, Transform, workers

_EDGES = ("zero", "wrap", "reflect")


def _period(size: int, taps: int, edges: str) -> int:
    """A length at which a circular convolution gives the same answer."""
    if edges == "wrap":
        return size
    return int(fft.next_fast_len(size + (taps // 2 if edges == "zero" else taps - 1), real=True))


def _mirrored(size: int, taps: int, period: int) -> Array:
    """The sample that lies at each place of one period. Those before the first come last."""
    before = taps // 2
    return np.roll(np.pad(np.arange(size), (before, period - size - before), "symmetric"), -before)


class Convolution(Transform):
    """`scipy.signal.convolve(x, kernel, "same")`, by FFT.

    Args:
        shape: Of x and of y, with 1 to 3 axes.
        kernel: Real or complex, with as many axes. It may be larger than x.
        edges: What lies beyond x. "zero", "wrap" for x again, or "reflect" for its mirror image
            (c b a | a b c), as in `scipy.ndimage`.
    """

    kernel: Array
    edges: str
    _periods: Shape
    _mirrors: tuple[Array, ...]  # For each axis, if the edges reflect.
    _spectra: dict[tuple[str, str], Array]  # Filled on demand, for each precision.

    def __init__(
        self,
        shape: int | tuple[int, ...],
        kernel: ArrayLike,
        edges: Literal["zero", "wrap", "reflect"] = "zero",
    ) -> None:
        shape, kernel = checked_shape(shape, 1, 3), read_only(_checks.signal("kernel", kernel))
        if kernel.ndim != len(shape):
            raise ValueError(
                f"kernel has shape {kernel.shape}, but must have as many axes as shape {shape}. "
                "Give it length 1 along an axis that it does not blur."
            )
        if not kernel.any():
            raise ValueError("kernel is zero throughout, so y says nothing about x.")
        if not isinstance(edges, str) or edges not in _EDGES:
            raise ValueError(f"edges must be one of {_EDGES}, but is {edges!r}.")
        periods = tuple(_period(*sizes, edges) for sizes in zip(shape, kernel.shape, strict=True))
        mirrors = map(_mirrored, shape, kernel.shape, periods) if edges == "reflect" else ()
        is_complex = kernel.dtype.kind == "c"
        side = Side(Placement(1 + is_complex), shape, "FD" if is_complex else "fd")
        super().__init__(
            kernel.dtype,
            shape,
            shape,
            kernel=kernel,
            edges=edges,
            has_orthonormal_rows=False,
            _periods=periods,
            _mirrors=tuple(mirrors),
            _sides=(side, side),
            _gain=float(np.abs(kernel).max()),
            _spectra={},
        )

    def _arguments(self) -> dict[str, Any]:
        return {"shape": self.ishape, "kernel": self.kernel, "edges": self.edges}

    def _rebuild(self, **arguments: Any) -> None:
        Convolution.__init__(self, **arguments)

    def _fourier(self, array: Array, inverse: bool) -> Array:
        pair = (fft.fftn, fft.ifftn) if self.dtype.kind == "c" else (fft.rfftn, fft.irfftn)
        transformed: Array = pair[inverse](
            array, self._periods, overwrite_x=True, workers=workers(array.size)
        )
        return transformed

    def _spectrum(self, product: str, dtype: str) -> Array:
        if (product, dtype) not in self._spectra:
            pairs = zip(self.kernel.shape, self._periods, strict=True)
            places = [(np.arange(taps) - (taps - 1) // 2) % period for taps, period in pairs]
            wrapped = np.zeros(self._periods, self.dtype)
            np.add.at(wrapped, np.ix_(*places), self.kernel / self._gain)
            spectrum = self._fourier(wrapped, False)
            if product != "forward":
                spectrum = spectrum.conj() * (spectrum if product == "normal" else 1)
            self._spectra[product, dtype] = spectrum.astype(dtype)
        return self._spectra[product, dtype]

    def _circular(self, array: Array, product: str) -> Array:
        spectrum = self._fourier(array, False)
        spectrum *= self._spectrum(product, spectrum.dtype.char)
        return self._fourier(spectrum, True)

    def _transform(self, array: Array, adjoint: bool) -> Array:
        if not adjoint:
            for axis, mirror in enumerate(self._mirrors):
                array = array.take(mirror, axis)
        array = self._circular(array, "adjoint" if adjoint else "forward")
        if adjoint:
            for axis, mirror in enumerate(self._mirrors):
                lines, size = array.swapaxes(axis, 0), self.ishape[axis]
                np.add.at(lines[:size], mirror[size:], lines[size:].copy())
        return array[tuple(map(slice, self.ishape))]

    def _round_trip(self, array: Array) -> Array:
        if self.edges == "wrap":
            return self._circular(array, "normal")
        return super()._round_trip(array)
