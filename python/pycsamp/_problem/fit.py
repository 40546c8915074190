"""What an engine makes of one signal."""

from __future__ import annotations

import enum
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from .. import _parts
from .._checks import Array, Reals
from ..channels import Channel
from .linkage import Linkage

Draw: TypeAlias = Callable[[int, np.random.Generator], Array]  # That many draws of x, as rows.

HISTORY = np.dtype([(name, float) for name in ("noise", "change", "error", "damping")])


class Status(enum.IntEnum):
    """As in `progress.hpp`."""

    CONVERGED = 1
    OUT_OF_ITERATIONS = 2
    DIVERGED = 3
    STOPPED = 4
    CIRCLING = 5

    @property
    def converged(self) -> bool:
        return self in _CONVERGED


_CONVERGED = Status.CONVERGED, Status.CIRCLING


class Attempt(NamedTuple):
    """A method that was tried, and why its answer was not the one returned."""

    method: str
    reason: str


class Fit(NamedTuple):
    """The fields that `Recovery` has too mean the same here."""

    method: str
    status: Status
    message: str
    x: Array
    variance: Reals | None
    nonzero_probability: Reals | None
    support: Array | None
    noise_variance: float | None  # None under a channel that has none.
    prior: Any
    history: Array
    pseudo_noise: float = 0  # Of the last pseudo-data, for one part and a column of unit norm.
    channel: Channel | None = None
    # Gaussian measurements, and the noise variance of one part, that can stand in for the channel.
    linearised: tuple[Reals, float] | None = None
    surprise: float = 0  # By how many deviations it missed a measurement that the engine never saw.
    allows_for_haste: bool = False  # Whether the variances count what an unfinished run left open.
    attempts: tuple[Attempt, ...] = ()
    coefficients: Fit | None = None
    covariates: Fit | None = None
    linkage: Linkage | None = None  # For credible sets, if the nonzeros stand in for each other.
    # Where the entries' errors are correlated: some draws of x less the estimate, one in each row,
    # and a function that makes more.
    errors: Array | None = None
    draw: Draw | None = None
    signal_variance: Reals | None = None  # Of W x, if these coefficients were found from it.
    lacks_clusters: bool = False  # Clusters were expected, but the engine found none.
    objection: str = ""  # Why the reduction that led to this fit does not suit the signal.

    @property
    def parts(self) -> int:
        return 2 if self.x.dtype.kind == "c" else 1

    @property
    def unknown_share(self) -> float:
        """The summed variance over the expected energy of x, for a fit that has variances."""
        assert self.variance is not None
        error = float(self.variance.sum())
        return error / (error + _parts.energy(self.x) + 1e-300)

    @property
    def nonzero_share(self) -> float:
        return 1 if self.nonzero_probability is None else float(self.nonzero_probability.mean())

    @property
    def is_dense(self) -> bool:
        return self.nonzero_share > 0.5

    def noting(self, remark: str) -> Fit:
        return Fit(self.method, self.status, f"{self.message} {remark}", *self[3:])


class FitColumns(Sequence[Fit]):
    """Fits that are held field by field, for an engine that is quicker than making each one."""

    def __init__(self, columns: dict[str, Any]) -> None:
        """A field that is None for all the signals may be left out."""
        self.columns = columns

    @staticmethod
    def of(fits: Sequence[Fit]) -> FitColumns:
        if isinstance(fits, FitColumns):
            return fits
        return FitColumns(dict(zip(Fit._fields, zip(*fits, strict=True), strict=True)))

    def __len__(self) -> int:
        return len(self.columns["x"])

    def __getitem__(self, signal: Any) -> Any:
        absent: dict[str, Any] = dict.fromkeys(Fit._fields) | Fit._field_defaults
        return Fit(**absent | {name: values[signal] for name, values in self.columns.items()})
