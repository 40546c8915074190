"""What a few products with A show of it."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from .. import _core, _random
from .._checks import Array, Reals

# Column energies whose variance is below this share of their squared mean count as equal.
EVEN_COLUMNS = 0.05
# Of A A'z from a multiple of z. Single precision stays thirty times below it.
_ORTHOGONALITY_ERROR = 1e-5
# A probe of a matrix of independent entries stays within this many deviations of its mean.
_CHANCE_DEVIATIONS = 4.5
# An excess spread of the eigenvalues that costs AMP nothing measurable.
_HARMLESS_EXCESS = 0.3
# The squared correlation of neighbouring columns. AMP was sound at 0.16, and often wrong at 0.27.
_HARMLESS_LIKENESS = 0.2
# AMP needs each column to be spread over this many rows, or over a tenth of them.
_LEAST_COLUMN_SPREAD = 15


class Regularity(NamedTuple):
    """How A, with its columns normalised, compares with a matrix of independent entries."""

    excess: float  # The variance of the eigenvalues of A'A, less that for independent entries.
    excess_spread: float  # The same, as a multiple of what AMP allows for.
    column_spread: float  # Over how many rows a column's energy is spread.
    irregularity: float  # Up to 1, AMP is the best choice.


def regularity(shape: tuple[int, int], core: _core.Operator, column_energy: Reals) -> Regularity:
    (m, n), (excess, deviation, column_spread, alike) = shape, core.regularity(column_energy)
    chance = _CHANCE_DEVIATIONS * deviation
    if excess <= 0:
        # Orthogonal rows have an excess of -1. They do AMP no harm, but VAMP makes more of them.
        chance = min(chance, max(0.8, 2.5 * deviation))
    spread = excess / max(_HARMLESS_EXCESS * min(n / m, 1), chance)
    concentration = min(m / 10, _LEAST_COLUMN_SPREAD) / column_spread
    irregularity = max(abs(spread), concentration, alike / _HARMLESS_LIKENESS)
    return Regularity(excess, spread, column_spread, irregularity)


def may_have_orthogonal_rows(found: Regularity, column_energy: Reals) -> bool:
    """Saves a round trip where the probe that AMP needs anyway has ruled that out."""
    return found.excess < -0.5 and column_energy.var() < EVEN_COLUMNS * column_energy.mean() ** 2


def round_trip_probe(rows: int, parts: int) -> Array:
    return _random.signs(_random.generator("round trip"), rows, parts)


def gain_of_round_trip(z: Array, back: Array) -> float | None:
    """g if `back` = A A'z is g z."""
    gain = float(np.mean(z.conj() * back).real)
    error = math.sqrt(np.mean(np.abs(back - gain * z) ** 2))
    return gain if error < _ORTHOGONALITY_ERROR * gain else None


def correlations(products: Array, chosen: Array, energy: Array) -> Array:
    """|a_i'a_j|^2 / (|a_i|^2 |a_j|^2) for each chosen i and all j, with 0 for j = i."""
    inverse = 1 / np.where(energy > 0, energy, np.inf)
    squares: Array = np.abs(products, dtype=float)
    squares *= np.sqrt(inverse[chosen if inverse.size > 1 else 0, None])
    squares *= squares
    squares *= inverse
    squares[np.arange(len(chosen)), chosen] = 0
    return squares


def mixing_rows(squares: Reals, parts: int) -> float:
    """Over how many measurements the errors that reach a column are averaged.

    That is m for independent entries. If A falls into blocks, or measures locally, it is the size
    of one block. `squares` are squared `correlations`.
    """
    second, fourth = float(squares.sum()), float(np.einsum("ij,ij", squares, squares))
    return (1 + 2 / parts) * second / fourth if second > 1e-6 else math.inf
