"""What the engines work out from a dense form of A, once for each map."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .. import _memory
from .._checks import Array, Reals
from .blas import in_blas
from .map import Map
from .stored import DenseMap

MOST_BYTES = 2 * 2**30  # Past this, conjugate gradients take over, with O(m + n) memory.
_MOST_RANK = 3000  # For what an iteration would do less exactly, such as meeting exact data.
_COPIES_OF_A = 5  # At the peak of an SVD.
# The Gram matrix squares the condition number. Below this ratio of its eigenvalues, an SVD is due.
_GRAM_RESOLVES = 1e-10
_SVD_RESOLVES = 1e-13
# A factorisation of so little work, about 0.2 s, is taken as the sturdier way.
_QUICK_WORK = 6e9
# A solve by conjugate gradients, for each entry of A: at equal singular values, and what each unit
# of their squares' relative variance adds, up to where the steps of an iteration run out.
_ITERATIVE_WORK, _WORK_OF_SPREAD, _MOST_SPREAD = 1200, 800, 8
# Conjugate gradients see A unwhitened, where only its strong directions mix the errors.
_FEWEST_STRONG_DIRECTIONS = 200
_EVEN_ENERGIES = 4  # Between the largest column and the smallest.
_SMALL_GRAM = 2000  # Columns.


class Factorisation(NamedTuple):
    """A = U S V' D, where D holds the column norms."""

    rotation: Array  # U
    rotated: DenseMap  # U'A, whose rows are orthogonal once its columns are normalised.
    row_energy: Reals  # S^2
    column_energy: Reals  # D^2

    def rotate(self, y: Array) -> Array:
        """U'y, for one y or for one in each row."""
        return np.asarray(y.conj() @ self.rotation).conj()

    def energy_outside(self, y: Array, rotated: Array) -> Reals:
        """Of the part of each y that U does not span."""
        if y.shape == rotated.shape:
            return np.zeros(y.shape[:-1])
        return np.asarray(np.sum(np.abs(y - rotated @ self.rotation.T) ** 2, axis=-1))


def _orthogonalise(B: Array) -> tuple[Array, Reals]:
    """The left singular vectors and the squared singular values that are not zero."""
    wide = len(B) <= B.shape[1]
    energy, vectors = np.linalg.eigh(B @ B.conj().T if wide else B.conj().T @ B)
    weak = energy <= _GRAM_RESOLVES * energy[-1]
    # Repeated columns or a full set of dummy variables leave directions that are exactly null.
    hidden = vectors[:, weak].conj().T @ B if wide else B @ vectors[:, weak]
    if np.all(np.linalg.norm(hidden, axis=int(wide)) <= _SVD_RESOLVES * np.sqrt(energy[-1])):
        energy, vectors = energy[~weak], vectors[:, ~weak]
        return (vectors if wide else B @ (vectors / np.sqrt(energy))), energy
    U, values, _ = np.linalg.svd(B, full_matrices=False)
    kept = values > _SVD_RESOLVES * values[0]
    return U[:, kept], values[kept] ** 2


def _factorise(A: Map, normalised: bool = True) -> Factorisation:
    # A mean that all the columns share tells no entry of x from another. How well an entry is
    # measured shows in what is left of its column without it.
    energy = (A.centred or A).column_energy if normalised else np.ones(A.shape[1])
    U, row_energy = _orthogonalise(A.array / np.sqrt(np.where(energy > 0, energy, 1)))
    return Factorisation(U, DenseMap(U.conj().T @ A.array), row_energy, energy)


def work_of_factorising(A: Map) -> float:
    """Of the products with A, and of `eigh`."""
    rank = min(A.shape)
    return float(A.parts**2 * rank**2 * (max(A.shape) + 4 * rank))


def _fits_in_memory(A: Map) -> bool:
    peak = _COPIES_OF_A * 8 * A.parts * A.shape[0] * A.shape[1]
    return peak <= MOST_BYTES and _memory.fits(peak)


def _affordable_form(A: Map) -> Map | None:
    return A.dense if min(A.shape) <= _MOST_RANK and _fits_in_memory(A) else None


def factorises(A: Map) -> bool:
    """False if A has no dense form, or the work would not pay or not fit."""
    pays = isinstance(A, DenseMap) or work_of_factorising(A) <= _QUICK_WORK
    return pays and _affordable_form(A) is not None


def _beats_iteration(A: Map, signals: int) -> bool:
    if work_of_factorising(A) <= _QUICK_WORK or not isinstance(A, DenseMap):
        return factorises(A)
    m, n = A.shape
    spread = max((A.centred or A).regularity.excess, 0) / max(n / m, 1)
    if min(m, n) / (1 + spread) < _FEWEST_STRONG_DIRECTIONS and factorises(A):
        return True
    each = A.parts * m * n * (_ITERATIVE_WORK + _WORK_OF_SPREAD * min(spread, _MOST_SPREAD))
    return work_of_factorising(A) <= each * signals and _fits_in_memory(A)


def _kept(A: Map, wanted: Callable[[], bool]) -> Factorisation | None:
    if "singular" not in A.derived and wanted() and (dense := A.dense) is not None:
        A.derived["singular"] = in_blas(work_of_factorising(A), _factorise, dense)
    return A.derived.get("singular")


def factorisation(A: Map) -> Factorisation | None:
    return _kept(A, lambda: factorises(A))


def quick_factorisation(A: Map) -> Factorisation | None:
    """None unless it is at hand, or takes little time."""
    return _kept(A, lambda: work_of_factorising(A) <= _QUICK_WORK and factorises(A))


def unnormalised_factorisation(A: Map) -> Factorisation | None:
    """With D near a multiple of the identity."""
    if A.column_energy.max() <= _EVEN_ENERGIES * A.column_energy.min():
        return factorisation(A)
    if "unnormalised" not in A.derived and factorises(A):
        A.derived["unnormalised"] = in_blas(work_of_factorising(A), _factorise, A.dense, False)
    return A.derived.get("unnormalised")


def factorisation_for_solves(A: Map, signals: int) -> Factorisation | None:
    """None if conjugate gradients would solve for that many signals sooner."""
    return _kept(A, lambda: _beats_iteration(A, signals))


def gram(A: Map) -> Array | None:
    """A'A, if it takes at most twice the memory of a dense A, or 64 MB."""
    m, n = A.shape
    if "gram" not in A.derived and n <= max(2 * m, _SMALL_GRAM) and (dense := _affordable_form(A)):
        array = dense.array.astype(np.result_type(dense.array, float), copy=False)
        A.derived["gram"] = in_blas(A.parts**2 * m * n * n / 2, np.matmul, array.conj().T, array)
    return A.derived.get("gram")
