"""Checks what the caller gives for each signal: its measurements, noise, channel and prior."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from .. import _checks
from .._checks import Array, Reals
from .._denoiser import Denoiser
from .._linear import Form
from ..channels import Channel, Magnitude
from ..channels._channel import runs_in_core
from ..denoisers import LearnedMixture
from ..denoisers._custom import as_denoiser
from ..denoisers._grouped import Grouped, Groups
from ..priors import Clustered, GaussianMixture, Image


def measurements(y: Any, A: Form) -> tuple[Array, bool, tuple[int, ...]]:
    """A row for each signal, whether they are a batch, and the shape of one x."""
    if (picked := A.measured(y)) is not None:
        return _checks.signal("y", picked)[None], False, A.x_shape
    if (batch := A.measured_batch(y)) is not None:
        return _checks.signal("y", batch), True, A.x_shape
    values = _checks.signal("y", y.toarray() if hasattr(y, "toarray") else y)
    m, n = A.shape
    if len(A.y_shape) > 1 and A.y_shape in (values.shape, values.shape[:-1]):
        return values.reshape(m, -1).T, values.shape != A.y_shape, A.x_shape
    if values.ndim not in (1, 2):
        own = f", or A's own {A.y_shape}" if len(A.y_shape) > 1 else ""
        raise ValueError(
            f"y must have shape (m,) or (m, batch){own}, but has shape {values.shape}."
        )
    if len(values) != m:
        hint = ""
        if values.ndim == 2 and values.shape[1] == m:
            hint = " Pass y.T if its rows are the signals."
        elif len(values) == n:
            hint = " Pass A.T if the rows of A are the unknowns."
        what = "entries" if values.ndim == 1 else "rows"
        raise ValueError(f"y has {len(values)} {what} but A has {m} rows and {n} columns.{hint}")
    return values.T if values.ndim == 2 else values[None], values.ndim == 2, (n,)


def noise_variances(value: Any, signals: int) -> Reals:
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


def channels(value: Any, signals: int, A: Form) -> list[Channel]:
    if value is None:
        return []
    listed = value if isinstance(value, list) else [value] * signals
    if not all(isinstance(one, Channel) for one in listed):
        raise TypeError(f"channel must be an instance from pycsamp.channels, but is {value!r}.")
    if len(listed) != signals:
        raise ValueError(f"channel has {len(listed)} entries, but y has {signals} columns.")
    own = {id(one): one.picked(A.measured) if runs_in_core(one) else one for one in listed}
    return [own[id(one)] for one in listed]


def has_grid(prior: Any) -> bool:
    """Whether the prior, or one in a list of them, lays all the unknowns out on a grid."""
    listed = prior if isinstance(prior, list) else [prior]
    return any(isinstance(one, Clustered) and one.shape is not None for one in listed)


def through_channels(rows: Array, channels: list[Channel], complex_z: bool) -> Array:
    """y, once it is known that the channels can have made it. It is complex if A x is."""
    if not channels:
        return rows
    for y, channel in zip(rows, channels, strict=True):
        if runs_in_core(channel):
            channel.check(y, 2 if complex_z or y.imag.any() else 1)
    if not complex_z or rows.dtype.kind == "c":
        return rows
    if not all(isinstance(one, Magnitude) for one in channels):
        raise TypeError("With a channel and a complex A or prior, y must be complex too.")
    return rows.astype(complex)


def denoisers(
    name: str, value: Any, signals: int, groups: Groups | None, nonnegative: bool
) -> list[Denoiser]:
    """One for each signal. A list gives each its own, as a batch's result lists its priors."""

    def for_one(prior: Any) -> Denoiser:
        if groups is not None:
            if isinstance(prior, Image):
                raise ValueError("Image is a prior for all of x, so it takes no groups or basis.")
            if any(map(has_grid, prior.values() if isinstance(prior, Mapping) else [prior])):
                raise ValueError("With groups, Clustered takes no shape: each group is a line.")
            return Grouped(groups, prior, nonnegative)
        if prior is not None and isinstance(prior, Mapping):
            raise TypeError(f"{name} is a dict by label, so groups must be given too.")
        return as_denoiser(name, prior, nonnegative)

    if not (isinstance(value, list) and value and not np.isscalar(value[0])):
        return [for_one(value)] * signals
    if len(value) != signals:
        raise ValueError(f"There are {len(value)} priors, but y has {signals} columns.")
    return [for_one(one) for one in value]


def fitted_to_pictures(
    denoisers: list[Denoiser], entries: int, has_basis: bool, paired: bool
) -> list[Denoiser]:
    """Checks each `Image`. If `paired`, both parts of a complex entry are unknowns of their own."""

    def fitted(image: Image) -> Image:
        if has_basis:
            raise ValueError("Image is a prior for x itself, so it takes no basis.")
        image.require_entries(entries, "the number of columns of A is")
        return image.in_pairs() if paired else image

    return [fitted(one) if isinstance(one, Image) else one for one in denoisers]


def fitted_to_grids(denoisers: list[Denoiser], entries: int, paired: bool) -> list[Denoiser]:
    """Checks each `Clustered`, and gives it an axis for the parts of an entry if `paired`."""

    def fitted(prior: Clustered) -> Clustered:
        prior.grid(entries)
        return prior.in_pairs(entries) if paired else prior

    return [fitted(one) if isinstance(one, Clustered) else one for one in denoisers]


def require_joint_priors(denoisers: list[Denoiser]) -> None:
    members = [one.members if isinstance(one, Grouped) else [one] for one in denoisers]
    if all(one == LearnedMixture() for own in members for one in own):
        return
    for of_group in zip(*members, strict=True):
        for one in of_group:
            if not isinstance(one, GaussianMixture) or one.means.any():
                raise TypeError(
                    f"With joint=True, prior must be a zero-mean mixture, but is {one!r}."
                )
        if len({one.weights.tobytes() for one in of_group}) > 1:
            raise ValueError("With joint=True, all the priors must have the same weights.")
