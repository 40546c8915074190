"""Sampling one entry at a time, for noisy regressions with any number of effects."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import _core, _memory
from .._checks import Array, Reals
from .._linear import Map
from .._linear.map import Entries
from .._problem import Controls, Fit, Problem
from .._problem.draws import StoredDraws
from .._problem.linkage import linkage
from ..channels import Sign
from ..denoisers import LearnedMixture
from ..denoisers._grouped import Grouped
from .engine import Engine, fit_of_run, sweep_cost, with_disagreement_noted
from .inclusion import with_chances_if_measured

# The prior belongs to the standardised coefficients, which makes x this many times as large at
# most as one in the caller's units would. Genotypes stay below it.
_MOST_INFLATION = 30
_MOST_DRAWS, _FEWEST_DRAWS, _MOST_DRAWN_NUMBERS = 256, 64, 2**21


def _columns(entries: Entries) -> _core.SiteColumns:
    array = entries.array
    none = np.empty((0, array.shape[0]))
    directions = np.ascontiguousarray(none if entries.directions is None else entries.directions)
    if isinstance(array, np.ndarray):
        _memory.require(array.size * min(array.itemsize, 2), "The copy of A by columns")
        return _core.SiteColumns(array, directions)
    array = array.tocsc()
    starts, places = array.indptr.astype(np.int64), array.indices.astype(np.int32, copy=False)
    return _core.SiteColumns(array.shape[0], starts, places, array.data, directions)


def _entries(A: Map) -> Entries | None:
    return A.entries or (A.dense or A).entries


def _learns_freely(problem: Problem, signal: int) -> bool:
    denoiser = problem.denoisers[signal]
    if problem.covariates and isinstance(denoiser, Grouped) and len(denoiser.members) == 2:
        denoiser = denoiser.members[0]
    return denoiser == LearnedMixture()


@dataclass(frozen=True)
class Sites(Engine):
    """Its chains hardly move if the noise is small, so under `least_noise` of y it gives up."""

    least_noise: float
    runs_once = True

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        signals, A = range(len(problem.y)), problem.A
        if problem.parts == 2 or problem.joint or any(one != Sign() for one in problem.channels):
            return None
        if not all(_learns_freely(problem, k) and problem.powers[k] > 0 for k in signals):
            return None
        if problem.knows_noise and np.any(
            problem.noise_variances < self.least_noise * np.array(problem.powers)
        ):
            return None
        entries = _entries(A)
        if entries is None or (problem.covariates and not entries.appended):
            return None
        energy = A.column_energy[: A.shape[1] - problem.covariates]
        energy = energy[energy > 0]
        even = energy.size and energy.mean() * np.mean(1 / energy) <= _MOST_INFLATION
        return sweep_cost(problem) if even else None

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        entries = _entries(problem.A)
        assert entries is not None
        if "sites" not in problem.A.derived:
            problem.A.derived["sites"] = _columns(entries)
        return [self._fit(problem.select([k]), entries, controls) for k in range(len(problem.y))]

    def _fit(self, problem: Problem, entries: Entries, controls: Controls) -> Fit:
        columns, y, n = problem.A.derived["sites"], problem.y[0], problem.A.shape[1]
        norms = np.r_[columns.norms() * entries.scales, [entries.appended] * problem.covariates]
        units = (norms > 0) / np.where(norms > 0, norms, 1)
        with controls.watching(problem, "sites") as watcher:
            run, table, draws, supports, mostly_dense, given_up = _core.sample_sites(
                columns,
                y if entries.lifted is None else entries.lifted(y),
                bool(problem.channels),
                float(problem.noise_variances.sum()),
                self.least_noise,
                controls.max_iter,
                int(np.clip(_MOST_DRAWN_NUMBERS // n, _FEWEST_DRAWS, _MOST_DRAWS)),
                watcher and (lambda means: watcher([units * means[0]])),
            )
        table[:, -1] *= np.exp(-2 * np.log(norms[norms > 0]).mean())
        fit = fit_of_run("sites", run, problem, _prior(problem, table), False)
        fit = _in_units_of_x(fit, draws.reshape(-1, n), units, table)
        if problem.channels:
            fit = fit._replace(channel=Sign(fit.noise_variance), allows_for_haste=True)
        if given_up:
            return fit._replace(objection="The noise is too small to sample one entry at a time.")
        fit = fit._replace(linkage=linkage(problem.A, supports))
        if mostly_dense:
            fit = with_chances_if_measured(fit._replace(nonzero_probability=None, support=None))
        return with_disagreement_noted(fit)


def _prior(problem: Problem, table: Reals) -> Any:
    tables = [table, np.empty(0)] if problem.covariates else [table]
    return problem.denoisers[0].prior_from(tables, problem.setting)


def _in_units_of_x(fit: Fit, draws: Array, units: Reals, table: Reals) -> Fit:
    """The entries under columns of zeros are as unknown as their prior."""
    assert fit.variance is not None
    assert fit.nonzero_probability is not None
    x, errors = units * fit.x, units * (draws - fit.x)
    chances = np.ones(x.size)
    chances[: fit.nonzero_probability.size] = fit.nonzero_probability
    chances[units == 0] = table[1:, 0].sum()
    return fit._replace(
        x=x,
        variance=np.where(units > 0, units**2 * fit.variance, table[:, 0] @ table[:, -1]),
        nonzero_probability=chances,
        support=chances > 0.5,
        errors=errors,
        draw=StoredDraws(x, errors),
    )
