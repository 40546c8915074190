"""A matrix known only by its products, such as a SciPy or PyLops `LinearOperator`."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from . import _checks, _core, _parts
from ._checks import Array, Reals
from ._matrix import Matrix

# Up to here, exact column norms cost no more than a few hundred products.
_EXACT_NORMS = 512


class Products(NamedTuple):
    """The least that counts as an operator."""

    shape: tuple[int, int]
    matvec: Callable[[Array], Any]
    rmatvec: Callable[[Array], Any]


class InWavelets(NamedTuple):
    """An operator times one of our wavelet bases, which the core multiplies by itself."""

    shape: tuple[int, int]
    operator: Any
    wavelet: Any

    def matvec(self, coefficients: Array) -> Array:
        return apply(self.operator, self.wavelet.matvec(coefficients), "A")

    def rmatvec(self, z: Array) -> Any:
        return self.wavelet.rmatvec(apply(self.operator, z, "A", True))


def is_ours(operator: Any) -> bool:
    """A caller's subclass of one of our operators is not."""
    return type(operator).__module__.startswith("pycsamp.operators")


def apply(operator: Any, vector: Array, name: str, adjoint: bool = False) -> Array:
    """One product with a caller's operator, checked."""
    missing = (
        f"{name} has no adjoint. Give it an rmatvec that multiplies by its conjugate transpose."
    )
    if adjoint and not hasattr(operator, "rmatvec"):
        raise TypeError(missing)
    try:
        product = np.asarray((operator.rmatvec if adjoint else operator.matvec)(vector))
    except NotImplementedError as error:
        if not adjoint:
            raise
        raise TypeError(missing) from error
    if product.size != operator.shape[adjoint]:
        raise ValueError(f"{name} has shape {operator.shape}, but gave {product.size} numbers.")
    if not np.isfinite(product).all() and np.abs(vector).max() < 1e30:
        raise ValueError(f"{name} gave NaN or infinity for a finite vector.")
    return product.ravel()


def _random(rng: np.random.Generator, size: int, parts: int) -> Array:
    return _parts.join(rng.integers(2, size=parts * size) * 2.0 - 1, parts) / math.sqrt(parts)


def examine(operator: Any, name: str) -> int:
    """Checks the adjoint, and returns 2 if the operator is complex, whatever its dtype says."""
    rng, (m, n) = np.random.default_rng(0), operator.shape
    if min(m, n) == 0:
        raise ValueError(f"{name} is empty: it has shape {operator.shape}.")
    x = _random(rng, n, 1)
    y = apply(operator, x.copy(), name)
    parts = 2 if y.imag.any() else 1
    if parts == 2:
        y = apply(operator, (x := _random(rng, n, 2)).copy(), name)
    if not y.any():
        raise ValueError(f"{name} is zero throughout, so y says nothing about x.")
    _checks.require_in_range(name, float(np.abs(y).max()))
    y = y.astype(np.result_type(y, float))
    z = y / np.linalg.norm(y) + _random(rng, m, parts) / math.sqrt(m)
    forward, backward = np.vdot(z, y), np.vdot(apply(operator, z.copy(), name, True), x)
    if abs(forward - backward) > 1e-4 * np.linalg.norm(y):
        raise ValueError(
            f"The adjoint of {name} is wrong: <z, {name} x> = {forward:.6g}, but <{name}' z, x> = "
            f"{backward:.6g}. rmatvec must multiply by the conjugate transpose, and matvec must be "
            "linear."
        )
    return parts


class ImplicitMatrix(Matrix):
    def __init__(self, operator: Any, groups: Array | None = None, name: str = "A") -> None:
        self.operator, self.groups, self.name = operator, groups, name
        m, n = map(int, operator.shape)
        core, parts = core_operator(operator, name)
        super().__init__((m, n), parts, core, np.array([m / n]))
        self.has_orthogonal_rows = is_ours(operator) and getattr(
            operator, "has_orthonormal_rows", False
        )
        if not self.has_orthogonal_rows:
            self._survey()

    def _probe_energy(self, rng: np.random.Generator, probes: int) -> Reals:
        """|a_j|^2 is the mean of |a_j'z|^2 over random signs z."""
        total = np.zeros(self.shape[1])
        for _ in range(probes):
            total += np.abs(self.adjoint(_random(rng, self.shape[0], self.parts))) ** 2
        return total / probes

    def _survey(self) -> None:
        rng, (m, n) = np.random.default_rng(1), self.shape
        probes = int(np.clip(2**16 // n, 1, 8))
        first, second = self._probe_energy(rng, probes), self._probe_energy(rng, probes)
        mean = np.mean(first + second) / 2
        # What two estimates have in common is the true spread of the norms.
        spread = np.mean((first / mean - 1) * (second / mean - 1))
        if spread < 0.05 + 6 / (probes * math.sqrt(n)):
            z = _random(rng, m, self.parts)
            back = self.forward(self.adjoint(z))
            gain = np.vdot(z, back).real / m
            self.has_orthogonal_rows = float(np.linalg.norm(back / gain - z)) < 1e-5 * math.sqrt(m)
            self.column_energy = np.array([gain * m / n if self.has_orthogonal_rows else mean])
        elif self.groups is not None:
            sums = np.bincount(self.groups, first + second + 2 * self._probe_energy(rng, 6))
            self.column_energy = (sums / (4 * np.bincount(self.groups)))[self.groups]
        elif min(m, n) <= _EXACT_NORMS:
            self.column_energy = self.exact_column_energy()
        else:
            self.column_energy = self._probe_energy(rng, 64)

    @cached_property
    def _exact_energy(self) -> Reals:
        m, n = self.shape
        if n <= m:
            return np.array([np.sum(np.abs(self.forward(np.eye(1, n, j))) ** 2) for j in range(n)])
        energy = np.zeros(n)
        for i in range(m):
            energy += np.abs(self.adjoint(np.eye(1, m, i)[0])) ** 2
        return energy

    def gram_rows(self, chosen: Array) -> Array:
        columns = self.forward(self._unit_vectors(chosen), exactly=False)
        return self.adjoint(columns, exactly=False)

    def exact_column_energy(self) -> Reals:
        return self._exact_energy

    def pursuit_energy(self) -> Reals:
        return self._exact_energy if min(self.shape) <= _EXACT_NORMS else self.column_energy

    def weighted(self, weights: Reals) -> Matrix:
        m, n = self.shape
        products = Products(
            (m, n), lambda x: weights * self.forward(x), lambda z: self.adjoint(weights * z)
        )
        return ImplicitMatrix(products, self.groups, self.name)

    def _stack(self) -> Matrix:
        m, n = self.shape
        stacked = Products(
            (2 * m, n),
            lambda x: _parts.split(apply(self.operator, x, self.name), 2),
            lambda z: apply(self.operator, _parts.join(z, 2), self.name, True).real,
        )
        return ImplicitMatrix(stacked, self.groups, self.name)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.operator, self.groups, self.name)


def is_coloured(A: Matrix) -> bool:
    """Whether A is an operator that measures some groups of entries much better than others."""
    return isinstance(A, ImplicitMatrix) and A.column_energy.max() > 2 * A.column_energy.min()


def is_local(A: Matrix) -> bool:
    """Whether A is an operator on groups whose rows each see few entries, as in deblurring."""
    grouped = isinstance(A, ImplicitMatrix) and A.groups is not None
    return grouped and A.column_spread < min(A.shape[0] / 30, 300)


def core_operator(operator: Any, name: str) -> tuple[_core.Operator, int]:
    """With its number of parts. Our own transforms need no examination, and may round."""
    if isinstance(operator, InWavelets):
        core, parts = core_operator(operator.operator, name)
        return _core.WaveletProduct(core, operator.wavelet._bank()), parts
    m, n = map(int, operator.shape)
    ours = is_ours(operator) and hasattr(operator, "_apply")
    parts = (2 if operator.dtype.kind == "c" else 1) if ours else examine(operator, name)

    def checked(vector: Reals, out: Reals, adjoint: bool, exactly: bool, take: bool) -> None:
        """As `Transform._apply`. The operator gets an array of its own."""
        own = vector.copy() if parts == 1 else _parts.join(vector, parts)
        result = apply(operator, own, name, adjoint)
        product = _parts.split(result.real if parts == 1 else result, parts)
        if take:
            out -= product
        else:
            out[:] = product

    multiply = operator._apply if ours else checked

    def sweep(passes: list[tuple[Reals | None, Reals, Reals | None]], exactly: bool) -> None:
        for x, z, g in passes:
            if x is not None:
                multiply(x, z, adjoint=False, exactly=exactly, take=True)
            if g is not None:
                multiply(z, g, adjoint=True, exactly=exactly, take=False)

    return _core.CallbackOperator(m, n, parts, 1e-13 if ours else 0, ours, sweep), parts
