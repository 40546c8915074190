"""Each entry's variance from draws of its error, of which there may be only two or three.

An entry's own mean square is then far too rough. So it is blended with a guess at the variances,
scaled to the draws nearby. How near, and in what blend, is chosen by how well one half of the
draws predicts the other.
"""

from __future__ import annotations

import itertools

import numpy as np

from .._checks import Array, Reals
from .fit import Fit

_ENOUGH_DRAWS = 32  # They give a variance to a quarter by themselves.
_REACHES = (2, 8, 32, 128)  # To each side, along the order of the entries.
_OWN_SHARES = (0, 0.3, 0.6, 0.9)


def _nearby(values: Reals, reach: int) -> Reals:
    """Sums over a window. A running sum would lose the small ones that follow huge ones."""
    return np.convolve(values, np.ones(2 * reach + 1))[reach : reach + values.size]


def _scaled(guess: Reals, squares: Reals, reach: int | None) -> Reals:
    overall = float(squares.sum() / guess.sum())
    if reach is None:
        return guess * overall
    # A few quiet draws are no proof of a variance of zero.
    ratio: Reals = _nearby(squares, reach) / _nearby(guess, reach)
    return guess * (0.999 * ratio + 0.001 * overall)


def variance_of_draws(errors: Array, guess: Reals) -> Reals:
    """`errors` has a draw in each row. `guess` need be right only up to a factor."""
    squares, count = np.abs(errors) ** 2, len(errors)
    own: Reals = squares.mean(axis=0)
    if not own.any() or not guess.any():
        return own
    guess = guess + 1e-12 * guess.mean()
    if count == 1:
        return _scaled(guess, own, None)
    if count >= _ENOUGH_DRAWS:
        return own + (_scaled(guess, own, None) - own) / count

    halves = [squares[first::2].mean(axis=0) + 1e-12 * own.mean() for first in (0, 1)]
    losses: dict[tuple[int | None, float], float] = {}
    for reach in (None, *_REACHES):
        pairs = [(one, _scaled(guess, one, reach)) for one in halves]
        for share, (k, (one, smooth)) in itertools.product(_OWN_SHARES, enumerate(pairs)):
            variance = share * one + (1 - share) * smooth
            # Squared differences of deviations: a likelihood would be ruled by the rare near-zero.
            loss = float(np.sum((np.sqrt(variance) - np.sqrt(halves[1 - k])) ** 2))
            losses[reach, share] = losses.get((reach, share), 0) + loss
    reach, share = min(losses, key=losses.__getitem__)
    return share * own + (1 - share) * _scaled(guess, own, reach)


def variance_in_basis(coefficients: Fit, errors: Array, guess: Reals, seen: Array) -> Reals:
    """Of the signal, whose `errors` are those that the coefficients' own errors make.

    Samples that some row has `seen` say nothing of the errors of their lost neighbours.
    """
    assert coefficients.errors is not None
    assert coefficients.variance is not None
    drawn = np.sum(np.abs(coefficients.errors) ** 2) / max(len(errors), 1)
    if not drawn > 0:
        return guess
    variance = np.empty(guess.size)
    for alike in (seen, ~seen):
        variance[alike] = variance_of_draws(errors[:, alike], guess[alike])
    # The coefficients' variances may count doubts that their draws leave out.
    return max(float(coefficients.variance.sum() / drawn), 1) * variance
