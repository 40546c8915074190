"""What the Fourier operators share: coils that each see their map times x."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .. import _checks, _core
from .._checks import Array, Reals
from ._base import Shape, read_only
from ._filter import fourier_filter, suits_filter
from ._transform import Transform


def checked_coils(coils: ArrayLike | None, shape: Shape) -> Array | None:
    if coils is None:
        return None
    maps = read_only(_checks.finite("coils", coils))
    if maps.shape[1:] != shape:
        raise ValueError(f"coils has shape {maps.shape}, but each map must have shape {shape}.")
    return maps


class CoilTransform(Transform):
    """The arrays of both sides have a first axis for the coils, of length 1 on the side of x."""

    coils: Array | None
    # Filled on demand: a solve seldom needs all four copies.
    _maps: dict[tuple[str, bool], Array]
    _filters: list[_core.FourierFilter]  # Made on first use.

    def __init__(self, samples: int, shape: Shape, coils: Array | None, **attributes: Any) -> None:
        seen = None if coils is None else coils.any(axis=0).ravel()
        super().__init__(
            complex,
            (samples,) if coils is None else (len(coils), samples),
            shape,
            coils=coils,
            outside=None if seen is None or seen.all() else read_only(~seen),
            _gain=1.0 if coils is None else float(np.abs(coils).max()) or 1.0,
            _maps={},
            _filters=[],
            **attributes,
        )

    def _fourier(self, array: Array, adjoint: bool) -> Array:
        """`_transform` for each coil, without the maps."""
        raise NotImplementedError

    def _spectral_weights(self) -> Array:
        """Those of the `fourier_filter` that is A'A."""
        raise NotImplementedError

    def _as_placed(self, array: Array) -> Array:
        """With its last axes in the order that x has in its array."""
        return array

    def _coil_maps(self, coils: Array, dtype: str, adjoint: bool) -> Array:
        if (dtype, adjoint) not in self._maps:
            maps = self._as_placed(coils) / self._gain
            self._maps[dtype, adjoint] = (maps.conj() if adjoint else maps).astype(dtype, "C")
        return self._maps[dtype, adjoint]

    def _transform(self, array: Array, adjoint: bool) -> Array:
        if self.coils is None:
            return self._fourier(array, adjoint)
        maps = self._coil_maps(self.coils, array.dtype.char, adjoint)
        if not adjoint:
            return self._fourier(array * maps, False)
        array = self._fourier(array, True)
        combined: Array = np.multiply(array, maps, out=array).sum(axis=0)
        return combined

    def _new_filter(self) -> _core.FourierFilter:
        # A convolution does not mind where the origin is, so the maps are as they were given.
        maps = None if self.coils is None else (self.coils / self._gain).astype("F", "C")
        return fourier_filter(self.ishape, self._spectral_weights(), maps)

    def _normal(self, x: Reals, g: Reals, exactly: bool) -> None:
        if exactly or not suits_filter(self.ishape):
            return super()._normal(x, g, exactly)
        if not self._filters:
            self._filters.append(self._new_filter())
        self._filters[0].apply(x, self._gain**2, g)
