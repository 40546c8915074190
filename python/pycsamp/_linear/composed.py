"""Maps that are made of others: A times a basis, and A beside the identity."""

from __future__ import annotations

from typing import Any

import numpy as np

from .. import _checks, _memory
from .._checks import Array
from .foreign import Products
from .implicit import ImplicitMap, products_of
from .map import MOST_ENTRIES_TO_COPY, Map
from .stored import as_array, stored_map

_BATCH_ENTRIES = 2**20  # Of the rows of A that are transformed at one time.


def _multiplied_out(A: Map, W: Map) -> Any:
    """The entries, if A is dense or both are stored."""
    (m, _), (n, p) = A.shape, W.shape
    if isinstance(A.array, np.ndarray) or isinstance(W.array, np.ndarray):
        _memory.require(10 * max(A.parts, W.parts) * m * p, "A times the basis")
    if W.array is not None:
        return A.array.astype(np.result_type(A.array.dtype, float), copy=False) @ W.array
    product, step = np.empty((m, p), "dD"[max(A.parts, W.parts) - 1]), 1 + _BATCH_ENTRIES // n
    for first in range(0, m, step):
        rows = A.array[first : first + step].astype("dD"[A.parts - 1])
        product[first : first + step] = W.adjoint(rows.conj()).conj()
    return product


def _real_linear_fields(A: Map, W: Map) -> tuple[int, int]:
    """The parts of the measurements and of the coefficients."""
    y_parts = A.parts if A.real_linear_parts else max(A.parts, W.parts)
    return y_parts, W.real_linear_parts or max(W.parts, A.real_linear_parts or 1)


def compose(A: Map, W: Map, groups: Array | None) -> Map:
    shape, linear = (A.shape[0], W.shape[1]), not (A.real_linear_parts or W.real_linear_parts)
    stored = A.array is not None and (W.array is not None or isinstance(A.array, np.ndarray))
    if linear and stored:
        return stored_map(as_array("A", _multiplied_out(A, W))).in_its_own_field()
    ours = linear and _checks.is_instance(W.source, "pycsamp.operators", "Wavelet")
    if ours and (core := W.source.compiled_after(A.core)) is not None:
        return ImplicitMap(products_of(shape, A.parts, core), groups, core)
    y_parts, x_parts = (max(A.parts, W.parts), None) if linear else _real_linear_fields(A, W)
    rounding = sum(one.products.rounding for one in (A, W) if isinstance(one, ImplicitMap))
    products = Products(
        shape,
        lambda s: A.forward(W.forward(s)),
        lambda z: W.adjoint(A.adjoint(z)),
        y_parts,
        x_parts,
        rounding,
    )
    return ImplicitMap(products, groups)


def real_part(W: Map) -> Map:
    """From complex coefficients s to the real part of W s."""
    products = Products(
        W.shape, lambda s: W.forward(s).real.copy(), lambda x: W.adjoint(x + 0j), 1, 2
    )
    return ImplicitMap(products)


def beside_identity(A: Map, rows: Array, groups: Array) -> Map:
    """[A I], with only the columns of I for those rows."""
    (m, n), count = A.shape, len(rows)
    if m * (n + count) <= MOST_ENTRIES_TO_COPY and A.dense is not None:
        return stored_map(np.hstack([A.dense.array, np.arange(m)[:, None] == rows]))

    def forward(x: Array) -> Array:
        z = A.forward(x[:n])
        z[rows] += x[n:]
        return z

    products = Products((m, n + count), forward, lambda z: np.r_[A.adjoint(z), z[rows]], A.parts)
    return ImplicitMap(products, groups)
