"""The scale of x, under a channel that says little or nothing of it."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .. import _parts
from .._checks import Array
from ..channels import Channel
from ..channels._channel import CompiledChannel
from .fit import Draw, Fit, Status
from .problem import Problem, Reduction

_NEARLY_ZERO = 0.1  # As a share of the error.


def rescaled_prior(prior: Any, factor: float) -> Any:
    if isinstance(prior, dict):
        return {label: rescaled_prior(one, factor) for label, one in prior.items()}
    return None if prior is None else prior.rescaled(factor)


@dataclass(frozen=True, eq=False)
class _UnitDraws:
    draw: Draw
    entries: int  # That count towards the norm.

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        draws = self.draw(count, rng)
        norms = np.linalg.norm(draws[:, : self.entries], axis=1, keepdims=True)
        unit: Array = draws / (norms + 1e-300)
        return unit


def _with_unit_norm(fit: Fit, n: int) -> Fit:
    """That of the first n unknowns. Any others are covariates, and are scaled along."""
    factor, variance, draw = 1 / float(np.linalg.norm(fit.x[:n])), fit.variance, fit.draw
    if variance is not None:
        # Two unit vectors at an angle t are 2 - 2 cos(t) apart, and tan(t)^2 is the relative error.
        secant = math.sqrt(1 + factor**2 * variance[:n].sum())
        variance = variance * (2 * factor**2 / (secant * (1 + secant)))
    return fit._replace(
        x=factor * fit.x,
        variance=variance,
        errors=None if fit.errors is None else factor * fit.errors,
        draw=draw and _UnitDraws(draw, n),
        prior=rescaled_prior(fit.prior, factor),
        noise_variance=fit.noise_variance and factor**2 * fit.noise_variance,
        channel=fit.channel and fit.channel.rescaled(factor),
    )


def _with_any_direction(fit: Fit, problem: Problem, signal: int, n: int) -> Fit:
    """An estimate of zero has no direction. A'y is the best guess, and is shrunk to nearly zero."""
    x = problem.A.adjoint(_parts.join(2.0 * (problem.y[signal] > 0) - 1, problem.parts))
    model = problem.denoisers[signal].sampling_model(problem.setting)
    x = (model.admissible(x) if model else x)[:n]
    x = x if x.any() else np.ones_like(x)
    spread = 1 if fit.variance is None else math.sqrt(fit.variance.sum())
    x = np.r_[x * (_NEARLY_ZERO * spread / np.linalg.norm(x)), fit.x[n:]]
    return fit._replace(x=x, errors=None, draw=None)


def with_scale_settled(problem: Problem) -> Reduction:
    """Gives x a norm of 1 where nothing sets its scale, and says so where little does."""
    scale_free = problem.is_scale_free

    def settle(fit: Fit, signal: int) -> Fit:
        if fit.status is Status.DIVERGED:
            return fit
        if scale_free:
            n = problem.A.shape[1] - problem.covariates
            aimed = fit if fit.x[:n].any() else _with_any_direction(fit, problem, signal, n)
            return _with_unit_norm(aimed, n)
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
