"""One y along the singular directions of A. Throughout, d is a squared singular value."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

import numpy as np

from .. import _parts
from .._checks import Array, Reals
from .blas import in_blas
from .factorisation import Factorisation, unnormalised_factorisation, work_of_factorising
from .lanczos import Lanczos, probes
from .map import Map

OfD = Callable[[Reals], Reals]

_EXACT_DRAWS, _ITERATED_DRAWS, _COUNTING_PROBES = 128, 24, 2
_MOST_STEPS, _STEPS_OF_A_GLANCE = 300, 24
_BRIEF_WORK = 5e8  # Multiplications, for which the exact variances are always worth having.
_LEFT_OF_Y = 1e-9
_ROUNDING = 1e-14  # Of the energy of y, in a difference of energies.


class Singular(ABC):
    d: Reals  # Positive and rising.
    energies: Reals  # Of y at each.
    outside: float  # The rest of the energy of y.
    # So many of the n directions of x have each of these values of d, which may be 0.
    counts: Reals
    counted_d: Reals
    converged = True

    @abstractmethod
    def solution(self, ridge: OfD) -> Array:
        """(A'A + ridge)^-1 A'y"""

    @abstractmethod
    def spread(self, variance: OfD, flat_below: float) -> tuple[Reals, Array]:
        """Of a Gaussian with these variances along the directions: its entries', and some draws.

        The variances hardly change with d below `flat_below`.
        """


class Factorised(Singular):
    """Exact. The columns of A may have been evened out a little."""

    def __init__(self, factors: Factorisation, y: Array) -> None:
        energy, rotated = factors.column_energy, factors.rotate(y)
        self._factors, self._rotated = factors, rotated
        self._d = factors.row_energy * energy.mean()
        self._norms = np.sqrt(np.where(energy > 0, energy / energy.mean(), 1))
        order = np.argsort(self._d)
        self.d, self.energies = self._d[order], np.abs(rotated[order]) ** 2
        self.outside = float(factors.energy_outside(y, rotated))
        self.counted_d = np.r_[0, self.d]
        self.counts = np.r_[factors.rotated.shape[1] - order.size, np.ones(order.size)]

    def solution(self, ridge: OfD) -> Array:
        pull = self._factors.rotated.adjoint(self._rotated / (self._d + ridge(self._d)))
        return np.asarray(pull / self._norms**2)

    def spread(self, variance: OfD, flat_below: float) -> tuple[Reals, Array]:
        return in_blas(_EXACT_DRAWS * self._factors.rotated.array.size, self._spread, variance)

    def _spread(self, variance: OfD) -> tuple[Reals, Array]:
        rows = self._factors.rotated.array.conj() / np.outer(np.sqrt(self._d), self._norms)
        # Each direction's variance is counted from that of the unseen ones, which fill the rest.
        seen, unseen = variance(self._d), variance(np.zeros(1)) * (self.counts[0] > 0)
        of_entries = np.maximum(unseen + (seen - unseen) @ np.abs(rows) ** 2, 0)
        white, _ = probes(_EXACT_DRAWS, rows.shape[1], 1 + np.iscomplexobj(self._rotated))
        along = (white @ rows.conj().T) * (np.sqrt(seen) - np.sqrt(unseen))
        return of_entries / self._norms**2, (np.sqrt(unseen) * white + along @ rows) / self._norms


class Iterated(Singular):
    """From products. Each value of d stands for those around it, and the counts are estimates."""

    def __init__(self, A: Map, y: Array, finest: float, exactly: bool = True) -> None:
        """Values of d below `finest` need not be told apart.

        Unless it is asked for `exactly`, it takes a few steps with rough products.
        """
        self._A, self._product = A, partial(A.normal, exactly=exactly)
        pull = A.adjoint(y, exactly)
        self._parts = 1 + np.iscomplexobj(pull)
        steps = _MOST_STEPS if exactly else _STEPS_OF_A_GLANCE
        self._of_y = Lanczos(self._product, pull[None], _LEFT_OF_Y, steps, finest)
        self.converged = self._of_y.converged
        (d,), (pulls,) = self._of_y.quadrature()
        rounding = _ROUNDING * _parts.energy(y)
        real = (d > 0) & (pulls > rounding * d)
        self.d, self.energies = d[real], pulls[real] / d[real]
        self.outside = max(_parts.energy(y) - self.energies.sum(), rounding)

        starts, share = probes(_COUNTING_PROBES, A.shape[1], A.parts)
        d, energies = Lanczos(self._product, starts, share, steps, finest).quadrature()
        self.counted_d, self.counts = d.ravel(), energies.ravel() * A.shape[1] / energies.sum()

    def solution(self, ridge: OfD) -> Array:
        return np.asarray(self._of_y.apply(lambda d: (d > 0) / (d + ridge(d)))[0])

    def spread(self, variance: OfD, flat_below: float) -> tuple[Reals, Array]:
        starts, share = probes(_ITERATED_DRAWS, self._A.shape[1], self._parts)
        run = Lanczos(self._product, starts, share, _MOST_STEPS, flat_below)
        draws = run.apply(lambda d: np.sqrt(variance(d)))
        return np.mean(np.abs(draws) ** 2, axis=0), draws


def along_singular_directions(A: Map, y: Array, finest: float, converges_soon: bool) -> Singular:
    """An iteration `converges_soon` if all but a few of the singular values are much alike."""
    if converges_soon and work_of_factorising(A) > _BRIEF_WORK:
        return Iterated(A, y, finest)
    factors = unnormalised_factorisation(A)
    return Iterated(A, y, finest) if factors is None else Factorised(factors, y)


def at_a_glance(A: Map, y: Array) -> Singular | None:
    """From a few dozen products. None if a full look costs little more."""
    if "singular" in A.derived or work_of_factorising(A) <= _BRIEF_WORK:
        return None
    return Iterated(A, y, 0, exactly=False)
