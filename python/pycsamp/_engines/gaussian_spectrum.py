"""A Gaussian x whose variance along each singular direction of A is learned.

In a direction of squared singular value d, y has the variance noise (1 + ratio), where
    ratio = white d                       if the entries of x are independent,
    ratio = white d + smooth d^power      if x is smooth and A smooths it further, and
    ratio = smooth d^power, power <= 0    if x is smooth and A takes its differences.
The first family that no later one clearly beats is chosen, and averaged over a grid.
"""

from __future__ import annotations

import enum
from typing import NamedTuple

import numpy as np

from .._checks import Reals
from .._linear.singular import Singular
from .._problem import Problem

_RISING_POWERS, _FALLING_POWERS = (1.5, 2, 3, 5), (0, -0.4, -0.8, -1.5, -2.5, -4)
_LEVELS_OF_TWO, _LEVELS_OF_ONE = 56, 300  # For families with two parts, and with one.
# A part's ratio runs between these where it is largest. Unless spare rows show the noise, it goes
# no further than to the last where it is smallest.
_FAINTEST, _STRONGEST, _NOISELESS = 0.01, 1e18, 1e4
_KNOTS = 48  # Values of d, between which the models are interpolated.
EVIDENCE = 10  # In nats.
# Shares of the power of y: the least noise that is worked with, and the least that counts as any.
_ROUNDING, _EXACT = 1e-15, 1e-12
# Where no spare row shows the noise, the variances allow for this share of the most there can be.
_HIDDEN_NOISE = 0.1


class Family(enum.Enum):
    """In the order above. The last two say how the ratio goes with d."""

    WHITE = enum.auto()
    RISING = enum.auto()
    FALLING = enum.auto()


class Spectrum(NamedTuple):
    """The posterior at some values of d, of which the first is 0."""

    knots: Reals
    rows: Reals  # The directions of y that each knot stands for.
    levels: Reals  # The variance of y along them.
    ridges: Reals
    variances: Reals  # Of x.
    noise: float  # Of a whole measurement.
    least_noise: float  # That a fit should allow for.
    family: Family
    evidence: float  # The log-likelihood of the family's best model.

    @property
    def flat_below(self) -> float:
        """A value of d below which the prior outweighs the data."""
        return float(np.min(self.knots + self.ridges))

    def ridge(self, d: Reals) -> Reals:
        return np.interp(d, self.knots, self.ridges)

    def variance(self, d: Reals) -> Reals:
        return 1 / np.interp(d, self.knots, 1 / self.variances)


class _Models(NamedTuple):
    """With a row for each model."""

    family: Family
    ratios: Reals  # At each knot but the first.
    noises: Reals
    logs: Reals  # Of the likelihood.


def _knots(d: Reals) -> Reals:
    """They lie closest at both ends, where a smooth x has its energy."""
    places = np.sin(np.linspace(0, np.pi / 2, _KNOTS)) ** 2 * (d.size - 1)
    return np.unique(np.r_[0, d[np.round(places).astype(int)]])


def _shared_out(amounts: Reals, d: Reals, knots: Reals) -> Reals:
    """Each goes to the knots on either side of it."""
    places = np.interp(d, knots, np.arange(knots.size))
    below = np.minimum(places.astype(int), knots.size - 2)
    upper = amounts * (places - below)
    shared = np.bincount(np.r_[below, below + 1], np.r_[amounts - upper, upper], knots.size)
    return shared.astype(float)


def _part(d: Reals, power: float, levels: int, noiseless: float) -> Reals:
    logs = power * np.log(d)
    logs -= logs.max()
    top = min(np.log(_STRONGEST), np.log(noiseless) - logs.min())
    return np.asarray(np.exp(np.add.outer(np.linspace(np.log(_FAINTEST), top, levels), logs)))


def _ratios(family: Family, d: Reals, noiseless: float) -> Reals:
    if family is Family.WHITE:
        return _part(d, 1, _LEVELS_OF_ONE, noiseless)
    if family is Family.FALLING:
        return np.vstack([_part(d, power, _LEVELS_OF_ONE, noiseless) for power in _FALLING_POWERS])
    rising = np.vstack([_part(d, power, _LEVELS_OF_TWO, noiseless) for power in _RISING_POWERS])
    return np.asarray(_part(d, 1, _LEVELS_OF_TWO, noiseless) + rising[:, None]).reshape(-1, d.size)


def _weighed(
    family: Family, ratios: Reals, problem: Problem, rows: Reals, energies: Reals
) -> _Models:
    m = problem.A.shape[0]
    whitened = energies[0] + np.einsum("kb,b->k", 1 / (1 + ratios), energies[1:])
    noises = whitened / m
    if problem.knows_noise:
        noises[:] = problem.parts * problem.noise_variances[0] + _ROUNDING * problem.powers[0]
    volumes = np.einsum("kb,b->k", np.log1p(ratios), rows[1:]) + m * np.log(noises)
    return _Models(family, ratios, noises, -problem.parts / 2 * (volumes + whitened / noises))


def learned_spectrum(problem: Problem, singular: Singular) -> Spectrum:
    (m, n), knots = problem.A.shape, _knots(singular.d)
    rows, d = _shared_out(singular.counts, singular.counted_d, knots), knots[1:]
    rows[0] = max(rows[0] + m - n, 0)
    energies = _shared_out(singular.energies, singular.d, knots)
    energies[0] += max(singular.outside, _ROUNDING * problem.powers[0] * rows[0])
    shows_noise = problem.knows_noise or rows[0] > 0.5
    noiseless = _STRONGEST if shows_noise else _NOISELESS
    # Covariates may have taken the smoothest directions out of A, so that weak no longer is rough.
    has_covariates = problem.unprojected is not None and len(problem.unprojected[1].Q) > 0
    best, *others = (
        _weighed(family, _ratios(family, d, noiseless), problem, rows, energies)
        for family in ([Family.WHITE] if has_covariates else Family)
    )
    for other in others:
        best = other if other.logs.max() > best.logs.max() + EVIDENCE else best

    chances = np.exp(best.logs - best.logs.max())
    likely = chances > 1e-9
    ratios, noises = best.ratios[likely], best.noises[likely, None]
    chances = chances[likely, None] / chances.sum()

    def mean(values: Reals) -> Reals:
        return np.asarray(np.sum(chances * values, axis=0))

    gains, each_level = ratios / (1 + ratios), noises * (1 + ratios)
    gain, (noise,), levels = mean(gains), mean(noises), mean(each_level)
    doubt = mean(noises * gains + (gains - gain) ** 2 * each_level)
    hidden = 0 if shows_noise else _HIDDEN_NOISE * levels.min()
    doubt = np.maximum(doubt, hidden * gain)
    # A white x may well have been measured exactly. The geometric mean is then far the smaller.
    least_noise = max(np.exp(mean(np.log(noises))[0]), hidden * (best.family is not Family.WHITE))
    ridges = d * mean(1 / (1 + ratios)) / gain
    # A direction that A does not see is like the weakest that it does, and at most all the rest.
    seen = np.sum((gain**2 * energies[1:] + doubt * rows[1:]) / d)
    unseen = min(mean(noises * ratios)[0] / d[0], seen)
    return Spectrum(
        knots,
        rows,
        np.r_[noise, levels],
        np.r_[ridges[0], ridges],
        np.r_[unseen, doubt / d],
        float(noise),
        float(least_noise * (least_noise > _EXACT * problem.powers[0])),
        best.family,
        float(best.logs.max()),
    )
