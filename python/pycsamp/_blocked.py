"""A matrix too large to copy, read in blocks of rows: a `numpy.memmap`, or a Dask array.

Each sweep runs the fused pass on every block once, where the block lies. Only vectors move.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

import numpy as np

from . import _checks, _core
from ._checks import Array, Reals
from ._implicit import ImplicitMatrix, Products
from ._matrix import Matrix, as_array

_BLOCK_BYTES = 2**25

# Calls a function on each block and that block's own arguments.
BlockMap = Callable[[Callable[..., Any], list[tuple[Any, ...]]], Iterable[Any]]


def is_blocked(value: Any) -> bool:
    dask = sys.modules.get("dask.array")
    return isinstance(value, np.memmap) or (dask is not None and isinstance(value, dask.Array))


def _block_energy(block: Array, first_row: int) -> Reals:
    array = as_array("A", block)
    with np.errstate(over="ignore"):
        parts = (array.real, array.imag) if array.dtype.kind == "c" else (array,)
        energy: Reals = np.sum([np.einsum("ij,ij->j", a, a, dtype=float) for a in parts], axis=0)
    if not np.isfinite(energy).all():
        _checks.require_finite(f"A, counting from row {first_row},", array)
    return energy


def _block_sweep(block: Array, x: Reals | None, z: Reals, adjoint: bool) -> tuple[Reals, Reals]:
    array = as_array("A", block)
    core: _core.Operator = _core.DenseOperator(array, False)
    return (_core.ComplexOperator(core) if array.dtype.kind == "c" else core).sweep(x, z, adjoint)


def _file_blocks(array: Array) -> tuple[list[int], BlockMap]:
    step = max(_BLOCK_BYTES // (8 * array.shape[1]), 1)
    edges = [*range(0, len(array), step), len(array)]

    def each(function: Callable[..., Any], arguments: list[tuple[Any, ...]]) -> Iterable[Any]:
        pairs = zip(pairwise(edges), arguments, strict=True)
        return (function(array[first:last], *own) for (first, last), own in pairs)

    return edges, each


def _dask_blocks(array: Any) -> tuple[list[int], BlockMap]:
    dask: Any = sys.modules["dask"]
    array = array.rechunk({0: tuple(filter(None, array.chunks[0])), 1: -1})
    # A cluster keeps the blocks between iterations, and rebuilds those of a worker that dies.
    if dask.base.get_scheduler(collections=[array]).__module__.startswith("distributed"):
        array = array.persist()

    def each(function: Callable[..., Any], arguments: list[tuple[Any, ...]]) -> Iterable[Any]:
        pairs = zip(array.to_delayed(optimize_graph=False).ravel(), arguments, strict=True)
        return list(dask.compute(*(dask.delayed(function)(block, *own) for block, own in pairs)))

    return np.cumsum([0, *array.chunks[0]]).tolist(), each


class BlockedMatrix(Matrix):
    def __init__(self, array: Any) -> None:
        self.array, (m, n) = array, array.shape
        edges, each = (_file_blocks if isinstance(array, np.memmap) else _dask_blocks)(array)
        parts = 2 if array.dtype.kind == "c" else 1
        energy = sum(each(_block_energy, [(first,) for first in edges[:-1]]), np.zeros(n))
        if not energy.any():
            raise ValueError("A is zero throughout, so y says nothing about x.")
        _checks.require_in_range("A", np.sqrt(energy.max()))

        def sweep(passes: list[Any], exactly: bool) -> None:
            xs, zs, gs = zip(*passes, strict=True)
            x, z = None if xs[0] is None else np.array(xs), np.reshape(zs, (-1, m))
            g = np.zeros(0 if gs[0] is None else len(z) * n)
            pieces = [z[:, first:last] for first, last in pairwise(edges)]
            results = each(_block_sweep, [(x, piece, g.size > 0) for piece in pieces])
            for piece, (updated, partial) in zip(pieces, results, strict=True):
                piece[:] = updated.reshape(piece.shape)
                g += partial
            for k, (_, own_z, own_g) in enumerate(passes):
                own_z[:] = z.reshape(len(passes), -1)[k]
                if own_g is not None:
                    own_g[:] = g.reshape(len(passes), -1)[k]

        super().__init__(
            (m, n), parts, _core.CallbackOperator(m, n, parts, 0, False, sweep), energy
        )

    @property
    def operator(self) -> Products:
        return Products((self.shape[0], self.shape[1]), self.forward, self.adjoint)

    def weighted(self, weights: Reals) -> Matrix:
        return ImplicitMatrix(self.operator).weighted(weights)

    def _stack(self) -> Matrix:
        return ImplicitMatrix(self.operator).stacked

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.array,)
