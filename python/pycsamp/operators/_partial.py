"""Some of the rows of an orthonormal transform."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import fft

from .. import _checks, _core
from .._checks import Array
from ._base import checked_mask, masked_entries, read_only
from ._cosine import FoldedCosine, fold_width
from ._sensitivity import CoilTransform, checked_coils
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

    rows: Array
    signs: Array | None

    def __init__(self, n: int, rows: ArrayLike, signs: ArrayLike | None = None) -> None:
        n = _checks.count("n", n)
        rows = read_only(_row_numbers(rows, n))
        signed = Placement()
        if signs is not None:
            values = _checks.reals("signs", signs).ravel()
            if values.size != n or np.any(np.abs(values) != 1):
                raise ValueError(f"signs must hold {n} entries that are each +1 or -1.")
            signs = read_only(values, np.float32)
            signed = Placement(signs=signs)
        super().__init__(
            float,
            rows.shape,
            (n,),
            rows=rows,
            signs=signs,
            has_orthonormal_rows=not self._overrides_products(),
            **self._layout(n, rows, signed),
        )

    def _layout(self, n: int, rows: Array, signed: Placement) -> dict[str, Any]:
        """The attributes that say where x and y lie in the arrays of `_transform`."""
        return {"_sides": (Side(signed, (n,), "fd"), Side(Placement(places=rows), (n,), "fd"))}

    def _arguments(self) -> dict[str, Any]:
        return {"n": self.shape[1], "rows": self.rows, "signs": self.signs}

    @classmethod
    def _arguments_in_old_pickle(cls, attributes: dict[str, Any]) -> dict[str, Any]:
        return {"n": attributes["shape"][1]} | {key: attributes[key] for key in ("rows", "signs")}

    def _rebuild(self, **arguments: Any) -> None:
        _PartialTransform.__init__(self, **arguments)


class PartialDCT(_PartialTransform):
    """`dct(signs * x, norm="ortho")[rows]`, for x of any length `n`.

    Random `signs` of +-1 spread every signal over all the rows, as a random matrix does.
    """

    _folded: FoldedCosine | None

    def _layout(self, n: int, rows: Array, signed: Placement) -> dict[str, Any]:
        if not (width := fold_width(n)):
            return {"_folded": None, **super()._layout(n, rows, signed)}
        folded = FoldedCosine(n, width)
        x_side = Side(signed._replace(fold_width=width), (folded.shape[0], width), "fd")
        y_side = Side(Placement(places=folded.places(rows)), folded.shape, "FD")
        return {"_folded": folded, "_sides": (x_side, y_side)}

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


class PartialFourier(CoilTransform):
    """`fftn(x, norm="ortho")[mask]`, for a boolean mask that has the shape of x.

    Args:
        centered: The origin is in the middle of both x and the mask, as is usual in MRI:
            `fftshift(fftn(ifftshift(x)))`.
        coils: Sensitivity maps of shape (coils, *mask.shape). Each coil measures its map times x,
            and y holds one coil after the other, or has the shape (coils, samples).
    """

    mask: Array
    centered: bool

    def __init__(
        self, mask: ArrayLike, centered: bool = False, coils: ArrayLike | None = None
    ) -> None:
        mask = checked_mask(mask)
        coils = checked_coils(coils, mask.shape)
        order = np.arange(mask.size).reshape(mask.shape)
        order = fft.fftshift(order) if centered else order
        places, channels = order[mask], 1 if coils is None else len(coils)
        pixels = Placement(2, order.ravel()) if centered else Placement(2)
        picked = Placement(2, (mask.size * np.arange(channels)[:, None] + places).ravel())
        super().__init__(
            places.size,
            mask.shape,
            coils,
            mask=mask,
            centered=bool(centered),
            has_orthonormal_rows=coils is None and not self._overrides_products(),
            _axes=tuple(range(1, mask.ndim + 1)),
            _sides=(
                Side(pixels, (1, *mask.shape), "FD"),
                Side(picked, (channels, *mask.shape), "FD"),
            ),
        )

    def measured(self, full: ArrayLike) -> Array | None:
        """The flat y within a full k-space, whose other entries are ignored, even NaN.

        None unless `full` has the shape of the mask or, if there are coils, of their maps.
        """
        shape = (self.mask if self.coils is None else self.coils).shape
        return masked_entries(full, self.mask, shape)

    def _arguments(self) -> dict[str, Any]:
        return {"mask": self.mask, "centered": self.centered, "coils": self.coils}

    @classmethod
    def _arguments_in_old_pickle(cls, attributes: dict[str, Any]) -> dict[str, Any]:
        del attributes["_places"], attributes["_channels"]
        return {key: attributes[key] for key in ("mask", "centered", "coils")}

    def _rebuild(self, **arguments: Any) -> None:
        PartialFourier.__init__(self, **arguments)

    def _as_placed(self, array: Array) -> Array:
        return fft.ifftshift(array, range(-self.mask.ndim, 0)) if self.centered else array

    def _spectral_weights(self) -> Array:
        return self._as_placed(self.mask)

    def _fourier(self, array: Array, adjoint: bool) -> Array:
        transformed: Array = (fft.ifftn if adjoint else fft.fftn)(
            array, axes=self._axes, norm="ortho", overwrite_x=True, workers=workers(array.size)
        )
        return transformed
