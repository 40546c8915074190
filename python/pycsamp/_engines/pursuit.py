"""Orthogonal matching pursuit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import _core, _parts
from .._problem import Controls, Fit, FitColumns, Problem, Status
from .engine import Engine, sweep_cost

_ENDINGS = np.array(
    [
        "omp reached the given sparsity.",
        "omp brought the residual down to the noise level.",
        "omp kept the number of columns that gives the shortest description of y.",
        "omp fitted y exactly.",
        "omp stopped because no further column reduces the residual.",
    ],
    dtype=object,
)


@dataclass(frozen=True)
class Pursuit(Engine):
    sparsity: int | None = None

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        return None if problem.channels else sweep_cost(problem)

    def run(
        self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]
    ) -> FitColumns:
        A, parts, signals = problem.A, problem.parts, len(problem.y)
        m, n = A.shape
        estimates = np.zeros((signals, parts * n))
        most = -1 if self.sparsity is None else min(self.sparsity, m, n)
        ends, steps, energies = _core.matching_pursuit(
            A.core, A.column_energy, problem.y, most, problem.noise_variances, estimates
        )
        stops = np.cumsum(steps)
        history = (energies / m).view([("noise", float)])
        noise = problem.noise_variances
        if not problem.knows_noise:
            left = np.einsum("ki,ki->k", problem.y, problem.y)
            left[steps > 0] = energies[stops[steps > 0] - 1]
            noise = left / (parts * np.maximum(m - steps, 1))
        x = _parts.join(estimates, parts)
        spans = zip((stops - steps).tolist(), stops.tolist(), strict=True)
        columns = {
            "method": np.full(signals, "omp"),
            "status": [Status.CONVERGED] * signals,
            "message": _ENDINGS[ends],
            "x": x,
            "support": x != 0,
            "noise_variance": problem.noise_parts * noise,
            "prior": [None] * signals,
            "history": [history[first:last] for first, last in spans],
        }
        return FitColumns(columns)
