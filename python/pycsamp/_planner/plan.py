"""Follows a plan: each signal takes the first row whose fit is sound for it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeAlias

import numpy as np

from .._engines import Assumption, Engine
from .._errors import DivergenceError
from .._problem import Attempt, Controls, Fit, Problem, Reduction
from .verdict import Grade, Verdict, judge, on_restored

Earlier: TypeAlias = Sequence[Fit | None]


def _as_it_is(problem: Problem, earlier: Earlier) -> Reduction | None:
    return Reduction(problem)


def _always(problem: Problem) -> bool:
    return True


class Row(NamedTuple):
    engine: Engine
    why: str = ""  # Said in the result's message, unless an earlier verdict gives the reason.
    suits: Callable[[Problem], bool] = _always  # Asked of the reduced problem.
    reduce: Callable[[Problem, Earlier], Reduction | None] = _as_it_is  # None skips the row.
    after: Grade = Grade.DOUBTFUL  # The row is not worth its cost after a better fit than this.
    when: Callable[[Problem], bool] = _always  # Asked first, of the problem as it stands.


class Objection(NamedTuple):
    """A fit that passed its verdict, or was the best there is, may yet show a better model of x."""

    holds: Callable[[Problem, int, Fit], bool]  # Of one signal.
    row: Row


class Plan(NamedTuple):
    rows: Sequence[Row]
    refuses: Grade  # A fit that is no better than this raises an error.
    advice: str  # What that error says to do.
    objection: Objection | None = None


class _Attempt(NamedTuple):
    fit: Fit
    verdict: Verdict


_GRADE = attrgetter("verdict.grade")


def _kinds(problem: Problem, pending: list[int], latest: Earlier) -> list[list[int]]:
    """Sets of signals that a row takes or leaves together, so that each fares as if alone."""
    if problem.joint or len(pending) == 1:
        return [pending]
    kinds: dict[object, list[int]] = defaultdict(list)
    for k in pending:
        denoiser, channel = problem.denoisers[k], problem.channels[k] if problem.channels else None
        noise = getattr(channel, "noise_variance", None)
        own_noise = id(noise) if hasattr(noise, "__len__") else noise is None
        told = type(denoiser), denoiser.fixes_scale, type(channel), own_noise
        kinds[told, problem.powers[k] > 0, id(latest[k])].append(k)
    return list(kinds.values())


def _waiting(
    problem: Problem, pending: list[int], latest: Earlier
) -> list[tuple[list[int], Problem, Earlier]]:
    return [
        (kind, problem.select(kind), [latest[k] for k in kind])
        for kind in _kinds(problem, pending, latest)
    ]


def offer(row: Row, problem: Problem, earlier: Earlier) -> tuple[Reduction, Earlier] | None:
    """The problem as the row's engine would get it, or None if the row leaves it after all."""
    if (reduction := row.reduce(problem, earlier)) is None:
        return None
    if reduction.problem.A.shape[1] != problem.A.shape[1]:
        earlier = [None] * len(earlier)  # They are fits of other unknowns.
    taken = row.suits(reduction.problem) and row.engine.cost(reduction.problem, earlier) is not None
    return (reduction, earlier) if taken else None


def attempt(row: Row, reduction: Reduction, earlier: Earlier, controls: Controls) -> list[_Attempt]:
    """One for each signal, or none if the engine declines."""
    problem = reduction.problem
    if not (fits := row.engine.run(problem, controls, earlier)):
        return []
    restored = reduction.restore(fits)
    verdicts = [
        on_restored(judge(problem, k, fits[k], row.engine.assumes, controls), restored[k])
        for k in range(1 if row.engine.fits_one_model else len(fits))
    ]
    if problem.joint:
        verdicts = [max(verdicts)] * len(fits)
    return list(map(_Attempt, restored, verdicts))


def _best(attempts: list[_Attempt]) -> _Attempt:
    """The latest of the fits with the best grade."""
    return min(attempts[::-1], key=_GRADE)


def _hear(
    objection: Objection, problem: Problem, signal: int, own: list[_Attempt], controls: Controls
) -> None:
    best = _best(own)
    if best.verdict.grade is Grade.DIVERGED or not objection.holds(problem, signal, best.fit):
        return
    taken = offer(objection.row, problem.select([signal]), [best.fit])
    if not (made := taken and attempt(objection.row, *taken, controls)):
        return
    ((fit, verdict),) = made
    if verdict.grade <= best.verdict.grade:
        overruled = best._replace(verdict=best.verdict._replace(reason=objection.row.why))
        own[:] = [overruled if one is best else one for one in own]
    own.append(_Attempt(fit, verdict))


def _conclusion(plan: Plan, attempts: list[_Attempt]) -> Fit:
    best = _best(attempts)
    fit, (grade, reason) = best
    if grade >= plan.refuses:
        raise DivergenceError(f"{reason} {plan.advice}")
    if grade is Grade.MISLED and fit.variance is not None:
        # Nothing could be checked, so the error may be as large as the estimate itself.
        squares = np.abs(fit.x) ** 2
        fit = fit._replace(
            variance=fit.variance + (squares + squares.mean()) / 2, errors=None, draw=None
        )
        fit = fit.noting(f"{reason} No other method applies, so the variances are widened.")
    if len(attempts) == 1:
        return fit
    others = [Attempt(one.fit.method, one.verdict.reason) for one in attempts if one is not best]
    return fit._replace(attempts=tuple(others))


def follow(plan: Plan, problem: Problem, controls: Controls) -> Sequence[Fit]:
    count, rows = len(problem.y), plan.rows
    if len(rows) == 1 and rows[0].engine.assumes is Assumption.NOTHING:
        return rows[0].engine.run(problem, controls, [None] * count)  # There is nothing to decide.

    attempts: list[list[_Attempt]] = [[] for _ in range(count)]
    latest: list[Fit | None] = [None] * count
    grades = [Grade.DIVERGED] * count
    spent: set[tuple[type, int]] = set()
    waiting = _waiting(problem, list(range(count)), latest)
    for row in rows:
        has_run = False
        for kind, own, earlier in waiting:
            if not row.when(own):
                continue
            if earlier[0] is not None and (grades[kind[0]] < row.after or controls.stopped):
                continue
            if spent and all((type(row.engine), k) in spent for k in kind):
                continue
            taken = offer(row, own, earlier)
            if taken is None or not (made := attempt(row, *taken, controls)):
                continue
            has_run = True
            for k, (fit, verdict) in zip(kind, made, strict=True):
                why = attempts[k][-1].verdict.reason if attempts[k] else row.why
                attempts[k].append(_Attempt(fit.noting(why) if why else fit, verdict))
                latest[k], grades[k] = fit, min(grades[k], verdict.grade)
                if row.engine.runs_once and taken[0].problem is own and not fit.objection:
                    spent.add((type(row.engine), k))
        if has_run:
            if not any(grades):
                break
            waiting = _waiting(problem, [k for k in range(count) if grades[k]], latest)

    if plan.objection is not None and not controls.stopped:
        for k in range(count):
            _hear(plan.objection, problem, k, attempts[k], controls)
    return [_conclusion(plan, own) for own in attempts]
