"""A map that is known only by its products."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from .. import _core, _parts, _random
from .._checks import Array, Reals
from .._lazy import lazy
from . import traits
from .foreign import Products
from .map import MOST_ENTRIES_TO_COPY, Map
from .stored import DenseMap

# Writing a map out takes one product for each row or column. VAMP by conjugate gradients would
# spend about as many.
_MOST_PRODUCTS_TO_COPY = 1024
# Up to here, that is also worth it for exact column norms: always, since chance moves the norms of
# short columns, and if they are seen to differ.
_FEW_PRODUCTS, _PRODUCTS_FOR_UNEVEN_NORMS = 256, 512
_NORM_PROBES = 64  # Each column's energy to a sixth.
_PROBED_ENTRIES, _PROBED_IF_ORTHOGONAL = 2**16, 2**12  # To see whether the norms differ at all.
_BATCH_ENTRIES = 2**20  # Of the unit vectors that are multiplied at one time.


def _compiled(products: Products) -> _core.Operator:
    parts = products.parts

    def sweep(passes: list[tuple[Reals | None, Reals, Reals | None]], exactly: bool) -> None:
        for x, z, g in passes:
            if x is not None:
                z -= _parts.split(products.forward(_parts.join(x, parts)), parts)
            if g is not None:
                pulled = products.adjoint(_parts.join(z, parts))
                np.concatenate([pulled.real, pulled.imag] if parts == 2 else [pulled], out=g)

    return _core.CallbackOperator(
        *products.shape, parts, products.rounding, False, sweep, products.normal
    )


def products_of(shape: tuple[int, int], parts: int, core: _core.Operator) -> Products:
    """Those of a compiled operator. They hold no `Map`, so that none comes to refer to itself."""

    def by(apply: Callable[[Reals, bool], Reals]) -> Callable[[Array], Array]:
        return lambda vector: _parts.join(apply(_parts.split(vector, parts), True), parts)

    return Products(shape, by(core.forward), by(core.adjoint), parts)


def scaled_rows(products: Products, kept: Array, weights: Reals) -> Products:
    m, n = products.shape

    def adjoint(z: Array) -> Array:
        full = np.zeros(m, z.dtype)
        full[kept] = weights * z
        return products.adjoint(full)

    return products._replace(
        normal=None,
        shape=(len(kept), n),
        forward=lambda x: weights * products.forward(x)[kept],
        adjoint=adjoint,
    )


def real_form(products: Products, x_parts: int) -> Products:
    (m, n), parts = products.shape, products.parts

    def forward(x: Array) -> Array:
        return _parts.split(products.forward(x[::2] + 1j * x[1::2] if x_parts == 2 else x), parts)

    def adjoint(z: Array) -> Array:
        pulled = products.adjoint(_parts.join(z, parts))
        return pulled.view(float) if x_parts == 2 else pulled.real

    return Products((parts * m, x_parts * n), forward, adjoint, 1, None, products.rounding)


def _real_normal(core: _core.Operator, parts: int) -> Callable[[Reals, Reals, bool], None]:
    def normal(x: Reals, g: Reals, exactly: bool) -> None:
        g[:] = core.normal(np.concatenate([x, np.zeros((parts - 1) * x.size)]), exactly)[: x.size]

    return normal


class ImplicitMap(Map):
    def __init__(
        self, products: Products, groups: Array | None = None, core: _core.Operator | None = None
    ) -> None:
        """Columns of one group are taken to have one norm. `core` does the products, if given."""
        super().__init__(products.shape, products.parts, core or _compiled(products))
        self.products, self.real_linear_parts = products, products.real_linear_parts
        self._groups, self._is_compiled = groups, core is not None

    def forward(self, x: Array, exactly: bool = True) -> Array:
        if self._is_compiled:
            return super().forward(x, exactly)
        return self._each(self.products.forward, x)

    def adjoint(self, z: Array, exactly: bool = True) -> Array:
        if self._is_compiled:
            return super().adjoint(z, exactly)
        return self._each(self.products.adjoint, z)

    def rough_columns(self, chosen: Array) -> Array:
        return self.forward(self._unit_vectors(chosen), exactly=False)

    def _each(self, product: Callable[[Array], Array], vectors: Array) -> Array:
        if vectors.ndim > 1:
            return np.array([self._each(product, vector) for vector in vectors])
        if vectors.dtype.kind == "c" and self.parts == 1 and self.real_linear_parts is None:
            joined = product(vectors.real).astype(complex)
            joined.imag = product(vectors.imag)
            return joined
        return product(vectors)

    @lazy
    def _round_trip(self) -> tuple[float | None, bool, Reals]:
        """From A A'z: its gain if it is a multiple of z, whether it has zeros, and |A'z|^2."""
        z = traits.round_trip_probe(self.shape[0], self.parts)
        pulled = self.adjoint(z, exactly=False)
        back = self.forward(pulled, exactly=False)
        return traits.gain_of_round_trip(z, back), not back.all(), np.abs(pulled) ** 2

    def _may_have_empty_rows(self) -> bool:
        return self._round_trip[1]

    def _probed_energy(self, purpose: str, probes: int) -> Reals:
        """|a_j|^2 is the mean of |a_j'z|^2 over random signs z."""
        rng, total = _random.generator(purpose), np.zeros(self.shape[1])
        for _ in range(probes):
            z = _random.signs(rng, self.shape[0], self.parts)
            total += np.abs(self.adjoint(z, exactly=False)) ** 2
        return total / probes

    @lazy
    def _even_energy(self) -> float | None:
        """The energy of all the columns, if they have much the same."""
        n = self.shape[1]
        # Columns under orthogonal rows are either much alike or far apart, as under a mask.
        entries = _PROBED_ENTRIES if self._round_trip[0] is None else _PROBED_IF_ORTHOGONAL
        probes = int(np.clip(entries // n, 1, 8))
        first = self._round_trip[2] if probes == 1 else self._probed_energy("first norms", probes)
        second = self._probed_energy("second norms", probes)
        mean = float(first.mean() + second.mean()) / 2
        # What two estimates have in common is the true spread of the norms.
        spread = np.einsum("j,j", first, second / mean) / (n * mean) - 1
        chance = 0 if np.array_equal(first, second) else 6 / (probes * math.sqrt(n))
        return mean if spread < traits.EVEN_COLUMNS + chance else None

    @lazy
    def row_gain(self) -> float | None:
        gain = self._round_trip[0]
        return gain if gain is not None and self._even_energy is not None else None

    def _needs_exact_norms(self) -> bool:
        products = min(self.shape)
        if products > _PRODUCTS_FOR_UNEVEN_NORMS or self.has_orthogonal_rows:
            return False
        return products <= _FEW_PRODUCTS or self._even_energy is None

    @lazy
    def _energy(self) -> Reals:
        m, n = self.shape
        if self.row_gain is not None:
            return np.array([self.row_gain * m / n])
        if self._needs_exact_norms():
            return self.exact_column_energy
        if self._even_energy is not None:
            return np.array([self._even_energy])
        if self._groups is None:
            return self._probed_energy("norms", _NORM_PROBES)
        sums = np.bincount(self._groups, self._probed_energy("norms", _NORM_PROBES // 8))
        pooled: Reals = (sums / np.bincount(self._groups))[self._groups]
        return pooled

    @property
    def column_energy(self) -> Reals:
        return self._energy

    def _lines(self) -> Any:
        """Batches of the columns, or of the conjugate rows if there are fewer of those."""
        m, n = self.shape
        count, product = (n, self.forward) if n <= m else (m, self.adjoint)
        step = max(_BATCH_ENTRIES // max(m, n), 1)
        for first in range(0, count, step):
            yield product(np.eye(min(step, count - first), count, first))

    @lazy
    def _exact_energy(self) -> Reals:
        if self.dense is not None:
            return self.dense.column_energy
        squares = (np.abs(lines) ** 2 for lines in self._lines())
        if self.shape[1] <= self.shape[0]:
            return np.concatenate([one.sum(axis=1) for one in squares])
        return sum((one.sum(axis=0) for one in squares), np.zeros(self.shape[1]))

    @property
    def exact_column_energy(self) -> Reals:
        return self._exact_energy

    @lazy
    def _written_out(self) -> Map | None:
        m, n = self.shape
        if m * n > MOST_ENTRIES_TO_COPY or min(m, n) > _MOST_PRODUCTS_TO_COPY:
            return None
        lines = np.vstack(list(self._lines()))
        dense = DenseMap(np.ascontiguousarray(lines.T if n <= m else lines.conj()))
        dense.outside = self.outside
        return dense

    @property
    def dense(self) -> Map | None:
        return self._written_out

    @property
    def cheapest_form(self) -> Map:
        """The dense one, if the column norms would take the same products."""
        return self.dense or self if self._needs_exact_norms() else self

    def _scaled_rows(self, kept: Array, weights: Reals) -> Map:
        return ImplicitMap(scaled_rows(self.products, kept, weights), self._groups)

    def _real_form(self, x_parts: int) -> Map:
        groups = None if self._groups is None else self._groups.repeat(x_parts)
        products = real_form(self.products, x_parts)
        if self._is_compiled and x_parts == 1:
            products = products._replace(normal=_real_normal(self.core, self.parts))
        return ImplicitMap(products, groups)
