"""What all engines have in common."""

from __future__ import annotations

import enum
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np

from .. import _core, _parts
from .._problem import HISTORY, Controls, Fit, Problem, Status

_STATUSES = {int(status): status for status in Status}
_ENDINGS = {
    Status.CONVERGED: "converged in",
    Status.CIRCLING: "stopped improving, and gave the best of",
    Status.OUT_OF_ITERATIONS: "did not converge in",
    Status.DIVERGED: "diverged after",
    Status.STOPPED: "was stopped by the callback after",
}


class Assumption(enum.Enum):
    """What an engine needs of A, and so what the verdict looks into."""

    NOTHING = enum.auto()
    INDEPENDENT_ENTRIES = enum.auto()
    INCOHERENT_COLUMNS = enum.auto()
    FEW_LOOPS = enum.auto()


class Engine(ABC):
    """`earlier` holds, for each signal, the latest fit that was not accepted, or None."""

    assumes = Assumption.NOTHING
    fits_one_model = False  # To all the signals, so that a verdict on one fit holds for all.
    runs_once = False  # Whether a second run on the same problem would only cost as much again.

    @abstractmethod
    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        """Roughly the multiplications of one iteration. None if it cannot honour the problem."""

    @abstractmethod
    def run(
        self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]
    ) -> Sequence[Fit]:
        """One fit for each signal. None at all if the data turn out not to suit it."""


def sweep_cost(problem: Problem) -> float:
    """Of a product with A and one with its adjoint for each signal, at most."""
    return 2.0 * problem.y.size * problem.A.shape[1] * problem.A.parts


def ending(method: str, status: Status, iterations: int, change: float) -> str:
    return f"{method} {_ENDINGS[status]} {iterations} iterations; x last changed by {change:.1e}."


def with_disagreement_noted(fit: Fit) -> Fit:
    """For a sampler, whose chains run until they agree."""
    unfinished = fit.status is Status.OUT_OF_ITERATIONS
    remark = "Its chains still disagree, and the variances count that."
    return fit.noting(remark) if unfinished else fit


def fit_of_run(method: str, run: _core.Run, problem: Problem, prior: Any, selects: bool) -> Fit:
    """With `selects`, the zeros of x are the denoiser's verdict on the support."""
    code, (mean, variance, nonzero), pseudo_noise, noise_variance, history = run
    status, x = _STATUSES[code], _parts.join(mean, problem.parts)
    selected = x != 0 if selects else None
    return Fit(
        method,
        status,
        ending(method, status, len(history) // 4, history.item(-3) if history.size else 0),
        x,
        variance if variance is None or problem.parts == 1 else problem.parts * variance,
        nonzero,
        selected if nonzero is None else nonzero > 0.5,
        problem.noise_parts * noise_variance,
        prior,
        np.frombuffer(history, HISTORY),
        pseudo_noise,
    )
