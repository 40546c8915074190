"""Some of the samples themselves, as in inpainting."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .._checks import Array, Reals
from ._base import checked_mask, masked_entries
from ._transform import Placement, Side, Transform


class Mask(Transform):
    """`x[mask]`, for a boolean mask that has the shape of x and is set where x is known."""

    mask: Array

    def __init__(self, mask: ArrayLike) -> None:
        mask = checked_mask(mask)
        places = np.flatnonzero(mask)
        super().__init__(
            float,
            places.shape,
            mask.shape,
            mask=mask,
            has_orthonormal_rows=not self._overrides_products(),
            _sides=(
                Side(Placement(), mask.shape, "dd"),
                Side(Placement(places=places), mask.shape, "dd"),
            ),
        )

    def measured(self, full: ArrayLike) -> Array | None:
        """The flat y within a full array, whose other entries are ignored, even NaN.

        None unless `full` has the shape of the mask.
        """
        return masked_entries(full, self.mask, self.mask.shape)

    def _arguments(self) -> dict[str, Any]:
        return {"mask": self.mask}

    def _rebuild(self, **arguments: Any) -> None:
        Mask.__init__(self, **arguments)

    def _transform(self, array: Array, adjoint: bool) -> Array:
        return array

    def _normal(self, x: Reals, g: Reals, exactly: bool) -> None:
        np.multiply(x, self.mask.ravel(), out=g)
