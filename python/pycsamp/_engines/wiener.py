"""A second opinion on a fit, from a Gaussian x with a learned spectrum.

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
from .._linear import Map
from .._linear.factorisation import unnormalised_factorisation, work_of_factorising
from .._linear.singular import Factorised, Iterated, Singular
from .._problem import HISTORY, Controls, Fit, Problem, Status
from .._problem.draws import StoredDraws
from .engine import Engine, sweep_cost
from .gaussian_spectrum import EVIDENCE, Family, Spectrum, learned_spectrum

_BRIEF_WORK = 5e8  # Multiplications, for which the exact variances are worth having.
_MUCH_OF_Y = 0.1
_FEWEST_ENTRIES = 16  # Whose spacings say anything of their entropy.
_MARGIN = 2  # Two variances differ if one is so many times the other.
_ROUNDING = 1e-10  # Of the energy of x.
# Entries with less entropy power, as a share of their variance, lose too much under a Gaussian.
_NEARLY_GAUSSIAN = 0.25
_LUCK = 4  # The square of an error along one direction seldom passes this multiple of its mean.


def _entropy_power(x: Array) -> float:
    """The variance of a Gaussian with as much entropy as the entries have (Vasicek, 1976).

    No prior on single entries can do better than that Gaussian.
    """
    parts = np.sort([x.real, x.imag] if np.iscomplexobj(x) else [x])
    reach = max(int(x.size**0.5) // 2, 1)
    widths = (parts[:, reach:] - parts[:, :-reach]) * x.size / reach
    if x.size < _FEWEST_ENTRIES or not widths.all():
        return 0
    return float(len(parts) * np.exp(2 * np.log(widths).mean()) / (2 * np.pi * np.e))


def _leaves_signal(problem: Problem, earlier: Fit, spectrum: Spectrum) -> bool:
    """Whether the fit leaves much of y, though y is too quiet elsewhere for that to be noise."""
    y, order = _parts.join(problem.y[0], problem.parts), np.argsort(spectrum.levels)
    m, left = y.size, _parts.energy(y - problem.A.forward(earlier.x))
    if left < _MUCH_OF_Y * m * problem.powers[0]:
        return False
    counts, energies = np.cumsum(
        [spectrum.rows[order], (spectrum.rows * spectrum.levels)[order]], 1
    )
    splits = (counts >= 1) & (counts <= m - 1)
    counts, energies = counts[splits], energies[splits]
    quiet, loud = energies / counts, (left - energies) / (m - counts)
    clear = loud > _MARGIN * quiet
    counts, quiet, loud = counts[clear], quiet[clear], loud[clear]
    gains = counts * np.log(left / m / quiet) + (m - counts) * np.log(left / m / loud)
    return bool(np.any(problem.parts / 2 * gains > EVIDENCE))


def _least_error(
    problem: Problem, earlier: Fit, singular: Singular, spectrum: Spectrum, power: float
) -> float:
    """That any method must make on entries of that entropy power."""
    noise = spectrum.least_noise
    if problem.knows_noise or (not singular.converged and spectrum.family is Family.WHITE):
        noise = min(noise, (earlier.noise_variance or 0) * problem.parts / problem.noise_parts)
    noise += 1e-300
    return float(power * singular.counts @ (noise / (noise + power * singular.counted_d)))


def _objection(problem: Problem, earlier: Fit, singular: Singular, spectrum: Spectrum) -> str:
    """Empty if there is none."""
    assert earlier.variance is not None
    claimed = earlier.variance.sum()
    own = float(singular.counts @ spectrum.variance(singular.counted_d))
    # A spectrum that breaks off above the noise says nothing of what lies beyond.
    is_blind = singular.counts[singular.counted_d == 0].sum() > 0.1
    breaks_off = is_blind and spectrum.levels[1] > _MARGIN * spectrum.noise
    if spectrum.family is not Family.WHITE and not breaks_off and _MARGIN * own < claimed:
        return "left far more of x unknown"
    # What is left in the strong directions may as well be noise that has passed a filter.
    if spectrum.family is Family.FALLING and _leaves_signal(problem, earlier, spectrum):
        return "took a part of x for noise"
    if not earlier.is_dense or problem.A.shape[0] < problem.A.shape[1]:
        return ""
    power = _entropy_power(earlier.x)
    least = _least_error(problem, earlier, singular, spectrum, power)
    if least > _MARGIN * claimed and power > _NEARLY_GAUSSIAN * earlier.x.var():
        return "was surer than A allows"
    # The two estimates may differ by as much as a better prior can gain.
    allowed = claimed + _LUCK * max(own - least, 0) + _ROUNDING * _parts.energy(earlier.x)
    if (
        singular.converged
        and _parts.energy(singular.solution(spectrum.ridge) - earlier.x) > allowed
    ):
        return "strayed along the weak directions of A"
    return ""


def _fit(problem: Problem, singular: Singular, spectrum: Spectrum) -> Fit:
    x = singular.solution(spectrum.ridge)
    variance, errors = singular.spread(spectrum.variance, np.min(spectrum.knots + spectrum.ridges))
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
        spectrum.noise * problem.noise_parts / problem.parts,
        problem.denoisers[0].prior_from([table], problem.setting),
        np.array([(spectrum.noise / problem.parts, 0, unknown, 1)], HISTORY),
        errors=errors,
        draw=StoredDraws(x, errors),
    )


def _singular(A: Map, y: Array, converges_soon: bool) -> Singular:
    if converges_soon and work_of_factorising(A) > _BRIEF_WORK:
        return Iterated(A, y)
    factors = unnormalised_factorisation(A)
    return Iterated(A, y) if factors is None else Factorised(factors, y)


class Wiener(Engine):
    """For one signal, after another engine."""

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        return sweep_cost(problem)

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        (before,), y = earlier, _parts.join(problem.y[0], problem.parts)
        assert before is not None
        singular = _singular(problem.A, y, before.method in ("bamp", "bp"))
        if not singular.d.size:
            return []
        spectrum = learned_spectrum(problem, singular)
        if not (fault := _objection(problem, before, singular, spectrum)):
            return []
        return [_fit(problem, singular, spectrum).noting(f"{before.method} {fault}.")]
