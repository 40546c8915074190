"""Outliers as more unknowns: y = [A I] (x, outliers) + ordinary noise."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .. import _parts, _random
from .._checks import Array
from .._linear import beside_identity
from ..channels import Outliers
from ..channels._channel import runs_in_core
from ..denoisers._grouped import Grouped, Groups
from ..priors import BernoulliGaussian
from .fit import Draw, Fit, Status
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


def _priors(problem: Problem, groups: Groups, signal: int) -> Grouped:
    own, channel = problem.denoisers[signal], problem.channels[signal]
    members: list[Any] = [*own.members] if isinstance(own, Grouped) else [own]
    assert isinstance(channel, Outliers)
    if channel.rate is not None and channel.outlier_variance is not None:
        excess = (channel.outlier_variance - (channel.noise_variance or 0)) / problem.noise_parts
        members.append(BernoulliGaussian(channel.rate, 0, problem.parts * excess))
    return Grouped(groups, dict(enumerate(members)), False)


def _of_x_alone(fit: Fit, problem: Problem, signal: int, rows: Array) -> Fit:
    n, own, draw = problem.A.shape[1], problem.denoisers[signal], fit.draw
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
    priors = list(fit.prior.values())[:-1]
    return fit._replace(
        x=fit.x[:n],
        variance=fit.variance[:n],
        nonzero_probability=None
        if fit.nonzero_probability is None
        else fit.nonzero_probability[:n],
        support=None if fit.support is None else fit.support[:n],
        prior=dict(zip(own.names, priors, strict=True)) if isinstance(own, Grouped) else priors[0],
        channel=Outliers(noise, rate, size, probability),
        errors=None if fit.errors is None else fit.errors[:, :n],
        draw=draw and _LeadingEntries(draw, n),
    )


@dataclass(frozen=True, eq=False)
class _LeadingEntries:
    draw: Draw
    entries: int

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        return self.draw(count, rng)[:, : self.entries]


def has_outliers(problem: Problem) -> bool:
    built_in = [isinstance(one, Outliers) and runs_in_core(one) for one in problem.channels]
    return bool(built_in) and all(built_in)


def outliers_as_unknowns(problem: Problem) -> Reduction:
    n, rows, signals = problem.A.shape[1], _checkable_rows(problem), range(len(problem.y))
    of_x = np.zeros(n, np.intc) if problem.groups is None else problem.groups
    numbers = np.append(of_x, np.full(len(rows), of_x.max() + 1)).astype(np.intc)
    groups = Groups(list(range(numbers[-1] + 1)), numbers)
    given = [getattr(one, "noise_variance", None) for one in problem.channels]
    extended = replace(
        problem,
        A=beside_identity(problem.A, rows, numbers),
        denoisers=[_priors(problem, groups, k) for k in signals],
        noise_variances=np.array([] if None in given else given) / problem.noise_parts,
        channels=[],
        groups=numbers,
        to_callers_x=lambda unknowns: problem.to_callers_x(unknowns[:, :n]),
    )
    return Reduction(
        extended, lambda fits: [_of_x_alone(fits[k], problem, k, rows) for k in signals]
    )
