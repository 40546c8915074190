"""Some of the rows of an orthonormal transform."""

from __future__ import annotations

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from scipy import fft

from .. import _checks, _core
from .._checks import Array
from ._cosine import FoldedCosine, fold_width
from ._transform import Placement, Side, Transform, workers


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


class _PartialTransform(Transform):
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

    @cached_property
    def _sides(self) -> tuple[Side, Side]:
        signed = Placement() if self.signs is None else Placement(signs=self.signs)
        shape = (self.shape[1],)
        return Side(signed, shape, "fd"), Side(Placement(places=self.rows), shape, "fd")


class PartialDCT(_PartialTransform):
    """`dct(signs * x, norm="ortho")[rows]`, for x of any length `n`.

    Random `signs` of +-1 spread every signal over all the rows, as a random matrix does.
    """

    @cached_property
    def _folded(self) -> FoldedCosine | None:
        width = fold_width(self.shape[1])
        return FoldedCosine(self.shape[1], width) if width else None

    @cached_property
    def _sides(self) -> tuple[Side, Side]:
        if (folded := self._folded) is None:
            return super()._sides
        signed = super()._sides[0].placement._replace(fold_width=folded.width)
        picked = Placement(places=folded.places(self.rows))
        return Side(signed, (folded.shape[0], folded.width), "fd"), Side(picked, folded.shape, "FD")

    def _transform(self, array: Array, adjoint: bool) -> Array:
        if (folded := self._folded) is not None:
            return folded.adjoint(array) if adjoint else folded.forward(array)
        plain: Array = (fft.idct if adjoint else fft.dct)(array, norm="ortho", overwrite_x=True)
        return plain


class PartialHadamard(_PartialTransform):
    """`(hadamard(n) @ (signs * x))[rows] / sqrt(n)`, where `n` is a power of two."""

    def __init__(self, n: int, rows: ArrayLike, signs: ArrayLike | None = None) -> None:
        if _checks.count("n", n).bit_count() != 1:
            raise ValueError(f"n must be a power of two, but is {n}. PartialDCT takes any n.")
        super().__init__(n, rows, signs)

    def _transform(self, array: Array, adjoint: bool) -> Array:
        array *= len(array) ** -0.5
        _core.hadamard_transform(array)
        return array


class PartialFourier(Transform):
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

    @cached_property
    def _sides(self) -> tuple[Side, Side]:
        shape, size = self.mask.shape, self.mask.size
        pixels = Placement(2)
        if self.centered:
            pixels = Placement(2, fft.fftshift(np.arange(size).reshape(shape)).ravel())
        picked = (size * np.arange(self._channels)[:, None] + self._places).ravel()
        return (
            Side(pixels, (1, *shape), "FD"),
            Side(Placement(2, picked), (self._channels, *shape), "FD"),
        )

    @cached_property
    def _gain(self) -> float:
        return 1.0 if self.coils is None else float(np.abs(self.coils).max()) or 1.0

    @cached_property
    def _maps(self) -> dict[tuple[str, bool], Array]:
        return {}

    def _coil_maps(self, coils: Array, dtype: str, adjoint: bool) -> Array:
        """As the FFT sees them, and over `_gain`."""
        if (dtype, adjoint) not in self._maps:
            maps = (fft.ifftshift(coils, self._axes) if self.centered else coils) / self._gain
            self._maps[dtype, adjoint] = (maps.conj() if adjoint else maps).astype(dtype, "C")
        return self._maps[dtype, adjoint]

    def _transform(self, array: Array, adjoint: bool) -> Array:
        maps = (
            None if self.coils is None else self._coil_maps(self.coils, array.dtype.char, adjoint)
        )
        if maps is not None and not adjoint:
            array = array * maps
        array = (fft.ifftn if adjoint else fft.fftn)(
            array, axes=self._axes, norm="ortho", overwrite_x=True, workers=workers(array.size)
        )
        if maps is not None and adjoint:
            array = np.multiply(array, maps, out=array).sum(axis=0)
        return array
