"""A checked problem, a fit to it, and the reductions that lead from one problem to another."""

from .controls import MAX_ITERATIONS, TOLERANCE, Callback, Controls
from .fit import HISTORY, Attempt, Fit, FitColumns, Status
from .pose import Knowledge, Posed, pose
from .problem import Problem, Reduction

__all__ = [
    "HISTORY",
    "MAX_ITERATIONS",
    "TOLERANCE",
    "Attempt",
    "Callback",
    "Controls",
    "Fit",
    "FitColumns",
    "Knowledge",
    "Posed",
    "Problem",
    "Reduction",
    "Status",
    "pose",
]
