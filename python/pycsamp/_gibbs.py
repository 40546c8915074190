"""Posterior sampling, for matrices that are too coherent for message passing."""

from __future__ import annotations

import math
from collections.abc import Sequence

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
    return int(math.sqrt(_MOST_WORK / (problem.A.shape[1] * len(problem.y))) / problem.parts)


def run_gibbs(
    problem: Problem, denoiser: Denoiser, controls: Controls, earlier: Sequence[Outcome] = ()
) -> list[Outcome]:
    """The signals share one support. One chain starts from that of the earlier outcomes."""
    A, setting, denoiser = problem.A, problem.setting, denoiser._of(problem.signals[0])
    model = denoiser._sampling_model(setting)
    assert model is not None
    products = gram(A)
    guesses = [
        one.x * one.support for one in earlier if one.status.converged and one.support is not None
    ]
    with controls.watching(problem, "gibbs") as watcher:
        runs = _core.gibbs_sample(
            A.core,
            A.exact_column_energy(),
            np.empty(0) if products is None else _parts.split(products.conj(), A.parts),
            problem.y,
            problem.noise_variances,
            model.groups,
            model.tables,
            model.nonnegative,
            _parts.split(
                np.array(guesses if len(guesses) == len(problem.y) else []), problem.parts
            ),
            min(most_nonzeros(problem), A.shape[0] + 16),
            controls.max_iter,
            watcher,
        )
    return [
        make_outcome("gibbs", run, problem, denoiser._sampled_prior(tables, setting), False)
        for run, tables in runs
    ]
