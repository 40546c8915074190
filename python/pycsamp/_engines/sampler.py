"""Posterior sampling, for whatever is small enough and defeats message passing."""

from __future__ import annotations

import bisect
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .. import _core, _parts
from .._checks import Array, Reals
from .._denoiser import SamplingModel
from .._problem import Controls, Fit, Problem
from .._problem.draws import StoredDraws
from .._problem.linkage import linkage
from .._problem.rows import weighted
from .engine import Engine, fit_of_run, with_disagreement_noted
from .inclusion import with_chances_if_measured
from .selection import Selection, gram_columns, leaves_noise, select
from .spectra import spectra, work_of_spectra
from .symbol_starts import has_levels, symbol_starts
from .uneven_noise import row_weights

# Multiplications for one call, about a second's worth. Beyond so many unknowns, or so many signals
# that are solved one by one, the budget grows in proportion.
MOST_WORK, _UNKNOWNS_IN_BUDGET, _SIGNALS_IN_BUDGET = 4e9, 1000, 3
_MOST_GROWTH = 8  # With the unknowns. Larger problems are for engines that scale better.
# The chains need this many sweeps between them. With k members, a sweep costs each unknown about
# k^2 multiplications, and this many for its visit.
_FEWEST_SWEEPS, _WORK_OF_VISIT = 240, 800
_ZEROS_IN_SWEEP, _LOOKS_PER_MEMBER = 128, 4  # Of the unknowns, a sweep looks at so many.
_MOST_PRODUCTS = 5000  # Of an operator, to find its column norms.
_STRAYING = 1.3  # A chain has up to this many members for each nonzero that stands out.
_SPARE_MEMBERS = 16  # Beyond one for each row, under a learned prior. More would fit any y.
# x is plainly sparse if columns for this share of the rows leave no more than this share of y.
_FEW_COLUMNS, _LITTLE_LEFT = 0.05, 0.02
_CHEAP = 0.02  # A share of the budget that is spent without asking whether it is needed.
# Above this share of y, noise may hide a signal of this share of itself, over sqrt(m).
_MOSTLY_NOISE, _HIDDEN_SHARE = 0.7, 0.7
_MOST_DRAWS, _FEWEST_DRAWS, _MOST_DRAWN_NUMBERS = 256, 32, 2**19
# A learned prior is reported at several sizes of column, if those move it by more than this factor.
_NOTABLE_FACTOR, _SIZES_REPORTED = 4, 5


class _Job(NamedTuple):
    """How the signals of one support would be sampled."""

    models: list[SamplingModel]
    selection: Selection
    dense_part: bool
    most_members: int
    work: float  # That is left for the chains.
    sound: bool  # Whether that is enough.
    explained: bool  # Without a dense part, a dense x would be taken for noise.


def _models(problem: Problem) -> list[SamplingModel] | None:
    """One for each signal. Those that share a support must agree on their components' weights."""
    models = [model for one in problem.denoisers if (model := one.sampling_model(problem.setting))]
    if len(models) < len(problem.denoisers):
        return None

    def outline(model: SamplingModel) -> list[list[tuple[float, bool]]]:
        return [[(row[0], row[-1] > 0) for row in table] for table in model.tables]

    if problem.joint and any(outline(one) != outline(models[0]) for one in models):
        return None
    return models


def _for_entries(model: SamplingModel, of_groups: object, n: int) -> Array:
    values = np.asarray(of_groups)
    return values[model.groups] if model.groups.size and values.ndim else np.full(n, values.flat[0])


def _learned(model: SamplingModel, n: int) -> Array:
    return _for_entries(model, [not table.size for table in model.tables], n)


def _given_members(model: SamplingModel, n: int) -> float:
    """How many entries the given priors expect to be in a Gaussian component."""
    shares = [table[table[:, -1] > 0, 0].sum() if table.size else 0 for table in model.tables]
    return float(_for_entries(model, shares, n).sum())


def _noise_share(problem: Problem) -> float:
    """Of the power of y, as far as the noise is known."""
    noise = problem.parts * float(problem.noise_variances.sum())
    return noise / (sum(problem.powers) or 1)


def _affordable_members(work: float, n: int, parts: int) -> int:
    """With that much work for one sweep."""

    def needed(members: int) -> float:
        looked_at = min(n, _ZEROS_IN_SWEEP + _LOOKS_PER_MEMBER * members)
        return n * _WORK_OF_VISIT + looked_at * (parts * members) ** 2

    return bisect.bisect(range(1, math.isqrt(int(work)) + 1), work, key=needed)


def _plan(problem: Problem, models: list[SamplingModel], share: float) -> _Job:
    """`share` is these signals' part of the budget."""
    A, model = problem.A.dense or problem.A, models[0]
    (m, n), learns = A.shape, any(not table.size for table in model.tables)
    budget = MOST_WORK * float(np.clip(n / _UNKNOWNS_IN_BUDGET, 1, _MOST_GROWTH))
    work = share * budget
    most_members = _affordable_members(work / (_FEWEST_SWEEPS * len(problem.y)), n, problem.parts)
    if learns:
        most_members = min(most_members, m + _SPARE_MEMBERS + int(_given_members(model, n)))
    steps = min(most_members, n, (m + 1) // 2)
    selection = select(problem, _for_entries(model, model.nonnegative, n), steps)

    sparse = selection.size <= _FEW_COLUMNS * m and selection.left <= _LITTLE_LEFT
    price = work_of_spectra(A.shape, A.parts, A.exact_column_energy)
    affordable = isinstance(A.array, np.ndarray) and price <= work / 2
    dense_part = learns and affordable and (price <= _CHEAP * budget or not sparse)
    needed = _STRAYING * max(selection.size, _given_members(model, n), 1)
    explained = dense_part or not learns or selection.left <= _LITTLE_LEFT + _noise_share(problem)
    sound, left = most_members >= min(needed, n), work - dense_part * price
    return _Job(models, selection, dense_part, most_members, left, sound, explained)


def _supports(problem: Problem) -> list[list[int]]:
    """The sets of signals that share a support."""
    signals = list(range(len(problem.y)))
    return [signals] if problem.joint else [[k] for k in signals]


@dataclass(frozen=True)
class Sampler(Engine):
    # Whether it goes without a dense part that is too dear, if the residual shows no sign of one.
    trusts_residual: bool = False
    budget: float = 1  # As a share of the usual one, for an engine that calls it again and again.
    runs_once = True

    def _job(self, own: Problem, models: list[SamplingModel], jobs: int) -> _Job:
        return _plan(own, models, self.budget / min(jobs, _SIGNALS_IN_BUDGET))

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        A = problem.A
        if problem.channels or (models := _models(problem)) is None:
            return None
        if A.array is None and min(A.shape) > _MOST_PRODUCTS:
            return None
        if _FEWEST_SWEEPS * _WORK_OF_VISIT * A.shape[1] > _MOST_GROWTH * MOST_WORK:
            return None
        supports = _supports(problem)
        jobs = [
            self._job(problem.select(signals), [models[k] for k in signals], len(supports))
            for signals in supports[:_SIGNALS_IN_BUDGET]
        ]
        if not all(job.sound for job in jobs):
            return None
        for job, signals in zip(jobs, supports, strict=False):
            own = problem.select(signals)
            if not (job.explained or (self.trusts_residual and leaves_noise(own, job.selection))):
                return None
        members = max(job.selection.size for job in jobs)
        return float(
            A.shape[1] * len(problem.y) * (_WORK_OF_VISIT + (problem.parts * members) ** 2)
        )

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        models = _models(problem)
        assert models is not None
        fits, supports = [], _supports(problem)
        for signals in supports:
            own, before = problem.select(signals), [earlier[k] for k in signals]
            weights = row_weights(own)
            even = own if weights is None else weighted(own, weights)
            job = self._job(even, [models[k] for k in signals], len(supports))
            found = _sample(even, job, controls, before)
            fits += found if weights is None else _with_all_the_noise(own, found)
        return fits


def _with_all_the_noise(problem: Problem, fits: list[Fit]) -> list[Fit]:
    """For fits to weighted rows, which saw only the ordinary noise."""
    y = _parts.join(problem.y, problem.parts)
    left = np.mean(np.abs(y - problem.A.forward(np.array([fit.x for fit in fits]))) ** 2, axis=1)
    remark = "Some rows have far more noise than the rest, and were given less weight."
    return [
        fit._replace(noise_variance=float(power) * problem.noise_parts / problem.parts).noting(
            remark
        )
        for fit, power in zip(fits, left, strict=True)
    ]


def _starts(problem: Problem, job: _Job, earlier: Sequence[Fit | None]) -> list[Reals]:
    """Forward selection's best fit, and the earlier fits' if those are sparse, or its longest."""
    if not problem.joint and has_levels(job.models[0]):
        return symbol_starts(problem)
    guesses = [
        fit.x * fit.support
        for fit in earlier
        if fit is not None and fit.status.converged and fit.support is not None
    ]
    m, n = problem.A.shape
    whole = len(guesses) == len(earlier) and guesses[0].shape == (n,)
    if whole and 0 < np.any(guesses, axis=0).sum() < min(job.most_members, m):
        return [job.selection.best, _parts.split(np.array(guesses), problem.parts)]
    return [job.selection.best, job.selection.longest]


def _in_units_of_x(table: Reals, exponent: float, energy: Reals, centred: bool) -> Reals:
    """One mixture for all of a group, from that for a typical one of its columns."""
    if centred:  # A prior for a joint support has no means.
        table = table * [1, 0, 0, 1] + np.outer(np.sum(table[:, 1:3] ** 2, axis=1), [0, 0, 0, 1])
    logs = np.log(energy[energy > 0])
    if not logs.size or exponent * np.ptp(logs) < math.log(_NOTABLE_FACTOR):
        return table
    sizes = np.quantile(logs - logs.mean(), np.linspace(0, 1, _SIZES_REPORTED))
    points, spread = table[table[:, -1] == 0], table[table[:, -1] > 0]
    copies = [spread * [1 / len(sizes), 1, 1, math.exp(-exponent * size)] for size in sizes]
    return np.vstack([points, *copies])


def _with_hidden_signal(
    fit: Fit, problem: Problem, signal: int, offsets: Array, energy: Reals
) -> Fit:
    """Where most of y passes for noise, a part of that may be entries too small to be told apart.

    The prior expects few of those, and m measurements cannot refute it. What the `offsets` of the
    entries explain of y does not count.
    """
    power = problem.powers[signal]
    if offsets.any():
        y = _parts.join(problem.y[signal], problem.parts)
        power = float(np.mean(np.abs(y - problem.A.forward(offsets)) ** 2))
    noise = (fit.noise_variance or 0) * problem.parts / problem.noise_parts
    if fit.variance is None or not noise > _MOSTLY_NOISE * power > 0:
        return fit
    hidden = _HIDDEN_SHARE * math.sqrt(min(problem.A.shape)) * min(noise, power) / energy.sum()
    return fit._replace(variance=np.maximum(fit.variance, hidden))


def _sample(
    problem: Problem, job: _Job, controls: Controls, earlier: Sequence[Fit | None]
) -> list[Fit]:
    """The signals share one support."""
    A, model = problem.A.dense or problem.A, job.models[0]
    n, energy = A.shape[1], A.exact_column_energy
    draws = int(np.clip(_MOST_DRAWN_NUMBERS // (n * len(problem.y)), _FEWEST_DRAWS, _MOST_DRAWS))
    with controls.watching(problem, "gibbs") as watcher:
        runs = _core.gibbs_sample(
            A.core,
            energy,
            gram_columns(A),
            problem.y,
            problem.noise_variances,
            problem.noise_may_be_larger,
            model.groups,
            [one.tables for one in job.models],
            np.broadcast_to(model.nonnegative, len(model.tables)).tolist(),
            spectra(A, _parts.join(problem.y, problem.parts), _learned(model, n))
            if job.dense_part
            else [],
            _starts(problem, job, earlier),
            (job.most_members, controls.max_iter, draws, job.work),
            watcher,
        )
    groups = _for_entries(model, range(len(model.tables)), n)
    fits: list[Fit] = []
    for denoiser, (run, tables, exponents, drawn, supports, crowded) in zip(
        problem.denoisers, runs, strict=True
    ):
        offsets = _parts.join(
            np.array([table[0, 1 : 1 + problem.parts] for table in tables]), problem.parts
        )[:, 0]
        tables = [
            _in_units_of_x(table, exponents[g], energy[groups == g], problem.joint)
            for g, table in enumerate(tables)
        ]
        fit = fit_of_run("gibbs", run, problem, denoiser.prior_from(tables, problem.setting), False)
        errors = _parts.join(drawn.reshape(-1, problem.parts * n), problem.parts) - fit.x
        fit = fit._replace(
            errors=errors,
            draw=StoredDraws(fit.x, errors),
            linkage=linkage(A, supports),
            allows_for_haste=not crowded,
        )
        if not denoiser.fixes_scale:
            fit = _with_hidden_signal(fit, problem, len(fits), offsets[groups], energy)
        fit = with_chances_if_measured(fit)
        if crowded:
            fit = fit.noting(f"x has more than the {job.most_members} nonzeros that it can afford.")
        else:
            fit = with_disagreement_noted(fit)
        fits.append(fit)
    return fits
