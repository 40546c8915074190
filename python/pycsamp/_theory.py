"""What AMP will achieve on a large problem, without running it.

For a matrix of independent entries with columns of unit norm, the pseudo-data's noise follows
c <- sigma^2 + mse(c) / ratio, where mse(c) is the denoiser's error on x + N(0, c).
"""

from __future__ import annotations

import functools
import math
import warnings
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from . import _checks
from ._checks import Array, Reals
from ._denoiser import Denoiser
from ._errors import ConvergenceWarning
from ._minimax import phase_transition
from .denoisers import DenoiserLike, LearnedMixture, as_denoiser
from .priors import Prior

_FLOOR = 1e-20  # Of c, relative to the signal's power, as in the solvers.
_SAMPLES = 30_000


@dataclass(frozen=True, eq=False, repr=False)
class Evolution:
    """The prediction for each iteration."""

    mse: Reals
    """The mean squared error of an entry of x."""
    noise: Reals
    """The variance of the pseudo-data from which that estimate was made."""
    power: float
    """Of an entry of x."""

    @property
    def nmse_db(self) -> Reals:
        return 10 * np.log10(np.maximum(self.mse / self.power, 1e-30))

    def __repr__(self) -> str:
        return f"Evolution({self.nmse_db[-1]:.1f} dB after {len(self.mse)} iterations)"


def _checked(prior: Prior) -> Prior:
    if not isinstance(prior, Prior):
        raise TypeError(f"prior must be one of pycsamp.priors, but is {prior!r}.")
    if prior.power == 0:
        raise ValueError("prior is zero throughout, so there is nothing to recover.")
    return prior


_legendre = functools.cache(np.polynomial.legendre.leggauss)


def _axis(centres: Reals, deviations: Reals, finest: float, order: int) -> tuple[Reals, Reals]:
    """Gauss-Legendre panels that are about a deviation wide around each centre."""
    edges = (centres[:, None] + deviations[:, None] * np.arange(-9, 9.1, 6 / order)).ravel()
    step = finest * 3 / order
    edges = np.unique(np.round(edges / step)) * step
    nodes, weights = _legendre(order)
    halves = np.diff(edges)[:, None] / 2
    return (edges[:-1, None] + halves * (nodes + 1)).ravel(), (halves * weights).ravel()


def _quadrature(prior: Prior, c: float) -> tuple[Array, Reals]:
    """Nodes u and their probabilities, for u = x + N(0, c)."""
    centres, variances = prior._landmarks()
    if not prior._is_complex():
        u, weights = _axis(centres, np.sqrt(variances + c), math.sqrt(c), 8)
        return u, weights * prior._noisy_pdf(u, c)
    deviations, finest = np.sqrt((variances + c) / 2), math.sqrt(c / 2)
    (a, da), (b, db) = (_axis(part, deviations, finest, 3) for part in (centres.real, centres.imag))
    plane = np.add.outer(a, 1j * b).ravel()
    return plane, np.outer(da, db).ravel() * prior._noisy_pdf(plane, c)


def _error_curve(prior: Prior, denoiser: Denoiser | None, ratio: float) -> Callable[[float], float]:
    """mse(c): by quadrature, or on seeded samples for a denoiser that learns from its input."""
    if denoiser is not None and denoiser._learns:
        rng = np.random.default_rng(0)
        x, z = prior.sample(_SAMPLES, rng), rng.standard_normal(_SAMPLES)
        z = (z + 1j * rng.standard_normal(_SAMPLES)) / math.sqrt(2) if prior._is_complex() else z
        return lambda c: float(
            np.mean(np.abs(denoiser._posterior(x + math.sqrt(c) * z, c, ratio).mean - x) ** 2)
        )

    def error(c: float) -> float:
        u, probability = _quadrature(prior, c)
        best = prior.posterior(u, c)
        assert best.variance is not None
        excess = (
            0
            if denoiser is None
            else np.abs(denoiser._posterior(u, c, ratio).mean - best.mean) ** 2
        )
        return float(probability @ (best.variance + excess))

    return error


def state_evolution(
    prior: Prior,
    ratio: float,
    noise_variance: float,
    denoiser: DenoiserLike | None = None,
    *,
    tol: float = 1e-4,
    max_iter: int | None = None,
) -> Evolution:
    """Predict the error of undamped AMP at m/n = `ratio`, for columns of unit norm.

    `denoiser` is the prior's own posterior by default. A function must act entry by entry. The
    prediction ends when the noise changes by less than the fraction `tol`.
    """
    power, ratio = _checked(prior).power, _checks.number("ratio", ratio, above=True)
    noise_variance, tol = (
        _checks.number("noise_variance", noise_variance),
        _checks.number("tol", tol),
    )
    # With endless data, the default learner finds the prior.
    own = denoiser is None or denoiser == LearnedMixture()
    error = _error_curve(prior, None if own else as_denoiser("denoiser", denoiser), ratio)
    noises, errors = [noise_variance + power / ratio], []
    for _ in range(1500 if max_iter is None else _checks.count("max_iter", max_iter)):
        errors.append(error(noises[-1]))
        noises.append(max(noise_variance + errors[-1] / ratio, _FLOOR * power))
        if abs(noises[-1] - noises[-2]) <= tol * noises[-2] or noises[-1] > 1e6 * noises[0]:
            break
    else:
        if max_iter is None:
            message = (
                "The prediction has not settled: ratio is very near a threshold. Set max_iter."
            )
            warnings.warn(message, ConvergenceWarning, stacklevel=2)
    return Evolution(np.array(errors), np.array(noises[:-1]), power)


def _least_ratio(prior: Prior, noise_per_ratio: float, least_c: float) -> float:
    """The noise falls to `least_c` if c > (noise_per_ratio + mse(c)) / ratio all the way."""
    from scipy.optimize import minimize_scalar

    error = _error_curve(prior, None, 1)

    def needed(log_c: float) -> float:
        return (noise_per_ratio + error(math.exp(log_c))) / math.exp(log_c)

    top = math.log(
        100 * max(np.max(np.abs(prior._landmarks()[0]) ** 2 + prior._landmarks()[1]), least_c)
    )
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
    return _least_ratio(prior, 0, 1e-14 * _checked(prior).power)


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

    power, n = _checked(prior).power, _checks.count("n", n)
    snr_db = snr_db if snr_db == math.inf else _checks.number("snr_db", snr_db, -100, 1000)
    target = power * 10 ** (_checks.number("nmse_db", nmse_db, -180, 100) / 10)
    error, low, high = _error_curve(prior, None, 1), math.log(target / 2), math.log(1e8 * power)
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
