"""Compressed-sensing recovery that needs no prior and no tuning.

>>> result = pycsamp.recover(A, y)
>>> result.x, result.interval(0.9)
"""

from typing import TYPE_CHECKING, Any

from . import _threads as _threads
from . import channels, denoisers, priors
from ._api import amp, bamp, gamp, gem_amp, omp, prepare, recover, recover_from_summary, vamp
from ._errors import ConvergenceWarning, DivergenceError
from ._extras import import_late
from ._naming import publish, register_stored_names
from ._problem import Attempt
from ._result import Recovery
from .denoisers._custom import denoise
from .density import Density, kde
from .theory import Evolution, bamp_threshold, donoho_tanner, measurements_needed, state_evolution

if TYPE_CHECKING:
    from . import experiments as experiments
    from . import operators as operators
    from . import plot as plot
    from . import sklearn as sklearn

__version__ = "0.1.0"

__all__ = [
    "Attempt",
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
    "recover_from_summary",
    "state_evolution",
    "vamp",
]

publish(__name__)
register_stored_names()


def __getattr__(name: str) -> Any:
    # These import much of SciPy, or an extra, so they load on first use.
    if name in ("experiments", "operators", "plot", "sklearn"):
        return import_late(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
