"""Some of the rows of an orthonormal transform."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import fft
from scipy.sparse.linalg import LinearOperator

from .. import _checks, _core
from .._checks import Array


def _floating(x: Any) -> Array:
    """As a vector, in single precision only if that is what it came in."""
    vector = np.asarray(x).ravel()
    return vector if vector.dtype.char in "fdFD" else vector.astype(np.result_type(vector, float))


def _row_numbers(rows: ArrayLike, n: int) -> Array:
    numbers = _checks.numeric("rows", rows)
    if numbers.dtype.kind == "b" and numbers.shape == (n,) and numbers.any():
        return np.flatnonzero(numbers)
    if numbers.dtype.kind not in "iu" or numbers.ndim != 1:
        raise TypeError(f"rows must be a list of integers, or a boolean mask of length {n}.")
    if numbers.min() < 0 or numbers.max() >= n:
        raise ValueError(
            f"rows must lie in 0 to {n - 1}, but run from {numbers.min()} to {numbers.max()}."
        )
    numbers = numbers.astype(np.intp)
    if np.bincount(numbers).max() > 1:
        raise ValueError("rows must be distinct. Average the repeated measurements first.")
    return numbers


class _PartialTransform(LinearOperator):
    """transform(signs * x)[rows]"""

    def __init__(self, n: int, rows: ArrayLike, signs: ArrayLike | None = None) -> None:
        n = _checks.count("n", n)
        self.rows = _row_numbers(rows, n)
        self.signs = None
        if signs is not None:
            values = _checks.reals("signs", signs).ravel()
            if values.size != n or np.any(np.abs(values) != 1):
                raise ValueError(f"signs must hold {n} entries that are each +1 or -1.")
            self.signs = values.astype(np.float32)
        super().__init__(np.dtype(float), (self.rows.size, n))
        self.has_orthonormal_rows = True

    def _transform(self, x: Array, inverse: bool) -> Array:
        """It may overwrite x."""
        raise NotImplementedError

    def _matvec(self, x: Any) -> Array:
        signed = _floating(x).copy() if self.signs is None else _floating(x) * self.signs
        return self._transform(signed, False).take(self.rows)

    def _rmatvec(self, y: Any) -> Array:
        values = _floating(y)
        full = np.zeros(self.shape[1], values.dtype)
        full[self.rows] = values
        x = self._transform(full, True)
        if self.signs is not None:
            x *= self.signs
        return x


class PartialDCT(_PartialTransform):
    """`dct(signs * x, norm="ortho")[rows]`, for x of any length `n`.

    Random `signs` of +-1 spread every signal over all the rows, as a random matrix does.
    """

    def _transform(self, x: Array, inverse: bool) -> Array:
        transformed: Array = (fft.idct if inverse else fft.dct)(x, norm="ortho", overwrite_x=True)
        return transformed


class PartialHadamard(_PartialTransform):
    """`(hadamard(n) @ (signs * x))[rows] / sqrt(n)`, where `n` is a power of two."""

    def __init__(self, n: int, rows: ArrayLike, signs: ArrayLike | None = None) -> None:
        if _checks.count("n", n).bit_count() != 1:
            raise ValueError(f"n must be a power of two, but is {n}. PartialDCT takes any n.")
        super().__init__(n, rows, signs)

    def _transform(self, x: Array, inverse: bool) -> Array:
        if x.dtype.kind == "c":
            return self._transform(x.real, inverse) + 1j * self._transform(x.imag, inverse)
        scaled: Array = np.multiply(x, len(x) ** -0.5, dtype=float)
        _core.hadamard_transform(scaled)
        return scaled.astype(x.dtype, copy=False)


class PartialFourier(LinearOperator):
    """`fftn(x, norm="ortho")[mask]`, for a boolean mask that has the shape of x.

    Args:
        centered: The origin is in the middle of both x and the mask, as is usual in MRI:
            `fftshift(fftn(ifftshift(x)))`.
        coils: Sensitivity maps of shape (coils, *mask.shape). Each coil measures its map times x,
            and y holds one coil after the other.
    """

    def __init__(
        self, mask: ArrayLike, centered: bool = False, coils: ArrayLike | None = None
    ) -> None:
        flags = _checks.numeric("mask", mask)
        if flags.ndim == 0 or not np.isin(flags, (0, 1)).all() or not flags.any():
            raise ValueError("mask must be an array of booleans, with at least one set.")
        self.mask, self.centered = flags.astype(bool), centered
        self.coils = None if coils is None else _checks.finite("coils", coils).copy()
        if self.coils is not None and self.coils.shape[1:] != flags.shape:
            raise ValueError(
                f"coils has shape {self.coils.shape}, but each map must have shape {flags.shape}."
            )
        self._axes = tuple(range(1, flags.ndim + 1))
        places = np.arange(flags.size).reshape(flags.shape)
        self._places = (fft.fftshift(places) if centered else places)[self.mask]
        self._channels = 1 if self.coils is None else len(self.coils)
        super().__init__(np.dtype(complex), (self._channels * self._places.size, flags.size))
        self.has_orthonormal_rows = coils is None

    def _matvec(self, x: Any) -> Array:
        images = _floating(x).reshape(1, *self.mask.shape)
        if self.coils is not None:
            images = images * self.coils
        if self.centered:
            images = fft.ifftshift(images, self._axes)
        spectra = fft.fftn(images, axes=self._axes, norm="ortho", workers=self._workers)
        measured: Array = spectra.reshape(self._channels, -1).take(self._places, axis=1)
        return measured.ravel()

    def _rmatvec(self, y: Any) -> Array:
        values = _floating(y)
        spectra = np.zeros((self._channels, self.mask.size), np.result_type(values, np.complex64))
        spectra[:, self._places] = values.reshape(self._channels, -1)
        spectra = spectra.reshape(-1, *self.mask.shape)
        images: Array = fft.ifftn(
            spectra, axes=self._axes, norm="ortho", overwrite_x=True, workers=self._workers
        )
        if self.centered:
            images = fft.fftshift(images, self._axes)
        if self.coils is not None:
            images = np.sum(images * self.coils.conj(), axis=0)
        return images.ravel()

    @property
    def _workers(self) -> int:
        return _core.thread_count() if self._channels * self.mask.size > 2**16 else 1
