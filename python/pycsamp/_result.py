"""The one result type of all solvers, and the one place that assembles it."""

from __future__ import annotations

import html
import inspect
import math
import os
import traceback
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from statistics import NormalDist
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _checks
from ._checks import Array, Reals
from ._errors import ConvergenceWarning
from ._problem import Attempt, Fit, FitColumns, Posed, Status
from ._problem.draws import IndependentDraws, StoredDraws
from ._problem.fit import Draw
from ._problem.linkage import Linkage
from .channels import Channel
from .priors import Prior

Learned: TypeAlias = Prior | dict[Any, Prior | None] | None  # With groups, one for each label.

_PACKAGE = os.path.dirname(__file__) + os.sep


def _level(level: float) -> float:
    if not 0 < (checked := _checks.number("level", level)) < 1:
        raise ValueError(f"level must be above 0 and below 1, but is {level}.")
    return checked


@dataclass(eq=False, repr=False)
class Recovery:
    """An estimate of x with its uncertainty. What the method cannot know is None.

    For a batch, arrays have a column for each signal, the scalar fields are arrays, and `prior`
    and `history` are lists.
    """

    x: Array
    """The estimate: the posterior mean, for the Bayesian methods."""
    variance: Reals | None
    """The expected squared error of each entry."""
    nonzero_probability: Reals | None
    """The probability that each entry is not zero."""
    support: Array | None
    """A boolean mask of the entries that are more likely nonzero than not."""
    noise_variance: float | Reals | None
    """Of the measurements: given or learned."""
    prior: Learned | list[Learned]
    """Given or learned. It can be sampled, and passed back in."""
    converged: bool | NDArray[np.bool_]
    """Whether the stopping rule was met."""
    message: str | NDArray[np.str_]
    """Why the run ended, with the numbers behind it."""
    iterations: int | NDArray[np.int_]
    history: Array | list[Array]
    """A structured array with a row for each iteration: `noise` (the variance of u - x for a
    column of unit norm), `change` (relative, of x), `error` (the estimated squared error over the
    signal's energy, 0 if unknown) and `damping`."""
    method: str | NDArray[np.str_]
    """The name of the solver that gave the estimate."""
    channel: Channel | list[Channel] | None = None
    """The output channel, with its learned parameters."""
    coefficients: Recovery | None = None
    """With a basis, x = basis @ s: the recovery of s."""
    attempts: tuple[Attempt, ...] | list[tuple[Attempt, ...]] = ()
    """The other methods that were tried, each with the reason why its answer was not taken."""
    covariates: Recovery | None = None
    """With covariates, the recovery of their coefficients."""
    _draws: Sequence[Draw | None] = ()  # For each signal. None if its errors are independent.
    _linkages: Sequence[Linkage | None] = ()  # None if its entries are included independently.

    def sample(self, count: int, rng: np.random.Generator | int | None = None) -> Array:
        """That many draws of x from the posterior, along a new first axis.

        Unlike `variance`, they show how the errors of the entries go together. After a sampler
        they are picked from the few hundred that it kept.
        """
        count, generator = _checks.count("count", count, 0), np.random.default_rng(rng)
        if self.variance is None:
            raise ValueError(f"{self.method} gave no posterior here. Call recover for one.")
        if self.coefficients is not None and not any(self._draws):
            raise ValueError(
                "A pickle does not hold the basis. Multiply coefficients.sample(count) by it."
            )
        if count == 0:
            return np.empty((0, *self.x.shape), self.x.dtype)
        signals = np.size(self.converged)
        columns: Any = [
            [None] * signals if one is None else one.reshape(-1, signals).T
            for one in (self.x, self.variance, self.nonzero_probability)
        ]
        draws = [
            (draw or IndependentDraws(*moments))(count, generator)
            for draw, *moments in zip(self._draws or [None] * signals, *columns, strict=True)
        ]
        return np.stack(draws, axis=-1).astype(self.x.dtype).reshape(count, *self.x.shape)

    def credible_sets(self, level: float = 0.95) -> list[Array] | list[list[Array]]:
        """Small sets of entries, each of which holds a nonzero with at least that probability.

        A set is an array of flat indices, the likeliest first, and any two of its columns have a
        correlation of 0.5 or more. No entry is in two sets. A batch has a list for each signal.
        """
        level, signals = _level(level), np.size(self.converged)
        chances = self.nonzero_probability
        sets = []
        for k, linkage in enumerate(self._linkages or [None] * signals):
            if linkage is not None:
                sets.append(linkage.credible_sets(level))
            elif chances is not None:
                sets.append(list(np.argwhere(chances.reshape(-1, signals)[:, k] >= level)))
            else:
                hint = " Ask its `coefficients`." if self.coefficients else ""
                raise ValueError(f"{self.method} gave no probabilities of nonzeros here.{hint}")
        return sets if np.ndim(self.converged) else sets[0]

    def __getstate__(self) -> dict[str, Any]:
        """Draws that need A or the basis are left out. The entries then count as independent."""
        kept = [
            {"x": draw.x, "errors": draw.errors} if isinstance(draw, StoredDraws) else None
            for draw in self._draws
        ]
        linkages = [one and tuple(one) for one in self._linkages]
        return vars(self) | {"_draws": kept, "_linkages": linkages}

    def __setstate__(self, state: dict[str, Any]) -> None:
        draws = [one and StoredDraws(**one) for one in state.get("_draws", ())]
        linkages = [one and Linkage(*one) for one in state.get("_linkages", ())]
        vars(self).update(state, _draws=draws, _linkages=linkages)

    def interval(self, level: float = 0.95) -> tuple[Array, Array]:
        """The lower and upper ends of a normal interval with that probability, for each entry.

        For complex x, the real and the imaginary parts each bound their own part.
        """
        level = _level(level)
        if self.variance is None:
            raise ValueError(f"{self.method} gave no variances here. Call recover for error bars.")
        half_width: Array = NormalDist().inv_cdf((1 + level) / 2) * np.sqrt(self.variance)
        if self.x.dtype.kind == "c":
            half_width = half_width * ((1 + 1j) * math.sqrt(0.5))
        return self.x - half_width, self.x + half_width

    def _repr_html_(self) -> str:
        """For notebooks. A batch shows its first signal's details."""
        shown: dict[str, Any] = {
            "message": self.message,
            "noise variance": self.noise_variance,
            "prior": self.prior,
            "channel": self.channel,
        }
        rows = "".join(
            f"<tr><th>{name}</th><td style='text-align: left'>"
            f"{html.escape(str(value[0] if np.ndim(self.converged) else value))}</td></tr>"
            for name, value in shown.items()
            if value is not None
        )
        return f"<table><caption>{html.escape(repr(self))}</caption>{rows}</table>"

    def __repr__(self) -> str:
        signals = self.x.shape[-1] if np.ndim(self.converged) else 1
        facts = [f"n={self.x.size // signals}"]
        if np.ndim(self.converged):
            facts.append(f"batch={signals}")
        facts.append(f"method={'/'.join(np.unique(self.method))!r}")
        outcome = "converged in" if np.all(self.converged) else "not converged after"
        facts.append(f"{outcome} {np.max(self.iterations)} iterations")
        sparse = self.coefficients or self
        if sparse.nonzero_probability is not None:
            facts.append(f"about {sparse.nonzero_probability.sum() / signals:.0f} nonzeros")
        if self.variance is not None and self.variance.any() and self.x.any():
            error = self.variance.sum()
            share = error / (error + np.vdot(self.x, self.x).real)
            facts.append(f"estimated error {10 * math.log10(max(share, 1e-300)):.1f} dB")
        return f"Recovery({', '.join(facts)})"


def _warn_the_caller(text: str) -> None:
    frames = traceback.walk_stack(inspect.currentframe())
    ours = takewhile(lambda entry: entry[0].f_code.co_filename.startswith(_PACKAGE), frames)
    warnings.warn(text, ConvergenceWarning, stacklevel=1 + len(list(ours)))


def _of_one(fit: Fit, shape: tuple[int, ...], complex_dtype: bool) -> Recovery:
    x = fit.x.astype(complex, copy=False) if complex_dtype else fit.x
    vectors: Any = x, fit.variance, fit.nonzero_probability, fit.support
    if len(shape) > 1:
        vectors = [None if one is None else one.reshape(shape) for one in vectors]
    x, variance, nonzero_probability, support = vectors
    inner, beside = fit.coefficients, fit.covariates
    return Recovery(
        x,
        variance,
        nonzero_probability,
        support,
        None if fit.noise_variance is None else float(fit.noise_variance),
        fit.prior,
        fit.status.converged,
        fit.message,
        len(fit.history),
        fit.history,
        str(fit.method),
        fit.channel,
        inner and _of_one(inner, inner.x.shape, complex_dtype),
        fit.attempts,
        beside and _of_one(beside, beside.x.shape, False),
        [fit.draw],
        [fit.linkage],
    )


def _of_batch(posed: Posed, fits: Sequence[Fit]) -> Recovery:
    columns = FitColumns.of(fits).columns

    def known(name: str) -> Any:
        """None unless every signal has it."""
        values = columns.get(name, [None])
        whole = isinstance(values, np.ndarray) or all(one is not None for one in values)
        return values if whole else None

    def vectors(name: str) -> Any:
        return None if (values := known(name)) is None else posed.arrange(values)

    def part(name: str, complex_dtype: bool) -> Recovery | None:
        if not (own := known(name)):
            return None
        return _of_batch(posed._replace(x_shape=own[0].x.shape, complex_dtype=complex_dtype), own)

    x, channels = vectors("x"), known("channel")
    return Recovery(
        x.astype(complex, copy=False) if posed.complex_dtype else x,
        vectors("variance"),
        vectors("nonzero_probability"),
        vectors("support"),
        np.asarray(columns["noise_variance"]),
        list(columns["prior"]),
        np.isin(columns["status"], [one for one in Status if one.converged]),
        np.asarray(columns["message"]),
        np.fromiter(map(len, columns["history"]), int),
        list(columns["history"]),
        np.asarray(columns["method"]),
        channels and list(channels),
        part("coefficients", posed.complex_dtype),
        list(columns.get("attempts", [()] * len(fits))),
        part("covariates", False),
        columns.get("draw", ()),
        columns.get("linkage", ()),
    )


def assemble(posed: Posed, fits: Sequence[Fit]) -> Recovery:
    statuses = fits.columns["status"] if type(fits) is FitColumns else [fit.status for fit in fits]
    if Status.OUT_OF_ITERATIONS in statuses:
        message = fits[statuses.index(Status.OUT_OF_ITERATIONS)].message
        _warn_the_caller(f"{message} The best estimate so far is returned.")
    if posed.batched:
        return _of_batch(posed, fits)
    return _of_one(fits[0], posed.x_shape, posed.complex_dtype)
