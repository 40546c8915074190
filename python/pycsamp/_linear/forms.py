"""From whatever the caller holds as a matrix to a `Map`. Only here does its class matter."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np

from .. import _checks
from .._checks import Array
from . import foreign
from .blocked import BlockedMap, is_blocked
from .implicit import ImplicitMap, products_of
from .map import Map
from .stored import as_array, stored_map


class Form(NamedTuple):
    """A matrix whose type and shapes are checked, before any work is spent on it."""

    value: Any
    name: str
    y_shape: tuple[int, ...]
    x_shape: tuple[int, ...]
    shape: tuple[int, int]

    @property
    def source(self) -> Any:
        """What the caller gave, also if that was prepared."""
        return self.value.source if isinstance(self.value, Map) else self.value

    def measured(self, y: Any) -> Array | None:
        """The measurements in `y`, if this operator picks them from an array of that shape."""
        picked: Array | None = self.source.measured(y) if self._is_ours() else None
        return picked

    def measured_batch(self, y: Any) -> Array | None:
        """A row for each such array along the last axis of `y`."""
        if not self._is_ours() or np.ndim(y) < 2 or _checks.is_sparse(y) or not np.size(y):
            return None
        arrays = np.moveaxis(np.asanyarray(y), -1, 0)
        if self.measured(arrays[0]) is None:
            return None
        return np.stack([self.source.measured(one) for one in arrays])

    def _is_ours(self) -> bool:
        return _checks.is_instance(self.source, "pycsamp.operators._base", "Operator")


def as_form(value: Any, name: str = "A") -> Form:
    if isinstance(value, Map):
        value.require_unchanged()
        return Form(value, name, *foreign.own_shapes(value.source), value.shape)
    if type(value) is np.ndarray or not (is_blocked(value) or foreign.is_operator(value)):
        array = as_array(name, value)
        return Form(array, name, array.shape[:1], array.shape[1:], array.shape)
    if is_blocked(value):
        if np.isnan(value.shape).any():
            raise ValueError(
                f"{name} has chunks of unknown size. Call {name}.compute_chunk_sizes()."
            )
        if value.ndim != 2 or not min(value.shape) > 0:
            raise ValueError(
                f"{name} must be two-dimensional and not empty, but has shape {value.shape}."
            )
    y_shape, x_shape = foreign.own_shapes(value)
    return Form(value, name, y_shape, x_shape, (math.prod(y_shape), math.prod(x_shape)))


def _implicit_map(form: Form, groups: Array | None) -> Map:
    operator, core = form.value, None
    declared_complex = getattr(getattr(operator, "dtype", None), "kind", "") == "c"
    if _checks.is_instance(operator, "pycsamp.operators._transform", "Transform"):
        core = operator.compiled()
    if core is None:
        products = foreign.examine(operator, form.name)
    else:
        products = products_of(form.shape, 1 + declared_complex, core)
    A = ImplicitMap(products, groups, core)
    A.source, A.declared_complex = operator, declared_complex and not products.real_linear_parts
    A.outside = None if core is None else operator.outside
    return A


def as_map(form: Form, groups: Array | None = None) -> Map:
    """An operator's column norms are estimated together within each of the `groups`."""
    value = form.value
    if isinstance(value, Map):
        return value
    if type(value) is np.ndarray or _checks.is_sparse(value):
        return stored_map(value, form.name).in_its_own_field()
    return BlockedMap(value) if is_blocked(value) else _implicit_map(form, groups)


def prepare_stored_operator(operator: Any, groups: Array | None, name: str) -> Map:
    """A prepared operator, from the arguments that version 0.1.0 pickled for it."""
    return as_map(as_form(operator, name), groups)
