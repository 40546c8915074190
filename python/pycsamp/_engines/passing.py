"""Runs the core's loop of message passing, which alternates a linear step with the denoisers."""

from __future__ import annotations

import math

import numpy as np

from .. import _core
from .._checks import Array
from .._problem import Controls, Fit, Problem, Status
from ..priors import GaussianMixture
from .engine import fit_of_run

# The error of a class is measured on its own entries, so smaller groups share one class.
_SMALLEST_CLASS = 16
# With more than this share of y put down to noise, a signal could be hiding in it.
_NOISE_THAT_HIDES = 0.1


def error_classes(problem: Problem) -> Array:
    """Sets of entries for which VAMP keeps an error variance each."""
    if problem.groups is None:
        return np.empty(0, np.intc)
    large = np.bincount(problem.groups) >= _SMALLEST_CLASS
    classes: Array = (np.cumsum(large) * large - large.all())[problem.groups].astype(np.intc)
    return classes


def _joint_prior(problem: Problem) -> _core.JointPrior:
    models = [one.sampling_model(problem.setting) for one in problem.denoisers if one.fixes_scale]
    return _core.JointPrior(len(problem.y), [model.tables[0] for model in models if model])


def _with_hidden_signal(fit: Fit, problem: Problem, power: float) -> Fit:
    """Where most of y was put down to noise, adds the signal that would have looked the same."""
    noise = fit.noise_variance or 0
    if fit.variance is None or not noise > _NOISE_THAT_HIDES * power > 0:
        return fit
    (m, n), energy = problem.A.shape, problem.A.column_energy
    unseen = min(m / n, 2 / math.sqrt(n)) * min(noise / power, 1) ** 2
    return fit._replace(variance=fit.variance + unseen * noise / np.maximum(energy, energy.mean()))


def iterate(method: str, step: _core.LinearStep, problem: Problem, controls: Controls) -> list[Fit]:
    setting, joint = problem.setting, _joint_prior(problem) if problem.joint else None
    built = [
        joint.denoiser(k) if joint else one.compile(setting)
        for k, one in enumerate(problem.denoisers)
    ]
    with controls.watching(problem, method) as watcher:
        runs = step.iterate(built, controls.tol, controls.max_iter, watcher, joint)

    fits, learns_noise = [], not (problem.knows_noise or problem.channels)
    for k, (denoiser, run) in enumerate(zip(problem.denoisers, runs, strict=True)):
        if run[0] == Status.DIVERGED:
            fits.append(fit_of_run(method, run, problem, None, denoiser.selects))
            continue
        prior = (
            GaussianMixture.from_table(joint.prior(k), setting.parts)
            if joint
            else denoiser.learned_prior(built[k], setting)
        )
        fit = fit_of_run(method, run, problem, prior, denoiser.selects)
        blind = learns_noise and not denoiser.fixes_scale
        fits.append(_with_hidden_signal(fit, problem, problem.powers[k]) if blind else fit)
    return fits
