"""How a plan moves from row to row, with engines that only say what they are told to."""

import numpy as np

from draws import normal
from pycsamp._engines import Engine
from pycsamp._planner.plan import Plan, Row, follow
from pycsamp._planner.verdict import Grade
from pycsamp._problem import HISTORY, Controls, Fit, Knowledge, Status, pose


class Told(Engine):
    """It declines if it has no status to end with."""

    def __init__(self, name, status, calls):
        self.name, self.status, self.calls = name, status, calls

    def cost(self, problem, earlier):
        return 1

    def run(self, problem, controls, earlier):
        self.calls.append(self.name)
        x, history = np.zeros(problem.A.shape[1]), np.zeros(1, HISTORY)
        fit = Fit(self.name, self.status, "", x, None, None, None, None, None, history)
        return [fit] if self.status else []


class Once(Told):
    runs_once = True


def outcome(*engines):
    rng, calls = np.random.default_rng(0), []
    problem = pose(normal(rng, (4, 6)), normal(rng, 4), Knowledge()).reduction.problem
    rows = [Row(kind(name, status, calls)) for kind, name, status in engines]
    (fit,) = follow(Plan(rows, Grade.DIVERGED, ""), problem, Controls(1e-3, 100))
    return calls, fit


def test_an_engine_that_declines_leaves_no_attempt_and_a_sound_fit_ends_the_plan():
    calls, fit = outcome((Told, "a", None), *[(Told, name, Status.CONVERGED) for name in "bc"])
    assert (calls, fit.method, fit.attempts) == (["a", "b"], "b", ())


def test_an_engine_that_runs_once_is_not_given_the_same_problem_again():
    unfinished = [(Once, name, Status.OUT_OF_ITERATIONS) for name in "ab"]
    calls, fit = outcome(*unfinished, (Told, "c", Status.CONVERGED))
    assert (calls, fit.method, [one.method for one in fit.attempts]) == (["a", "c"], "c", ["a"])
