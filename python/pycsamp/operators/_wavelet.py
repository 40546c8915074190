"""Wavelet bases for signals and images of any size."""

from __future__ import annotations

import copy
import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from scipy import sparse

from .. import _checks, _core, _parts
from .._checks import Array, Reals
from .._extras import import_extra
from ._base import Operator, Shape, read_only
from ._transform import is_single

# PyWavelets' orthogonal filters miss by 1e-10 at most. `dmey`, which it also calls so, by 2e-3.
_ORTHOGONALITY_TOLERANCE = 1e-8

# For each level from the finest: the corner that it splits, and along which axes.
Levels = list[tuple[Shape, list[int]]]


def _are_orthonormal(low: Sequence[float], high: Sequence[float]) -> bool:
    """Whether the two filters and their shifts by even steps are."""
    lags = np.arange(1 - len(low), len(low))
    errors = [
        np.correlate(low, low, "full") - (lags == 0),
        np.correlate(high, high, "full") - (lags == 0),
        np.correlate(low, high, "full"),
    ]
    return bool(np.abs(errors)[:, lags % 2 == 0].max() < _ORTHOGONALITY_TOLERANCE)


def _plan_levels(shape: Shape, wavelet: str, levels: int | None) -> Levels:
    if levels is None:
        pywt = import_extra("pywt", "wavelets")
        depths = [pywt.dwt_max_level(size, wavelet) for size in shape]
    else:
        depths = [levels] * len(shape)
    planned, corner = [], shape
    for level in range(max(depths)):
        axes = [axis for axis, size in enumerate(corner) if level < depths[axis] and size > 1]
        if axes:
            planned.append((corner, axes))
        corner = tuple(size - size // 2 * (axis in axes) for axis, size in enumerate(corner))
    return planned


def _subbands(shape: Shape, levels: Levels) -> Iterator[tuple[tuple[slice, ...], list[str]]]:
    """From the finest: where each lies, and the filters that lead to it along each axis."""
    paths, corner = [""] * len(shape), shape
    for whole, axes in levels:
        corner = tuple(size - size // 2 * (axis in axes) for axis, size in enumerate(whole))
        choices = [("a", "d") if axis in axes else ("",) for axis in range(len(whole))]
        coarse, *details = itertools.product(*choices)
        for kinds in details:
            triples = zip(kinds, corner, whole, strict=True)
            place = tuple(
                slice(low, high) if kind == "d" else slice(low) for kind, low, high in triples
            )
            yield place, [path + kind for path, kind in zip(paths, kinds, strict=True)]
        paths = [path + kind for path, kind in zip(paths, coarse, strict=True)]
    yield tuple(map(slice, corner)), paths


class Wavelet(Operator):
    """Maps wavelet coefficients to the signal. There are as many of them as it has samples.

    The signal is taken as periodic. Where a length is odd, its last sample joins the coarser level
    as it is, so an orthogonal wavelet gives an orthogonal operator at any size. The coefficients
    have the signal's shape before flattening, with the coarsest in the first corner.

    Args:
        shape: Of the signal, in any number of dimensions.
        wavelet: The name of a discrete wavelet of PyWavelets.
        levels: By default, as many along each axis as the filter's length allows.

    Attributes:
        groups: The subband of each coefficient, from 0 for the coarsest.
    """

    signal_shape: Shape
    wavelet: str
    levels: int
    groups: Array
    _filters: tuple[tuple[float, ...], tuple[float, ...]]
    _levels: Levels
    _shift: Shape

    def __init__(
        self, shape: int | tuple[int, ...], wavelet: str = "sym4", levels: int | None = None
    ) -> None:
        pywt = import_extra("pywt", "wavelets")
        shape = tuple(_checks.count("shape", size) for size in np.ravel(shape))
        if wavelet not in pywt.wavelist(kind="discrete"):
            raise ValueError(
                f"wavelet is {wavelet!r}, which is not in pywt.wavelist(kind='discrete')."
            )
        levels = None if levels is None else _checks.count("levels", levels, 0, 64)
        bank, planned = pywt.Wavelet(wavelet), _plan_levels(shape, wavelet, levels)
        filters = tuple(bank.rec_lo), tuple(bank.rec_hi)
        groups = np.zeros(shape, int)
        for label, (place, _) in enumerate(reversed(list(_subbands(shape, planned)))):
            groups[place] = label
        super().__init__(
            float,
            shape,
            shape,
            signal_shape=shape,
            wavelet=wavelet,
            levels=len(planned),
            groups=read_only(groups.ravel()),
            _filters=filters,
            _orthogonal=_are_orthonormal(*filters),
            _levels_asked=levels,
            _levels=planned,
            _shift=(0,) * len(shape),
        )

    def _arguments(self) -> dict[str, Any]:
        return {
            "shape": self.signal_shape,
            "wavelet": self.wavelet,
            "levels": self._levels_asked,
            "shift": self._shift,
        }

    @classmethod
    def _arguments_in_old_pickle(cls, attributes: dict[str, Any]) -> dict[str, Any]:
        shape, wavelet = attributes["signal_shape"], attributes["wavelet"]
        # The default differs from any number of levels where the axes get unequal depths.
        by_default = attributes["_levels"] == _plan_levels(shape, wavelet, None)
        return {
            "shape": shape,
            "wavelet": wavelet,
            "levels": None if by_default else attributes["levels"],
            "shift": attributes["_shift"],
        }

    def _rebuild(self, **arguments: Any) -> None:
        Wavelet.__init__(self, arguments["shape"], arguments["wavelet"], arguments["levels"])
        self.__dict__["_shift"] = tuple(map(int, arguments["shift"]))

    def __copy__(self) -> Wavelet:
        twin = type(self).__new__(type(self))
        twin.__dict__.update(vars(self))
        return twin

    @property
    def is_orthogonal(self) -> bool:
        """Whether the adjoint is the inverse."""
        return bool(self._orthogonal)

    def translates(self) -> list[Wavelet]:
        """The same basis on three other grids. Only an orthogonal one has any."""
        moved = [copy.copy(self) for _ in range(3 * self._orthogonal)]
        for wavelet, shift in zip(moved, [(1, 1, 1), (2, 3, 2), (3, 2, 3)], strict=False):
            wavelet.__dict__["_shift"] = tuple(np.resize(shift, len(self._shift)).tolist())
        return moved

    def compiled_after(self, core: _core.Operator) -> _core.Operator | None:
        """`core` times this basis, or None if a subclass has its own products."""
        return None if self._overrides_products() else _core.WaveletProduct(core, self._bank())

    def _bank(self) -> _core.WaveletBank:
        """Its analysis is the adjoint of its synthesis, for biorthogonal wavelets too."""
        splits = [
            (corner, axis, 0 if level else self._shift[axis])
            for level, (corner, axes) in enumerate(self._levels)
            for axis in axes
        ]
        return _core.WaveletBank(self.signal_shape, splits, *self._filters)

    def _product(self, vector: Array, adjoint: bool) -> Array:
        bank = self._bank()
        transform = bank.analyse if adjoint else bank.synthesise
        parts = np.array(
            [vector.real, vector.imag] if vector.dtype.kind == "c" else [vector], float
        )
        for part in parts:
            transform(part)
        return _parts.join(
            parts.astype("f" if is_single(vector) else "d", copy=False).ravel(), len(parts)
        )

    def _synthesis(self, size: int, kind: str, shift: int) -> Any:
        """The sparse matrix of one level along one axis, for its coarse or its detail half."""
        half = size // 2
        atom = np.eye(1, 2 * half, 0 if kind == "a" else half)[0]
        _core.WaveletBank([2 * half], [([2 * half], 0, shift)], *self._filters).synthesise(atom)
        taps, shifts = np.flatnonzero(atom), np.arange(half)
        rows = (taps + 2 * shifts[:, None]) % (2 * half)
        entries = np.tile(atom[taps], half), (rows.ravel(), shifts.repeat(taps.size))
        matrix = sparse.coo_array(entries, (2 * half, half))
        carried = np.ones((size % 2, size % 2 if kind == "a" else 0))
        return sparse.block_diag([matrix, carried], "csr")

    def propagate_variance(self, variance: Reals) -> Reals:
        """The variance of each sample, for independent coefficients of those variances."""
        bands, total = variance.reshape(self.signal_shape), np.zeros(self.signal_shape)

        @functools.cache
        def atoms(size: int, shift: int, path: str) -> Any:
            if len(path) == 1:
                return self._synthesis(size, path, shift)
            finer = atoms(size, shift, path[:-1])
            return finer @ self._synthesis(finer.shape[1], path[-1], 0)

        for place, paths in _subbands(self.signal_shape, self._levels):
            band = bands[place]
            for axis in [axis for axis, path in enumerate(paths) if path][::-1]:
                squares = atoms(self.signal_shape[axis], self._shift[axis], paths[axis]).power(2)
                lines = band.swapaxes(axis, 0)
                spread = squares @ lines.reshape(len(lines), -1)
                band = spread.reshape(-1, *lines.shape[1:]).swapaxes(axis, 0)
            total += band
        return total.ravel()
