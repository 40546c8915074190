"""The column means taken out of A. They add one level to all of z, which AMP cannot bear.

The way back takes that level in, as one more measurement of x.
"""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from .. import _parts
from .._checks import Array
from ..channels import Clipped, Poisson
from ..priors import Clustered, Image
from .covariates import with_covariates
from .fit import Fit, Status
from .problem import Problem, Reduction

_ROUNDING = 1e-18  # Of a noiseless fit, as a share of the power of y.
_FEW_ROWS = 0.01  # As a share.


def _is_usable(fit: Fit) -> bool:
    return fit.variance is not None and fit.status is not Status.DIVERGED


def _given_level(fit: Fit, means: Array, miss: complex, doubt: float) -> Fit:
    """The level is `miss` above what the fit predicts, and `doubt` is the variance of that."""
    if doubt == 0:
        return fit
    pull = fit.variance * means.conj()
    x = fit.x + pull * (miss / doubt)
    if fit.parts == 1 and fit.x.min() >= 0:
        x = np.maximum(x, 0)
    variance = np.maximum(fit.variance - np.abs(pull) ** 2 / doubt, 0)
    return fit._replace(x=x, variance=variance, surprise=abs(miss) / math.sqrt(doubt))


def centred(problem: Problem) -> Reduction | None:
    """Under Gaussian noise, the level is the mean of y. None if there are no means."""
    if problem.channels or (A := problem.A.centred) is None:
        return None
    m, means = problem.A.shape[0], problem.A.column_means
    y = problem.y.reshape(len(problem.y), problem.parts, -1)
    levels = y.mean(2, keepdims=True)

    def restore(fit: Fit, level: complex) -> Fit:
        if not _is_usable(fit):
            return fit
        noise = (fit.noise_variance or 0) * problem.parts / problem.noise_parts / m
        doubt = (
            float(np.sum(fit.variance * np.abs(means) ** 2)) + noise + _ROUNDING * abs(level) ** 2
        )
        return _given_level(fit, means, level - np.sum(means * fit.x), doubt)

    reduced = replace(problem, A=A, y=(y - levels).reshape(len(y), -1))
    complex_levels = _parts.join(levels[..., 0], problem.parts)[:, 0]
    return Reduction(reduced, lambda fits: list(map(restore, fits, complex_levels)))


def _leaves_rows_dark(problem: Problem, fit: Fit) -> bool:
    """At the edge of a channel such rows seem exact, and GAMP lends their precision to all."""
    if fit.support is None:
        return False
    z = np.abs(problem.A.forward(fit.x * fit.support))
    return bool(np.mean(z <= 1e-6 * z.mean()) > _FEW_ROWS)


def with_level_as_unknown(problem: Problem) -> Reduction | None:
    """Under a channel, the level is that of a constant covariate which is known to be 0."""
    if problem.covariates or any(isinstance(one, Image | Clustered) for one in problem.denoisers):
        return None
    inner = with_covariates(
        problem, np.ones((problem.A.shape[0], 1)), standardise=False, is_brief=True
    )
    has_edge = any(isinstance(one, Poisson | Clipped) for one in problem.channels)

    def restore(fit: Fit) -> Fit:
        constant, fit = fit.covariates, fit._replace(covariates=None)
        if not _is_usable(fit) or constant is None or constant.variance is None:
            return fit
        if has_edge and _leaves_rows_dark(problem, fit):
            return fit._replace(objection="Some rows see none of the nonzeros.")
        return _given_level(fit, problem.A.column_means, constant.x[0], constant.variance[0])

    return Reduction(inner.problem, lambda fits: list(map(restore, inner.restore(fits))))
