"""How many measurements are needed."""

from __future__ import annotations

import math

import numpy as np

from .. import _checks
from .._minimax import phase_transition
from ..priors import Prior
from ..priors._prior import SmoothedPrior
from ._error import checked_prior, error_curve


def _least_ratio(prior: Prior, noise_per_ratio: float, least_c: float) -> float:
    """The noise falls to `least_c` if c > (noise_per_ratio + mse(c)) / ratio all the way."""
    from scipy.optimize import minimize_scalar

    error = error_curve(prior, None, 1)

    def needed(log_c: float) -> float:
        return (noise_per_ratio + error(math.exp(log_c))) / math.exp(log_c)

    largest = prior.power
    if isinstance(prior, SmoothedPrior):
        centres, variances = prior.landmarks()
        largest = float(np.max(np.abs(centres) ** 2 + variances))
    top = math.log(100 * max(largest, least_c))
    grid = np.linspace(math.log(least_c), top, math.ceil(top - math.log(least_c)) + 2)
    values = [needed(log_c) for log_c in grid]
    peak = int(np.argmax(values))
    around = grid[max(peak - 1, 0)], grid[min(peak + 1, len(grid) - 1)]
    refined = minimize_scalar(
        lambda t: -needed(t), bounds=around, method="bounded", options={"xatol": 1e-3}
    )
    return max(values[peak], -float(refined.fun))


def bamp_threshold(prior: Prior) -> float:
    """The least m/n at which Bayesian AMP recovers x exactly from noiseless measurements."""
    return _least_ratio(prior, 0, 1e-14 * checked_prior(prior).power)


def donoho_tanner(ratio: float, *, complex_valued: bool = False) -> float:
    """The largest k/m that soft thresholding, or the Lasso, recovers exactly at m/n = `ratio`."""
    ratio = _checks.number("ratio", ratio, 1e-12, 1)
    return 1.0 if ratio == 1 else phase_transition(ratio, 1 + complex_valued)[1] / ratio


def measurements_needed(
    prior: Prior, n: int, *, snr_db: float, nmse_db: float, most_ratio: float = 10
) -> int:
    """The least m at which Bayesian AMP is predicted to reach the error `nmse_db`.

    `snr_db` is that of each measurement, and may be infinite. Raises `ValueError` if no m up to
    `most_ratio` times n can do it. Small problems scatter about the prediction, so leave a margin.
    """
    from scipy.optimize import brentq

    power, n = checked_prior(prior).power, _checks.count("n", n)
    snr_db = snr_db if snr_db == math.inf else _checks.number("snr_db", snr_db, -100, 1000)
    target = power * 10 ** (_checks.number("nmse_db", nmse_db, -180, 100) / 10)
    error, low, high = error_curve(prior, None, 1), math.log(target / 2), math.log(1e8 * power)
    if error(math.exp(high)) <= target * (1 + 1e-6):
        return 1
    log_c = brentq(lambda t: error(math.exp(t)) / target - 1, low, high, xtol=1e-5)
    m = math.ceil(n * _least_ratio(prior, power * 10 ** (-snr_db / 10), math.exp(log_c)))
    if m > _checks.number("most_ratio", most_ratio, above=True) * n:
        raise ValueError(
            f"No m up to {most_ratio:g} n reaches {nmse_db:g} dB at an SNR of {snr_db:g} dB: only "
            f"averaging over about {m:.3g} measurements would. Raise most_ratio to allow it."
        )
    return m
