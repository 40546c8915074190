"""A checked problem y = A x + w."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import _checks, _parts
from ._checks import Array, Reals
from ._denoiser import Denoiser, Setting
from ._matrix import Matrix
from ._prepare import as_matrix, checked_form
from .channels import Channel
from .denoisers import PerSignal


@dataclass
class Problem:
    """One or more signals under one matrix, in the core's layout."""

    A: Matrix
    y: Reals  # (signals, parts * m)
    noise_variances: Reals  # Of one part, for each signal. Empty if they are not known.
    parts: int  # Of x.
    noise_parts: int  # Of the caller's y.
    batched: bool
    signals: Sequence[int]  # Their places in the caller's batch.
    channels: list[Channel]  # One for each signal. Empty for plain Gaussian noise.
    dtype: type  # Of the caller's x.

    @property
    def setting(self) -> Setting:
        return Setting(self.A.shape[0] / self.A.shape[1], self.parts)

    def stack(self, vectors: list[Any]) -> Any:
        """One vector for each signal, shaped as y was given."""
        if any(vector is None for vector in vectors):
            return None
        return np.array(vectors).T if self.batched else vectors[0]

    def select(self, chosen: list[int]) -> Problem:
        if chosen == list(range(len(self.y))):
            return self
        noise = self.noise_variances[chosen] if self.noise_variances.size else self.noise_variances
        signals = [self.signals[k] for k in chosen]
        channels = [self.channels[k] for k in chosen if self.channels]
        return dataclasses.replace(
            self, y=self.y[chosen], noise_variances=noise, signals=signals, channels=channels
        )

    def centred(self, A: Matrix) -> Problem:
        """The same problem under A less its column means."""
        y = self.y.reshape(len(self.y), self.parts, -1)
        return dataclasses.replace(self, A=A, y=(y - y.mean(2, keepdims=True)).reshape(len(y), -1))


def _measurements(y: Any, shape: tuple[int, ...]) -> Array:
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
            f"but has shape {variances.shape}. For one for each measurement, pass "
            "channel=channels.Gaussian(variances)."
        )
    _checks.require_in_range("the square root of noise_variance", np.sqrt(variances.max()))
    return np.full(signals, variances)


def _channels(value: Any, signals: int) -> list[Channel]:
    channels = [] if value is None else value if isinstance(value, list) else [value] * signals
    if not all(isinstance(one, Channel) for one in channels):
        raise TypeError(f"channel must be an instance from pycsamp.channels, but is {value!r}.")
    if value is not None and len(channels) != signals:
        raise ValueError(f"channel has {len(channels)} entries, but y has {signals} columns.")
    return channels


def make_problem(
    A: Any,
    y: Any,
    noise_variance: Any,
    denoiser: Denoiser | None = None,
    real: bool = False,
    channel: Any = None,
) -> Problem:
    form, real = checked_form(A), _checks.flag("real", real)
    values = _measurements(y, form.shape)
    rows = values.T if values.ndim == 2 else values[None]
    noise = _noise_variances(noise_variance, len(rows))
    channels = _channels(channel, len(rows))
    if isinstance(denoiser, PerSignal) and len(denoiser.members) != len(rows):
        raise ValueError(
            f"There are {len(denoiser.members)} priors, but y has {len(rows)} columns."
        )
    complex_prior = denoiser is not None and denoiser._is_complex()
    if real and complex_prior:
        raise ValueError("x is said to be real, but the prior has complex values.")
    # Imaginary parts that are all zero must not pass for measurements without noise.
    stored_complex = values.dtype.kind == "c" and not (real or complex_prior)
    if (
        type(form) is np.ndarray
        and form.dtype.kind == "c"
        and not (form[0].imag.any() or form.imag.any())
    ):
        form, stored_complex = form.real, not real
    matrix = as_matrix(form, None if denoiser is None else denoiser._groups)
    if values.dtype.kind == "c" and matrix.parts == 1 and not (complex_prior or rows.imag.any()):
        values, rows = values.real, rows.real
    noise_parts = 2 if values.dtype.kind == "c" else matrix.parts
    if channels and values.dtype.kind != "c" and (complex_prior or matrix.parts == 2):
        raise TypeError("With a channel and a complex A or prior, y must be complex too.")
    parts = 2 if complex_prior else noise_parts
    measured = _parts.split(rows, parts)
    if real and matrix.parts == 2:
        matrix, parts = matrix.stacked, 1
    elif real and parts == 2:
        measured, parts = _parts.split(rows.real, 1), 1
        noise_parts = 1 if channels else 2
    if noise.size:
        noise /= noise_parts
    return Problem(
        matrix,
        measured,
        noise,
        parts,
        noise_parts,
        values.ndim == 2,
        range(len(rows)),
        channels,
        complex if stored_complex or parts == 2 else float,
    )
