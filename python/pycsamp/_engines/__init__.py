"""The methods that solve a problem. None of them judges its own fit, or falls back on another."""

from .amp import Amp
from .engine import Assumption, Engine
from .gamp import Gamp, GeneralisedVamp
from .lasso import Lasso
from .pursuit import Pursuit
from .sampler import Sampler
from .vamp import Vamp

__all__ = [
    "Amp",
    "Assumption",
    "Engine",
    "Gamp",
    "GeneralisedVamp",
    "Lasso",
    "Pursuit",
    "Sampler",
    "Vamp",
]
