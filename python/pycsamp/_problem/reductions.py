"""Reductions that change the measurements, and leave the unknowns as they are."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from .._checks import Reals
from ..channels import Channel, Gaussian
from ..channels._channel import CompiledChannel, runs_in_core
from .fit import Fit, Status
from .problem import Problem, Reduction

# The least noise variance that a weighted row counts as having, as a share of the median.
# Conjugate gradients cannot bear as wide a range as a factorisation can.
_LEAST_NOISE_FACTORISED, _LEAST_NOISE_ITERATIVE = 1e-10, 1e-2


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


def _weighted(problem: Problem, weights: Reals, **changes: Any) -> Problem:
    y = (problem.y * np.tile(weights, problem.parts))[:, np.tile(weights > 0, problem.parts)]
    return replace(problem, A=problem.A.weighted(weights), y=np.ascontiguousarray(y), **changes)


def without_empty_rows(problem: Problem) -> Reduction:
    """A row of zeros is no measurement, and its y is no evidence of how small the noise is."""
    measuring = problem.A.measuring_rows
    # A channel has one parameter for both parts of a measurement, which a real form has split.
    split = problem.noise_parts > problem.parts
    if measuring is None or (problem.channels and split):
        return Reduction(problem)
    channels = [kept for one in problem.channels if (kept := one.on_rows(measuring)) is not None]
    if len(channels) < len(problem.channels):
        return Reduction(problem)
    reduced = _weighted(problem, 1.0 * measuring, channels=channels)

    def on_all_rows(fit: Fit, kept: Channel, given: Channel) -> Fit:
        if fit.channel is None or fit.channel is kept:
            return fit._replace(channel=given)
        return fit._replace(channel=fit.channel.on_all_rows(measuring))

    if not channels:
        return Reduction(reduced)
    return Reduction(reduced, lambda fits: list(map(on_all_rows, fits, channels, problem.channels)))


def centred(problem: Problem) -> Reduction | None:
    """The column means taken out of A, and so the mean out of y. None if there are none."""
    if problem.channels or (A := problem.A.centred) is None:
        return None
    y = problem.y.reshape(len(problem.y), problem.parts, -1)
    return Reduction(replace(problem, A=A, y=(y - y.mean(2, keepdims=True)).reshape(len(y), -1)))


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
    least = _LEAST_NOISE_ITERATIVE if problem.A.dense is None else _LEAST_NOISE_FACTORISED
    least *= np.median(variances) or variances.max()
    noise = np.full(len(given), least / problem.noise_parts)
    plain = replace(problem, noise_variances=noise, channels=[])
    if least > 0:
        plain = _weighted(plain, np.sqrt(least / np.maximum(variances, least)))
    return _naming_gaussian_channels(problem, in_cheapest_form(plain).problem)


def linearised(problem: Problem, earlier: Sequence[Fit | None]) -> Reduction | None:
    """With Gaussian noise: the channel's own, or what an earlier fit put in its place."""
    if (exact := whitened(problem)) is not None:
        return exact
    sources = [fit for fit in earlier if fit is not None]
    stand_ins = [fit.linearised for fit in sources if fit.linearised is not None]
    if len(stand_ins) < len(earlier):
        return None
    y, noise = zip(*stand_ins, strict=True)

    def restore(fits: Sequence[Fit]) -> list[Fit]:
        return [
            fit._replace(
                channel=one.channel, noise_variance=one.noise_variance, linearised=one.linearised
            )
            for fit, one in zip(fits, sources, strict=True)
        ]

    linear = replace(problem, y=np.array(y), noise_variances=np.array(noise), channels=[])
    return Reduction(linear, restore)


def _rescaled_prior(prior: Any, factor: float) -> Any:
    if isinstance(prior, dict):
        return {label: _rescaled_prior(one, factor) for label, one in prior.items()}
    return None if prior is None else prior.rescaled(factor)


def _with_unit_norm(fit: Fit) -> Fit:
    factor = 1 / float(np.linalg.norm(fit.x))
    return fit._replace(
        x=factor * fit.x,
        variance=None if fit.variance is None else factor**2 * fit.variance,
        prior=_rescaled_prior(fit.prior, factor),
        noise_variance=fit.noise_variance and factor**2 * fit.noise_variance,
        channel=fit.channel and fit.channel.rescaled(factor),
    )


def with_scale_settled(problem: Problem) -> Reduction:
    """Gives x a norm of 1 where nothing sets its scale, and says so where little does."""
    scale_free = problem.is_scale_free

    def settle(fit: Fit, signal: int) -> Fit:
        if fit.status is Status.DIVERGED or not fit.x.any():
            return fit
        if scale_free:
            return _with_unit_norm(fit)
        if fit.variance is None:
            return fit
        evidence = 1 + problem.channels[signal].scale_evidence(problem.y[signal]) ** 2
        if problem.denoisers[signal].fixes_scale and fit.nonzero_probability is not None:
            evidence += 2 * fit.nonzero_probability.sum()
        return fit._replace(variance=fit.variance + np.abs(fit.x) ** 2 / evidence)

    def without_noise(channel: Channel) -> Channel:
        """Without a scale for x, a noise variance says nothing."""
        return channel.with_noise(None) if isinstance(channel, CompiledChannel) else channel

    channels = list(map(without_noise, problem.channels)) if scale_free else problem.channels
    return Reduction(
        replace(problem, channels=channels),
        lambda fits: [settle(fit, signal) for signal, fit in enumerate(fits)],
    )
