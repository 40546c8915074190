"""A matrix whose entries are at hand: dense or sparse."""

from __future__ import annotations

import sys
from typing import Any

import numpy as np

from .. import _checks, _core, _memory
from .._checks import Array, Reals
from .._extras import import_late
from .._lazy import lazy
from .map import MOST_ENTRIES_TO_COPY, Entries, Map, stored_columns

_MOST_FILLED = 0.25  # Of a dense array that counts as sparse.
# A column counts as having this share of the largest one's energy, or none. Dividing by that of
# the far tail of a Gaussian kernel would overflow.
_VANISHING = 1e-60
_WATCHED_ENTRIES = 16  # Along each axis, to notice that a prepared matrix was changed.


class StoredMap(Map):
    def __init__(
        self, array: Any, core: _core.Operator, energy: Reals, values: Array, name: str
    ) -> None:
        """`core` and `energy` see a complex array as a real one with twice the columns."""
        self.source = self.array = array
        self.entries = Entries(array)
        self.declared_complex = array.dtype.kind == "c"
        if self.declared_complex:
            self._part_energy = energy[::2], energy[1::2]
            core, energy = _core.ComplexOperator(core), energy[::2] + energy[1::2]
        super().__init__(array.shape, 1 + self.declared_complex, core)
        self._energy, self._values = energy, values
        largest = _checks.largest(energy)
        if _checks.SMALLEST**2 <= largest <= _checks.LARGEST**2:
            np.maximum(energy, _VANISHING * largest, out=energy, where=energy > 0)
        else:
            _checks.require_finite(name, values)
            if not values.any():
                raise ValueError(f"{name} is zero throughout, so y says nothing about x.")
            _checks.require_in_range(name, float(np.abs(values).max()))

    def _sample(self) -> bytes:
        steps = tuple(
            slice(None, None, 1 + size // _WATCHED_ENTRIES) for size in self._values.shape
        )
        return self._values[steps].tobytes()

    def watch(self) -> None:
        self.derived["sample"] = self._sample()

    def require_unchanged(self) -> None:
        if self._sample() != self.derived["sample"]:
            raise ValueError("A was changed after it was prepared. Call prepare(A) again.")

    def in_its_own_field(self) -> StoredMap:
        """Imaginary parts that are all zero must not pass for measurements without noise."""
        if self.parts == 1 or not _checks.is_real_but_for_rounding(
            self._part_energy, self.array.dtype
        ):
            return self
        real = stored_map(as_array("A", self.array.real))
        real.source, real.declared_complex = self.source, True
        return real

    @property
    def column_energy(self) -> Reals:
        return self._energy

    def columns(self, chosen: Array, row_step: int = 1) -> Array:
        return stored_columns(self.array, chosen, row_step)


class DenseMap(StoredMap):
    def __init__(self, array: Array, name: str = "A") -> None:
        array = array.view()  # The caller may give theirs another shape.
        _memory.require(array.size * (4 if array.dtype.kind == "c" else 2), "The working copy of A")
        core = _core.DenseOperator(array, True)
        super().__init__(array, core, core.column_energy(), array, name)

    @property
    def dense(self) -> Map:
        return self

    @lazy
    def graph(self) -> _core.Graph | None:
        if self.parts == 2 or np.count_nonzero(self.array) > _MOST_FILLED * self.array.size:
            return None
        return SparseMap(as_array("A", import_late("scipy.sparse").csr_array(self.array))).graph

    def _may_have_empty_rows(self) -> bool:
        return bool(np.count_nonzero(self.array[:, 0]) < self.shape[0])

    def _require_copy(self, purpose: str) -> None:
        _memory.require(10 * self.parts * self.array.size, f"The copy of A for {purpose}")

    def _scaled_rows(self, kept: Array, weights: Reals) -> Map:
        self._require_copy("weighting its rows")
        rows = self.array[kept].astype(np.result_type(self.array, float), copy=False)
        return DenseMap(np.multiply(rows, weights[:, None], out=rows))

    def _real_form(self, x_parts: int) -> Map:
        self._require_copy("a real x")
        return DenseMap(np.vstack([self.array.real, self.array.imag]))

    def squared(self) -> _core.Operator:
        self._require_copy("gamp")
        magnitudes = np.abs(self.array) if self.parts == 2 else self.array
        return _core.DenseOperator(np.square(magnitudes, dtype=float), True)


class SparseMap(StoredMap):
    def __init__(self, array: Any, name: str = "A") -> None:
        columns, values, width = array.indices, array.data, array.shape[1]
        if array.dtype.kind == "c":
            columns = (2 * columns[:, None] + np.arange(2, dtype=np.int32)).ravel()
            values, width = values.view(float), 2 * width
        starts = array.indptr.astype(np.int64) * (width // array.shape[1])
        core = _core.SparseOperator(width, starts, columns, values)
        with np.errstate(over="ignore"):
            energy = np.bincount(columns, values * values, width).astype(float)
        super().__init__(array, core, energy, array.data, name)

    @lazy
    def _written_out(self) -> Map | None:
        small = self.shape[0] * self.shape[1] <= MOST_ENTRIES_TO_COPY
        return DenseMap(self.array.toarray()) if small else None

    @property
    def dense(self) -> Map | None:
        return self._written_out

    @lazy
    def graph(self) -> _core.Graph | None:
        if not isinstance(self.core, _core.SparseOperator):
            return None
        _memory.require(12 * self.array.nnz, "The copy of A by columns")
        return _core.Graph(self.core)

    def _scaled_rows(self, kept: Array, weights: Reals) -> Map:
        return SparseMap(as_array("A", self.array[kept].multiply(weights[:, None])))

    def _real_form(self, x_parts: int) -> Map:
        stacked = sys.modules["scipy.sparse"].vstack([self.array.real, self.array.imag])
        return SparseMap(as_array("A", stacked))

    def squared(self) -> _core.Operator:
        starts, columns = self.array.indptr, self.array.indices
        return _core.SparseOperator(self.shape[1], starts, columns, np.abs(self.array.data) ** 2)


def stored_map(array: Any, name: str = "A") -> StoredMap:
    """For what `as_array` returns."""
    return (DenseMap if isinstance(array, np.ndarray) else SparseMap)(array, name)


def _is_readable(array: Array) -> bool:
    return array.dtype.char in "fdFDb" and array.dtype.isnative and array.flags.aligned


def as_array(name: str, value: Any) -> Any:
    """A dense or CSR array in a form that the core reads in place. Its entries are not checked."""
    if type(value) is np.ndarray and value.ndim == 2 and value.size and _is_readable(value):
        return value
    if _checks.is_instance(value, "sparse", "SparseArray"):
        value = value.asformat("coo").to_scipy_sparse()
    is_dense = not _checks.is_sparse(value)
    array: Any = _checks.numeric(name, value) if is_dense else value
    if array.ndim != 2:
        raise ValueError(f"{name} must be two-dimensional, but has shape {array.shape}.")
    single, double = ("f4", "f8") if array.dtype.kind != "c" else ("c8", "c16")
    if is_dense:
        if _is_readable(array):
            return array
        dtype = np.dtype(single if np.can_cast(array.dtype, single) else double)
        if array.dtype.kind in "biu" and array.min() >= -128 and array.max() <= 127:
            dtype = np.dtype(np.int8)
            if array.itemsize == 1:
                return array.view(dtype)
        _memory.require(array.size * dtype.itemsize, f"{name} as {dtype}")
        return array.astype(dtype)

    if min(array.shape) == 0 or array.shape[1] >= 2**30:
        problem = "is empty" if min(array.shape) == 0 else "has 2^30 columns or more"
        raise ValueError(f"{name} {problem}: it has shape {array.shape}.")
    # A new array, since SciPy's note that the caller's is canonical may be out of date.
    rows = array.astype(double, copy=False).tocsr()
    rows = sys.modules["scipy.sparse"].csr_array(
        (np.ascontiguousarray(rows.data), rows.indices, rows.indptr), rows.shape
    )
    if not rows.has_canonical_format:
        rows = rows.copy()
        rows.sum_duplicates()
    return rows
