"""A Gaussian posterior with one learned prior variance for each entry, for any A."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from .. import _core, _parts
from .._checks import Array, Reals
from .._denoiser import Denoiser
from .._linear import Map
from .._problem import Controls, Fit, Problem, Status, rows
from .._problem.draws import StoredDraws, with_doubt
from ..denoisers._grouped import Grouped
from ..priors import Clustered, Nonnegative, Prior
from .engine import Engine, fit_of_run, sweep_cost
from .twins import with_twins_in_doubt

# Multiplications of a round up to which it is exact: about a fifth of a second.
MOST_WORK, _MOST_WORK_IN_FRAME = 5e9, 5e8
_MOST_ROUNDS = 60
# Draws of the error that a fit keeps. From products, each costs a solve.
_EXACT_DRAWS, _ITERATIVE_DRAWS = 128, 2
_SWEEPS_IN_A_ROUND = 40
# A fit that leaves more than this share of the energy of x unknown may have settled too early.
# It is small, since such a fit can claim over 10 dB less than its error.
_MUCH_UNKNOWN = 0.005
_SAME_FIT = 0.02  # Starts that end within this share of both x and its variance need no judge.
_ASTRAY = 0.5  # Above this share, the variances outweigh the estimate.
# Rows that judge between the starts: few, since near a phase transition each one counts.
_HELD_SHARE, _FEWEST_HELD = 0.04, 24
# In log-likelihood of those rows. A smaller lead decides nothing.
_CLEAR_LEAD = 3
# But of two fits that predict alike, one with so many times fewer entries wins.
_MUCH_SPARSER = 1.5
# The squared correlations of a large entry's column with those of the others, summed, beyond
# chance. Spikes that lie apart gave under 0.2, and blurs of them over 3.
_BLURRED = 0.5
# So few rows may miss by this many times the expected square by chance.
_CHANCE_EXCESS = 2


def _members(denoiser: Denoiser) -> list[Denoiser]:
    return denoiser.members if isinstance(denoiser, Grouped) else [denoiser]


def _all_members(problem: Problem) -> list[Denoiser]:
    return [member for one in problem.denoisers for member in _members(one)]


def _is_given(member: Denoiser) -> bool:
    return isinstance(member, Prior)


def _is_nonnegative(member: Denoiser) -> bool:
    return isinstance(member, Nonnegative) or bool(getattr(member, "nonnegative", False))


def _grid(problem: Problem) -> list[int]:
    """Empty unless the caller expects clusters."""
    prior = problem.denoisers[0]
    return prior.grid(problem.A.shape[1]) if isinstance(prior, Clustered) else []


def _exact_work(A: Map) -> float:
    m, n = A.shape
    return float(A.parts**3 * min(m, n) ** 2 * n)


def _pays_to_factorise(problem: Problem) -> bool:
    """In a fast, tight frame, products alone lose clusters a dB or two in a 20th of the time."""
    A = problem.A
    is_fast_frame = bool(_grid(problem)) and A.array is None and A.has_orthogonal_rows
    return _exact_work(A) <= (_MOST_WORK_IN_FRAME if is_fast_frame else MOST_WORK)


@dataclass(frozen=True, eq=False)
class _GaussianDraws:
    """Makes fresh draws by solving again. A pickle holds the stored ones in place of A."""

    A: Map
    exact: bool
    variances: Reals
    noise: float
    stored: StoredDraws

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        x, A, seed = self.stored.x, self.A, int(rng.integers(2**63))
        parts = 2 if x.dtype.kind == "c" else 1
        errors = _core.gaussian_errors(
            A.core, self.exact, A.column_energy, parts, self.variances, self.noise, count, seed
        )
        draws: Array = x + _parts.join(errors.reshape(count, parts * x.size), parts)
        return draws

    def __reduce__(self) -> tuple[Any, ...]:
        return StoredDraws, (self.stored.x, self.stored.errors)


class _Misses(NamedTuple):
    """The mean square by which a fit misses rows that it has not seen."""

    found: float
    expected: float
    numbers: int  # Real ones, in those rows.

    @property
    def widening(self) -> float:
        return self.found / self.expected if self.found > _CHANCE_EXCESS * self.expected else 1


@dataclass(frozen=True)
class LearnedVariances(Engine):
    factorises: bool = True  # Where that is affordable. Else it works from products alone.
    is_final: bool = False  # Whether an unfinished run, with its wider variances, is to be kept.

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        members = _all_members(problem)
        if problem.channels or not all(
            _is_given(one) or one.sampling_model(problem.setting) is not None for one in members
        ):
            return None
        return min(
            len(problem.y) * _exact_work(problem.A), _SWEEPS_IN_A_ROUND * sweep_cost(problem)
        )

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        exact = self.factorises and _pays_to_factorise(problem)
        if problem.joint:
            return _from_better_start(problem, controls, exact)
        signals = (problem.select([k]) for k in range(len(problem.y)))
        fits = [_from_better_start(one, controls, exact)[0] for one in signals]
        fits = fits if exact else list(map(_as_wide_as_its_draws, fits))
        members = _all_members(problem)
        if not (_grid(problem) or any(_is_given(one) or _is_nonnegative(one) for one in members)):
            fits = with_twins_in_doubt(problem, fits)  # Nothing else tells them apart.
        return [fit._replace(allows_for_haste=self.is_final) for fit in fits]


def _as_wide_as_its_draws(fit: Fit) -> Fit:
    """From products, each entry's doubt is pooled with its neighbours', most of which are zeros.

    That misses how far the nonzeros can stand in for each other, which the draws show.
    """
    assert fit.errors is not None
    assert fit.variance is not None
    energies = list(map(_parts.energy, fit.errors))
    drawn = min(energies[0], float(np.mean(energies)))  # Only the first was refined in each round.
    return fit._replace(variance=fit.variance * max(drawn / (fit.variance.sum() or 1), 1))


def _from_better_start(problem: Problem, controls: Controls, exact: bool) -> list[Fit]:
    """Under a coherent A, a flat start can settle on a blur of a sparse x that the lasso finds."""
    fits = _learn(problem, controls, exact)
    if not _may_be_blurred(problem, fits):
        return fits
    rivals = _learn(problem, controls, exact, True)
    if controls.stopped:
        return rivals
    if _are_alike(fits, rivals):
        return fits
    bound = max(_unknown_share(problem.A, fits), _ASTRAY)
    # A wrong sparse fit can claim as small an error as a right one, so unseen rows judge.
    flat, lasso = (_held_out(problem, controls, exact, start) for start in (False, True))
    lead = flat.numbers / 2 * math.log((flat.found + 1e-300) / (lasso.found + 1e-300))
    fits = [_widened(fit, flat.widening) for fit in fits]
    if lead < -_CLEAR_LEAD:
        return fits
    rivals = [_widened(fit, lasso.widening) for fit in rivals]
    # Beyond the phase transition, the run on all rows may go astray where the trial did not.
    if _unknown_share(problem.A, rivals) > bound:
        return fits
    if lead > _CLEAR_LEAD or _MUCH_SPARSER * _standing_out(rivals) < _standing_out(fits):
        return rivals
    return [
        with_doubt(fit, fit, (one.x - fit.x) / 2**0.5)
        for fit, one in zip(fits, rivals, strict=True)
    ]


def _are_alike(fits: list[Fit], rivals: list[Fit]) -> bool:
    apart = sum(_parts.energy(one.x - fit.x) for fit, one in zip(fits, rivals, strict=True))
    doubt = sum(fit.variance.sum() for fit in fits if fit.variance is not None)
    return apart < _SAME_FIT * min(doubt, sum(_parts.energy(fit.x) for fit in fits))


def _stands_out(fit: Fit) -> Array:
    """Whether each entry is three deviations from zero."""
    assert fit.variance is not None
    return np.abs(fit.x) ** 2 > 9 * fit.variance


def _standing_out(fits: list[Fit]) -> int:
    return sum(int(_stands_out(fit).sum()) for fit in fits)


def _unknown_share(A: Map, fits: list[Fit]) -> float:
    unknown = sum(
        np.sum(A.column_energy * fit.variance) for fit in fits if fit.variance is not None
    )
    found = sum(np.sum(A.column_energy * np.abs(fit.x) ** 2) for fit in fits)
    return float(unknown / (unknown + found)) if unknown else 0


def _widened(fit: Fit, factor: float) -> Fit:
    """Multiplies the posterior covariance, as scaling both the prior and the noise does."""
    old = fit.draw
    assert isinstance(old, _GaussianDraws)
    assert fit.variance is not None
    errors = factor**0.5 * old.stored.errors
    stored = StoredDraws(fit.x, errors)
    draw = replace(old, variances=factor * old.variances, noise=factor * old.noise, stored=stored)
    return fit._replace(variance=factor * fit.variance, errors=errors, draw=draw)


def _may_be_blurred(problem: Problem, fits: list[Fit]) -> bool:
    A, (m, n) = problem.A, problem.A.shape
    if (
        _HELD_SHARE * m < _FEWEST_HELD
        or any(fit.status is Status.STOPPED for fit in fits)
        or any(_is_given(member) for member in _members(problem.denoisers[0]))
    ):
        return False
    if A.has_orthogonal_rows:
        return False
    if m < n and _unknown_share(A, fits) > _MUCH_UNKNOWN:
        return True
    fit, *others = fits
    if others:  # Three more runs for each of them are too dear for a suspicion.
        return False
    if fit.status is Status.OUT_OF_ITERATIONS:
        return True
    support = np.flatnonzero(_stands_out(fit) & (A.column_energy > 0))
    return bool(support.size and np.mean(A.crosstalk(support) ** 2) > support.size / m + _BLURRED)


def _held_out(problem: Problem, controls: Controls, exact: bool, from_lasso: bool) -> _Misses:
    m = problem.A.shape[0]
    held = np.random.default_rng(0).permutation(m) < _HELD_SHARE * m
    unwatched = replace(controls, progress=False, audience=None)
    fits = _learn(rows.weighted(problem, np.where(held, 0.0, 1.0)), unwatched, exact, from_lasso)
    found = expected = 0.0
    for y, fit in zip(_parts.join(problem.y, problem.parts), fits, strict=True):
        assert fit.errors is not None
        assert fit.noise_variance is not None
        found += np.mean(np.abs(y - problem.A.forward(fit.x))[held] ** 2)
        expected += np.mean(np.abs(problem.A.forward(fit.errors)[:, held]) ** 2)
        expected += fit.noise_variance * problem.parts / problem.noise_parts
    return _Misses(found, expected, problem.parts * len(fits) * int(held.sum()))


def _learn(
    problem: Problem, controls: Controls, exact: bool, from_lasso: bool = False
) -> list[Fit]:
    """The signals share their variances."""
    dense, setting, n = problem.A.dense if exact else None, problem.setting, problem.A.shape[1]
    A, exact = dense or problem.A, dense is not None
    by_group = list(zip(*map(_members, problem.denoisers), strict=True))
    with controls.watching(problem, "variances") as watcher:
        runs = _core.learn_variances(
            A.core,
            exact,
            np.broadcast_to(A.column_energy, n),
            problem.y,
            problem.noise_variances,
            np.empty(0, np.intc) if problem.groups is None else problem.groups,
            [[one.compile(setting) for one in group if _is_given(one)] for group in by_group],
            [_is_nonnegative(group[0]) for group in by_group],
            _grid(problem),
            from_lasso,
            controls.tol,
            min(controls.max_iter, _MOST_ROUNDS),
            _EXACT_DRAWS if exact else _ITERATIVE_DRAWS,
            watcher,
        )
    fits = []
    for k, (run, tables, variances, flat_errors, found_clusters) in enumerate(runs):
        prior = problem.denoisers[k].prior_from(tables, setting)
        fit = fit_of_run("variances", run, problem, prior, False)
        errors = _parts.join(flat_errors.reshape(-1, problem.parts * n), problem.parts)
        draw = _GaussianDraws(A, exact, variances, run[3], StoredDraws(fit.x, errors))
        if problem.knows_noise:
            fit = fit._replace(noise_variance=problem.noise_parts * problem.noise_variances.item(k))
        if _grid(problem) and not found_clusters:
            fit = fit._replace(lacks_clusters=True)
        fits.append(fit._replace(errors=errors, draw=draw))
    return fits
