"""The entries of a map that is a band along its diagonal, as a filter is, from a few products."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from .. import _random
from .._checks import Array, Reals
from .._extras import import_late
from .map import Map

_SAMPLED_COLUMNS = 5
_NEGLIGIBLE = 1e-6  # Of the largest entry.
_BULK = 0.99  # Of the energy of a column.
_LEAST_FILLED = 0.25  # A causal filter fills half of its band, and the blur of a picture far less.
_MISFIT = 1e-4  # Of a product with the band, beyond which A is no band after all.


class Band(NamedTuple):
    array: Any  # CSR
    bulk: int  # The bulk of a column lies so near the diagonal, counted in columns.


def diagonal(shape: tuple[int, int]) -> Reals:
    """For each row, the column at which it crosses the diagonal."""
    return np.asarray((np.arange(shape[0]) + 0.5) * shape[1] / shape[0] - 0.5)


def _widths(A: Map) -> tuple[int, int, float]:
    """How far a column and its bulk reach from the diagonal, and how much of that bulk is filled.

    The two ends of the diagonal count as neighbours.
    """
    n = A.shape[1]
    chosen = np.linspace(0, n - 1, _SAMPLED_COLUMNS).astype(int)
    sizes = np.abs(A.columns(chosen)).ravel()
    distances = np.abs((diagonal(A.shape) - chosen[:, None] + n / 2) % n - n / 2).ravel()
    order = np.argsort(distances)
    energies = np.cumsum(sizes[order] ** 2)
    bulk = distances[order[np.searchsorted(energies, _BULK * energies[-1])]]
    counts = sizes >= _NEGLIGIBLE * sizes.max()
    return int(distances[counts].max()) + 2, int(bulk) + 1, counts[distances <= bulk].mean()


def _entries(A: Map, reach: int) -> Any:
    """Columns that lie over twice the reach apart share no row, and so share a product."""
    n, places = A.shape[1], diagonal(A.shape)
    bounds = np.linspace(0, n, n // (2 * reach + 1) + 1).astype(int)
    found: list[tuple[Array, Array, Array]] = []
    for shift in range(np.diff(bounds).max()):
        teeth = bounds[:-1][bounds[:-1] + shift < bounds[1:]] + shift
        response = A.forward(1.0 * np.bincount(teeth, minlength=n))
        (rows,) = np.nonzero(np.abs(response) > _NEGLIGIBLE * np.abs(response).max())
        around = np.r_[teeth[-1] - n, teeth, teeth[0] + n]
        nearest = np.searchsorted((around[1:] + around[:-1]) / 2, places[rows])
        found.append((response[rows], rows, around[nearest] % n))
    values, rows, columns = map(np.concatenate, zip(*found, strict=True))
    return import_late("scipy.sparse").csr_array((values, (rows, columns)), A.shape)


def _band(A: Map, farthest: int) -> Band | None:
    reach, bulk, filled = _widths(A)
    if reach > min(farthest, A.shape[1] // 4) or filled < _LEAST_FILLED:
        return None
    array, x = _entries(A, reach), _random.generator("band").standard_normal(A.shape[1])
    z = A.forward(x)
    is_whole = np.linalg.norm(array @ x - z) <= _MISFIT * np.linalg.norm(z)
    return Band(array, bulk) if is_whole else None


def band(A: Map, farthest: int) -> Band | None:
    """None unless all the entries lie within so many columns of the diagonal."""
    if ("band", farthest) not in A.derived:
        A.derived["band", farthest] = _band(A, farthest)
    found: Band | None = A.derived["band", farthest]
    return found
