"""How `recover` picks its method. Each signal takes the first of these that is sound for it:

AMP, AMP with the column means taken out, VAMP, posterior sampling, and the Lasso.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np

from ._amp import run_amp
from ._coherence import has_twins
from ._controls import Controls
from ._denoiser import Denoiser
from ._gamp import fix_scale, run_gamp, run_generalised_vamp, whitened
from ._gibbs import most_nonzeros, run_gibbs
from ._iteration import Outcome, Status
from ._joint import Joint
from ._lasso import run_lasso
from ._problem import Problem
from ._restarts import escape_stall
from ._vamp import run_vamp, unsoundness

# With fewer measurements than this, nothing averages out as message passing assumes.
FEWEST_ROWS = 32

# Solves a problem, given each signal's earlier outcome. For each signal it returns the new outcome,
# and the reason to move on if there is one.
Stage = Callable[[Problem, list[Outcome | None]], list[tuple[Outcome, str]]]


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
        plain = not (problem.channels or isinstance(self.denoiser, Joint))
        if plain and A.shape[0] < FEWEST_ROWS and self._can_sample(problem, A.shape[0]):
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
            # Two nearly parallel columns make AMP swing, and damping hides that.
            swung = outcome.status.converged and outcome.damped(0.9)
            if swung and has_twins((uncentred or problem).A, outcome):
                objection = f"Some columns of A are nearly parallel, which misled {outcome.method}."
            results.append((outcome, objection))
        return results

    def _vamp(self, problem: Problem, earlier: list[Outcome | None]) -> list[tuple[Outcome, str]]:
        if (even := whitened(problem)) is not None:
            outcomes = self.solve(even)
            for outcome, channel in zip(outcomes, problem.channels, strict=True):
                outcome.channel = channel
                outcome.noise_variance = float(np.mean(outcome.channel.noise_variance))
            return [(outcome, "") for outcome in outcomes]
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

    def _can_sample(self, problem: Problem, nonzeros: float) -> bool:
        affordable = min(max(nonzeros, 1), *problem.A.shape) <= most_nonzeros(problem)
        return affordable and self.denoiser._sampling_model(problem.setting) is not None

    def _last_resort(
        self, problem: Problem, earlier: list[Outcome | None]
    ) -> list[tuple[Outcome, str]]:
        return [(self._settle(problem.select([k]), one), "") for k, one in enumerate(earlier)]

    def _settle(self, problem: Problem, earlier: Outcome | None) -> Outcome:
        if earlier is None:
            return run_gibbs(problem, self.denoiser, self.controls, None)
        if problem.channels:
            if earlier.linearised is None:
                return earlier
            outcome = self._settle(earlier.linearised, earlier)
            outcome.channel, outcome.noise_variance = earlier.channel, earlier.noise_variance
            return outcome
        model = self.denoiser._sampling_model(problem.setting)
        if model is None or self.controls.stopped:
            return earlier
        found = None if earlier.status is Status.DIVERGED else earlier.nonzero_probability
        if found is not None and self._can_sample(problem, 1.5 * found.sum()):
            return run_gibbs(problem, self.denoiser, self.controls, earlier)
        if earlier.status.converged and not earlier.coherent:
            return earlier
        if self._can_sample(problem, problem.A.shape[0]):
            return run_gibbs(problem, self.denoiser, self.controls, None)
        convex = run_lasso(problem, model.nonnegative, self.controls)
        # The Lasso keeps about three times too many entries, so sampling may yet be in reach.
        if not self.controls.stopped and self._can_sample(problem, np.count_nonzero(convex.x) / 3):
            return run_gibbs(problem, self.denoiser, self.controls, None)
        return convex
