"""The one result type of all solvers."""

from __future__ import annotations

import html
import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import numpy as np

from . import _checks
from ._checks import Array, Reals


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
    noise_variance: Any
    """Of the measurements: given or learned."""
    prior: Any
    """Given or learned. It can be sampled, and passed back in."""
    converged: Any
    """Whether the stopping rule was met."""
    message: Any
    """Why the run ended, with the numbers behind it."""
    iterations: Any
    history: Any
    """A structured array with a row for each iteration: `noise` (the variance of u - x for a
    column of unit norm), `change` (relative, of x), `error` (the estimated squared error over the
    signal's energy, 0 if unknown) and `damping`."""
    method: Any
    """The name of the solver that gave the estimate."""
    channel: Any = None
    """The output channel, with its learned parameters."""
    coefficients: Recovery | None = None
    """With a basis, x = basis @ s: the recovery of s."""

    def interval(self, level: float = 0.95) -> tuple[Array, Array]:
        """The lower and upper ends of a normal interval with that probability, for each entry.

        For complex x, the real and the imaginary parts each bound their own part.
        """
        if _checks.number("level", level, 0, 1, above=True) == 1:
            raise ValueError("level must be below 1, but is 1.")
        if self.variance is None:
            raise ValueError(f"{self.method} gave no variances here. Call recover for error bars.")
        half_width: Array = NormalDist().inv_cdf((1 + level) / 2) * np.sqrt(self.variance)
        if self.x.dtype.kind == "c":
            half_width = half_width * ((1 + 1j) * math.sqrt(0.5))
        return self.x - half_width, self.x + half_width

    def _repr_html_(self) -> str:
        """For notebooks. A batch shows its first signal's details."""
        shown = {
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
        signals = self.x.shape[1] if np.ndim(self.converged) else 1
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
