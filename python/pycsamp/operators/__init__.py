"""Fast transforms as immutable SciPy `LinearOperator`s.

They multiply with `@`: `PartialFourier(mask) @ Wavelet(mask.shape)` measures wavelet coefficients.
A flat (C order) vector gives a flat one, and an array in an operator's `ishape` gives one in its
`oshape`. The adjoints of `Mask` and `PartialFourier` also take the full, zero-filled array.
"""

from ._bases import DCT, STFT, Fourier
from ._convolution import Convolution
from ._mask import Mask
from ._nonuniform import NonuniformFourier
from ._partial import PartialDCT, PartialFourier, PartialHadamard
from ._radon import Radon
from ._wavelet import Wavelet

__all__ = [
    "DCT",
    "STFT",
    "Convolution",
    "Fourier",
    "Mask",
    "NonuniformFourier",
    "PartialDCT",
    "PartialFourier",
    "PartialHadamard",
    "Radon",
    "Wavelet",
]

# Pickles then name this module, so the files behind it can move.
for _name in __all__:
    globals()[_name].__module__ = __name__
