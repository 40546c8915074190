"""Vector AMP, for matrices whose entries are not independent."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .. import _core, _parts
from .._denoiser import Denoiser
from .._linear import Factorisation
from .._linear.factorisation import factorisation_for_solves
from .._problem import Controls, Fit, Problem
from ..denoisers import LearnedMixture
from ..denoisers._grouped import Grouped
from .engine import Assumption, Engine, sweep_cost
from .nearly_orthogonal import noise_in_entries
from .passing import error_classes, iterate


def is_coloured(problem: Problem) -> bool:
    """Whether A measures some groups of entries much better than others."""
    if problem.groups is None:
        return False
    energy = np.broadcast_to(problem.A.column_energy, problem.groups.size)
    means = np.bincount(problem.groups, energy) / np.bincount(problem.groups)
    return bool(means.max() > 2 * means.min())


def is_local(problem: Problem) -> bool:
    """Whether the rows of A each see few entries of any group, as in deblurring."""
    A = problem.A
    return problem.groups is not None and A.regularity.column_spread < min(A.shape[0] / 30, 300)


def _closed_form_step(problem: Problem, gain: float) -> _core.VampStep:
    m, n = problem.A.shape
    energy, row_energy = np.array([gain * m / n]), np.array([n / m])
    return _core.VampStep(
        problem.A.core, energy, problem.y, problem.noise_variances, row_energy, 0, np.empty(0)
    )


def _factorised_step(problem: Problem, factors: Factorisation) -> _core.VampStep:
    y = _parts.join(problem.y, problem.parts)
    rotated = factors.rotate(y)
    return _core.VampStep(
        factors.rotated.core,
        factors.column_energy,
        _parts.split(rotated, problem.parts),
        problem.noise_variances,
        factors.row_energy,
        y.shape[1] - rotated.shape[1],
        factors.energy_outside(y, rotated),
    )


def _iterative_step(problem: Problem) -> _core.IterativeVampStep:
    A, mixing = problem.A, 1 + is_coloured(problem) if is_local(problem) else 0
    energy, classes = (A.centred or A).column_energy, error_classes(problem)
    return _core.IterativeVampStep(
        A.core, energy, problem.y, problem.noise_variances, classes, mixing
    )


def _learns_everything(denoiser: Denoiser) -> bool:
    members = denoiser.members if isinstance(denoiser, Grouped) else [denoiser]
    return all(one == LearnedMixture() for one in members)


def _with_floor_reclaimed(fit: Fit, problem: Problem, signal: int, gain: float) -> Fit:
    """Gives back to a compressible signal the share of the "noise" that is its smallest entries.

    Under orthogonal rows, a white floor in x and white noise in y look exactly alike. Where the
    learned scales step down to the noise, they are taken to go on below it.
    """
    if fit.variance is None or not fit.noise_variance:
        return fit
    (m, n), priors, shares = problem.A.shape, [fit.prior], np.ones(1)
    if problem.groups is not None:
        priors, shares = list(fit.prior.values()), np.bincount(problem.groups) / n
    weights = np.hstack([share * one.weights for share, one in zip(shares, priors, strict=True)])
    c = problem.parts * fit.pseudo_noise * n / (gain * m)
    scales = np.hstack([one.variances for one in priors]) / c
    near_noise = (scales > 0.5) & (scales < 15)
    if not near_noise.any() or scales.max() < 25 * scales[near_noise].min():
        return fit
    noise = fit.noise_variance * problem.parts / problem.noise_parts
    share = min(0.25 * c * (weights @ (scales * near_noise)) * gain / noise, 0.9)
    misfit = _parts.join(problem.y[signal], problem.parts) - problem.A.forward(fit.x)
    return fit._replace(
        x=fit.x + share / gain * problem.A.adjoint(misfit),
        variance=fit.variance + share * noise / gain * (1 - share * m / n),
        noise_variance=fit.noise_variance * (1 - share),
    )


@dataclass(frozen=True)
class Vamp(Engine):
    """Its linear step is in closed form, or factorised, or else by conjugate gradients."""

    most_iterations: int | None = None  # Where only a quick success is of use.
    assumes = Assumption.INCOHERENT_COLUMNS

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        return None if problem.channels else sweep_cost(problem)

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        if self.most_iterations is not None:
            controls = replace(controls, max_iter=min(controls.max_iter, self.most_iterations))
        if (noise := noise_in_entries(problem)) is None:
            return self._iterate(problem, controls)
        fits = self._iterate(replace(problem, noise_variances=noise.variances), controls)
        energy = np.where(problem.A.column_energy > 0, problem.A.column_energy, np.inf)
        return [
            fit if fit.variance is None else fit._replace(variance=fit.variance + doubt / energy)
            for fit, doubt in zip(fits, noise.doubts, strict=True)
        ]

    def _iterate(self, problem: Problem, controls: Controls) -> list[Fit]:
        A = problem.A
        if A.row_gain is None:
            factors = factorisation_for_solves(A, len(problem.y))
            step = (
                _iterative_step(problem) if factors is None else _factorised_step(problem, factors)
            )
            return iterate("vamp", step, problem, controls)
        fits = iterate("vamp", _closed_form_step(problem, A.row_gain), problem, controls)
        for k, fit in enumerate(fits):
            blind = not problem.knows_noise and _learns_everything(problem.denoisers[k])
            if blind and fit.status.converged:
                fits[k] = _with_floor_reclaimed(fit, problem, k, A.row_gain)
        return fits
