"""A long DCT as two batches of short FFTs, which SciPy runs in SIMD lanes and on threads.

With v the even entries of x and then the odd ones backwards (Makhoul, 1980), and V its FFT,
exp(i pi k / 2n) conj(V_k) has entry k of the DCT as its real part and entry n - k as its imaginary
part. V comes from the matrix that has v down its columns: transform the rows, twiddle, and
transform the columns. Row r then holds the k from r * width on, up to half the width.
"""

from __future__ import annotations

import math

import numpy as np
from scipy import fft

from .. import _core
from .._checks import Array
from ._transform import workers


def fold_width(n: int) -> int:
    """0 if one plain DCT is as good."""
    widths = range(256, 15, -2) if n >= 2**15 else ()
    return next((width for width in widths if n % width == 0), 0)


class FoldedCosine:
    def __init__(self, n: int, width: int) -> None:
        self.n, self.width = n, width
        self.shape = (n // width, width // 2 + 1)
        height, half = self.shape
        step, columns = math.isqrt(height), np.arange(half)
        coarse, fine = np.arange(0, height, step)[:, None], np.arange(step)[:, None]
        phase = -0.5j * np.pi / n
        after = np.exp(phase * width * coarse), np.exp(phase * width * fine)
        # The inverse real FFT counts all but the first and last columns twice.
        counted = np.where(columns % (half - 1), 2, 1)
        # Each table of factors is the product of a row of the first and a row of the second.
        tables = {
            "between": (
                np.exp(phase * 4 * coarse * columns),
                np.exp(phase * (4 * fine + 1) * columns),
            ),
            "after": (after[0] * np.ones(half), after[1] * np.full(half, math.sqrt(2))),
            "before": (after[0] / counted, after[1] * np.full(half, math.sqrt(2))),
        }
        self._tables = {
            (name, kind): (first.astype(kind), second.astype(kind))
            for name, (first, second) in tables.items()
            for kind in "FD"
        }

    def places(self, rows: Array) -> Array:
        """Of those entries of the DCT, among the real numbers of the spectrum."""
        offsets = np.arange(self.width)
        row_size = 2 * self.shape[1]
        mirrored = (self.shape[0] - 1) * row_size + 2 * (self.width - offsets) + 1
        direct = 2 * offsets <= self.width
        block, offset = np.divmod(rows, self.width)
        places: Array = block * np.where(direct, row_size, -row_size)[offset]
        places += np.where(direct, 2 * offsets, mirrored)[offset]
        return places

    def _twiddle(self, spectrum: Array, name: str, conjugate: bool) -> Array:
        spectrum = np.ascontiguousarray(spectrum)
        _core.twiddle(spectrum, *self._tables[name, spectrum.dtype.char], conjugate)
        return spectrum

    def _down_columns(self, spectrum: Array) -> Array:
        transformed: Array = fft.fft(
            spectrum, axis=0, norm="ortho", overwrite_x=True, workers=workers(self.n)
        )
        return transformed

    def forward(self, folded: Array) -> Array:
        spectrum = fft.rfft(folded, norm="ortho", workers=workers(self.n))
        spectrum = self._down_columns(self._twiddle(spectrum, "between", False))
        spectrum[0, 0] *= math.sqrt(0.5)
        return self._twiddle(spectrum, "after", True)

    def adjoint(self, spectrum: Array) -> Array:
        spectrum[0, 0] *= math.sqrt(0.5)
        spectrum = self._down_columns(self._twiddle(spectrum, "before", False))
        spectrum = self._twiddle(spectrum, "between", True)
        folded: Array = fft.irfft(spectrum, norm="ortho", workers=workers(self.n))
        return folded
