"""State evolution."""

from __future__ import annotations

import warnings
from dataclasses import dataclass

import numpy as np

from .. import _checks
from .._checks import Reals
from .._errors import ConvergenceWarning
from ..denoisers import LearnedMixture
from ..denoisers._custom import DenoiserLike, as_denoiser
from ..priors import Prior
from ._error import checked_prior, error_curve

_FLOOR = 1e-20  # Of c, relative to the signal's power, as in the solvers.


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
    power, ratio = checked_prior(prior).power, _checks.number("ratio", ratio, above=True)
    noise_variance, tol = (
        _checks.number("noise_variance", noise_variance),
        _checks.number("tol", tol),
    )
    # With endless data, the default learner finds the prior.
    own = denoiser is None or denoiser == LearnedMixture()
    error = error_curve(prior, None if own else as_denoiser("denoiser", denoiser), ratio)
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
