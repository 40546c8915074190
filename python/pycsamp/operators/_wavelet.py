"""Wavelet bases for signals and images of any size."""

from __future__ import annotations

import copy
import functools
import itertools
import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator

from .. import _checks, _core, _parts
from .._checks import Array, Reals
from .._extras import import_extra
from ._transform import is_single


class Wavelet(LinearOperator):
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

    def __init__(
        self, shape: int | tuple[int, ...], wavelet: str = "sym4", levels: int | None = None
    ) -> None:
        pywt = import_extra("pywt", "wavelets")
        self.signal_shape = tuple(_checks.count("shape", size) for size in np.ravel(shape))
        if wavelet not in pywt.wavelist(kind="discrete"):
            raise ValueError(
                f"wavelet is {wavelet!r}, which is not in pywt.wavelist(kind='discrete')."
            )
        self.wavelet = wavelet
        filters = pywt.Wavelet(wavelet)
        self._filters = filters.rec_lo, filters.rec_hi
        if levels is None:
            depths = [pywt.dwt_max_level(size, filters) for size in self.signal_shape]
        else:
            depths = [_checks.count("levels", levels, 0, 64)] * len(self.signal_shape)
        # For each level from the finest: the corner that it splits, and along which axes.
        self._levels: list[tuple[tuple[int, ...], list[int]]] = []
        corner = self.signal_shape
        for level in range(max(depths)):
            axes = [axis for axis, size in enumerate(corner) if level < depths[axis] and size > 1]
            if axes:
                self._levels.append((corner, axes))
            corner = tuple(size - size // 2 * (axis in axes) for axis, size in enumerate(corner))
        self._shift, self._orthogonal = (0,) * len(corner), filters.orthogonal
        self.levels = len(self._levels)

        size = math.prod(self.signal_shape)
        super().__init__(np.dtype(float), (size, size))
        groups = np.zeros(self.signal_shape, int)
        for label, (place, _) in enumerate(reversed(list(self._subbands()))):
            groups[place] = label
        self.groups = groups.ravel()

    def translates(self) -> list[Wavelet]:
        """The same basis on three other grids. Only an orthogonal one has any."""
        moved = [copy.copy(self) for _ in range(3 * self._orthogonal)]
        for wavelet, shift in zip(moved, [(1, 1, 1), (2, 3, 2), (3, 2, 3)], strict=False):
            wavelet._shift = tuple(np.resize(shift, len(self._shift)))
        return moved

    def _subbands(self) -> Iterator[tuple[tuple[slice, ...], list[str]]]:
        """From the finest: where each lies, and the filters that lead to it along each axis."""
        paths, corner = [""] * len(self.signal_shape), self.signal_shape
        for whole, axes in self._levels:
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

    def _bank(self) -> _core.WaveletBank:
        """Its analysis is the adjoint of its synthesis, for biorthogonal wavelets too."""
        splits = [
            (corner, axis, 0 if level else self._shift[axis])
            for level, (corner, axes) in enumerate(self._levels)
            for axis in axes
        ]
        return _core.WaveletBank(self.signal_shape, splits, *self._filters)

    def _product(self, values: Any, transform: Callable[[Reals], None]) -> Array:
        vector = np.asarray(values).ravel()
        parts = np.array(
            [vector.real, vector.imag] if vector.dtype.kind == "c" else [vector], float
        )
        for part in parts:
            transform(part)
        return _parts.join(
            parts.astype("f" if is_single(vector) else "d", copy=False).ravel(), len(parts)
        )

    def _matvec(self, coefficients: Any) -> Array:
        return self._product(coefficients, self._bank().synthesise)

    def _rmatvec(self, signal: Any) -> Array:
        return self._product(signal, self._bank().analyse)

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

        for place, paths in self._subbands():
            band = bands[place]
            for axis in [axis for axis, path in enumerate(paths) if path][::-1]:
                squares = atoms(self.signal_shape[axis], self._shift[axis], paths[axis]).power(2)
                lines = band.swapaxes(axis, 0)
                spread = squares @ lines.reshape(len(lines), -1)
                band = spread.reshape(-1, *lines.shape[1:]).swapaxes(axis, 0)
            total += band
        return total.ravel()
