"""Fast transforms as SciPy `LinearOperator`s. They act on flattened (C order) arrays, and multiply
with `@`: `PartialFourier(mask) @ Wavelet(mask.shape)` measures wavelet coefficients.
"""

from ._partial import PartialDCT, PartialFourier, PartialHadamard
from ._wavelet import Wavelet

__all__ = ["PartialDCT", "PartialFourier", "PartialHadamard", "Wavelet"]
