"""Compressed-sensing recovery that needs no prior and no tuning.

>>> result = pycsamp.recover(A, y)
>>> result.x, result.interval(0.9)
"""

import importlib
from typing import TYPE_CHECKING, Any

from . import _threads as _threads
from . import channels, denoisers, priors
from ._amp import amp, bamp, gem_amp
from ._errors import ConvergenceWarning, DivergenceError
from ._gamp import gamp
from ._omp import omp
from ._prepare import prepare
from ._recover import recover
from ._result import Recovery
from ._theory import Evolution, bamp_threshold, donoho_tanner, measurements_needed, state_evolution
from ._vamp import vamp
from .denoisers import denoise
from .density import Density, kde

if TYPE_CHECKING:
    from . import experiments as experiments
    from . import operators as operators
    from . import plot as plot
    from . import sklearn as sklearn

__version__ = "0.1.0"

__all__ = [
    "ConvergenceWarning",
    "Density",
    "DivergenceError",
    "Evolution",
    "Recovery",
    "amp",
    "bamp",
    "bamp_threshold",
    "channels",
    "denoise",
    "denoisers",
    "donoho_tanner",
    "gamp",
    "gem_amp",
    "kde",
    "measurements_needed",
    "omp",
    "prepare",
    "priors",
    "recover",
    "state_evolution",
    "vamp",
]


def __getattr__(name: str) -> Any:
    # These import much of SciPy, or an extra, so they load on first use.
    if name in ("experiments", "operators", "plot", "sklearn"):
        return importlib.import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
