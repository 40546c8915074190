"""Runs the core's loop, and turns its outcomes into a Recovery, an error or a warning."""

from __future__ import annotations

import enum
import os
import sys
import traceback
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import numpy as np

from . import _core, _parts
from ._checks import Array, Reals
from ._controls import Controls
from ._denoiser import Denoiser
from ._errors import ConvergenceWarning, DivergenceError
from ._joint import Joint
from ._problem import Problem
from ._result import Recovery

_PACKAGE = os.path.dirname(__file__) + os.sep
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
    noise_variance: Any  # None under a channel that has none.
    prior: Any
    history: Array
    note: str = ""
    channel: Any = None
    linearised: Any = None  # Measurements and a noise variance that stand in for the channel.
    coherent: bool = False  # Whether its columns were found to be nearly parallel.

    @property
    def parts(self) -> int:
        return 2 if self.x.dtype.kind == "c" else 1

    def damped(self, share: float) -> bool:
        """Whether the steps had to be cut below that share of the first."""
        steps = self.history["damping"].tolist()
        return bool(min(steps) < share * steps[0])

    def struggled(self) -> bool:
        """Two nearly parallel columns make AMP swing or creep, and damping hides that."""
        return len(self.history) > 50 or self.damped(0.9)

    def had_its_chance(self, controls: Controls) -> bool:
        """False if the caller cut the run short."""
        cut_short = self.status is Status.OUT_OF_ITERATIONS and not controls.patient
        return not cut_short and self.status is not Status.STOPPED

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


def make_outcome(
    method: str, run: _core._Run, problem: Problem, prior: Any, selects: bool
) -> Outcome:
    status, (mean, variance, nonzero), noise, noise_variance, history = run
    x = _parts.join(mean, problem.parts)
    selected = x != 0 if selects else None
    return Outcome(
        method,
        Status(status),
        x,
        variance if variance is None or problem.parts == 1 else problem.parts * variance,
        nonzero,
        selected if nonzero is None else nonzero > 0.5,
        noise,
        problem.noise_parts * noise_variance,
        prior,
        history.view(HISTORY),
    )


def iterate(
    method: str,
    step: _core.LinearStep,
    problem: Problem,
    denoisers: Sequence[Denoiser],
    controls: Controls,
) -> list[Outcome]:
    """Run each signal of the problem with its denoiser."""
    setting = problem.setting
    denoisers = [one._of(k) for one, k in zip(denoisers, problem.signals, strict=True)]
    first, signals = denoisers[0], range(len(denoisers))
    joint = first.build_all(setting, len(signals)) if isinstance(first, Joint) else None
    built = [joint.denoiser(k) if joint else denoisers[k]._build(setting) for k in signals]
    with controls.watching(problem, method) as watcher:
        runs = step.iterate(built, controls.tol, controls.max_iter, watcher, joint)
    outcomes = []
    for k, (one, run) in enumerate(zip(denoisers, runs, strict=True)):
        if run[0] == Status.DIVERGED:
            prior = None
        else:
            prior = (
                one._sampled_prior([joint.prior(k)], setting)
                if joint
                else one._prior(built[k], setting)
            )
        outcomes.append(make_outcome(method, run, problem, prior, one._selects))
    if not (problem.noise_variances.size or problem.channels or first._fixes_scale):
        powers = np.einsum("ki,ki->k", problem.y, problem.y) / problem.A.shape[0]
        for outcome, power in zip(outcomes, powers.tolist(), strict=True):
            if outcome.noise_variance > 0.1 * power and outcome.status is not Status.DIVERGED:
                _allow_for_hidden_signal(outcome, problem, power)
    return outcomes


def _allow_for_hidden_signal(outcome: Outcome, problem: Problem, power: float) -> None:
    """Where most of y was put down to noise, add the signal that would have looked the same."""
    if outcome.variance is None or power == 0:
        return
    (m, n), energy = problem.A.shape, problem.A.column_energy
    unseen = min(m / n, 2 / np.sqrt(n)) * min(outcome.noise_variance / power, 1) ** 2
    outcome.variance += unseen * outcome.noise_variance / np.maximum(energy, energy.mean())


def conclude(problem: Problem, outcomes: list[Outcome]) -> Recovery:
    """The result of a public call."""
    for outcome in outcomes:
        if outcome.status is Status.DIVERGED:
            raise DivergenceError(
                f"{outcome.method} diverged after {len(outcome.history)} iterations. The columns "
                "of A are too far from independent for it, or the denoiser does not suit the "
                "signal and its scale. Call recover(A, y) with no prior, which picks the method."
            )
    unfinished = [one for one in outcomes if one.status is Status.OUT_OF_ITERATIONS]
    if unfinished:
        text = f"{unfinished[0].message} The best iterate is returned. Raise max_iter or tol."
        ours = (
            frame.f_code.co_filename.startswith(_PACKAGE)
            for frame, _ in traceback.walk_stack(sys._getframe())
        )
        warnings.warn(text, ConvergenceWarning, stacklevel=1 + len(list(takewhile(bool, ours))))

    def listed(values: list[Any]) -> Any:
        return values if problem.batched else values[0]

    def scalars(values: list[Any]) -> Any:
        return np.array(values) if problem.batched else values[0]

    return Recovery(
        x=problem.stack([one.x for one in outcomes]).astype(problem.dtype, copy=False),
        variance=problem.stack([one.variance for one in outcomes]),
        nonzero_probability=problem.stack([one.nonzero_probability for one in outcomes]),
        support=problem.stack([one.support for one in outcomes]),
        noise_variance=scalars([one.noise_variance for one in outcomes]),
        prior=listed([one.prior for one in outcomes]),
        converged=scalars([one.status.converged for one in outcomes]),
        message=scalars([one.message for one in outcomes]),
        iterations=scalars([len(one.history) for one in outcomes]),
        history=listed([one.history for one in outcomes]),
        channel=listed([one.channel for one in outcomes]) if outcomes[0].channel else None,
        method=scalars([one.method for one in outcomes]),
    )
