"""Parallel-beam tomography."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _core
from .._checks import Array
from ._base import checked_shape, read_only
from ._transform import Placement, Side, Transform


class Radon(Transform):
    """`skimage.transform.radon(x, degrees, circle)`: a sinogram of shape (detectors, angles).

    The adjoint is exact, and no matrix is stored.

    Args:
        shape: Of the picture: (rows, columns).
        degrees: The angle of each view.
        circle: The object lies within the circle that fits in the picture, and the detectors span
            only that. Otherwise they span the diagonal.
    """

    degrees: Array
    circle: bool
    _window: tuple[slice, slice]  # The part of the picture that is seen.
    _pivot: tuple[int, int]
    _radians: Array

    def __init__(self, shape: tuple[int, int], degrees: ArrayLike, circle: bool = True) -> None:
        sizes, circle = checked_shape(shape, 2, 2), _checks.flag("circle", circle)
        degrees = read_only(np.atleast_1d(_checks.reals("degrees", degrees)))
        if degrees.ndim != 1:
            raise ValueError(f"degrees must be a list of angles, but has shape {degrees.shape}.")
        side = min(sizes) if circle else math.ceil(math.sqrt(2) * max(sizes))
        seen = (side, side) if circle else sizes
        starts = [(size - kept + 1) // 2 for size, kept in zip(sizes, seen, strict=True)]
        sinogram = side, degrees.size
        super().__init__(
            float,
            sinogram,
            sizes,
            degrees=degrees,
            circle=circle,
            has_orthonormal_rows=False,
            _window=tuple(slice(a, a + kept) for a, kept in zip(starts, seen, strict=True)),
            _pivot=tuple(size // 2 for size in seen),
            _radians=read_only(np.deg2rad(degrees)),
            _sides=(Side(Placement(), sizes, "fd"), Side(Placement(), sinogram, "fd")),
        )

    def _arguments(self) -> dict[str, Any]:
        return {"shape": self.ishape, "degrees": self.degrees, "circle": self.circle}

    def _rebuild(self, **arguments: Any) -> None:
        Radon.__init__(self, **arguments)

    def _transform(self, array: Array, adjoint: bool) -> Array:
        product = np.zeros(self.ishape if adjoint else self.oshape, array.dtype)
        picture, sinogram = (product, array) if adjoint else (array, product)
        seen = np.ascontiguousarray(picture[self._window])
        _core.radon(seen, sinogram, self._radians, *self._pivot, adjoint)
        if adjoint:
            product[self._window] = seen
        return product
