"""A with a few directions taken out of its columns, and with those columns rescaled."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .. import _core, _memory, _parts
from .._checks import Array, Reals
from .._lazy import lazy
from .blas import in_blas
from .implicit import ImplicitMap, products_of
from .map import Entries, Map
from .stored import DenseMap

# A column that keeps less than this share of its energy is not found from a rounded A.
_LITTLE_LEFT = 1e-2
# With less than this, what it keeps is rounding: once it is written out, and as a difference.
_NOTHING_LEFT, _NO_DIFFERENCE = 1e-24, 1e-10


@dataclass(frozen=True, eq=False)
class Directions:
    """Orthonormal vectors, one in each row. The methods take vectors in rows too."""

    Q: Array

    def along(self, vectors: Array) -> Array:
        amounts: Array = vectors @ self.Q.conj().T
        return amounts

    @lazy
    def _reflection(self) -> tuple[Array, Array]:
        """V and F, where z - (z V') F maps the directions onto the first axes, and back."""
        count = len(self.Q)
        left, _, right = np.linalg.svd(self.Q[:, :count])
        V = (left @ right).conj().T @ self.Q
        V[:, :count] += np.eye(count)
        return V, np.linalg.solve(V[:, :count], V)

    def beside(self, vectors: Array) -> Array:
        """What the directions leave, in as many coordinates as that has degrees of freedom."""
        (V, F), count = self._reflection, len(self.Q)
        rest: Array = (vectors @ V.conj().T) @ F[:, count:]
        return np.subtract(vectors[..., count:], rest, out=rest)

    def lifted(self, coordinates: Array) -> Array:
        """The way back from `beside`."""
        (V, F), count = self._reflection, len(self.Q)
        vectors: Array = -(coordinates @ V[:, count:].conj().T) @ F
        vectors[..., count:] += coordinates
        return vectors


class Adjusted(NamedTuple):
    A: Map
    overlaps: Array  # Of each direction with each column of the given A.
    scales: Reals  # By which the columns were multiplied. 0 for those that the directions span.
    appended: float  # The norm of the directions as columns, if they were appended.


def _scales(left: Reals, whole: Reals, least: float, standardise: bool) -> Reals:
    kept = left > least * whole
    return np.asarray(kept / np.sqrt(np.where(kept & standardise, left, 1)), float)


def _typical_norm(energy: Reals) -> float:
    return float(np.sqrt(energy[energy > 0].mean())) if energy.any() else 1


def _split(columns: Array, directions: Directions, keeps_rows: bool) -> tuple[Array, Array]:
    overlaps = directions.along(columns)
    rest = columns - overlaps @ directions.Q if keeps_rows else directions.beside(columns)
    return overlaps, rest.T


def _written_out(array: Array, directions: Directions, standardise: bool, append: bool) -> Adjusted:
    Q, dtype = directions.Q, np.result_type(array, directions.Q, float)
    _memory.require(3 * dtype.itemsize * array.size, "A less its covariates")
    columns = array.astype(dtype, copy=False).T
    overlaps, rest = in_blas(2 * len(Q) * array.size, _split, columns, directions, append)
    left = np.einsum("ij,ij->j", rest.conj(), rest).real
    whole = left + np.sum(np.abs(overlaps) ** 2, axis=1)
    scales = _scales(left, whole, _NOTHING_LEFT, standardise)
    rest *= scales
    if not append:
        return Adjusted(DenseMap(rest if scales.any() else rest + 1), overlaps.T, scales, 0)
    norm = _typical_norm(left * scales**2)
    A = DenseMap(np.hstack([rest, norm * Q.T]) if len(Q) or scales.any() else rest + 1)
    A.entries = Entries(A.array[:, : scales.size], directions=Q, appended=norm)
    return Adjusted(A, overlaps.T, scales, norm)


class _AdjustedMap(ImplicitMap):
    def __init__(
        self, A: Map, directions: Directions, scales: Reals, left: Reals, append: bool
    ) -> None:
        """`left` is the energy that the directions leave of each column."""
        energy, kept = np.maximum(left, 0) * scales**2, scales > 0
        self.appended = append * _typical_norm(energy)
        inflation = float(np.max(np.broadcast_to(A.column_energy, left.size)[kept] / left[kept]))
        shape, parts, core = _compiled(A, directions, scales, self.appended, inflation)
        super().__init__(products_of(shape, parts, core), None, core)
        self._known_energy: Reals = np.r_[energy, np.full(shape[1] - left.size, self.appended**2)]
        self._given, self._directions, self._scales = A, directions, scales
        if A.array is not None:
            lifted = None if append else directions.lifted
            self.entries = Entries(A.array, scales, directions.Q, lifted, self.appended)

    def columns(self, chosen: Array, row_step: int = 1) -> Array:
        own, directions = chosen < self._scales.size, self._directions
        given = self._given.columns(chosen[own]) * self._scales[chosen[own], None]
        if not self.appended:
            return directions.beside(given)[:, ::row_step]
        columns = np.empty((len(chosen), self.shape[0]), np.result_type(given, directions.Q))
        columns[own] = given - directions.along(given) @ directions.Q
        columns[~own] = self.appended * directions.Q[chosen[~own] - self._scales.size]
        return columns[:, ::row_step]

    def rough_columns(self, chosen: Array) -> Array:
        return self.columns(chosen)

    @property
    def column_energy(self) -> Reals:
        return self._known_energy

    @property
    def exact_column_energy(self) -> Reals:
        return self._known_energy

    @property
    def cheapest_form(self) -> Map:
        return self


def _compiled(
    A: Map, directions: Directions, scales: Reals, appended: float, inflation: float
) -> tuple[tuple[int, int], int, _core.Operator]:
    """`inflation` is the most that a column's energy exceeds what is left of it."""
    Q, (m, n) = directions.Q, A.shape
    parts = max(A.parts, 1 + np.iscomplexobj(Q))
    rounds = inflation * _LITTLE_LEFT <= 1

    def forward(u: Array, exactly: bool) -> Array:
        z = A.forward(scales * u[:, :n], exactly).astype(u.dtype, copy=False)
        return (
            z + (appended * u[:, n:] - directions.along(z)) @ Q
            if appended
            else directions.beside(z)
        )

    def adjoint(z: Array, exactly: bool) -> Array:
        if not appended:
            return scales * A.adjoint(directions.lifted(z), exactly)
        amounts = directions.along(z)
        return np.hstack([scales * A.adjoint(z - amounts @ Q, exactly), appended * amounts])

    def sweep(passes: list[tuple[Reals | None, Reals, Reals | None]], exactly: bool) -> None:
        xs, zs, gs = zip(*passes, strict=True)
        if xs[0] is not None:
            products = forward(_parts.join(np.array(xs), parts), exactly or not rounds)
            for z, product in zip(zs, _parts.split(products, parts), strict=True):
                z -= product
        if gs[0] is not None:
            products = adjoint(_parts.join(np.array(zs), parts), exactly or not rounds)
            for g, product in zip(gs, _parts.split(products, parts), strict=True):
                g[:] = product

    shape = (m, n + len(Q)) if appended else (m - len(Q), n)
    rounding = rounds * inflation * A.core.rounding()
    return shape, parts, _core.CallbackOperator(*shape, parts, rounding, False, sweep)


def adjusted(
    A: Map, directions: Directions, standardise: bool, append: bool, copy_pays: bool
) -> Adjusted:
    """The directions go with their rows, or with `append` become the last columns.

    If no column is left, the map is one that y need not fit: all of `scales` are then 0.
    """
    if A.is_small and A.dense is not None:
        return _written_out(A.dense.array, directions, standardise, append)
    return adjusted_by_products(A, directions, standardise, append, copy_pays)


def adjusted_by_products(
    A: Map, directions: Directions, standardise: bool, append: bool, copy_pays: bool = False
) -> Adjusted:
    """The same without writing out an operator, however small."""
    Q, n = directions.Q, A.shape[1]
    overlaps = A.adjoint(Q).conj() if len(Q) else np.empty((0, n))
    whole = np.broadcast_to(A.column_energy, n)
    left = whole - np.sum(np.abs(overlaps) ** 2, axis=0)
    if A.array is None:  # An operator's norms are estimates, so none is known to vanish.
        left = np.maximum(left, _LITTLE_LEFT * whole)
    holds_floats = isinstance(A.array, np.ndarray) and A.array.dtype.kind != "i"
    if holds_floats and (copy_pays or np.any(left < _LITTLE_LEFT * whole)):
        return _written_out(A.array, directions, standardise, append)
    scales = _scales(left, whole, _NO_DIFFERENCE, standardise)
    if not scales.any():
        nothing = _written_out(np.zeros((A.shape[0], 1)), directions, standardise, append)
        return nothing._replace(overlaps=overlaps, scales=scales)
    B = _AdjustedMap(A, directions, scales, left, append)
    return Adjusted(B, overlaps, scales, B.appended)
