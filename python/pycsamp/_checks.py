"""Turns arguments into clean values, or says which argument is wrong and why."""

from __future__ import annotations

import math
import numbers
import sys
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Reals: TypeAlias = NDArray[np.float64]

# Inside this range, the variances of x = y / A fit in a float64 with 300 dB to spare.
SMALLEST, LARGEST = 1e-50, 1e50


def is_instance(value: Any, module: str, name: str) -> bool:
    """Whoever holds an instance has imported its module, so that need not be done here."""
    return module in sys.modules and isinstance(value, getattr(sys.modules[module], name, ()))


def is_sparse(value: Any) -> bool:
    return any(is_instance(value, "scipy.sparse", name) for name in ("sparray", "spmatrix"))


def is_real_but_for_rounding(energies: Any, dtype: Any) -> bool:
    """An FFT and its inverse leave a few units of the last place in the imaginary parts."""
    real_energy, imaginary_energy = energies
    return bool(np.all(imaginary_energy <= (10 * np.finfo(dtype).eps) ** 2 * real_energy))


def numeric(name: str, value: Any) -> Array:
    """A non-empty array of numbers, not copied if it is one already."""
    if type(value) is not np.ndarray:
        if is_instance(value, "dask.array", "Array"):
            value = value.compute()  # NumPy would drop the masks of its blocks.
        if isinstance(value, np.ma.MaskedArray) and np.ma.is_masked(value):
            raise ValueError(f"{name} has masked entries. Fill them, or drop those rows.")
        try:
            value = np.asarray(value)
        except ValueError as error:
            raise ValueError(f"{name} is not a rectangular array: {error}") from None
    if value.dtype.kind == "O":
        value = _from_objects(name, value)
    if value.dtype.kind not in "biufc":
        raise TypeError(f"{name} must be numeric, but has dtype {value.dtype}.")
    if value.size == 0:
        raise ValueError(f"{name} is empty: it has shape {value.shape}.")
    array: Array = value
    return array


def _from_objects(name: str, value: Array) -> Array:
    kinds = set(map(type, value.flat))
    others = sorted(k.__name__ for k in kinds if not issubclass(k, numbers.Number | np.bool_))
    if others:
        what = "missing values" if others[0] in ("NAType", "NoneType") else "values"
        raise TypeError(f"{name} must be numeric, but holds {what} of type {others[0]}.")
    is_complex = any(issubclass(kind, complex | np.complexfloating) for kind in kinds)
    return value.astype(complex if is_complex else float)


def require_finite(name: str, array: Array) -> None:
    finite = np.isfinite(array)
    if not finite.all():
        where = np.unravel_index(finite.argmin(), array.shape)
        what = "NaN" if np.isnan(array[where]) else "infinity"
        place = f" at index {[int(i) for i in where]}" if where else ""
        raise ValueError(f"{name} must be finite, but has {what}{place}.")


def require_in_range(name: str, magnitude: float) -> None:
    if magnitude != 0 and not SMALLEST <= magnitude <= LARGEST:
        raise ValueError(
            f"{name} has magnitude {magnitude:.3g}, outside the supported range of "
            f"{SMALLEST:g} to {LARGEST:g}. Rescale it."
        )


def _doubles(name: str, value: Any) -> Array:
    array = numeric(name, value)
    return array.astype(complex if array.dtype.kind == "c" else float, copy=not array.flags.aligned)


def finite(name: str, value: Any) -> Array:
    """A finite float64 or complex128 array."""
    array = _doubles(name, value)
    require_finite(name, array)
    return array


def largest(values: Reals) -> float:
    """NaN if there is one. On a short array, `max` takes several times as long."""
    return float(values.item(values.argmax()))


def signal(name: str, value: Any) -> Array:
    """As `finite`, and of a magnitude that the solvers can work with."""
    array = _doubles(name, value)
    magnitude = largest(np.abs(array))
    if not SMALLEST <= magnitude <= LARGEST:
        require_finite(name, array)
        require_in_range(name, magnitude)
    return array


def reals(name: str, value: Any) -> Reals:
    array = finite(name, value)
    if array.dtype.kind == "c":
        raise TypeError(f"{name} must be real, but is complex.")
    return array


def nonnegative(name: str, value: Any) -> Reals:
    array = reals(name, value)
    if array.min() < 0:
        raise ValueError(f"{name} must not be negative, but has {array.min():g}.")
    return array


def number(
    name: str, value: Any, least: float = 0, most: float = math.inf, *, above: bool = False
) -> float:
    """A finite real number in [least, most], or in (least, most] if `above` is set."""
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value.item()
    if not isinstance(value, (float, int, numbers.Real)):
        raise TypeError(f"{name} must be a real number, but is {type(value).__name__}.")
    checked = float(value)
    if not (math.isfinite(checked) and least <= checked <= most) or (above and checked == least):
        upper = f" and at most {most:g}" if most < math.inf else " and finite"
        lower = "above" if above else "at least"
        raise ValueError(f"{name} must be {lower} {least:g}{upper}, but is {value}.")
    return checked


def count(name: str, value: Any, least: int = 1, most: int = 2**62) -> int:
    if isinstance(value, bool) or not isinstance(value, (int, np.integer)):
        raise TypeError(f"{name} must be an integer, but is {value!r}.")
    if not least <= value <= most:
        limit = f"at least {least}" if value < least else f"at most {most}"
        raise ValueError(f"{name} must be {limit}, but is {value}.")
    return int(value)


def flag(name: str, value: Any) -> bool:
    if not isinstance(value, (bool, int, np.bool_, type(None))):
        raise TypeError(f"{name} must be True or False, but is {type(value).__name__}.")
    return bool(value)
