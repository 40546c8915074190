"""Compressed-sensing recovery that needs no prior and no tuning.

>>> result = pycsamp.recover(A, y)
>>> result.x, result.interval(0.9)
"""

from . import denoisers, priors
from ._amp import amp, bamp, gem_amp
from ._errors import ConvergenceWarning, DivergenceError
from ._kde import Density, kde
from ._omp import omp
from ._recover import prepare, recover
from ._result import Recovery
from ._vamp import vamp
from .denoisers import denoise

__version__ = "0.1.0"

__all__ = [
    "ConvergenceWarning",
    "Density",
    "DivergenceError",
    "Recovery",
    "amp",
    "bamp",
    "denoise",
    "denoisers",
    "gem_amp",
    "kde",
    "omp",
    "prepare",
    "priors",
    "recover",
    "vamp",
]
