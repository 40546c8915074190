"""Message passing through an output channel: GAMP, and VAMP for matrices that are not i.i.d."""

from __future__ import annotations

import dataclasses
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._amp import without_fallback
from ._checks import Reals
from ._controls import MAX_ITERATIONS, TOLERANCE, Callback, Controls
from ._denoiser import Denoiser
from ._iteration import Outcome, Status, conclude, iterate
from ._matrix import DenseMatrix
from ._problem import Problem, make_problem
from ._result import Recovery
from ._vamp import error_classes
from .channels import Channel, Gaussian
from .denoisers import DenoiserLike, as_denoiser
from .priors import GaussianMixture, Nonnegative


def _is_scale_free(problem: Problem, denoiser: Denoiser) -> bool:
    channels: list[Any] = problem.channels
    return all(channel._scale_free for channel in channels) and not denoiser._fixes_scale


def _channels(problem: Problem, denoiser: Denoiser) -> list[Any]:
    """Without a scale for x, a noise variance says nothing."""
    channels: list[Any] = problem.channels
    if _is_scale_free(problem, denoiser):
        return [dataclasses.replace(one, noise_variance=None) for one in channels]
    return channels


def _build(problem: Problem, denoiser: Denoiser) -> tuple[_core.Channel, ...]:
    (m, n), built = problem.A.shape, []
    gain = float(problem.A.column_energy.mean()) * n / (m * problem.parts)
    for channel, y, signal in zip(
        _channels(problem, denoiser), problem.y, problem.signals, strict=True
    ):
        built.append(channel._build(y, problem.noise_parts, gain * denoiser._power(signal) or None))
    return tuple(built)


def _note_channels(
    problem: Problem, denoiser: Denoiser, outcomes: list[Outcome], built: tuple[_core.Channel, ...]
) -> None:
    for outcome, channel, one in zip(outcomes, _channels(problem, denoiser), built, strict=True):
        lost = outcome.status is Status.DIVERGED
        outcome.channel = channel if lost else channel._learned(one, problem.noise_parts)
        outcome.noise_variance = getattr(outcome.channel, "noise_variance", None)
        if np.ndim(outcome.noise_variance):
            outcome.noise_variance = float(np.mean(outcome.noise_variance))


def run_gamp(
    problem: Problem, denoiser: Denoiser, controls: Controls, per_entry: bool
) -> list[Outcome]:
    """Without `per_entry`, a column's energy counts as spread evenly, which saves a copy."""
    A, built = problem.A, _build(problem, denoiser)
    squared = A.squared() if per_entry else None
    step = _core.GampStep(
        A.core, A.column_energy, built, problem.parts, _is_scale_free(problem, denoiser), squared
    )
    outcomes = iterate("gamp", step, problem, [denoiser] * len(built), controls)
    _note_channels(problem, denoiser, outcomes, built)
    return outcomes


def run_generalised_vamp(problem: Problem, denoiser: Denoiser, controls: Controls) -> list[Outcome]:
    A, built = problem.A, _build(problem, denoiser)
    energy = (A.centred or A).column_energy
    step = _core.GeneralisedVampStep(
        A.core,
        energy,
        built,
        problem.parts,
        _is_scale_free(problem, denoiser),
        error_classes(denoiser),
    )

    def linearised() -> list[tuple[Reals, float]]:
        y, variances = step.pseudo_measurements()
        return list(zip(y.reshape(problem.y.shape), variances, strict=True))

    # The first pseudo-measurements assume nothing of x, so they hold even if the run goes astray.
    first = linearised()
    outcomes = iterate("vamp", step, problem, [denoiser] * len(built), controls)
    _note_channels(problem, denoiser, outcomes, built)
    last = linearised()
    for k, outcome in enumerate(outcomes):
        outcome.linearised = (last if outcome.status.converged else first)[k]
    return outcomes


def has_even_noise(problem: Problem) -> bool:
    """Whether the channels are plain Gaussian noise, which has faster methods."""
    variances: list[Any] = [getattr(one, "noise_variance", None) for one in problem.channels]
    gaussian = {type(one) for one in problem.channels} == {Gaussian}
    return (
        gaussian
        and all(np.ndim(one) == 0 for one in variances)
        and len({one is None for one in variances}) == 1
    )


def without_channels(problem: Problem) -> Problem | None:
    """The same problem with even noise, if the channels are Gaussian. That may weight the rows."""
    channels: list[Any] = problem.channels
    A, y, first = problem.A, problem.y, channels[0]
    if has_even_noise(problem):
        given = [one.noise_variance for one in channels if one.noise_variance is not None]
        return dataclasses.replace(
            problem, noise_variances=np.array(given, float) / problem.noise_parts, channels=[]
        )
    if {type(one) for one in channels} != {Gaussian}:
        return None
    if not all(np.array_equal(one.noise_variance, first.noise_variance) for one in channels):
        return None
    first._build(y[0], problem.noise_parts)  # Checks the number of variances.
    variances = np.resize(np.asarray(first.noise_variance, float), A.shape[0])
    # Conjugate gradients cannot bear as wide a range as a factorisation can.
    least = (1e-10 if isinstance(A, DenseMatrix) else 1e-2) * (
        np.median(variances) or variances.max()
    )
    if least == 0:
        return dataclasses.replace(problem, noise_variances=np.zeros(len(y)), channels=[])
    weights = np.sqrt(least / np.maximum(variances, least))
    noise = np.full(len(y), least / problem.noise_parts)
    y = y * np.tile(weights, problem.parts)
    return dataclasses.replace(
        problem, A=A.weighted(weights), y=y, noise_variances=noise, channels=[]
    )


def _scaled(prior: Any, factor: float) -> Any:
    if isinstance(prior, dict):
        return {label: _scaled(one, factor) for label, one in prior.items()}
    if isinstance(prior, Nonnegative):
        return Nonnegative(_scaled(prior.mixture, factor))
    if isinstance(prior, GaussianMixture):
        return GaussianMixture(prior.weights, factor * prior.means, factor**2 * prior.variances)
    return prior


def fix_scale(problem: Problem, denoiser: Denoiser, outcomes: list[Outcome]) -> list[Outcome]:
    """Gives x a norm of 1 where nothing sets its scale, and says so where little does."""
    if not problem.channels:
        return outcomes
    scale_free = _is_scale_free(problem, denoiser)
    for one, channel, y in zip(outcomes, problem.channels, problem.y, strict=True):
        if one.status is Status.DIVERGED or not one.x.any():
            continue
        if not scale_free:
            evidence = 1 + channel._scale_evidence(y) ** 2
            if denoiser._fixes_scale and one.nonzero_probability is not None:
                evidence += 2 * one.nonzero_probability.sum()
            if one.variance is not None:
                one.variance += np.abs(one.x) ** 2 / evidence
            continue
        factor = 1 / float(np.linalg.norm(one.x))
        one.x, one.prior = factor * one.x, _scaled(one.prior, factor)
        one.variance = None if one.variance is None else factor**2 * one.variance
        one.noise_variance = one.noise_variance and factor**2 * one.noise_variance
        one.channel = dataclasses.replace(one.channel, noise_variance=one.noise_variance)
    return outcomes


def gamp(
    A: Any,
    y: ArrayLike,
    denoiser: DenoiserLike | None = None,
    *,
    channel: Channel | list[Channel] | None = None,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """Generalised AMP: a variance for each entry and each measurement, and any output channel.

    By default the prior and a Gaussian noise are learned. The other arguments are those of
    `recover`.
    """
    chosen = as_denoiser("denoiser", denoiser)
    controls = Controls(tol, max_iter, progress, callback)
    problem = make_problem(A, y, None, chosen, real, Gaussian() if channel is None else channel)
    outcomes = without_fallback(problem, run_gamp(problem, chosen, controls, True), controls)
    return conclude(problem, fix_scale(problem, chosen, outcomes))
