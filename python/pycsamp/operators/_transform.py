"""What the partial transforms share: place a vector in an array, transform that, pick from it."""

from __future__ import annotations

from functools import cached_property
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from scipy.sparse.linalg import LinearOperator

from .. import _core, _parts
from .._checks import Array, Reals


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


class Transform(LinearOperator):
    @cached_property
    def _gain(self) -> float:
        """A factor that `_transform` leaves out, since single precision may not hold it."""
        return 1.0

    def _forget(self) -> None:
        """Drops what was worked out from the attributes."""
        for name in list(vars(self)):
            if isinstance(getattr(type(self), name, None), cached_property):
                self.__dict__.pop(name, None)

    def __setattr__(self, name: str, value: Any) -> None:
        self._forget()
        super().__setattr__(name, value)

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        self._forget()
        return super().__reduce_ex__(protocol)

    @property
    def _sides(self) -> tuple[Side, Side]:
        """That of x, and that of y."""
        raise NotImplementedError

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

    def _product(self, values: Any, adjoint: bool) -> Array:
        """In single precision only if that is what it came in."""
        vector, own = np.asarray(values).ravel(), self._sides[0].placement.parts
        single = is_single(vector) and self._gain == 1
        parts = 2 if vector.dtype.kind == "c" else own
        product = np.empty((parts // own, own * self.shape[adjoint]))
        for part, out in zip(
            _parts.split(vector, parts).reshape(len(product), -1), product, strict=True
        ):
            self._apply(part, out, adjoint, not single, False)
        return _parts.join(product.astype("f" if single else "d", copy=False).ravel(), parts)

    def _matvec(self, x: Any) -> Array:
        return self._product(x, False)

    def _rmatvec(self, y: Any) -> Array:
        return self._product(y, True)
