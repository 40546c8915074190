"""The last resort, for coherent problems too large to sample: a convex fit."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .. import _parts, _random
from .._checks import Array
from .._problem import HISTORY, Controls, Fit, Problem, Status
from .engine import Engine, ending, sweep_cost

_HELD_OUT, _PATH_STEP, _MOST_STEPS = 0.15, 0.5, 600


class _Lasso:
    """Accelerated proximal gradient with restarts, on columns of unit norm."""

    def __init__(self, problem: Problem, nonnegative: bool) -> None:
        self.A, self.nonnegative = problem.A, nonnegative
        self.y = _parts.join(problem.y[0], problem.parts)
        energy = np.broadcast_to(self.A.column_energy, self.A.shape[1])
        self.scale = 1 / np.sqrt(np.where(energy > 0, energy, np.inf))
        vector = _random.generator("lasso").standard_normal(len(energy))
        for _ in range(30):
            vector = self.adjoint(self.forward(vector / np.linalg.norm(vector)))
        self.step = 0.9 / np.linalg.norm(vector)

    def forward(self, x: Array) -> Array:
        return self.A.forward(self.scale * x)

    def adjoint(self, z: Array) -> Array:
        product: Array = self.scale * self.A.adjoint(z)
        return product

    def solve(self, weight: float, rows: Array, x: Array) -> Array:
        ahead, age = x, 0
        for _ in range(_MOST_STEPS):
            u = ahead + self.step * self.adjoint(rows * (self.y - self.forward(ahead)))
            u = np.maximum(u, 0) if self.nonnegative else u
            cut = self.step * weight
            before, x = x, u * (1 - cut / np.maximum(np.abs(u), cut))
            if np.linalg.norm(x - ahead) <= 1e-5 * np.linalg.norm(x):
                break
            age = 0 if np.vdot(ahead - x, x - before).real > 0 else age + 1
            ahead = x + age / (age + 3) * (x - before)
        return x


def _solve(problem: Problem, nonnegative: bool, controls: Controls) -> Fit:
    """For one signal. The weight falls while held-out measurements are predicted better."""
    lasso, (m, n) = _Lasso(problem, nonnegative), problem.A.shape
    training = _random.generator("lasso").random(m) > _HELD_OUT
    x = np.zeros(n, lasso.y.dtype)
    weight = float(np.abs(lasso.adjoint(lasso.y)).max()) + 1e-200
    best = (np.inf, weight, x)
    history: list[tuple[float, ...]] = []
    with controls.watching(problem, "lasso") as watcher:
        while weight > _PATH_STEP**2.5 * best[1] and len(history) < 30:
            weight *= _PATH_STEP
            before, x = x, lasso.solve(weight, training, x)
            error = float(np.sum(np.abs((lasso.y - lasso.forward(x))[~training]) ** 2))
            best = (error, weight, x) if error < best[0] else best
            change = float(np.linalg.norm(x - before) / (np.linalg.norm(x) + 1e-300))
            history.append((error / (_HELD_OUT * m), change, 0, 1))
            if watcher is not None and watcher([_parts.split(lasso.scale * x, problem.parts)]):
                break
    if not controls.stopped:
        x = lasso.solve(best[1], np.ones(m), best[2])
    noise = np.sum(np.abs(lasso.y - lasso.forward(x)) ** 2) / max(m - np.count_nonzero(x), m / 10)
    noise = problem.noise_variances[0] if problem.noise_variances.size else noise / problem.parts
    status = Status.STOPPED if controls.stopped else Status.CONVERGED
    message = ending("lasso", status, len(history), history[-1][1])
    noise_variance, records = float(noise * problem.noise_parts), np.array(history, HISTORY)
    return Fit(
        "lasso", status, message, lasso.scale * x, None, None, x != 0, noise_variance, None, records
    )


class Lasso(Engine):
    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        denoiser = problem.denoisers[0]
        learns = not denoiser.fixes_scale and denoiser.sampling_model(problem.setting) is not None
        return sweep_cost(problem) if learns and not problem.channels else None

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        model = problem.denoisers[0].sampling_model(problem.setting)
        assert model is not None
        return [
            _solve(problem.select([k]), model.nonnegative, controls) for k in range(len(earlier))
        ]
