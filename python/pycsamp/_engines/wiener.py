"""A Gaussian x with a learned spectrum, for one that is dense and smooth.

A prior on single entries expects as much of x in A's weak singular directions as in its strong
ones. If x is smooth, it takes the noise there for signal, and under a square A no row is left to
contradict it. Here y has, in a direction of squared singular value d, the variance
    noise (1 + white d + smooth d^power),
and the answer is averaged over a grid of the last three numbers.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .. import _parts, _random
from .._checks import Array, Reals
from .._linear import Factorisation, in_blas
from .._linear.factorisation import unnormalised_factorisation
from .._problem import HISTORY, Controls, Fit, Problem, Status
from .._problem.draws import StoredDraws
from .engine import Engine, sweep_cost

_POWERS, _LEVELS = (1.5, 2, 3, 5), 56
# A part's ratio to the noise runs between these in the strongest direction, but no further than to
# the last in the weakest.
_FAINTEST, _STRONGEST, _NOISELESS = 0.01, 1e18, 1e4
_BANDS = 40  # Of directions that count as alike. The strongest are the narrowest.
_EVIDENCE = 10  # In nats, by which the smooth part must raise the likelihood.
_ROUNDING = 1e-18  # Of the power of y.
_KEPT_ERRORS = 128


class _Models(NamedTuple):
    """The grid, with a row for each model and a column for each band."""

    bands: Array  # Of each direction.
    centres: Reals  # The typical d of each band.
    ratios: Reals  # Of signal to noise.
    noise_shares: Reals
    volumes: Reals  # The log determinant of the covariance of y, over the noise.


class _Posterior(NamedTuple):
    """Of the standardised x, along each singular direction."""

    mean: Array
    variance: Reals
    unseen: float  # The variance along directions that A does not measure.
    noise: float  # Of a whole measurement.


def _ratios(d: Reals) -> Reals:
    """The first `_LEVELS` have no smooth part."""

    def part(power: float) -> Reals:
        logs = power * np.log(d / d[0])
        top = min(np.log(_STRONGEST), np.log(_NOISELESS) - logs[-1])
        return np.asarray(np.exp(np.add.outer(np.linspace(np.log(_FAINTEST), top, _LEVELS), logs)))

    smooth = np.vstack([np.zeros(d.size), *map(part, _POWERS)])
    return np.asarray(part(1) + smooth[:, None]).reshape(-1, d.size)


def _models(d: Reals) -> _Models:
    ranks = np.argsort(np.argsort(-d))
    bands = np.unique(np.floor(_BANDS * np.sqrt(ranks / d.size)), return_inverse=True)[1]
    sizes = np.bincount(bands)
    centres = np.exp(np.bincount(bands, np.log(d)) / sizes)
    ratios = _ratios(centres)
    volumes = np.einsum("kb,b->k", np.log1p(ratios), sizes)
    return _Models(bands, centres, ratios, 1 / (1 + ratios), volumes)


def _posterior(problem: Problem, factors: Factorisation) -> _Posterior | None:
    """None unless there is evidence of a smooth part, and its course shows."""
    y, d, half = _parts.join(problem.y[0], problem.parts), factors.row_energy, problem.parts / 2
    if "wiener" not in problem.A.derived:
        problem.A.derived["wiener"] = _models(d)
    bands, centres, ratios, noise_shares, volumes = problem.A.derived["wiener"]
    rotated = factors.rotate(y)
    whitened = np.einsum("kb,b->k", noise_shares, np.bincount(bands, np.abs(rotated) ** 2))
    whitened += factors.energy_outside(y, rotated)
    noises = whitened / y.size
    if problem.knows_noise:
        noises[:] = problem.parts * problem.noise_variances[0] + _ROUNDING * problem.powers[0]
    logs = -half * (volumes + y.size * np.log(noises) + whitened / noises)
    if not logs.max() > logs[:_LEVELS].max() + _EVIDENCE:
        return None
    chances = np.exp(logs - logs.max())
    chances /= chances.sum()

    gains = ratios * noise_shares
    gain, doubt = (np.einsum("k,kb->b", one, gains) for one in (chances, chances * noises))
    # A spectrum that breaks off above the noise says nothing of what lies beyond.
    if d.size < problem.A.shape[1] and gain[-1] > 0.5:
        return None
    spread = np.einsum("k,kb->b", chances, (gains - gain) ** 2)
    variance = (doubt / centres)[bands] + spread[bands] * np.abs(rotated) ** 2 / d
    unseen = float(np.sum(chances * noises * ratios[:, -1]) / centres[-1])
    mean = gain[bands] * rotated / np.sqrt(d)
    return _Posterior(mean, variance, unseen, float(np.sum(chances * noises)))


def _along_entries(posterior: _Posterior, factors: Factorisation) -> tuple[Array, Reals, Array]:
    """The mean and the variances of x, and some draws of its error."""
    energy = factors.column_energy
    norms = np.sqrt(np.where(energy > 0, energy, energy.mean()))
    rows = factors.rotated.array.conj() / np.outer(np.sqrt(factors.row_energy), norms)
    # Each direction's variance is counted from that of the unseen ones, which fill the rest.
    unseen = posterior.unseen * (len(rows) < norms.size)
    variance = np.maximum(unseen + (posterior.variance - unseen) @ np.abs(rows) ** 2, 0)
    parts, rng = 1 + np.iscomplexobj(posterior.mean), _random.generator("wiener")
    white = _parts.join(rng.standard_normal((_KEPT_ERRORS, parts * norms.size)), parts) / parts**0.5
    along = (white @ rows.conj().T) * (np.sqrt(posterior.variance) - np.sqrt(unseen))
    errors = np.sqrt(unseen) * white + along @ rows
    return posterior.mean @ rows / norms, variance / norms**2, errors / norms


def _fit(problem: Problem, earlier: Fit) -> Fit | None:
    """None unless x is smooth, and `earlier` is either far less sure or has fitted the noise."""
    assert earlier.variance is not None
    factors = unnormalised_factorisation(problem.A)
    if factors is None or (posterior := _posterior(problem, factors)) is None:
        return None
    work = _KEPT_ERRORS * factors.rotated.array.size
    x, variance, errors = in_blas(work, _along_entries, posterior, factors)
    noise = posterior.noise * problem.noise_parts / problem.parts
    has_fitted_noise = earlier.is_dense and 2 * (earlier.noise_variance or 0) < noise
    if 2 * variance.sum() > earlier.variance.sum() and not has_fitted_noise:
        return None
    model = problem.denoisers[0].sampling_model(problem.setting)
    assert model is not None
    x, draws = model.admissible(x), model.admissible(x + errors)
    errors = draws - x
    table = np.array([[1, 0, 0, np.mean(np.abs(x) ** 2 + variance) / problem.parts]])
    unknown = variance.sum() / (variance.sum() + _parts.energy(x))
    return Fit(
        "wiener",
        Status.CONVERGED,
        "wiener learned the spectrum of x.",
        x,
        variance,
        None,
        None,
        noise,
        problem.denoisers[0].prior_from([table], problem.setting),
        np.array([(posterior.noise / problem.parts, 0, unknown, 1)], HISTORY),
        errors=errors,
        draw=StoredDraws(x, errors),
    )


class Wiener(Engine):
    """For one signal, after another engine."""

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        return sweep_cost(problem)

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        return [fit for before in earlier if before and (fit := _fit(problem, before))]
