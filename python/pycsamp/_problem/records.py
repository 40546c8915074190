"""Samples of a record that was cut from a longer signal, solved as that longer signal.

Cosines continue a record by its mirror image, and waves by its repetition. A tone that does not
fit has a kink or a jump there, and so slow tails of coefficients. Those are far from independent:
they add up at the ends, beyond what any prior on single entries expects. In a longer record, whose
margins no row sees, the tone can fade out, and has no tails.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .. import _checks, _parts, _random
from .._checks import Array, Reals
from .._linear import Map
from .._linear.adjusted import adjusted_by_products
from .._linear.foreign import Products
from .._linear.implicit import ImplicitMap, scaled_rows
from ..priors import Clustered
from .fit import Draw, Fit
from .problem import Problem, Reduction
from .variance_of_draws import variance_in_basis, variance_of_draws

# A real record is about as sparse on any grid. Above this ratio, the given grid is special. A fit
# that was made on that grid favours it, so it must show the second ratio.
_SPARSER, _SPARSER_THAN_FITTING_MAKES = 1.2, 12
# A longer record that leaves this share of itself unknown may hide an x that is exactly sparse.
_MUCH_UNKNOWN = 0.25


@dataclass(frozen=True, eq=False)
class _Cut:
    """From the coefficients of the longer record to those of the caller's."""

    W: Map
    longer: Any  # The basis of the longer record.
    inside: Array  # The places of the caller's samples in it.

    def record(self, coefficients: Array) -> Array:
        if coefficients.ndim > 1:
            return np.array([self.record(one) for one in coefficients])
        record: Array = self.longer.matvec(coefficients)[self.inside]
        return record

    def __call__(self, coefficients: Array) -> Array:
        return self.W.adjoint(self.record(coefficients))


@dataclass(frozen=True, eq=False)
class _DrawsOfCut:
    cut: _Cut
    longer: Draw

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        return self.cut(self.longer(count, rng))


def may_be_cut(problem: Problem, W: Map) -> bool:
    """Whether W is orthonormal cosines or waves, and only clusters are expected in it."""
    return (
        any(_checks.is_instance(W.source, "pycsamp.operators", one) for one in ("DCT", "Fourier"))
        and W.shape[0] == W.shape[1]
        and all(one == Clustered(W.source.grid) for one in problem.denoisers)
        and not problem.joint
    )


def _samples(problem: Problem) -> tuple[Array, Reals] | None:
    """The sample that each row reads and its gain, if each reads one and some may be lost."""
    A, W = problem.unprojected[0] if problem.unprojected else problem.A, problem.record_basis
    m, n = A.shape
    if problem.unprojected and m - len(problem.unprojected[1].Q) != problem.A.shape[0]:
        return None  # Rows were dropped since.
    if W is None or n != W.shape[1] or m > n or (m == n and not problem.channels):
        return None
    probe = _random.generator("sampled places").standard_normal(n)
    gains, ramp, found = A.forward(W.adjoint(np.array([np.ones(n), np.arange(n), probe])))
    if not gains.real.all():
        return None
    places = np.clip(np.rint(ramp.real / gains.real), 0, n - 1).astype(np.intp)
    alike = np.allclose(found, gains.real * probe[places], 1e-4, 1e-4 * np.abs(gains).max())
    return (places, gains.real) if alike and np.bincount(places).max() == 1 else None


def _cost(coefficients: Array, error: float) -> float:
    """About the nats that it takes to write them down to within that error."""
    return float(np.log1p(np.abs(coefficients) / (error + 1e-200)).sum())


def _is_sparser_on_own_grid(coefficients: Array, W: Map, error: float, ratio: float) -> bool:
    """Than with its ends trimmed, which moves both the frequencies and the phases of the grid."""
    shape = W.source.oshape
    kept = tuple(slice(size // 11, size - size // 23) for size in shape)
    trimmed = W.forward(coefficients).reshape(shape)[kept]
    other = W.source.with_shape(trimmed.shape).rmatvec(trimmed.ravel())
    return _cost(other, error) / len(other) > ratio * _cost(coefficients, error) / W.shape[1]


def on_own_grid(problem: Problem) -> Reduction | None:
    """The problem as it is, with an objection to any fit that is not plainly sparse on its grid."""
    W = problem.record_basis
    if W is None or _samples(problem) is None:
        return None

    def checked(fit: Fit) -> Fit:
        error = 0 if fit.variance is None else float(np.sqrt(fit.variance.mean()))
        if _is_sparser_on_own_grid(fit.x, W, error, _SPARSER_THAN_FITTING_MAKES):
            return fit
        return fit._replace(objection="x seems to go on beyond the ends of the record.")

    return Reduction(problem, lambda fits: list(map(checked, fits)))


def _objection(longer: Fit, x: Array, variance: Reals, W: Map) -> str:
    if variance.sum() > _MUCH_UNKNOWN * (variance.sum() + _parts.energy(x)):
        return "A longer record leaves too much of x unknown."
    error = float(np.sqrt(variance.mean()))
    # A tone may also fit the grid by chance, but no better than it fits the longer one.
    if _is_sparser_on_own_grid(x, W, error, _SPARSER) and _cost(x, error) < _cost(longer.x, error):
        return "x is sparser on the given grid than in a longer record."
    return ""


def _cut_out(fit: Fit, cut: _Cut, seen: Array, prior: Any) -> Fit:
    assert fit.variance is not None
    assert fit.errors is not None
    assert fit.draw is not None
    x, errors = cut(fit.x), cut.record(fit.errors)
    guess = cut.longer.propagate_variance(fit.variance)[cut.inside]
    of_samples, errors = variance_in_basis(fit, errors, guess, seen), cut.W.adjoint(errors)
    variance = variance_of_draws(errors, np.ones(x.size))
    return fit._replace(
        x=x,
        variance=variance * (of_samples.sum() / (variance.sum() or 1)),
        prior=prior,
        errors=errors,
        draw=_DrawsOfCut(cut, fit.draw),
        signal_variance=of_samples,
        objection=_objection(fit, x, of_samples, cut.W),
    )


def in_longer_record(problem: Problem) -> Reduction | None:
    W = problem.record_basis
    if W is None or (samples := _samples(problem)) is None:
        return None
    longer, (places, gains) = W.source.with_margins(), samples
    sizes = zip(longer.oshape, W.source.oshape, strict=True)
    middle = np.ix_(*[(new - old) // 2 + np.arange(old) for new, old in sizes])
    cut = _Cut(W, longer, np.ravel(np.ravel_multi_index(middle, longer.oshape)))

    def restore(fits: Sequence[Fit]) -> list[Fit]:
        seen = np.bincount(places, minlength=W.shape[0]) > 0
        return [_cut_out(fit, cut, seen, problem.denoisers[k]) for k, fit in enumerate(fits)]

    every_sample = Products(longer.shape, longer.matvec, longer.rmatvec, W.parts)
    A: Map = ImplicitMap(scaled_rows(every_sample, cut.inside[places], gains))
    if problem.unprojected:
        A = adjusted_by_products(A, problem.unprojected[1], False, False).A
    lengthened = replace(
        problem,
        A=A,
        denoisers=[Clustered(longer.grid)] * len(problem.y),
        record_basis=None,
        to_callers_x=lambda coefficients: problem.to_callers_x(cut(coefficients)),
    )
    return Reduction(lengthened, restore)
