"""Signals that share a support and are also much alike, such as the colours of a picture.

A joint prior takes each signal for fresh evidence of the support, so it would count such signals
several times over. Their principal components have the same support, and are not alike.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .. import _parts, _random
from .._checks import Array
from ..denoisers import LearnedMixture
from .draws import independent_draws
from .fit import Draw, Fit, Status
from .problem import Problem, Reduction
from .scale import rescaled_prior

# From here on, the signals' covariance shows their support about as well as sampling does.
MANY_SIGNALS = 16
_ALIKE = 0.8  # The share of the signals' energy that lies in their first component.
# Or the correlation of each with the next, as when a recording is filtered or oversampled in time.
_SLOW = 0.6


@dataclass(frozen=True, eq=False)
class _MixedDraws:
    weights: Array
    draws: Sequence[Draw | None]

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        return np.tensordot(self.weights, [draw(count, rng) for draw in self.draws if draw], 1)


def _mixed(fits: Sequence[Fit], weights: Array) -> Fit:
    """The fit of that combination of the components, whose errors are independent."""
    first, shares = fits[0], np.abs(weights) ** 2
    if first.status is Status.DIVERGED or first.variance is None:
        return first
    draws = _MixedDraws(weights, [fit.draw or independent_draws(fit) for fit in fits])
    x = np.tensordot(weights, [fit.x for fit in fits], 1)
    # The components may come from different engines, which keep different numbers of errors.
    kept = min((len(fit.errors) for fit in fits if fit.errors is not None), default=0)
    return first._replace(
        x=x,
        variance=np.tensordot(shares, np.array([fit.variance for fit in fits]), 1),
        noise_variance=float(shares @ np.array([fit.noise_variance for fit in fits])),
        prior=rescaled_prior(first.prior, float(abs(weights[0]))),
        errors=draws(kept, _random.generator("mixed errors")) - x if kept else None,
        draw=draws,
    )


def may_share_variances(problem: Problem) -> bool:
    """Whether one Gaussian model, with a learned variance for each entry, suits all the signals."""
    noise = problem.noise_variances
    plain = problem.joint and not problem.channels and problem.denoisers[0] == LearnedMixture()
    return plain and all(problem.powers) and bool((noise == noise[:1]).all())


def without_silent_signals(problem: Problem) -> Reduction:
    """A y of zeros, as from a dead sensor, has no scale, and says nothing of the shared support."""
    if not problem.joint or problem.channels or problem.denoisers[0].fixes_scale:
        return Reduction(problem)
    heard = np.flatnonzero(problem.powers).tolist()
    if len(heard) in (0, len(problem.y)):
        return Reduction(problem)

    def silent(fit: Fit, signal: int) -> Fit:
        noise = problem.noise_variances[signal] if problem.knows_noise else 0
        return fit._replace(
            x=0 * fit.x,
            variance=None if fit.variance is None else 0 * fit.variance,
            noise_variance=problem.noise_parts * noise,
            errors=None if fit.errors is None else 0 * fit.errors,
            draw=None,
        )

    def restore(fits: Sequence[Fit]) -> list[Fit]:
        own = dict(zip(heard, fits, strict=True))
        return [own.get(k) or silent(fits[0], k) for k in range(len(problem.y))]

    return Reduction(problem.select(heard), restore)


def _are_alike(y: Array) -> bool:
    sizes = np.linalg.norm(y, axis=1, keepdims=True)
    if not sizes.all():
        return False
    y = y / sizes
    if abs(_parts.inner(y[:-1].ravel(), y[1:].ravel())) > _SLOW * len(y):
        return True
    energies = np.linalg.svd(y, compute_uv=False) ** 2
    return bool(energies[0] >= _ALIKE * energies.sum())


def in_principal_components(problem: Problem) -> Reduction:
    signals = len(problem.y)
    if not problem.joint or signals == 1 or problem.denoisers[0].fixes_scale:
        return Reduction(problem)
    if signals >= max(MANY_SIGNALS, problem.A.shape[0]) and may_share_variances(problem):
        return Reduction(problem)  # Their covariance is fitted, which no rotation changes.
    y, units = _parts.join(problem.y, problem.parts), np.sqrt(problem.powers)
    if problem.channels:  # They cannot be rotated, but the verdict must know.
        return Reduction(replace(problem, were_alike=_are_alike(y - y.mean(axis=1, keepdims=True))))
    if not _are_alike(y):
        return Reduction(problem)
    noise = problem.noise_variances
    if noise.any():
        if not noise.all():
            return Reduction(problem)
        units, noise = np.sqrt(noise), np.ones(signals)  # Even noise stays even.
    scaled = y / units[:, None]
    directions = np.linalg.svd(scaled, full_matrices=signals > y.shape[1])[0]
    mixing = units[:, None] * directions
    components = replace(
        problem,
        y=_parts.split(directions.conj().T @ scaled, problem.parts),
        noise_variances=noise,
        were_alike=True,
        to_callers_x=lambda x: problem.to_callers_x(mixing @ x),
    )
    return Reduction(components, lambda fits: [_mixed(fits, weights) for weights in mixing])


def separately(problem: Problem) -> Reduction | None:
    """For components whose supports turn out to be alike, and not the same."""
    return Reduction(replace(problem, joint=False)) if problem.were_alike else None
