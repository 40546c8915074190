"""What every engine may ask of A. Subclasses change what an answer costs, never what it is."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from .. import _core, _parts, _random
from .._checks import Array, Reals
from .._lazy import lazy
from . import traits

# A map with at most this many entries (32 MB) may be written out, whatever holds it.
MOST_ENTRIES_TO_COPY = 2**22
_TYPICAL_COLUMNS = 5  # They stand for all of A before there is a fit.


class Entries(NamedTuple):
    """A map as the columns of a stored array, less some orthonormal directions, times `scales`."""

    array: Any
    scales: Reals | float = 1
    directions: Array | None = None  # One in each row.
    lifted: Callable[[Array], Array] | None = None  # From the map's rows to the array's.
    appended: float = 0  # If the directions are the map's last columns, their norm there.


class Map:
    """A with whatever has been worked out for it. `prepare` returns one."""

    array: Any = None  # The entries, dense or CSR, if they are at hand.
    entries: Entries | None = None  # For an engine that reads one column at a time.
    source: Any = None  # What the caller gave, with its shapes.
    declared_complex = False  # By its dtype, although its values may be real.
    # Set if A is linear over the reals only: the parts of the x that it takes. Engines see such a
    # map in its `real_form`.
    real_linear_parts: int | None = None
    # A flat mask of the unknowns where every coil's map is zero, if there are any.
    outside: Array | None = None

    def __init__(self, shape: tuple[int, int], parts: int, core: _core.Operator) -> None:
        self.shape = shape
        self.parts = parts  # 2 if A is complex.
        self.core = core
        self.derived: dict[Any, Any] = {}  # Factorisations and other forms, by name.

    # Products

    def forward(self, x: Array, exactly: bool = True) -> Array:
        """A x, for each row of x. Unless it is asked for `exactly`, to a few digits."""
        return self._product(self.core.forward, x, exactly)

    def adjoint(self, z: Array, exactly: bool = True) -> Array:
        return self._product(self.core.adjoint, z, exactly)

    def normal(self, x: Array, exactly: bool = True) -> Array:
        """A'A x, in one read of A."""
        return self._product(self.core.normal, x, exactly)

    def _product(self, apply: Any, vectors: Array, exactly: bool) -> Array:
        parts = 2 if vectors.dtype.kind == "c" else self.parts
        product = apply(_parts.split(vectors, parts), exactly)
        return _parts.join(product.reshape(*vectors.shape[:-1], -1), parts)

    def columns(self, chosen: Array, row_step: int = 1) -> Array:
        """Every `row_step`-th entry of those columns, as the rows of a dense array."""
        return self.forward(self._unit_vectors(chosen))[:, ::row_step]

    def _unit_vectors(self, chosen: Array) -> Reals:
        units = np.zeros((len(chosen), self.shape[1]))
        units[np.arange(len(chosen)), chosen] = 1
        return units

    def rough_columns(self, chosen: Array) -> Array:
        """To a few digits, if that is cheaper."""
        return self.columns(chosen)

    def correlations(self, chosen: Array, columns: Array) -> Array:
        """See `traits.correlations`. `columns` are the chosen ones."""
        return traits.correlations(self.adjoint(columns, exactly=False), chosen, self.column_energy)

    def crosstalk(self, chosen: Array) -> Array:
        """What the other chosen columns add to each, in a round trip of random signs."""
        norms = np.sqrt(np.broadcast_to(self.column_energy, self.shape[1])[chosen])
        signs = _random.signs(_random.generator("disturbed"), len(chosen))
        probe = np.zeros(self.shape[1])
        probe[chosen] = signs / norms
        back = self.normal(probe, exactly=False)[chosen] / norms
        return np.asarray(np.abs(back - signs))

    def watch(self) -> None:
        """Notes some of the entries, for a map that outlives the call that made it."""

    def require_unchanged(self) -> None:
        """Raises if the caller has changed an entry that `watch` noted."""

    # Traits

    @property
    def column_energy(self) -> Reals:
        """|a_j|^2: one for each column, or one for all. An operator's may be an estimate."""
        raise NotImplementedError

    @property
    def exact_column_energy(self) -> Reals:
        return self.column_energy

    @lazy
    def regularity(self) -> traits.Regularity:
        return traits.regularity(self.shape, self.core, self.column_energy)

    @lazy
    def row_gain(self) -> float | None:
        """g if A A' = g I and the columns have much the same norm, and else None."""
        if not traits.may_have_orthogonal_rows(self.regularity, self.column_energy):
            return None
        z = traits.round_trip_probe(self.shape[0], self.parts)
        return traits.gain_of_round_trip(z, self.forward(self.adjoint(z)))

    @property
    def has_orthogonal_rows(self) -> bool:
        return self.row_gain is not None

    def _may_have_empty_rows(self) -> bool:
        return True

    @lazy
    def _probed_rows(self) -> Array | None:
        x = _random.generator("empty rows").standard_normal(self.shape[1])
        measuring: Array = self.forward(x) != 0
        return None if measuring.all() else measuring

    @property
    def measuring_rows(self) -> Array | None:
        """A mask of the rows that are not zero throughout, or None if that is all of them."""
        return self._probed_rows if self._may_have_empty_rows() else None

    @lazy
    def seen_columns(self) -> Array:
        """A mask of the columns that are not zero throughout."""
        z = _random.generator("empty columns").standard_normal(self.shape[0])
        seen: Array = self.adjoint(z) != 0
        return seen

    @lazy
    def column_means(self) -> Array:
        return self.adjoint(np.full(self.shape[0], 1 / self.shape[0])).conj()

    def _typical_correlations(self, count: int) -> Array:
        """See `traits.correlations`. For that many columns, spread evenly over A."""
        chosen = np.unique((np.arange(count) + 0.382) * self.shape[1] // count).astype(int)
        return self.correlations(chosen, self.rough_columns(chosen))

    @lazy
    def typical_likeness(self) -> float:
        """The squared correlation of a typical column with the one that is most like it."""
        return float(np.median(self._typical_correlations(_TYPICAL_COLUMNS).max(axis=1)))

    @lazy
    def mixing_rows(self) -> float:
        """See `traits.mixing_rows`. The columns of an orthogonal transform are much alike in it."""
        squares = self._typical_correlations(1 if self.has_orthogonal_rows else 3)
        return traits.mixing_rows(squares, self.parts)

    # Other forms

    @property
    def is_small(self) -> bool:
        return self.shape[0] * self.shape[1] <= MOST_ENTRIES_TO_COPY

    @property
    def dense(self) -> Map | None:
        """The same map as a dense array, if it is one or is cheap to write out."""
        return None

    @lazy
    def graph(self) -> _core.Graph | None:
        """The nonzeros by rows and by columns, if they are real and few, and can be had."""
        return None if self.dense is None else self.dense.graph

    @property
    def cheapest_form(self) -> Map:
        """The form for the engines to multiply by."""
        return self

    @lazy
    def centred(self) -> Map | None:
        """A less the mean of each column, if the means are too large to be chance."""
        (m, n), means = self.shape, self.column_means
        total = np.broadcast_to(self.column_energy, n)
        in_mean = m * np.abs(means) ** 2
        energy, measured = total - in_mean, total > 0
        # Chance alone could put as much along one direction as the largest eigenvalue of A'A.
        if np.sum(in_mean[measured] / total[measured]) < (1 + math.sqrt(n / m)) ** 2:
            return None
        if np.any(energy < 1e-10 * total):  # A constant column would be lost.
            return None
        inflation = float(np.max(total[measured] / energy[measured]))
        core = _core.CentredOperator(self.core, _parts.split(means, self.parts), inflation)
        return _CentredMap(self.shape, self.parts, core, energy, means, self.array)

    def weighted(self, weights: Reals) -> Map:
        """A with each row multiplied by its weight, and without those of weight 0."""
        latest: tuple[Reals, Map] | None = self.derived.get("weighted")
        if latest is None or not np.array_equal(latest[0], weights):
            kept = np.flatnonzero(weights)
            scaled = self._scaled_rows(kept, weights[kept])
            scaled.outside = self.outside
            latest = self.derived["weighted"] = weights, scaled
        return latest[1]

    def _scaled_rows(self, kept: Array, weights: Reals) -> Map:
        raise NotImplementedError

    def real_form(self, x_parts: int = 1) -> Map:
        """The real matrix that gives the real and then any imaginary parts of A x.

        With `x_parts` = 2 its unknowns are the real and the imaginary part of each entry in turn.
        """
        if ("real", x_parts) not in self.derived:
            real = self._real_form(x_parts)
            real.outside = None if self.outside is None else self.outside.repeat(x_parts)
            self.derived["real", x_parts] = real
        form: Map = self.derived["real", x_parts]
        return form

    def _real_form(self, x_parts: int) -> Map:
        raise NotImplementedError

    def squared(self) -> _core.Operator | None:
        """|A|^2, entry by entry, if the entries can be had."""
        return None if self.dense is None else self.dense.squared()

    def __reduce__(self) -> tuple[Any, ...]:
        return sys.modules["pycsamp"].prepare, (self.source,)  # A pickle names nothing private.

    def __repr__(self) -> str:
        kind = type(self).__name__.removesuffix("Map").lower()
        field = "complex" if self.parts == 2 else "real"
        return f"Prepared({self.shape[0]} x {self.shape[1]}, {field}, {kind})"


def stored_columns(array: Any, chosen: Array, row_step: int) -> Array:
    if not isinstance(array, np.ndarray):
        return np.asarray(array[:, chosen][::row_step].T.toarray())
    picked: Array = array[::row_step, chosen].T
    return picked.astype(np.result_type(picked, float), copy=False)


class _CentredMap(Map):
    def __init__(
        self,
        shape: tuple[int, int],
        parts: int,
        core: _core.Operator,
        energy: Reals,
        means: Array,
        uncentred_array: Any,
    ) -> None:
        super().__init__(shape, parts, core)
        self._energy, self._means, self._uncentred = energy, means, uncentred_array

    @property
    def column_energy(self) -> Reals:
        return self._energy

    def columns(self, chosen: Array, row_step: int = 1) -> Array:
        if self._uncentred is None:
            return super().columns(chosen, row_step)
        centred: Array = (
            stored_columns(self._uncentred, chosen, row_step) - self._means[chosen, None]
        )
        return centred
