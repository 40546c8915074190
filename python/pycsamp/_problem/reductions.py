"""Reductions to real numbers and to even Gaussian noise."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from .._linear.factorisation import factorises
from ..channels import Gaussian
from ..channels._channel import CompiledChannel, runs_in_core
from .fit import Fit, Status
from .outliers import has_outliers, outliers_as_unknowns
from .problem import Problem, Reduction
from .rows import weighted

# The least noise variance that a weighted row counts as having, as a share of the median.
# Conjugate gradients cannot bear as wide a range as a factorisation can.
_LEAST_NOISE_FACTORISED, _LEAST_NOISE_ITERATIVE = 1e-10, 1e-2
_MISSING_POWER = 0.5  # The share that a channel's own guess of the power of z may be too high by.


def in_cheapest_form(problem: Problem) -> Reduction:
    A = problem.A.cheapest_form
    return Reduction(problem if A is problem.A else replace(problem, A=A))


def real_unknowns(problem: Problem) -> Reduction:
    """For real x, each part of a complex measurement is a real one of its own."""
    if problem.parts == 1:
        return Reduction(problem)
    if problem.A.parts == 2:
        return Reduction(replace(problem, A=problem.A.real_form(), parts=1))
    # Under a real A, the imaginary parts of y are noise alone.
    y = np.ascontiguousarray(problem.y[:, : problem.A.shape[0]])
    return Reduction(replace(problem, y=y, parts=1, noise_parts=1 if problem.channels else 2))


def _gaussian_variances(problem: Problem) -> list[Any] | None:
    """What each channel says of its noise, if they are all Gaussian."""
    if not problem.channels:
        return None
    channels = [one for one in problem.channels if isinstance(one, Gaussian) and runs_in_core(one)]
    if len(channels) < len(problem.channels):
        return None
    return [one.noise_variance for one in channels]


def _naming_gaussian_channels(problem: Problem, plain: Problem) -> Reduction:
    def named(fit: Fit, channel: Any) -> Fit:
        if channel.noise_variance is not None:
            mean = float(np.mean(channel.noise_variance))
            return fit._replace(channel=channel, noise_variance=mean)
        lost = fit.status is Status.DIVERGED
        return fit._replace(channel=channel if lost else Gaussian(fit.noise_variance))

    return Reduction(plain, lambda fits: list(map(named, fits, problem.channels)))


def with_plain_noise(problem: Problem) -> Reduction:
    """A Gaussian channel with one variance is the noise that every engine knows."""
    variances = _gaussian_variances(problem)
    if variances is None or any(map(np.ndim, variances)):
        return Reduction(problem)
    given = np.array([one for one in variances if one is not None], float)
    if given.size not in (0, len(variances)):
        return Reduction(problem)
    plain = replace(problem, noise_variances=given / problem.noise_parts, channels=[])
    return _naming_gaussian_channels(problem, plain)


def whitened(problem: Problem) -> Reduction | None:
    """Gaussian noise, made even by weighting the rows. None under any other channel."""
    if not problem.channels:
        return Reduction(problem)
    given = _gaussian_variances(problem)
    if given is None or not all(np.array_equal(one, given[0]) for one in given):
        return None
    if np.ndim(given[0]) == 0:
        return with_plain_noise(problem)
    Gaussian(given[0]).compile(problem.y[0], problem.noise_parts)  # Checks their number.
    variances = np.resize(np.asarray(given[0], float), problem.A.shape[0])
    least = _LEAST_NOISE_ITERATIVE if not factorises(problem.A) else _LEAST_NOISE_FACTORISED
    least *= np.median(variances) or variances.max()
    noise = np.full(len(given), least / problem.noise_parts)
    plain = replace(problem, noise_variances=noise, channels=[])
    if least > 0:
        plain = weighted(plain, np.sqrt(least / np.maximum(variances, least)))
    return _naming_gaussian_channels(problem, in_cheapest_form(plain).problem)


def linearised(problem: Problem, earlier: Sequence[Fit | None]) -> Reduction | None:
    """With Gaussian noise: the channel's own, or what an earlier fit put in its place."""
    if (exact := whitened(problem)) is not None:
        return exact
    if has_outliers(problem):
        return outliers_as_unknowns(problem)
    sources = [fit for fit in earlier if fit is not None]
    stand_ins = [fit.linearised for fit in sources if fit.linearised is not None]
    if len(stand_ins) < len(earlier):
        return None
    y, noise = zip(*stand_ins, strict=True)

    def restore(fit: Fit, source: Fit, signal: int) -> Fit:
        if fit.variance is not None and not source.status.converged:
            # Measurements that were linearised about zero miss what is not linear in y. Whatever
            # power of z the fit cannot account for is still unknown.
            energy = np.broadcast_to(problem.A.column_energy, fit.x.size)
            power = problem.channels[signal].power(problem.y[signal]) * problem.y.shape[1]
            missing = power - np.sum(energy * (np.abs(fit.x) ** 2 + fit.variance))
            if missing > _MISSING_POWER * power:
                fit = fit._replace(
                    variance=fit.variance + missing / energy.sum(), errors=None, draw=None
                )
        channel, learned = source.channel, source.noise_variance
        if (
            linear.noise_may_be_larger
            and fit.noise_variance
            and isinstance(channel, CompiledChannel)
        ):
            learned = max(fit.noise_variance - problem.noise_parts * noise[signal], 0)
            channel = channel.with_noise(learned)
        return fit._replace(channel=channel, noise_variance=learned, linearised=source.linearised)

    # A run that went astray has not learned the channel's noise, and its stand-ins hold none.
    unlearned = all(getattr(one, "noise_variance", 0) is None for one in problem.channels)
    linear = replace(
        problem,
        y=np.array(y),
        noise_variances=np.array(noise),
        noise_may_be_larger=unlearned and not all(fit.status.converged for fit in sources),
        channels=[],
    )
    return Reduction(linear, lambda fits: list(map(restore, fits, sources, range(len(fits)))))
