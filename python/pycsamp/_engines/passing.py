"""Runs the core's loop of message passing, which alternates a linear step with the denoisers."""

from __future__ import annotations

from typing import Any

import numpy as np

from .. import _core
from .._checks import Array
from .._problem import Controls, Fit, Problem, Status
from .engine import fit_of_run

# The error of a class is measured on its own entries, so smaller groups share one class.
_SMALLEST_CLASS = 16


def error_classes(problem: Problem) -> Array:
    """Sets of entries for which VAMP keeps an error variance each."""
    if problem.groups is None:
        return np.empty(0, np.intc)
    large = np.bincount(problem.groups) >= _SMALLEST_CLASS
    classes: Array = (np.cumsum(large) * large - large.all())[problem.groups].astype(np.intc)
    return classes


def _joint_prior(problem: Problem) -> _core.JointPrior:
    models = [one.sampling_model(problem.setting) for one in problem.denoisers if one.fixes_scale]
    by_group = zip(*(model.tables for model in models if model), strict=True)
    groups = np.empty(0, np.intc) if problem.groups is None else problem.groups
    tables = [table for own in by_group for table in own]
    return _core.JointPrior(len(problem.y), tables, groups, problem.setting.ratio)


def iterate(method: str, step: _core.LinearStep, problem: Problem, controls: Controls) -> list[Fit]:
    setting, joint = problem.setting, _joint_prior(problem) if problem.joint else None
    built = [
        joint.denoiser(k) if joint else one.compile(setting)
        for k, one in enumerate(problem.denoisers)
    ]
    with controls.watching(problem, method) as watcher:
        runs = step.iterate(built, controls.tol, controls.max_iter, watcher, joint)

    def prior(k: int) -> Any:
        if runs[k][0] == Status.DIVERGED:
            return None
        if joint:
            return problem.denoisers[k].prior_from(joint.prior(k), setting)
        return problem.denoisers[k].learned_prior(built[k], setting)

    return [
        fit_of_run(method, run, problem, prior(k), problem.denoisers[k].selects)
        for k, run in enumerate(runs)
    ]
