"""The methods that solve a problem. None of them judges its own fit, or falls back on another."""

from .amp import Amp
from .belief_propagation import BeliefPropagation
from .engine import Assumption, Engine
from .gamp import Gamp, GeneralisedVamp
from .pictures import Pictures
from .pursuit import Pursuit
from .reweighted import Reweighted
from .row_by_row import RowByRow
from .sampler import Sampler
from .second_opinion import SecondOpinion
from .shared_variances import SharedVariances
from .sites import Sites
from .through_channel import ThroughChannel
from .vamp import Vamp
from .variances import LearnedVariances
from .wiener import Wiener
from .windows import Windows

__all__ = [
    "Amp",
    "Assumption",
    "BeliefPropagation",
    "Engine",
    "Gamp",
    "GeneralisedVamp",
    "LearnedVariances",
    "Pictures",
    "Pursuit",
    "Reweighted",
    "RowByRow",
    "Sampler",
    "SecondOpinion",
    "SharedVariances",
    "Sites",
    "ThroughChannel",
    "Vamp",
    "Wiener",
    "Windows",
]
