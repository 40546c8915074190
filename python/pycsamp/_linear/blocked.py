"""A matrix too large to copy, read in blocks of rows: a `numpy.memmap`, or a Dask array.

Each sweep runs the fused pass on every block once, where the block lies. Only vectors move.
"""

from __future__ import annotations

import mmap
import sys
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

import numpy as np

from .. import _checks, _core
from .._checks import Array, Reals
from .._lazy import lazy
from . import implicit
from .map import MOST_ENTRIES_TO_COPY, Map
from .stored import DenseMap, SparseMap, as_array

_BLOCK_BYTES = 8 * MOST_ENTRIES_TO_COPY

# Calls a function on each block and that block's own arguments.
_ForEachBlock = Callable[[Callable[..., Any], list[tuple[Any, ...]]], Iterable[Any]]


def is_blocked(value: Any) -> bool:
    """A `memmap` of one block is just an array, and so is one that a copy has left in memory."""
    if not isinstance(value, np.memmap):
        return _checks.is_instance(value, "dask.array", "Array")
    owner: Any = value
    while isinstance(owner, np.ndarray):
        owner = owner.base
    return isinstance(owner, mmap.mmap) and 8 * value.size > _BLOCK_BYTES


def _block_survey(block: Any, first_row: int) -> tuple[Reals, Array]:
    """The energy in the real and the imaginary part of each column, and which rows are not zero."""
    array = as_array("A", block)
    is_dense, energy = isinstance(array, np.ndarray), np.zeros((2, array.shape[1]))
    with np.errstate(over="ignore"):
        for k, part in enumerate((array.real, array.imag) if array.dtype.kind == "c" else [array]):
            energy[k] = (
                np.einsum("ij,ij->j", part, part, dtype=float) if is_dense else part.power(2).sum(0)
            )
    if not np.isfinite(energy).all():
        name = f"A, counting from row {first_row},"
        _checks.require_finite(name, array if is_dense else array.data)
    return energy, array.any(axis=1) if is_dense else np.ravel(abs(array).sum(1)) > 0


def _block_sweep(
    block: Any, x: Reals | None, z: Reals, adjoint: bool, parts: int
) -> tuple[Reals, Reals]:
    array = as_array("A", block)
    array = array.real if parts == 1 else array
    if isinstance(array, np.ndarray):
        core: _core.Operator = _core.DenseOperator(array, False)
        return (_core.ComplexOperator(core) if parts == 2 else core).sweep(x, z, adjoint)
    if array.data.any():
        return SparseMap(as_array("A", array)).core.sweep(x, z, adjoint)
    return z.ravel(), np.zeros(adjoint * len(z) * array.shape[1])


def _dense_block(block: Any) -> Array:
    array = as_array("A", block)
    return np.asarray(array if isinstance(array, np.ndarray) else array.toarray())


def _file_blocks(array: Array) -> tuple[list[int], _ForEachBlock]:
    step = max(_BLOCK_BYTES // (8 * array.shape[1]), 1)
    edges = [*range(0, len(array), step), len(array)]

    def each(function: Callable[..., Any], arguments: list[tuple[Any, ...]]) -> Iterable[Any]:
        pairs = zip(pairwise(edges), arguments, strict=True)
        return (function(array[first:last], *own) for (first, last), own in pairs)

    return edges, each


def _dask_blocks(array: Any) -> tuple[list[int], _ForEachBlock]:
    dask: Any = sys.modules["dask"]
    array = array.rechunk({0: tuple(filter(None, array.chunks[0])), 1: -1})
    # A cluster keeps the blocks between iterations, and rebuilds those of a worker that dies.
    if dask.base.get_scheduler(collections=[array]).__module__.startswith("distributed"):
        array = array.persist()

    def each(function: Callable[..., Any], arguments: list[tuple[Any, ...]]) -> Iterable[Any]:
        pairs = zip(array.to_delayed(optimize_graph=False).ravel(), arguments, strict=True)
        return list(dask.compute(*(dask.delayed(function)(block, *own) for block, own in pairs)))

    return np.cumsum([0, *array.chunks[0]]).tolist(), each


def _compiled(edges: list[int], each: _ForEachBlock, n: int, parts: int) -> _core.Operator:
    m = edges[-1]

    def sweep(passes: list[Any], exactly: bool) -> None:
        xs, zs, gs = zip(*passes, strict=True)
        x, z = None if xs[0] is None else np.array(xs), np.reshape(zs, (-1, m))
        g = np.zeros(0 if gs[0] is None else len(z) * n)
        pieces = [z[:, first:last] for first, last in pairwise(edges)]
        results = each(_block_sweep, [(x, piece, g.size > 0, parts) for piece in pieces])
        for piece, (updated, partial) in zip(pieces, results, strict=True):
            piece[:] = updated.reshape(piece.shape)
            g += partial
        for k, (_, own_z, own_g) in enumerate(passes):
            own_z[:] = z.reshape(len(passes), -1)[k]
            if own_g is not None:
                own_g[:] = g.reshape(len(passes), -1)[k]

    return _core.CallbackOperator(m, n, parts, 0, False, sweep)


class BlockedMap(Map):
    def __init__(self, array: Any) -> None:
        edges, self._each = (_file_blocks if isinstance(array, np.memmap) else _dask_blocks)(array)
        self.source, self.declared_complex, self._blocks = (
            array,
            array.dtype.kind == "c",
            len(edges) - 1,
        )
        energy, self._all_rows_measure = np.zeros((2, array.shape[1])), True
        for own, measuring in self._each(_block_survey, [(first,) for first in edges[:-1]]):
            energy += own
            self._all_rows_measure &= bool(measuring.all())
        if not energy.any():
            raise ValueError("A is zero throughout, so y says nothing about x.")
        _checks.require_in_range("A", np.sqrt(energy.max()))
        real = not self.declared_complex or _checks.is_real_but_for_rounding(energy, array.dtype)
        self._energy: Reals = energy.sum(axis=0)
        core = _compiled(edges, self._each, array.shape[1], 2 - real)
        super().__init__(array.shape, 2 - real, core)

    @property
    def column_energy(self) -> Reals:
        return self._energy

    def _may_have_empty_rows(self) -> bool:
        return not self._all_rows_measure

    @lazy
    def _written_out(self) -> Map | None:
        if self.shape[0] * self.shape[1] > MOST_ENTRIES_TO_COPY:
            return None
        whole = np.vstack(list(self._each(_dense_block, [()] * self._blocks)))
        return DenseMap(whole if self.parts == 2 else whole.real)

    @property
    def dense(self) -> Map | None:
        return self._written_out

    def _scaled_rows(self, kept: Array, weights: Reals) -> Map:
        products = implicit.products_of(self.shape, self.parts, self.core)
        return implicit.ImplicitMap(implicit.scaled_rows(products, kept, weights))

    def _real_form(self, x_parts: int) -> Map:
        products = implicit.products_of(self.shape, self.parts, self.core)
        return implicit.ImplicitMap(implicit.real_form(products, x_parts))
