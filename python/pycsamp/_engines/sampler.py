"""Posterior sampling, for matrices that are too coherent for message passing."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from .. import _core, _parts
from .._denoiser import SamplingModel
from .._linear import gram
from .._problem import Controls, Fit, Problem, Status
from .engine import Engine, fit_of_run

# A sweep over k nonzeros costs about n k^2, and the chains hold 4 n k numbers.
MOST_WORK = 6e8
_MOST_PRODUCTS = 5000  # Of an operator, to find its column norms.
# A chain's support strays this far above message passing's, and the Lasso's this far above that.
_STRAYING, _LASSO_EXCESS = 1.5, 3


def _model(problem: Problem) -> SamplingModel | None:
    """The chains of signals that share a support share one prior too, but for a learned scale."""
    first = problem.denoisers[0]
    if problem.joint and any(one != first for one in problem.denoisers):
        return None
    return first.sampling_model(problem.setting)


def _expected_nonzeros(problem: Problem, earlier: Fit | None) -> float:
    if earlier is None or earlier.status is Status.DIVERGED:
        return problem.A.shape[0]
    if earlier.nonzero_probability is not None:
        return _STRAYING * float(earlier.nonzero_probability.sum())
    return np.count_nonzero(earlier.x) / _LASSO_EXCESS


def _work_per_pair(problem: Problem) -> int:
    """Of one sweep, for each pair of nonzeros."""
    return problem.A.shape[1] * problem.parts**2 * (len(problem.y) if problem.joint else 1)


class Sampler(Engine):
    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        A = problem.A
        if problem.channels or _model(problem) is None:
            return None
        if A.array is None and min(A.shape) > _MOST_PRODUCTS:
            return None
        nonzeros = min(max(_expected_nonzeros(problem, earlier[0]), 1), *A.shape)
        work = _work_per_pair(problem) * nonzeros**2
        return work if work <= MOST_WORK else None

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        if problem.joint:
            return _sample(problem, controls, earlier)
        return [_sample(problem.select([k]), controls, [one])[0] for k, one in enumerate(earlier)]


def _sample(problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
    """The signals share one support. One chain starts from that of the earlier fits."""
    A, denoiser, model = problem.A.dense or problem.A, problem.denoisers[0], _model(problem)
    assert model is not None
    products = gram(A)
    guesses = [
        fit.x * fit.support
        for fit in earlier
        if fit is not None and fit.status.converged and fit.nonzero_probability is not None
    ]
    most_members = int(math.sqrt(MOST_WORK / _work_per_pair(problem)))
    if not denoiser.fixes_scale:
        # More would fit any y. A given prior may well ask for that.
        most_members = min(most_members, A.shape[0] + 16)
    with controls.watching(problem, "gibbs") as watcher:
        runs = _core.gibbs_sample(
            A.core,
            A.exact_column_energy,
            np.empty(0) if products is None else _parts.split(products.conj(), A.parts),
            problem.y,
            problem.noise_variances,
            model.groups,
            model.tables,
            model.nonnegative,
            _parts.split(np.array(guesses if len(guesses) == len(earlier) else []), problem.parts),
            most_members,
            controls.max_iter,
            watcher,
        )
    return [
        fit_of_run("gibbs", run, problem, denoiser.prior_from(tables, problem.setting), False)
        for run, tables in runs
    ]
