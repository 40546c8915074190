"""Orthogonal matching pursuit."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _checks, _core, _parts
from ._problem import make_problem
from ._result import Recovery

_ENDINGS = np.array(
    [
        "omp reached the given sparsity.",
        "omp brought the residual down to the noise level.",
        "omp kept the number of columns that gives the shortest description of y.",
        "omp fitted y exactly.",
        "omp stopped because no further column reduces the residual.",
    ],
    dtype=object,
)


def omp(
    A: Any,
    y: ArrayLike,
    *,
    sparsity: int | None = None,
    noise_variance: ArrayLike | None = None,
    real: bool = False,
) -> Recovery:
    """Orthogonal matching pursuit, for columns of any norm.

    It stops at `sparsity` nonzeros, or once the mean squared residual is down to `noise_variance`,
    whichever comes first. With neither, an information criterion picks the number of nonzeros.
    The result has no variances, and its `history` has the field `noise` alone: the mean squared
    residual after each step.
    """
    most = -1 if sparsity is None else _checks.count("sparsity", sparsity, 0)
    problem = make_problem(A, y, noise_variance, None, real)
    (m, n), parts, signals = problem.A.shape, problem.parts, len(problem.y)
    if most > min(m, n):
        raise ValueError(
            f"sparsity is {most}, but a {m} x {n} matrix can fit at most {min(m, n)} nonzeros."
        )
    estimates = np.zeros((signals, parts * n))
    ends, steps, energies = _core.matching_pursuit(
        problem.A.core,
        problem.A.pursuit_energy(),
        problem.y,
        most,
        problem.noise_variances,
        estimates,
    )

    stops = np.cumsum(steps)
    history = (energies / m).view([("noise", float)])
    histories = [
        history[a:b] for a, b in zip((stops - steps).tolist(), stops.tolist(), strict=True)
    ]
    noise = problem.noise_variances
    if not noise.size:
        left = np.einsum("ki,ki->k", problem.y, problem.y)
        left[steps > 0] = energies[stops[steps > 0] - 1]
        noise = left / (parts * np.maximum(m - steps, 1))

    def shaped(values: Any) -> Any:
        return values if problem.batched else values.tolist()[0]

    x: Any = _parts.join(estimates, parts).astype(problem.dtype, copy=False)
    x = x.T if problem.batched else x[0]
    return Recovery(
        x=x,
        variance=None,
        nonzero_probability=None,
        support=x != 0,
        noise_variance=shaped(problem.noise_parts * noise),
        prior=[None] * signals if problem.batched else None,
        converged=shaped(np.ones(signals, bool)),
        message=shaped(_ENDINGS[ends]),
        iterations=shaped(steps),
        history=histories if problem.batched else histories[0],
        method=shaped(np.full(signals, "omp")),
    )
