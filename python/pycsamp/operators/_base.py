"""What all our operators share: their own shapes, batches, immutability and pickling."""

from __future__ import annotations

import math
from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike
from scipy.sparse.linalg import LinearOperator

from .. import _checks
from .._checks import Array

Shape = tuple[int, ...]
PUBLIC_MODULE = "pycsamp.operators"

# A subclass that overrides one of these may be another matrix than the one that we built.
_PRODUCT_METHODS = (
    *("matvec", "rmatvec", "matmat", "rmatmat", "adjoint", "dot", "__matmul__", "__mul__"),
    *("_matvec", "_rmatvec", "_matmat", "_rmatmat", "_adjoint"),
)


def read_only(values: Array, dtype: DTypeLike | None = None) -> Array:
    """A private copy, behind a view whose flag cannot be set back."""
    copy = np.array(values, dtype)
    copy.flags.writeable = False
    return copy.view()


def checked_shape(shape: Any, least_axes: int, most_axes: int) -> Shape:
    sizes = tuple(_checks.count("shape", size) for size in np.ravel(shape))
    if not least_axes <= len(sizes) <= most_axes:
        axes = most_axes if least_axes == most_axes else f"{least_axes} to {most_axes}"
        raise ValueError(f"shape must have {axes} axes, but is {sizes}.")
    return sizes


def checked_mask(mask: ArrayLike) -> Array:
    flags = _checks.numeric("mask", mask)
    if flags.ndim == 0 or not np.isin(flags, (0, 1)).all() or not flags.any():
        raise ValueError("mask must be an array of booleans, with at least one set.")
    return read_only(flags, bool)


def masked_entries(full: ArrayLike, mask: Array, shape: Shape) -> Array | None:
    """Those of `full` that the mask picks along its last axes, or None unless it has that shape."""
    return np.ravel(np.asanyarray(full)[..., mask]) if np.shape(full) == shape else None


class Shaped(LinearOperator):
    """A linear map from arrays of `ishape` to arrays of `oshape`, or between their flat forms."""

    def __init__(self, dtype: DTypeLike, oshape: Shape, ishape: Shape) -> None:
        super().__init__(np.dtype(dtype), (math.prod(oshape), math.prod(ishape)))
        self.oshape, self.ishape = oshape, ishape

    def dot(self, x: Any) -> Any:
        """As in SciPy, but an array in `ishape` gives one in `oshape`.

        What SciPy takes for a vector, (n,), or for a matrix, (n, k), keeps that meaning.
        """
        shape: Shape = () if isinstance(x, LinearOperator) else np.shape(x)
        if len(shape) > 1 and shape[-2] != self.shape[1]:
            vector = self._flat_input(x)
            if vector is not None:
                return self.matvec(vector).reshape(self.oshape)
        return super().dot(x)

    def _flat_input(self, x: Any) -> Array | None:
        return np.ravel(x) if np.shape(x) == self.ishape else None


class Adjoint(Shaped):
    """SciPy's own adjoint would forget the shapes."""

    def __init__(self, A: Operator) -> None:
        super().__init__(A.dtype, A.ishape, A.oshape)
        self.A, self.args = A, (A,)

    def _flat_input(self, x: Any) -> Array | None:
        picked = self.A.measured(x)
        return super()._flat_input(x) if picked is None else picked

    def _matvec(self, y: Any) -> Any:
        return self.A._rmatvec(y)

    def _rmatvec(self, x: Any) -> Any:
        return self.A._matvec(x)

    def _matmat(self, Y: Any) -> Any:
        return self.A._rmatmat(Y)

    def _adjoint(self) -> Operator:
        return self.A

    def __reduce__(self) -> tuple[Any, ...]:
        return attrgetter("H"), (self.A,)


class Operator(Shaped):
    """Immutable, since what the core is given is worked out once from the attributes.

    A user's subclass may keep attributes of its own, and they are pickled with it.
    """

    _frozen: frozenset[str] = frozenset()

    def __init__(self, dtype: DTypeLike, oshape: Shape, ishape: Shape, **attributes: Any) -> None:
        """Sets all the attributes, for good."""
        super().__init__(dtype, oshape, ishape)
        # Some versions of SciPy store `ndim` and `_xp`.
        inherited = {"dtype", "shape", "ndim", "_xp", "oshape", "ishape"}
        self.__dict__.update(attributes, _frozen=frozenset({*attributes, *inherited, "_frozen"}))

    def measured(self, full: ArrayLike) -> Array | None:
        """The flat y within a full array, if this operator picks it from one of that shape."""
        return None

    def _product(self, vector: Array, adjoint: bool) -> Array:
        """Of one flat vector of the right size, which it leaves alone."""
        raise NotImplementedError

    def _arguments(self) -> dict[str, Any]:
        """What `_rebuild` needs."""
        raise NotImplementedError

    def _rebuild(self, **arguments: Any) -> None:
        """Runs our constructor, and not a subclass's, whose arguments are unknown."""
        raise NotImplementedError

    @classmethod
    def _arguments_in_old_pickle(cls, attributes: dict[str, Any]) -> dict[str, Any]:
        """Version 0.1.0 pickled the attributes."""
        raise NotImplementedError

    def _products(self, values: Any, adjoint: bool) -> Array:
        """Along the last axis, as SciPy asks from 1.18 on. Before, it also passed one column."""
        array, rows, size = np.asarray(values), self.shape[adjoint], self.shape[not adjoint]
        if array.shape == (size,):
            return self._product(array, adjoint)
        if array.shape == (size, 1) and size > 1:
            return self._product(array[:, 0], adjoint)[:, None]
        if array.shape[-1:] != (size,):
            raise ValueError(f"The last axis must have {size} entries, but got {array.shape}.")
        products = [self._product(vector, adjoint) for vector in array.reshape(-1, size)]
        return np.reshape(products, (*array.shape[:-1], rows))

    def _matvec(self, x: Any) -> Array:
        return self._products(x, False)

    def _rmatvec(self, y: Any) -> Array:
        return self._products(y, True)

    def _rmatmat(self, Y: Any) -> Array:
        # SciPy's default would ask the adjoint, which asks this.
        return np.stack([self.rmatvec(y) for y in np.moveaxis(np.asarray(Y), -1, 0)], axis=-1)

    def _adjoint(self) -> Adjoint:
        return Adjoint(self)

    def _overrides_products(self) -> bool:
        return any(
            name in vars(self) or getattr(type(self), name) is not getattr(Operator, name)
            for name in _PRODUCT_METHODS
        )

    def _require_changeable(self, name: str) -> None:
        if name in self._frozen or (self._frozen and type(self).__module__ == PUBLIC_MODULE):
            kind = type(self).__name__
            raise AttributeError(f"{kind} is immutable, so {name} cannot change. Make a new one.")

    def __setattr__(self, name: str, value: Any) -> None:
        self._require_changeable(name)
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        self._require_changeable(name)
        super().__delattr__(name)

    def __getstate__(self) -> tuple[dict[str, Any], dict[str, Any]]:
        added = {name: value for name, value in vars(self).items() if name not in self._frozen}
        return self._arguments(), added

    def __setstate__(self, state: Any) -> None:
        if isinstance(state, dict):
            state = self._arguments_in_old_pickle(state), state
        arguments, added = state
        self._rebuild(**arguments)
        self.__dict__.update({name: added[name] for name in added.keys() - self._frozen})
