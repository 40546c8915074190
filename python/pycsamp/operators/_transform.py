"""What the partial transforms share: place a vector in an array, transform that, pick from it."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .. import _core, _parts
from .._checks import Array, Reals
from ._base import Operator

# The relative error of a fast transform in double precision, with a margin.
_ROUNDING = 1e-13


class Placement(NamedTuple):
    """Where a vector's entries lie in an array. See `placement.hpp`."""

    parts: int = 1
    places: Array = np.empty(0, np.intp)
    signs: Array = np.empty(0, np.float32)
    fold_width: int = 0


class Side(NamedTuple):
    """The array on one side of a transform."""

    placement: Placement
    shape: tuple[int, ...]
    dtypes: str  # Single, then double.


def is_single(vector: Array) -> bool:
    return vector.dtype.char in "fF"


def workers(size: int) -> int:
    """For `scipy.fft`, whose threads pay only on large arrays."""
    return _core.thread_count() if size >= 2**19 else 1


class Transform(Operator):
    """A fast transform between two placements.

    Attributes:
        has_orthonormal_rows: Whether `A @ A.H` is known to be the identity.
        outside: A flat mask of the unknowns where every coil's map is zero, or None if none is.
    """

    has_orthonormal_rows: bool
    outside: Array | None = None
    _sides: tuple[Side, Side]  # That of x, and that of y.
    # A factor that `_transform` leaves out, since single precision may not hold it.
    _gain = 1.0

    def compiled(self) -> _core.Operator | None:
        """This operator as the solvers call it, or None if a subclass has its own products."""
        if self._overrides_products():
            return None

        def sweep(passes: list[tuple[Reals | None, Reals, Reals | None]], exactly: bool) -> None:
            for x, z, g in passes:
                if x is not None:
                    self._apply(x, z, adjoint=False, exactly=exactly, take=True)
                if g is not None:
                    self._apply(z, g, adjoint=True, exactly=exactly, take=False)

        (m, n), parts = self.shape, self._sides[0].placement.parts
        return _core.CallbackOperator(m, n, parts, _ROUNDING, True, sweep, self._normal)

    def _normal(self, x: Reals, g: Reals, exactly: bool) -> None:
        """Stores A'A x in `g`."""
        side = self._sides[0]
        array = np.empty(side.shape, side.dtypes[exactly])
        unit = self._gain * _core.scatter(side.placement, x, array)
        array = np.ascontiguousarray(self._round_trip(array))
        _core.gather(side.placement, array, self._gain * unit, False, g)

    def _round_trip(self, array: Array) -> Array:
        """A'A on the array of x, over the square of `_gain`. It may overwrite its input."""
        array = np.ascontiguousarray(self._transform(array, False))
        picked = self._sides[1].placement
        if picked.places.size:
            y = np.empty(picked.parts * self.shape[0])
            _core.gather(picked, array, 1, False, y)
            unit = _core.scatter(picked, y, array)
            array *= unit
        return self._transform(array, True)

    def _transform(self, array: Array, adjoint: bool) -> Array:
        """From the array of one side to that of the other. It may overwrite its input."""
        raise NotImplementedError

    def _apply(self, vector: Reals, out: Reals, adjoint: bool, exactly: bool, take: bool) -> None:
        """Stores the product in `out`, or takes it from `out`."""
        source, target = self._sides[adjoint], self._sides[not adjoint]
        array = np.empty(source.shape, source.dtypes[exactly])
        unit = self._gain * _core.scatter(source.placement, vector, array)
        array = np.ascontiguousarray(self._transform(array, adjoint))
        _core.gather(target.placement, array, -unit if take else unit, take, out)

    def _product(self, vector: Array, adjoint: bool) -> Array:
        """In single precision only if that is what it came in."""
        own = self._sides[0].placement.parts
        single = is_single(vector) and self._gain == 1
        parts = 2 if vector.dtype.kind == "c" else own
        product = np.empty((parts // own, own * self.shape[adjoint]))
        for part, out in zip(
            _parts.split(vector, parts).reshape(len(product), -1), product, strict=True
        ):
            self._apply(part, out, adjoint, not single, False)
        return _parts.join(product.astype("f" if single else "d", copy=False).ravel(), parts)
