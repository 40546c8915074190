"""The plans of the public calls."""

from __future__ import annotations

from .._engines import Amp, Engine, Gamp, GeneralisedVamp, LearnedVariances, Sampler, Vamp
from .._problem import Problem, Reduction, reductions
from . import thresholds
from .plan import Earlier, Plan, Row
from .verdict import Grade


def _has_few_rows(problem: Problem) -> bool:
    return problem.A.shape[0] < thresholds.FEWEST_ROWS


def _has_orthogonal_rows(problem: Problem) -> bool:
    return problem.A.has_orthogonal_rows


def _has_other_rows(problem: Problem) -> bool:
    return not problem.A.has_orthogonal_rows


def _looks_independent(problem: Problem) -> bool:
    return not problem.A.has_orthogonal_rows and problem.A.regularity.irregularity <= 1


def _has_other_noise(problem: Problem) -> bool:
    return reductions.whitened(problem) is None


def _centred(problem: Problem, earlier: Earlier) -> Reduction | None:
    return None if problem.A.has_orthogonal_rows else reductions.centred(problem)


def _whitened(problem: Problem, earlier: Earlier) -> Reduction | None:
    return reductions.whitened(problem)


def _whitened_if_few(problem: Problem, earlier: Earlier) -> Reduction | None:
    return reductions.whitened(problem) if _has_few_rows(problem) else None


_INDEPENDENT = "A is like a matrix of independent entries."
_DEPENDENT = "A is not like a matrix of independent entries, as AMP needs."


def recovery_plan(vamp: Vamp) -> Plan:
    rows = [
        Row(
            Sampler(), "The measurements are too few for message passing.", reduce=_whitened_if_few
        ),
        Row(Amp(restarts=True), _INDEPENDENT, _looks_independent),
        Row(Gamp(), _INDEPENDENT, _looks_independent),
        Row(
            Amp(restarts=True),
            f"Less its column means, {_INDEPENDENT}",
            _looks_independent,
            _centred,
        ),
        Row(vamp, "The rows of A are orthogonal.", _has_orthogonal_rows, _whitened),
        Row(vamp, _DEPENDENT, _has_other_rows, _whitened),
        Row(GeneralisedVamp(), _DEPENDENT, _has_other_noise),
        Row(Sampler(), reduce=reductions.linearised),
        Row(LearnedVariances(), reduce=reductions.linearised, after=Grade.UNFINISHED),
    ]
    advice = "The denoiser does not suit the signal or its scale. Leave it out to have one learned."
    return Plan(rows, Grade.DIVERGED, advice)


RECOVER = recovery_plan(Vamp())


def named(engine: Engine) -> Plan:
    """A solver that is called by name does not move on."""
    advice = (
        "A or the denoiser is not what this solver assumes. Call recover(A, y), which picks the "
        "method and learns the prior."
    )
    return Plan([Row(engine)], Grade.MISLED, advice)
