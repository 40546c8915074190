"""How `recover` picks its method. Each signal takes the first of these that is sound for it:

AMP, AMP with the column means taken out, VAMP, posterior sampling, and the Lasso.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from ._amp import run_amp
from ._coherence import has_twins
from ._controls import Controls
from ._denoiser import Denoiser
from ._gamp import fix_scale, has_even_noise, run_gamp, run_generalised_vamp, without_channels
from ._gibbs import most_nonzeros, run_gibbs
from ._iteration import Outcome, Status
from ._joint import Joint
from ._lasso import run_lasso
from ._problem import Problem
from ._restarts import escape_stall
from ._vamp import run_vamp, unsoundness
from .channels import Gaussian

# With fewer measurements than this, nothing averages out as message passing assumes.
FEWEST_ROWS = 32

# Solves a problem, given each signal's earlier outcome. For each signal it returns the new outcome,
# and the reason to move on if there is one.
Stage = Callable[[Problem, list[Outcome | None]], list[tuple[Outcome, str]]]


def _is_saturated(problem: Problem, outcome: Outcome) -> bool:
    """Whether a matrix with enough rows to solve for all of x has hardly any to spare."""
    m, n = problem.A.shape
    if m < n or outcome.variance is None or not outcome.status.converged:
        return False
    return bool(
        np.sum(outcome.variance * problem.A.column_energy) > 0.7 * m * outcome.noise * problem.parts
    )


class Chooser:
    def __init__(self, denoiser: Denoiser, controls: Controls) -> None:
        self.denoiser, self.controls = denoiser, controls

    def solve(self, problem: Problem) -> list[Outcome]:
        outcomes: dict[int, Outcome] = {}
        pending = list(range(len(problem.y)))
        reasons = dict.fromkeys(pending, "")
        for stage, why in self._stages(problem):
            results = stage(problem.select(pending), [outcomes.get(k) for k in pending])
            for k, (outcome, objection) in zip(pending, results, strict=True):
                if outcome is not outcomes.get(k):
                    reason = reasons[k] or why
                    outcome.note = (
                        outcome.note
                        if reason in outcome.note
                        else f"{reason} {outcome.note}".strip()
                    )
                outcomes[k], reasons[k] = outcome, objection
            objections = [reasons[k] for k in pending if reasons[k]]
            if objections and isinstance(self.denoiser, Joint):
                reasons = dict.fromkeys(pending, objections[0])
            pending = [k for k in pending if reasons[k]]
            if not pending or self.controls.stopped:
                break
        return fix_scale(problem, self.denoiser, list(outcomes.values()))

    def _stages(self, problem: Problem) -> Iterator[tuple[Stage, str]]:
        A = problem.A
        if has_even_noise(problem) and (even := without_channels(problem)):
            yield lambda part, _: self._gaussian(part, even), ""
            return
        if (
            A.shape[0] < FEWEST_ROWS
            and not problem.channels
            and self._can_sample(
                problem if isinstance(self.denoiser, Joint) else problem.select([0]), A.shape[0]
            )
        ):
            yield self._last_resort, f"{A.shape[0]} measurements are too few for message passing."
            return
        if A.has_orthogonal_rows:
            yield self._vamp, "The rows of A are orthogonal."
            yield self._last_resort, ""
            return
        if A.irregularity <= 1:
            yield self._amp, "A is like a matrix of independent entries."
        if (
            not problem.channels
            and (centred := A.centred) is not None
            and centred.irregularity <= 1
        ):
            why = "Less its column means, A is like a matrix of independent entries."
            yield lambda part, earlier: self._amp(part.centred(centred), earlier, part), why
        yield self._vamp, "A is not like a matrix of independent entries, as AMP needs."
        yield self._last_resort, ""

    def _failure(self, outcome: Outcome) -> str:
        if outcome.status is Status.DIVERGED:
            return f"Before that, {outcome.method} diverged."
        if outcome.status is Status.OUT_OF_ITERATIONS and self.controls.patient:
            return f"Before that, {outcome.method} did not converge."
        return ""

    def _amp(
        self, problem: Problem, _: list[Outcome | None], uncentred: Problem | None = None
    ) -> list[tuple[Outcome, str]]:
        results = []
        if problem.channels:
            outcomes = run_gamp(problem, self.denoiser, self.controls, per_entry=False)
        else:
            first = run_amp("bamp", problem, self.denoiser, self.controls)
            outcomes = [
                escape_stall(problem, k, one, self.denoiser, self.controls)
                for k, one in enumerate(first)
            ]
        for outcome in outcomes:
            objection = self._failure(outcome)
            if (
                outcome.status.converged
                and outcome.struggled()
                and has_twins((uncentred or problem).A, outcome)
            ):
                objection = f"Some columns of A are nearly parallel, which misled {outcome.method}."
            elif not objection and _is_saturated(problem, outcome):
                objection = "Nearly every measurement was needed, where AMP creeps."
            results.append((outcome, objection))
        return results

    def _vamp(self, problem: Problem, earlier: list[Outcome | None]) -> list[tuple[Outcome, str]]:
        if problem.channels and (plain := without_channels(problem)):
            return self._gaussian(problem, plain)
        results = []
        outcomes = (run_generalised_vamp if problem.channels else run_vamp)(
            problem, self.denoiser, self.controls
        )
        for before, outcome in zip(earlier, outcomes, strict=True):
            objection = self._failure(outcome)
            if outcome.status.converged and self.denoiser._sampling_model(problem.setting):
                alike, unequal = unsoundness(problem, outcome)
                if max(alike, unequal) > 1:
                    objection = "The columns of A are too much alike for message passing."
                outcome.coherent = alike > 1.3
            lost = outcome.status is Status.DIVERGED and not problem.channels
            results.append((before if lost and before else outcome, objection))
        return results

    def _gaussian(self, problem: Problem, plain: Problem) -> list[tuple[Outcome, str]]:
        outcomes = self.solve(plain)
        for outcome, channel in zip(outcomes, problem.channels, strict=True):
            given: Any = getattr(channel, "noise_variance", None)
            if given is not None:
                outcome.channel, outcome.noise_variance = channel, float(np.mean(given))
            elif outcome.status is not Status.DIVERGED:
                outcome.channel = Gaussian(outcome.noise_variance)
        return [(outcome, "") for outcome in outcomes]

    def _can_sample(self, problem: Problem, nonzeros: float) -> bool:
        affordable = min(max(nonzeros, 1), *problem.A.shape) <= most_nonzeros(problem)
        return affordable and self.denoiser._sampling_model(problem.setting) is not None

    def _last_resort(
        self, problem: Problem, earlier: list[Outcome | None]
    ) -> list[tuple[Outcome, str]]:
        signals = list(range(len(earlier)))
        outcomes = []
        for chosen in [signals] if isinstance(self.denoiser, Joint) else [[k] for k in signals]:
            outcomes += self._settle(
                problem.select(chosen), [one for k in chosen if (one := earlier[k])]
            )
        return [(outcome, "") for outcome in outcomes]

    def _settle(self, problem: Problem, earlier: list[Outcome]) -> list[Outcome]:
        """For one signal, or several that share a support."""
        if not earlier:
            return run_gibbs(problem, self.denoiser, self.controls)
        if problem.channels:
            y, noise = zip(*(one.linearised for one in earlier), strict=True)
            linear = dataclasses.replace(
                problem, y=np.array(y), noise_variances=np.array(noise), channels=[]
            )
            outcomes = self._settle(linear, earlier)
            for outcome, before in zip(outcomes, earlier, strict=True):
                outcome.channel, outcome.noise_variance = before.channel, before.noise_variance
            return outcomes
        model, first = self.denoiser._sampling_model(problem.setting), earlier[0]
        if model is None or self.controls.stopped:
            return earlier
        found = None if first.status is Status.DIVERGED else first.nonzero_probability
        if found is not None and self._can_sample(problem, 1.5 * found.sum()):
            return run_gibbs(problem, self.denoiser, self.controls, earlier)
        if first.status.converged and not first.coherent:
            return earlier
        if self._can_sample(problem, problem.A.shape[0]):
            return run_gibbs(problem, self.denoiser, self.controls)
        convex = [
            run_lasso(problem.select([k]), model.nonnegative, self.controls)
            for k in range(len(earlier))
        ]
        # The Lasso keeps about three times too many entries, so sampling may yet be in reach.
        if not self.controls.stopped and self._can_sample(
            problem, np.count_nonzero(convex[0].x) / 3
        ):
            return run_gibbs(problem, self.denoiser, self.controls)
        return convex
