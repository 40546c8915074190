"""Compressed-sensing recovery that needs no prior and no tuning.

>>> result = pycsamp.recover(A, y)
>>> result.x, result.interval(0.9)
"""

import importlib
from typing import TYPE_CHECKING, Any

from . import denoisers, priors
from ._amp import amp, bamp, gem_amp
from ._errors import ConvergenceWarning, DivergenceError
from ._kde import Density, kde
from ._omp import omp
from ._prepare import prepare
from ._recover import recover
from ._result import Recovery
from ._vamp import vamp
from .denoisers import denoise

if TYPE_CHECKING:
    from . import operators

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
    "operators",
    "prepare",
    "priors",
    "recover",
    "vamp",
]


def __getattr__(name: str) -> Any:
    # These import much of SciPy, or an extra, so they load on first use.
    if name in ("operators",):
        return importlib.import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
