"""The measurement matrix, made ready for the core."""

from __future__ import annotations

import math
import sys
from functools import cached_property
from typing import Any

import numpy as np

from . import _checks, _core, _parts
from ._checks import Array, Reals


class Matrix:
    """A with its column norms, and whatever else has been worked out for it. See `prepare`."""

    has_orthogonal_rows = False  # And columns of much the same norm.

    def __init__(
        self, shape: tuple[int, ...], parts: int, core: _core.Operator, column_energy: Reals
    ) -> None:
        self.shape = shape
        self.parts = parts  # 2 if A is complex.
        self.core = core
        self.column_energy = column_energy  # |a_j|^2: one for each column, or one for all.

    def forward(self, x: Array, exactly: bool = True) -> Array:
        """A x, for each row of x. Unless it is asked for `exactly`, to a few digits."""
        return self._product(self.core.forward, x, exactly)

    def adjoint(self, z: Array, exactly: bool = True) -> Array:
        return self._product(self.core.adjoint, z, exactly)

    def _product(self, apply: Any, vectors: Array, exactly: bool) -> Array:
        parts = 2 if vectors.dtype.kind == "c" else self.parts
        product = apply(_parts.split(vectors, parts), exactly)
        return _parts.join(product.reshape(*vectors.shape[:-1], -1), parts)

    def _unit_vectors(self, chosen: Array) -> Reals:
        units = np.zeros((len(chosen), self.shape[1]))
        units[np.arange(len(chosen)), chosen] = 1
        return units

    def columns(self, chosen: Array) -> Array:
        """Those columns, as the rows of a dense array."""
        return self.forward(self._unit_vectors(chosen))

    def gram_rows(self, chosen: Array) -> Array:
        """A' times each of those columns, to a few digits."""
        return self.adjoint(self.columns(chosen))

    def exact_column_energy(self) -> Reals:
        return np.broadcast_to(self.column_energy, self.shape[1]).copy()

    def weighted(self, weights: Reals) -> Matrix:
        """A with each row multiplied by its weight."""
        raise NotImplementedError

    def squared(self) -> _core.Operator | None:
        """|A|^2, entry by entry, if the entries are at hand."""
        return None

    def pursuit_energy(self) -> Reals:
        """The column norms by which OMP ranks the columns."""
        return self.column_energy

    @cached_property
    def _probe(self) -> tuple[float, float, float]:
        return self.core.regularity(self.column_energy)

    @property
    def column_spread(self) -> float:
        """Over how many rows a column's energy is spread."""
        return self._probe[2]

    @property
    def _regularity(self) -> tuple[float, float]:
        (m, n), (excess, deviation, column_spread) = self.shape, self._probe
        chance = 4.5 * deviation if excess > 0 else min(4.5 * deviation, max(0.8, 2.5 * deviation))
        return excess / max(0.3 * min(n / m, 1), chance), min(m / 10, 15) / column_spread

    @property
    def excess_spread(self) -> float:
        """Above 1, the singular values are more spread out than AMP allows for."""
        return self._regularity[0]

    @property
    def irregularity(self) -> float:
        """How far A is from having independent zero-mean entries. Up to 1, AMP is the best choice.

        Orthogonal rows count too: they do AMP no harm, but VAMP makes more of them.
        """
        return max(abs(self._regularity[0]), self._regularity[1])

    @cached_property
    def centred(self) -> Matrix | None:
        """A less the mean of each column, if the means are too large to be chance."""
        m, n = self.shape
        means = self.adjoint(np.full(m, 1 / m)).conj()
        total = np.broadcast_to(self.column_energy, n)
        in_mean = m * np.abs(means) ** 2
        energy = total - in_mean
        if np.sum(in_mean[total > 0] / total[total > 0]) < (1 + math.sqrt(n / m)) ** 2:
            return None
        if np.any(energy < 1e-10 * total):  # A constant column would be lost.
            return None
        inflation = float(np.max(total[total > 0] / energy[total > 0]))
        core = _core.CentredOperator(self.core, _parts.split(means, self.parts), inflation)
        return Matrix(self.shape, self.parts, core, energy)

    @cached_property
    def stacked(self) -> Matrix:
        """The real matrix that gives the real and then the imaginary parts of A x for real x."""
        return self._stack()

    def _stack(self) -> Matrix:
        raise NotImplementedError

    def __repr__(self) -> str:
        kind = type(self).__name__.removesuffix("Matrix").lower()
        field = "complex" if self.parts == 2 else "real"
        return f"Prepared({self.shape[0]} x {self.shape[1]}, {field}, {kind})"


class StoredMatrix(Matrix):
    """A matrix whose entries are at hand, as `array`."""

    def __init__(self, array: Any, real_view: _core.Operator, energy: Reals, values: Array) -> None:
        self.array = array
        if array.dtype.kind == "c":
            super().__init__(
                array.shape, 2, _core.ComplexOperator(real_view), energy[::2] + energy[1::2]
            )
        else:
            super().__init__(array.shape, 1, real_view, energy)
        if not _checks.SMALLEST**2 <= self.column_energy.max() <= _checks.LARGEST**2:
            _checks.require_finite("A", values)
            if not values.any():
                raise ValueError("A is zero throughout, so y says nothing about x.")
            _checks.require_in_range("A", float(np.abs(values).max()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.array,)


class DenseMatrix(StoredMatrix):
    def __init__(self, array: Array) -> None:
        core = _core.DenseOperator(array, True)
        super().__init__(array, core, core.column_energy(), array)
        self.derived: dict[str, Any] = {}  # Factorisations, by name.

    def columns(self, chosen: Array) -> Array:
        picked: Array = self.array[:, chosen].T
        return picked.astype(np.result_type(picked, float), copy=False)

    def weighted(self, weights: Reals) -> Matrix:
        return DenseMatrix(weights[:, None] * self.array)

    def squared(self) -> _core.Operator:
        magnitudes = np.abs(self.array) if self.parts == 2 else self.array
        return _core.DenseOperator(np.square(magnitudes, dtype=float), True)

    def _stack(self) -> Matrix:
        return DenseMatrix(np.vstack([self.array.real, self.array.imag]))


class SparseMatrix(StoredMatrix):
    def __init__(self, array: Any) -> None:
        columns, values = array.indices.astype(np.int32, copy=False), array.data
        width = array.shape[1]
        if array.dtype.kind == "c":
            columns = (2 * columns[:, None] + np.arange(2, dtype=np.int32)).ravel()
            values, width = values.view(float), 2 * width
        starts = array.indptr.astype(np.int64) * (width // array.shape[1])
        with np.errstate(over="ignore"):
            energy = np.bincount(columns, values * values, width).astype(float)
        core = _core.SparseOperator(width, starts, columns, values)
        super().__init__(array, core, energy, array.data)

    def columns(self, chosen: Array) -> Array:
        picked: Array = self.array[:, chosen].T.toarray()
        return picked

    def weighted(self, weights: Reals) -> Matrix:
        return SparseMatrix(as_array("A", self.array.multiply(weights[:, None])))

    def squared(self) -> _core.Operator:
        starts, columns = self.array.indptr.astype(np.int64), self.array.indices.astype(np.int32)
        return _core.SparseOperator(self.shape[1], starts, columns, np.abs(self.array.data) ** 2)

    def _stack(self) -> Matrix:
        from scipy import sparse

        return SparseMatrix(as_array("A", sparse.vstack([self.array.real, self.array.imag])))


def is_sparse(value: Any) -> bool:
    # Whoever holds a sparse array has imported its module.
    return "scipy.sparse" in sys.modules and sys.modules["scipy.sparse"].issparse(value)


def as_array(name: str, value: Any) -> Any:
    """A dense or CSR array in a form that the core reads in place. Its entries are not checked."""
    array = value if is_sparse(value) else _checks.numeric(name, value)
    if array.ndim != 2:
        raise ValueError(f"{name} must be two-dimensional, but has shape {array.shape}.")
    single, double = ("f4", "f8") if array.dtype.kind != "c" else ("c8", "c16")
    if isinstance(array, np.ndarray):
        dtype = single if np.can_cast(array.dtype, single) else double
        return array.astype(dtype, copy=not array.flags.aligned)

    from scipy import sparse

    if min(array.shape) == 0 or array.shape[1] >= 2**30:
        problem = "is empty" if min(array.shape) == 0 else "has 2^30 columns or more"
        raise ValueError(f"{name} {problem}: it has shape {array.shape}.")
    rows = sparse.csr_array(array.astype(double, copy=False))
    if not (rows.has_canonical_format and rows.data.flags.c_contiguous):
        rows = rows.copy()
        rows.sum_duplicates()
    return rows
