"""Posterior sampling, for matrices that are too coherent for message passing."""

from __future__ import annotations

import math

import numpy as np

from . import _core, _parts
from ._controls import Controls
from ._denoiser import Denoiser
from ._factorisation import gram
from ._iteration import Outcome, make_outcome
from ._matrix import StoredMatrix
from ._problem import Problem

# A sweep over k nonzeros costs about n k^2, and the chains hold 4 n k numbers.
_MOST_WORK = 6e8
_MOST_PRODUCTS = 5000  # Of an operator, to find its column norms.


def most_nonzeros(problem: Problem) -> int:
    if not isinstance(problem.A, StoredMatrix) and min(problem.A.shape) > _MOST_PRODUCTS:
        return 0
    return int(math.sqrt(_MOST_WORK / problem.A.shape[1]) / problem.parts)


def run_gibbs(
    problem: Problem, denoiser: Denoiser, controls: Controls, earlier: Outcome | None
) -> Outcome:
    """For one signal. One chain starts from the support of an earlier outcome."""
    A, setting = problem.A, problem.setting
    model = denoiser._sampling_model(setting)
    assert model is not None
    products = gram(A)
    start = np.empty(0)
    if earlier is not None and earlier.status.converged and earlier.support is not None:
        start = _parts.split(earlier.x * earlier.support, problem.parts)
    with controls.watching(problem, "gibbs") as watcher:
        run, tables = _core.gibbs_sample(
            A.core,
            A.exact_column_energy(),
            np.empty(0) if products is None else _parts.split(products.conj(), A.parts),
            problem.y[0],
            problem.noise_variances[0] if problem.noise_variances.size else -1.0,
            model.groups,
            model.tables,
            model.nonnegative,
            start,
            min(most_nonzeros(problem), A.shape[0] + 16),
            controls.max_iter,
            watcher,
        )
    return make_outcome("gibbs", run, problem, denoiser._sampled_prior(tables, setting), False)
