"""Outliers as more unknowns: y = [A I] (x, outliers) + ordinary noise."""

from __future__ import annotations

import numpy as np

from .. import _parts, _random
from .._checks import Array
from .._linear import beside_identity
from ..channels import Channel, Outliers
from ..channels._channel import runs_in_core
from ..priors import BernoulliGaussian
from .extended import extended, groups_with, of_x_alone
from .fit import Fit, Status
from .problem import Problem, Reduction

_STANDS_OUT = 3  # Deviations of ordinary noise and of the estimate together.
_STRONG_ROW, _PROBES = 5, 16  # Times the median power. That many probes measure it to a third.


def _checkable_rows(problem: Problem) -> Array:
    """All but those that see mostly the strongest groups, such as the centre of k-space.

    They are large by right, and nothing else measures what they do. One outlier would always be a
    simpler account of such a row than the many coefficients that it stands for.
    """
    A, groups = problem.A, problem.groups
    if groups is None:
        return np.arange(A.shape[0])
    pulled = np.abs(A.adjoint(_parts.join(problem.y, problem.parts))) ** 2
    energy = np.bincount(groups, np.broadcast_to(A.column_energy, groups.size) ** 2)
    powers = np.bincount(groups, pulled.sum(axis=0)) / np.where(energy > 0, energy, np.inf)
    probes = _random.signs(_random.generator("strong rows"), _PROBES * groups.size).reshape(
        _PROBES, -1
    )
    weighted, plain = (
        np.sum(np.abs(A.forward(probes * scale)) ** 2, axis=0)
        for scale in (np.sqrt(powers[groups]), 1)
    )
    strength = weighted / np.where(plain > 0, plain, np.inf)
    return np.flatnonzero(strength <= _STRONG_ROW * np.median(strength))


def _prior_of_outliers(problem: Problem, channel: Channel) -> BernoulliGaussian | None:
    assert isinstance(channel, Outliers)
    if channel.rate is None or channel.outlier_variance is None:
        return None
    excess = (channel.outlier_variance - (channel.noise_variance or 0)) / problem.noise_parts
    return BernoulliGaussian(channel.rate, 0, problem.parts * excess)


def _of_x_alone(fit: Fit, problem: Problem, signal: int, rows: Array) -> Fit:
    n = problem.A.shape[1]
    if fit.variance is None or fit.status is Status.DIVERGED:
        return fit._replace(x=fit.x[:n], variance=None, channel=problem.channels[signal])
    noise, squares = fit.noise_variance or 0, np.abs(fit.x[n:]) ** 2
    probability = 1.0 * (squares > _STANDS_OUT**2 * (noise + fit.variance[n:]))
    if fit.nonzero_probability is not None:
        probability = fit.nonzero_probability[n:] * (squares + fit.variance[n:] > noise)
    rate = float(np.clip(probability.mean(), 0.1 / probability.size, 0.5))
    size = max(float(np.mean(squares + fit.variance[n:])) / rate, 10 * noise) + 1e-200
    of_all_rows = np.zeros(problem.A.shape[0])
    of_all_rows[rows] = probability
    # A real form of a complex A has a row for each part of a measurement.
    probability = of_all_rows.reshape(problem.noise_parts // problem.parts or 1, -1).max(axis=0)
    channel = Outliers(noise, rate, size, probability)
    return of_x_alone(fit, n, problem.denoisers[signal])._replace(channel=channel)


def has_outliers(problem: Problem) -> bool:
    built_in = [isinstance(one, Outliers) and runs_in_core(one) for one in problem.channels]
    return bool(built_in) and all(built_in)


def outliers_as_unknowns(problem: Problem) -> Reduction:
    rows, signals = _checkable_rows(problem), range(len(problem.y))
    given = [getattr(one, "noise_variance", None) for one in problem.channels]
    wider = extended(
        problem,
        beside_identity(problem.A, rows, groups_with(problem, len(rows))),
        [_prior_of_outliers(problem, one) for one in problem.channels],
        noise_variances=np.array([] if None in given else given) / problem.noise_parts,
        channels=[],
    )
    return Reduction(wider, lambda fits: [_of_x_alone(fits[k], problem, k, rows) for k in signals])
