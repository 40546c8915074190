"""Functions of A'A from products alone, by Lanczos's recurrence on a few vectors at once."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator

import numpy as np

from .. import _parts, _random
from .._checks import Array, Reals
from .._extras import import_late
from .._lazy import lazy
from .map import Map

Product = Callable[[Array], Array]  # With a symmetric matrix, for each row.

# Eigenvalues below this share of the largest count as zero, and a run need not resolve them.
_UNRESOLVED = 1e-10
_PART_OF_A_DIRECTION = 0.1  # Of a probe's typical amplitude along one direction.
_STEPS_TO_SPARE = 4
_MOST_KEPT_BYTES = 2**26  # A larger basis is made again when it is needed.
# Past these, A is so nearly square that it has weak directions anyway.
_MOST_STEPS_OF_A_SEARCH = 100
_BELOW_THE_EDGE = 0.25  # Of the least eigenvalue that the law of Marchenko and Pastur gives.


def _inner(first: Array, second: Array) -> Reals:
    return np.asarray(np.einsum("ki,ki->k", first.conj(), second).real)


def _steps(product: Product, starts: Array) -> Iterator[tuple[Array, Reals, Reals]]:
    """Each basis vector, with the diagonal entry of its step and the one beside that."""
    rest, beside, basis = starts, np.linalg.norm(starts, axis=1), np.zeros_like(starts)
    while True:
        before, basis = basis, rest * (1 / np.where(beside > 0, beside, 1))[:, None]
        rest = product(basis) - beside[:, None] * before
        diagonal = _inner(basis, rest)
        rest -= diagonal[:, None] * basis
        beside = np.sqrt(_inner(rest, rest))
        yield basis, diagonal, beside


class Lanczos:
    """Runs until conjugate gradients would have left this share of the `starts`' norms.

    They would solve for the matrix plus `shift`, and so not resolve eigenvalues far below that.
    """

    def __init__(
        self, product: Product, starts: Array, share: float, most: int, shift: float = 0
    ) -> None:
        self._product, self._starts = product, starts
        self._kept: list[Array] = []
        entries, left, taken = [], np.ones(len(starts)), np.zeros(len(starts))
        for basis, diagonal, beside in itertools.islice(_steps(product, starts), most):
            entries.append((diagonal, beside))
            fits = len(entries) * basis.nbytes <= _MOST_KEPT_BYTES
            self._kept = [*self._kept, basis] if fits else []
            shift = shift or _UNRESOLVED * diagonal.max() + 1e-300
            pivot = np.maximum(diagonal + shift - taken, shift)
            left, taken = left * beside / pivot, beside**2 / pivot
            left[left <= share] = 0
            if not left.any():
                break
        self.converged = not left.any()
        self._entries = np.array(entries).T

    @lazy
    def _eigenpairs(self) -> tuple[Reals, Reals]:
        solve = import_late("scipy.linalg").eigh_tridiagonal
        pairs = [solve(diagonal, beside[:-1]) for diagonal, beside in self._entries]
        values, vectors = map(np.array, zip(*pairs, strict=True))
        return np.where(values > _UNRESOLVED * values.max(), values, 0), vectors

    def quadrature(self) -> tuple[Reals, Reals]:
        """For each start, values that stand for all the eigenvalues, and its energy at them."""
        values, vectors = self._eigenpairs
        return values, (np.linalg.norm(self._starts, axis=1)[:, None] * vectors[:, 0]) ** 2

    def apply(self, function: Callable[[Reals], Reals]) -> Array:
        """That function of the matrix, times each start."""
        values, vectors = self._eigenpairs
        amounts = np.einsum("kse,ke->sk", vectors, function(values) * vectors[:, 0])
        total = np.zeros_like(self._starts)
        bases = self._kept or (step[0] for step in _steps(self._product, self._starts))
        for amount, basis in zip(amounts, bases, strict=False):
            total += amount[:, None] * basis
        return np.asarray(np.linalg.norm(self._starts, axis=1)[:, None] * total)


def probes(count: int, size: int, parts: int) -> tuple[Array, float]:
    """White vectors, and a share of their norm so small that no one direction can hide in it."""
    white = _random.generator("lanczos").standard_normal((count, parts * size)) / parts**0.5
    return _parts.join(white, parts), _PART_OF_A_DIRECTION / size**0.5


def normalised_gram(A: Map, exactly: bool) -> tuple[Reals, Product]:
    """The factors that give the columns a norm of 1, and the product with A'A after that."""
    scales = 1 / np.sqrt(np.where(A.column_energy > 0, A.column_energy, np.inf))
    return scales, lambda x: scales * A.normal(scales * x, exactly)


def _has_weak_directions(A: Map) -> bool:
    (m, n), (scales, product) = A.shape, normalised_gram(A, exactly=False)
    starts, share = probes(2, n, A.parts)
    # Under independent entries, each step leaves this share of the residual.
    rate = math.sqrt(n / m)
    most = min(int(1.5 * math.log(share, rate)) + _STEPS_TO_SPARE, _MOST_STEPS_OF_A_SEARCH)
    run = Lanczos(product, starts * (scales > 0), share, most)
    values, energies = run.quadrature()
    is_weak = (values < _BELOW_THE_EDGE * (1 - rate) ** 2) & (energies > _PART_OF_A_DIRECTION**2)
    return not run.converged or bool(is_weak.any())


def has_weak_directions(A: Map) -> bool:
    """Whether a tall A has a singular value far below those of a matrix of independent entries.

    A few of them leave no mark on the spread of them all.
    """
    if "weak directions" not in A.derived:
        A.derived["weak directions"] = _has_weak_directions(A)
    return bool(A.derived["weak directions"])
