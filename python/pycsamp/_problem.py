"""A checked problem y = A x + w, and the settings of an iteration."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from . import _checks, _parts
from ._checks import Array, Reals
from ._denoiser import Setting
from ._matrix import Matrix, as_matrix

Callback: TypeAlias = Callable[[int, Array], bool | None]

TOLERANCE, MAX_ITERATIONS = 1e-3, 500


@dataclass
class Controls:
    tol: float
    max_iter: int
    progress: bool
    callback: Callback | None

    def __post_init__(self) -> None:
        self.tol = _checks.number("tol", self.tol)
        self.max_iter = _checks.count("max_iter", self.max_iter)
        if not (self.callback is None or callable(self.callback)):
            raise TypeError(f"callback must be a function, but is {type(self.callback).__name__}.")


@dataclass
class Problem:
    """One or more signals under one matrix, in the core's layout."""

    A: Matrix
    y: Reals  # (signals, parts * m)
    noise_variances: Reals  # Of one part, for each signal. Empty if they are not known.
    parts: int
    batched: bool

    @property
    def setting(self) -> Setting:
        return Setting(self.A.shape[0] / self.A.shape[1], self.parts)

    def stack(self, vectors: list[Any]) -> Any:
        """One vector for each signal, shaped as y was given."""
        if any(vector is None for vector in vectors):
            return None
        return np.array(vectors).T if self.batched else vectors[0]

    def repeat(self, signal: int, times: int) -> Problem:
        """One of the signals, as a batch of copies."""
        chosen = [signal] * times
        noise = self.noise_variances[chosen] if self.noise_variances.size else self.noise_variances
        return Problem(self.A, self.y[chosen], noise, self.parts, True)


def measurements(y: Any, shape: tuple[int, ...]) -> Array:
    values = _checks.signal("y", y)
    m, n = shape
    if values.ndim not in (1, 2):
        raise ValueError(f"y must have shape (m,) or (m, batch), but has shape {values.shape}.")
    if len(values) != m:
        hint = ""
        if values.ndim == 2 and values.shape[1] == m:
            hint = " Pass y.T if its rows are the signals."
        elif len(values) == n:
            hint = " Pass A.T if the rows of A are the unknowns."
        what = "entries" if values.ndim == 1 else "rows"
        raise ValueError(f"y has {len(values)} {what} but A has {m} rows and {n} columns.{hint}")
    return values


def _noise_variances(value: Any, signals: int) -> Reals:
    if value is None:
        return np.empty(0)
    variances = _checks.nonnegative("noise_variance", value)
    if variances.shape not in ((), (signals,)):
        raise ValueError(
            f"noise_variance must be one number, or one for each of the {signals} columns of y, "
            f"but has shape {variances.shape}."
        )
    _checks.require_in_range("the square root of noise_variance", np.sqrt(variances.max()))
    return np.full(signals, variances)


def make_problem(A: Any, y: Any, noise_variance: Any) -> Problem:
    array = as_matrix("A", A)
    values = _checks.reals("y", measurements(y, array.shape))
    rows = _parts.split(values.T if values.ndim == 2 else values[None], 1)
    noise = _noise_variances(noise_variance, len(rows))
    return Problem(Matrix(array), rows, noise, 1, values.ndim == 2)
