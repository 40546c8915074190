"""The posterior of a Gaussian x with a learned spectrum, where nothing could do much better."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from .. import _parts
from .._checks import Array
from .._lazy import lazy
from .._linear.singular import Singular, along_singular_directions, at_a_glance
from .._problem import HISTORY, Controls, Fit, Problem, Status
from .._problem.draws import StoredDraws
from ..denoisers import LearnedMixture
from .engine import Engine, sweep_cost
from .gaussian_spectrum import Family, Spectrum, learned_spectrum

_FEWEST_ENTRIES = 16  # Whose spacings say anything of their entropy.
# The estimate shows how the entries are distributed if its error is under this share of its energy.
_PRECISE = 0.1
_FINER_THAN_A_GLANCE = 0.03
_LITTLE_GAIN = 1.25  # About 1 dB.
# Entries within so many deviations of zero are compared with those up to twice as far. An excess
# of this share of all shows zeros.
_NEAR, _PILE = 1.5, 0.1
_PLAIN_OFFSET = 5  # In deviations of its estimate.


def entropy_power(x: Array) -> float:
    """The variance of a Gaussian with as much entropy as the entries have (Vasicek, 1976)."""
    parts = np.sort([x.real, x.imag] if np.iscomplexobj(x) else [x])
    reach = max(int(x.size**0.5) // 2, 1)
    widths = (parts[:, reach:] - parts[:, :-reach]) * x.size / reach
    if x.size < _FEWEST_ENTRIES or not widths.all():
        return 0
    return float(len(parts) * np.exp(2 * np.log(widths).mean()) / (2 * np.pi * np.e))


def less_offset(problem: Problem) -> tuple[complex, Array]:
    """A mean of the entries that the first y plainly shows, or 0, and what that leaves of y."""
    A, y = problem.A, _parts.join(problem.y[0], problem.parts)
    sums, whole = A.forward(np.ones(A.shape[1], y.dtype)), A.column_energy.mean() * A.shape[1]
    if not (seen := _parts.energy(sums)) > whole / 2:
        return 0, y  # The error of its estimate would outweigh that of any one direction.
    offset = np.vdot(sums, y) / seen
    left = y - offset * sums
    # What is left may be the rest of x, or noise.
    gain = max(_parts.energy(A.adjoint(sums)) / seen / whole, 1 / y.size)
    doubt = gain * _parts.energy(left) / seen
    return (offset, left) if abs(offset) ** 2 > _PLAIN_OFFSET**2 * doubt > 0 else (0, y)


def rough_spectrum(problem: Problem, y: Array) -> Spectrum | None:
    singular = at_a_glance(problem.A, y) or along_singular_directions(problem.A, y, 0, False)
    return learned_spectrum(problem, singular) if singular.d.size else None


def _offset_if_white(problem: Problem) -> tuple[complex, Array]:
    """As `less_offset`. But taking its mean off a smooth x would leave it a jump at the ends."""
    y, (offset, left) = _parts.join(problem.y[0], problem.parts), less_offset(problem)
    if offset and (own := rough_spectrum(problem, left)) and own.family is Family.WHITE:
        rival = rough_spectrum(problem, y)
        if rival is None or own.evidence > rival.evidence:
            return offset, left
    return 0, y


class GaussianPosterior:
    """Of one signal. `singular` is of y less what the `offset` of all the entries explains."""

    def __init__(self, problem: Problem, singular: Singular, offset: complex) -> None:
        self.problem, self.singular, self.offset = problem, singular, offset
        self.spectrum = learned_spectrum(problem, singular)
        # Expected, and summed over x.
        self.error = float(np.sum(singular.counts * self.spectrum.variance(singular.counted_d)))

    @lazy
    def x(self) -> Array:
        return self.offset + self.singular.solution(self.spectrum.ridge)

    def least_error(self, power: float, noise: float) -> float:
        """As `error`, for the best prior on single entries that have this entropy power."""
        noise += 1e-300
        shares = noise / (noise + power * self.singular.counted_d)
        return float(np.sum(power * self.singular.counts * shares))

    def suffices(self) -> bool:
        """Whether x has few zeros, and no other prior could gain much."""
        if not self.error < _PRECISE * _parts.energy(self.x - self.offset):
            return False
        parts = np.abs(_parts.split(self.x, self.problem.parts))
        near, beside = np.histogram(parts, 2, (0, 2 * _NEAR * np.sqrt(self.error / parts.size)))[0]
        # Both at one noise, since the doubt of that is the same under any prior.
        d, noise = self.singular.counted_d, self.spectrum.noise
        own = self.singular.counts @ (noise / (d + self.spectrum.ridge(d)))
        least = self.least_error(entropy_power(self.x), noise)
        return bool(near - beside < _PILE * parts.size and own < _LITTLE_GAIN * least)

    def fit(self) -> Fit:
        problem, spectrum = self.problem, self.spectrum
        variance, errors = self.singular.spread(spectrum.variance, spectrum.flat_below)
        model = problem.denoisers[0].sampling_model(problem.setting)
        assert model is not None
        x = model.admissible(self.x)
        errors = model.admissible(self.x + errors) - x
        spread = np.mean(np.abs(x - self.offset) ** 2 + variance) / problem.parts
        table = np.array([[1, self.offset.real, self.offset.imag, spread]])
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


def gaussian_posterior(
    problem: Problem,
    promises: Callable[[GaussianPosterior], bool] | None,
    converges_soon: bool = False,
) -> GaussianPosterior | None:
    """None if A explains nothing of y, or if the posterior is dear and a rough one fails a test."""
    (offset, y), finest = _offset_if_white(problem), 0.0
    if promises and (glance := at_a_glance(problem.A, y)):
        if not (glance.d.size and promises(rough := GaussianPosterior(problem, glance, offset))):
            return None
        finest = _FINER_THAN_A_GLANCE * rough.spectrum.flat_below
    singular = along_singular_directions(problem.A, y, finest, converges_soon)
    return GaussianPosterior(problem, singular, offset) if singular.d.size else None


class Wiener(Engine):
    """It takes a batch only if it suffices for every signal."""

    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        learns = all(isinstance(one, LearnedMixture) for one in problem.denoisers)
        if problem.channels or problem.joint or not (learns and all(problem.powers)):
            return None
        return sweep_cost(problem)

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        posteriors = []
        for k in range(len(problem.y)):
            posterior = gaussian_posterior(problem.select([k]), GaussianPosterior.suffices)
            if posterior is None or not posterior.suffices():
                return []
            posteriors.append(posterior)
        return [posterior.fit() for posterior in posteriors]
