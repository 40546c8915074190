"""Wavelet bases for signals and images of any size."""

from __future__ import annotations

import copy
import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator

from .. import _checks
from .._checks import Array, Reals
from .._extras import import_extra
from ._partial import _floating

_MODE = "periodization"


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

    def _roll(self, signal: Array, direction: int) -> Array:
        if not any(self._shift):
            return signal
        return np.roll(signal, np.multiply(direction, self._shift), tuple(range(signal.ndim)))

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

    def _bank(self) -> Any:
        """Filters whose analysis is the adjoint of their synthesis, for biorthogonal ones too."""
        low, high = self._filters
        return import_extra("pywt", "wavelets").Wavelet(
            filter_bank=[low[::-1], high[::-1], low, high]
        )

    def _matvec(self, coefficients: Any) -> Array:
        pywt, bank = import_extra("pywt", "wavelets"), self._bank()
        x = _floating(coefficients).reshape(self.signal_shape).copy()
        for corner, axes in reversed(self._levels):
            for axis in reversed(axes):
                lines = x[tuple(map(slice, corner))].swapaxes(axis, -1)
                half, coarse = corner[axis] // 2, corner[axis] - corner[axis] // 2
                merged = pywt.idwt(lines[..., :half], lines[..., coarse:], bank, _MODE)
                lines[..., 2 * half :] = lines[..., half:coarse]
                lines[..., : 2 * half] = merged
        return self._roll(x, 1).ravel()

    def _rmatvec(self, signal: Any) -> Array:
        pywt, bank = import_extra("pywt", "wavelets"), self._bank()
        s = self._roll(_floating(signal).reshape(self.signal_shape), -1).copy()
        for corner, axes in self._levels:
            for axis in axes:
                lines = s[tuple(map(slice, corner))].swapaxes(axis, -1)
                half, coarse = corner[axis] // 2, corner[axis] - corner[axis] // 2
                low, high = pywt.dwt(lines[..., : 2 * half], bank, _MODE)
                lines[..., half:coarse] = lines[..., 2 * half :]
                lines[..., :half], lines[..., coarse:] = low, high
        return s.ravel()

    def _synthesis(self, size: int, kind: str) -> Any:
        """The sparse matrix of one level along one axis, for its coarse or its detail half."""
        half = size // 2
        pulse = np.eye(1, half)[0]
        pair = (pulse, None) if kind == "a" else (None, pulse)
        atom = import_extra("pywt", "wavelets").idwt(*pair, self._bank(), _MODE)
        taps, shifts = np.flatnonzero(atom), np.arange(half)
        rows = (taps + 2 * shifts[:, None]) % (2 * half)
        entries = np.tile(atom[taps], half), (rows.ravel(), shifts.repeat(taps.size))
        matrix = sparse.coo_array(entries, (2 * half, half))
        carried = np.ones((size % 2, size % 2 if kind == "a" else 0))
        return sparse.block_diag([matrix, carried], "csr")

    def propagate_variance(self, variance: Reals) -> Reals:
        """The variance of each sample, for independent coefficients of those variances."""
        bands, total = variance.reshape(self.signal_shape), np.zeros(self.signal_shape)
        for place, paths in self._subbands():
            band = bands[place]
            for axis, path in enumerate(paths):
                atoms: Any = sparse.identity(self.signal_shape[axis], format="csr")
                for kind in path:
                    atoms = atoms @ self._synthesis(atoms.shape[1], kind)
                lines = band.swapaxes(axis, 0)
                spread = atoms.power(2) @ lines.reshape(len(lines), -1)
                band = spread.reshape(-1, *lines.shape[1:]).swapaxes(axis, 0)
            total += band
        return self._roll(total, 1).ravel()
