"""The decompositions by which the sampler integrates a dense part of x out."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .. import _parts
from .._checks import Array, Reals
from .._linear import Map, in_blas
from .._linear.factorisation import work_of_factorising

# Up to this rank the singular values are found from A itself. Past it they come from A A', which
# is several times quicker but resolves half as many digits.
_MOST_EXACT_RANK = 256
_EXACT_RESOLUTION, _QUICK_RESOLUTION = 1e-24, 1e-14
# Columns whose log energies have a smaller deviation are as good as standardised.
_UNEVEN = 0.7
# A decomposition takes as long as so many multiplications by the sampler, for each m n min(m, n).
_WORK_PER_TRIPLE = 1.2


class Spectrum(NamedTuple):
    """As in `gibbs.hpp`."""

    exponent: float
    resolution: float
    weights: Reals
    eigenvalues: Reals
    rotated: Reals
    rotated_y: Reals
    outside: Reals


def _exponents(energy: Reals) -> list[float]:
    measured = energy[energy > 0]
    if not measured.size:
        return []
    return [0.0, 1.0] if np.log(measured).std() > _UNEVEN else [0.0]


def work_of_spectra(shape: tuple[int, int], parts: int, energy: Reals) -> float:
    m, n = shape
    return _WORK_PER_TRIPLE * len(_exponents(energy)) * parts**2 * m * n * min(m, n)


def _triangle(A: Array) -> Array:
    """R of A = Q R."""
    return np.asarray(np.linalg.qr(A, mode="r"))


def _with_few_rows(A: Array, y: Array) -> tuple[Array, Array, Reals]:
    """At most n rows that say the same of x, and the energy of each y that is left over."""
    m, n = A.shape
    if m <= n:
        return A, y, np.zeros(y.shape[1])
    R = _triangle(np.hstack([A, y]))
    return R[:n, :n], R[:n, n:], np.sum(np.abs(R[n:, n:]) ** 2, axis=0)


def _decomposed(A: Array) -> tuple[Array, Reals, float]:
    if len(A) <= _MOST_EXACT_RANK:
        U, values, _ = np.linalg.svd(_triangle(A.conj().T).conj().T)
        return U, values**2, _EXACT_RESOLUTION
    eigenvalues, U = np.linalg.eigh(A @ A.conj().T)
    return U, np.maximum(eigenvalues, 0), _QUICK_RESOLUTION


def _bases(A: Array, rows: int, energy: Reals, learned: Array) -> list[tuple[Array, Spectrum]]:
    """Each U, with all of its spectrum that does not depend on y."""
    found, none = [], np.empty(0)
    for exponent in _exponents(energy[learned]):
        typical = np.exp(np.log(energy[learned & (energy > 0)]).mean())
        weights = learned * np.where(energy > 0, energy / typical, 1) ** -exponent
        weights *= rows / (weights @ energy)
        U, eigenvalues, resolution = _decomposed(A * np.sqrt(weights))
        rotated = _parts.split((A.T @ U.conj()).ravel(), 1 + np.iscomplexobj(A))
        found.append((U, Spectrum(exponent, resolution, weights, eigenvalues, rotated, none, none)))
    return found


def spectra(A: Map, y: Array, learned: Array) -> list[Spectrum]:
    """For a dense part on the `learned` entries: of x, and of the standardised coefficients too.

    `y` has a row for each signal.
    """
    (m, n), y_parts, work = A.shape, 1 + np.iscomplexobj(y), work_of_factorising(A)
    array = A.array.astype(np.result_type(A.array, float), copy=False)
    array, y, outside = in_blas(work, _with_few_rows, array, y.T)
    known, bases = A.derived.get("spectra", (None, []))
    if known != learned.tobytes():
        array = array if A.parts == 2 else array.real
        bases = in_blas(work, _bases, array, m, A.exact_column_energy, learned)
        if m <= n:  # The rows that stand in for a tall A are found together with y.
            A.derived["spectra"] = learned.tobytes(), bases
    return [
        one._replace(rotated_y=_parts.split((y.T @ U.conj()).ravel(), y_parts), outside=outside)
        for U, one in bases
    ]
