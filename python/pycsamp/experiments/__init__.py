"""Monte Carlo comparisons of recovery methods.

`python -m pycsamp.experiments` reproduces the figures of both papers.
"""

from ._instances import Instance, random_instance, random_matrix
from ._phase import phase_transition
from ._sweep import Rows, sweep
from ._trials import Informed

__all__ = [
    "Informed",
    "Instance",
    "Rows",
    "phase_transition",
    "random_instance",
    "random_matrix",
    "sweep",
]
