"""A caller's operator, as people write them, made safe to multiply by."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from .. import _checks, _parts, _random
from .._checks import Array, Reals

# The relative errors of single precision stay far below this, and mistakes far above.
_IDENTITY_ERROR = 1e-4
# Rounding with less than this share of a product's energy is that of double precision.
_DOUBLE_ROUNDING = 1e-24


class Products(NamedTuple):
    """A map by its two products. Each returns a new vector of doubles, and keeps its argument."""

    shape: tuple[int, int]
    forward: Callable[[Array], Array]
    adjoint: Callable[[Array], Array]
    parts: int  # 2 if A x can be complex for real x.
    real_linear_parts: int | None = None  # See `Map`.
    rounding: float = 0  # The energy of a product's error, as a share of the product's.
    # Stores A'A x, in the core's layout, if there is a faster way to it than the two products.
    normal: Callable[[Reals, Reals, bool], None] | None = None


def is_operator(value: Any) -> bool:
    return (hasattr(value, "matvec") and hasattr(value, "shape")) or _is_sigpy(value)


def _is_sigpy(value: Any) -> bool:
    return _checks.is_instance(value, "sigpy.linop", "Linop")


def own_shapes(operator: Any) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Those of y and x: `oshape` and `ishape` as in SigPy, or `dimsd` and `dims` as in PyLops."""
    for names in [("oshape", "ishape"), ("dimsd", "dims")]:
        if all(hasattr(operator, name) for name in names):
            of_y, of_x = (tuple(np.ravel(getattr(operator, name)).tolist()) for name in names)
            if _is_sigpy(operator) or (math.prod(of_y), math.prod(of_x)) == tuple(operator.shape):
                return of_y, of_x
    return (int(operator.shape[0]),), (int(operator.shape[1]),)


class _Checked:
    """The products in the precision that the operator declares, and of any magnitude."""

    def __init__(self, operator: Any, name: str) -> None:
        self.operator, self.name, self.shapes = operator, name, own_shapes(operator)
        self.shape = math.prod(self.shapes[0]), math.prod(self.shapes[1])
        # SigPy computes in the type of its argument, and takes a real one for single precision.
        dtype = complex if _is_sigpy(operator) else getattr(operator, "dtype", None)
        self.declared = np.dtype(dtype if isinstance(dtype, np.dtype | type | str) else float)
        self.single = self.declared.char in "fF"

    def _call(self, vector: Array, adjoint: bool) -> Any:
        if _is_sigpy(self.operator):
            operator = self.operator.H if adjoint else self.operator
            return operator.apply(vector.reshape(self.shapes[not adjoint]).astype(complex))
        if not adjoint:
            return self.operator.matvec(vector)
        missing = (
            f"{self.name} has no adjoint. Give it an rmatvec that multiplies by its conjugate "
            "transpose."
        )
        if not hasattr(self.operator, "rmatvec"):
            raise TypeError(missing)
        try:
            return self.operator.rmatvec(vector)
        except NotImplementedError as error:
            raise TypeError(missing) from error

    def product(self, vector: Array, adjoint: bool, parts_in: int, parts_out: int) -> Array:
        unit = (float(np.abs(vector).max()) or 1.0) if self.single else 1.0
        given = vector if unit == 1 else vector / unit
        dtype = ("fF" if self.single else "dD")[parts_in - 1]
        product = np.asarray(
            self._call((given if parts_in == 2 else given.real).astype(dtype), adjoint)
        )
        if product.size != self.shape[adjoint]:
            raise ValueError(
                f"{self.name} has shape {self.shape}, but gave {product.size} numbers."
            )
        if not np.isfinite(product).all() and np.abs(vector).max() < 1e30:
            raise ValueError(f"{self.name} gave NaN or infinity for a finite vector.")
        # A copy, since the operator may write its next product to the same buffer.
        own = (product if parts_out == 2 else product.real).astype("dD"[parts_out - 1], "C").ravel()
        return own if unit == 1 else own * unit


def examine(operator: Any, name: str) -> Products:
    """Finds the operator's field and precision from its products, and checks its adjoint."""
    checked, rng = _Checked(operator, name), _random.generator("examination")
    m, n = checked.shape
    if min(m, n) == 0:
        raise ValueError(f"{name} is empty: it has shape {checked.shape}.")
    x: Array = rng.standard_normal(n)
    y = checked.product(x, False, 1, 2)
    if not y.any():
        raise ValueError(f"{name} is zero throughout, so y says nothing about x.")
    _checks.require_in_range(name, float(np.abs(y).max()))
    rounding = _parts.energy(checked.product(0.7 * x, False, 1, 2) / 0.7 - y) / _parts.energy(y)
    precision = float if rounding < _DOUBLE_ROUNDING and not checked.single else np.float32

    def parts_of(vector: Array) -> int:
        energies = _parts.energy(vector.real), _parts.energy(vector.imag)
        return 1 if _checks.is_real_but_for_rounding(energies, precision) else 2

    y_parts = parts_of(y)
    z = y / math.sqrt(_parts.energy(y)) + _random.signs(rng, m, y_parts) / math.sqrt(m)
    pulled = checked.product(z, True, y_parts, 2)
    x_parts, linear = parts_of(pulled), y_parts == parts_of(pulled)
    if x_parts == 2:
        turned = checked.product(1j * x, False, 2, y_parts)
        linear = linear and _parts.energy(turned - 1j * y) < _IDENTITY_ERROR**2 * _parts.energy(y)
        x, y = (1 + 0.5j) * x, y + 0.5 * turned

    forward, backward = _parts.inner(z, y), _parts.inner(pulled, x)
    if not linear or y_parts == 1:
        forward, backward = forward.real, backward.real
    if abs(forward - backward) > _IDENTITY_ERROR * math.sqrt(_parts.energy(y)):
        raise ValueError(
            f"The adjoint of {name} is wrong: <z, {name} x> = {forward:.6g}, but <{name}' z, x> = "
            f"{backward:.6g}. rmatvec must multiply by the conjugate transpose, and matvec must be "
            "linear."
        )
    return Products(
        (m, n),
        lambda vector: checked.product(vector, False, x_parts, y_parts),
        lambda vector: checked.product(vector, True, y_parts, x_parts),
        y_parts,
        None if linear else x_parts,
        0 if precision is float else max(rounding, 1e-14),
    )
