"""Belief propagation, for a sparse A whose columns seldom share more than one row."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from .. import _core, _memory
from .._problem import Controls, Fit, Problem
from ..denoisers import LearnedMixture
from ..priors import GaussianMixture, Nonnegative
from .engine import Assumption, Engine
from .passing import iterate

_MOST_ITERATIONS = 100
_SIGNALS_AT_ONCE = 48  # The core takes more than these a few at a time.


class BeliefPropagation(Engine):
    assumes = Assumption.FEW_LOOPS

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        entrywise = LearnedMixture | GaussianMixture | Nonnegative
        if problem.channels or problem.joint or problem.parts == 2 or not all(problem.powers):
            return None
        if not all(isinstance(one, entrywise) for one in problem.denoisers):
            return None
        graph = problem.A.graph
        return None if graph is None else float(graph.size() * len(problem.y))

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        graph = problem.A.graph
        assert graph is not None
        signals = min(len(problem.y), _SIGNALS_AT_ONCE)
        _memory.require(16 * graph.size() * signals, "Belief propagation")
        step = _core.BeliefStep(graph, problem.y, problem.noise_variances)
        brief = replace(controls, max_iter=min(controls.max_iter, _MOST_ITERATIONS))
        return iterate("bp", step, problem, brief)
