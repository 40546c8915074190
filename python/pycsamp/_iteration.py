"""Runs the core's loop, and turns its outcomes into a Recovery, an error or a warning."""

from __future__ import annotations

import contextlib
import enum
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import _core, _parts
from ._checks import Array, Reals
from ._denoiser import Denoiser
from ._errors import ConvergenceWarning, DivergenceError
from ._extras import import_extra
from ._problem import Controls, Problem
from ._result import Recovery

HISTORY = np.dtype([(name, float) for name in ("noise", "change", "error", "damping")])


class Status(enum.IntEnum):
    CONVERGED = 1
    OUT_OF_ITERATIONS = 2
    DIVERGED = 3
    STOPPED = 4
    CIRCLING = 5

    @property
    def converged(self) -> bool:
        return self in (Status.CONVERGED, Status.CIRCLING)


@dataclass
class Outcome:
    """How one signal fared, in the caller's terms."""

    method: str
    status: Status
    x: Array
    variance: Reals | None
    nonzero_probability: Reals | None
    support: Array | None
    noise: float  # Of the last pseudo-data, for one part.
    noise_variance: float
    prior: Any
    history: Array
    note: str = ""

    @property
    def message(self) -> str:
        count, change = len(self.history), self.history["change"][-1]
        ending = {
            Status.CONVERGED: "converged in",
            Status.CIRCLING: "stopped improving, and gave the best of",
            Status.OUT_OF_ITERATIONS: "did not converge in",
            Status.STOPPED: "was stopped by the callback after",
        }[self.status]
        text = f"{self.method} {ending} {count} iterations; x last changed by {change:.1e}."
        return f"{text} {self.note}" if self.note else text


@contextlib.contextmanager
def _watching(problem: Problem, controls: Controls, method: str) -> Iterator[Callable[..., bool]]:
    iteration = 0
    bar = import_extra("tqdm.auto", "progress").tqdm(desc=method) if controls.progress else None

    def after_iteration(means: list[Reals]) -> bool:
        nonlocal iteration
        iteration += 1
        if bar is not None:
            bar.update()
        if controls.callback is None or not all(np.isfinite(mean).all() for mean in means):
            return False
        x = problem.stack([_parts.join(mean, problem.parts) for mean in means])
        return bool(controls.callback(iteration, x))

    with contextlib.nullcontext() if bar is None else bar:
        yield after_iteration


def iterate(
    method: str,
    step: _core.LinearStep,
    problem: Problem,
    denoisers: Sequence[Denoiser],
    controls: Controls,
) -> list[Outcome]:
    """Run each signal of the problem with its denoiser."""
    setting, parts = problem.setting, problem.parts
    built = [denoiser._build(setting) for denoiser in denoisers]
    if controls.progress or controls.callback is not None:
        with _watching(problem, controls, method) as callback:
            runs = step.iterate(built, controls.tol, controls.max_iter, callback)
    else:
        runs = step.iterate(built, controls.tol, controls.max_iter, None)
    outcomes = []
    for denoiser, learner, run in zip(denoisers, built, runs, strict=True):
        status, (mean, variance, nonzero), noise, noise_variance, history = run
        x = _parts.join(mean, parts)
        selected = x != 0 if denoiser._selects else None
        outcomes.append(
            Outcome(
                method,
                Status(status),
                x,
                variance if variance is None or parts == 1 else parts * variance,
                nonzero,
                selected if nonzero is None else nonzero > 0.5,
                noise,
                parts * noise_variance,
                denoiser._prior(learner, setting),
                history.view(HISTORY),
            )
        )
    return outcomes


def conclude(problem: Problem, outcomes: list[Outcome]) -> Recovery:
    """The result of a public call, from which this is called directly."""
    for outcome in outcomes:
        if outcome.status is Status.DIVERGED:
            raise DivergenceError(
                f"{outcome.method} diverged after {len(outcome.history)} iterations. It needs a "
                "matrix whose entries are close to independent with zero mean, and a denoiser that "
                "suits the signal and its scale. Call recover(A, y), which learns the prior."
            )
    unfinished = [one for one in outcomes if one.status is Status.OUT_OF_ITERATIONS]
    if unfinished:
        text = f"{unfinished[0].message} The best iterate is returned. Raise max_iter or tol."
        warnings.warn(text, ConvergenceWarning, stacklevel=3)

    def listed(values: list[Any]) -> Any:
        return values if problem.batched else values[0]

    def scalars(values: list[Any]) -> Any:
        return np.array(values) if problem.batched else values[0]

    return Recovery(
        x=problem.stack([one.x for one in outcomes]),
        variance=problem.stack([one.variance for one in outcomes]),
        nonzero_probability=problem.stack([one.nonzero_probability for one in outcomes]),
        support=problem.stack([one.support for one in outcomes]),
        noise_variance=scalars([one.noise_variance for one in outcomes]),
        prior=listed([one.prior for one in outcomes]),
        converged=scalars([one.status.converged for one in outcomes]),
        message=scalars([one.message for one in outcomes]),
        iterations=scalars([len(one.history) for one in outcomes]),
        history=listed([one.history for one in outcomes]),
        method=scalars([one.method for one in outcomes]),
    )
