"""The Gaussian posterior as a check on another engine's fit.

A prior on single entries expects as much of x in A's weak singular directions as in its strong
ones, which a smooth x belies. And message passing never looks at a few weak directions by
themselves. The Gaussian posterior has neither fault, but gains nothing from sparsity. So it is
given only if it shows the earlier fit to be wrong, or far too unsure.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .. import _parts
from .._checks import Array
from .._problem import Controls, Fit, Problem
from .gaussian_spectrum import EVIDENCE, Family
from .wiener import GaussianPosterior, Wiener, entropy_power, gaussian_posterior

_BLIND = "bamp", "bp"  # They run only where most singular values are much alike.
_MARGIN = 2  # Two variances differ if one is so many times the other.
_MARGIN_FOR_UNSEEN = 16  # More, times the share of x for which the spectrum is only extrapolated.
_MOST_OF_Y = 0.5  # Less may be a drift or a hum beside a sound fit.
_ROUNDING = 1e-10  # Of the energy of x.
# Entries with less entropy power, as a share of their variance, lose too much under a Gaussian.
_NEARLY_GAUSSIAN = 0.25
_LUCK = 4  # The square of an error along one direction seldom passes this multiple of its mean.


def looks_gaussian(x: Array) -> bool:
    return bool(entropy_power(x) > _NEARLY_GAUSSIAN * x.var())


def _is_smooth(posterior: GaussianPosterior) -> bool:
    return posterior.spectrum.family is not Family.WHITE


def _may_do_better(posterior: GaussianPosterior) -> bool:
    return _is_smooth(posterior) or posterior.suffices()


def _is_too_unsure(earlier: Fit, posterior: GaussianPosterior) -> bool:
    assert earlier.variance is not None
    singular, spectrum = posterior.singular, posterior.spectrum
    # A spectrum that breaks off above the noise says nothing of what lies beyond.
    has_null_space = singular.counts[singular.counted_d == 0].sum() > 0.1
    if has_null_space and spectrum.levels[1] > _MARGIN * spectrum.noise:
        return False
    m, n = posterior.problem.A.shape
    margin = _MARGIN + _MARGIN_FOR_UNSEEN * max(1 - m / n, 0)
    if earlier.variance.sum() <= margin * posterior.error:
        return False
    return _may_do_better(posterior)


def _leaves_signal(earlier: Fit, posterior: GaussianPosterior) -> bool:
    """Whether the fit leaves most of y, though y is too quiet elsewhere for that to be noise."""
    problem, spectrum = posterior.problem, posterior.spectrum
    if spectrum.family is not Family.FALLING:
        return False  # What is left in the strong directions may be noise that has passed A too.
    y = _parts.join(problem.y[0], problem.parts)
    m, left = y.size, _parts.energy(y - problem.A.forward(earlier.x))
    if left < _MOST_OF_Y * _parts.energy(y):
        return False
    # Each split of the directions into quiet and loud ones is weighed against one level for all.
    order = np.argsort(spectrum.levels)
    counts = np.cumsum(spectrum.rows[order])
    energies = np.cumsum((spectrum.rows * spectrum.levels)[order])
    splits = (counts >= 1) & (counts <= m - 1)
    splits &= (left - energies) * counts > _MARGIN * energies * (m - counts)
    counts, shares = counts[splits], energies[splits] / left
    gains = counts * np.log(counts / m / shares)
    gains += (m - counts) * np.log((1 - counts / m) / (1 - shares))
    return bool(np.any(problem.parts / 2 * gains > EVIDENCE))


def _is_too_sure(earlier: Fit, posterior: GaussianPosterior) -> bool:
    """Whether a dense fit claims less error than is possible, or lies where it cannot."""
    assert earlier.variance is not None
    problem, converged = posterior.problem, posterior.singular.converged
    if not earlier.is_dense or problem.A.shape[0] < problem.A.shape[1]:
        return False
    noise, power = posterior.spectrum.least_noise, entropy_power(earlier.x)
    if problem.knows_noise or (not converged and posterior.spectrum.family is Family.WHITE):
        noise = min(noise, (earlier.noise_variance or 0) * problem.parts / problem.noise_parts)
    least, claimed = posterior.least_error(power, noise), earlier.variance.sum()
    if least > _MARGIN * claimed and looks_gaussian(earlier.x):
        return True
    # Where two estimates disagree, only an engine that is blind to weak directions takes the blame.
    is_blind = earlier.method in _BLIND or (earlier.method == "vamp" and not _is_smooth(posterior))
    if not (is_blind and converged and looks_gaussian(posterior.x)):
        return False
    gain = max(posterior.error - least, 0)  # That a better prior could make.
    allowed = claimed + _LUCK * gain + _ROUNDING * _parts.energy(earlier.x)
    return bool(_parts.energy(posterior.x - earlier.x) > allowed)


_FAULTS = {
    _is_too_unsure: "left far more of x unknown",
    _leaves_signal: "took a part of x for noise",
    _is_too_sure: "was surer than the weak directions of A allow",
}


class SecondOpinion(Wiener):
    """For one signal, after another engine."""

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        (before,) = earlier
        assert before is not None
        is_blind = before.method in _BLIND
        # A few weak directions do not show at a glance.
        needs_full_look = before.is_dense and (is_blind or looks_gaussian(before.x))
        promises = None if needs_full_look else _may_do_better
        posterior = gaussian_posterior(problem, promises, converges_soon=is_blind)
        if posterior is None:
            return []
        for has_fault, fault in _FAULTS.items():
            if has_fault(before, posterior):
                return [posterior.fit().noting(f"{before.method} {fault}.")]
        return []
