"""From the arguments of a public call to the problem that the engines see."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from .. import _checks, _memory, _parts
from .._checks import Array
from .._linear import Map, as_form, as_map, compose
from ..denoisers._grouped import Groups, as_groups
from ..priors import Clustered, Image
from ..priors._image import MOST_AXES
from . import arguments, reductions
from . import rows as rows_of
from .basis import in_basis, in_pairs
from .problem import Problem, Reduction
from .scale import with_scale_settled

# An engine holds about this many vectors as long as x or y for each signal, and a result three.
_VECTORS_FOR_A_SIGNAL, _VECTORS_FOR_A_RUN = 3, 12


class Knowledge(NamedTuple):
    """What the caller says beside A and y, unchecked. See `recover`."""

    prior: Any = None
    noise_variance: Any = None
    real: bool = False
    channel: Any = None
    basis: Any = None
    groups: Any = None
    joint: bool = False
    nonnegative: bool = False
    prior_name: str = "denoiser"  # In the signature of the public call.


class Posed(NamedTuple):
    """The problem with its way back, and how the caller expects the answer to be laid out."""

    reduction: Reduction
    batched: bool
    x_shape: tuple[int, ...]
    complex_dtype: bool  # Although the values may be real.

    def arrange(self, vectors: Sequence[Array]) -> Array:
        """One x, or anything as long, for each signal."""
        if self.batched:
            return np.asarray(vectors).T.reshape(*self.x_shape, -1)
        return vectors[0].reshape(self.x_shape)


def _require_compatible(known: Knowledge) -> None:
    _checks.flag("joint", known.joint)
    _checks.flag("nonnegative", known.nonnegative)
    _checks.flag("real", known.real)
    if known.joint and known.nonnegative:
        raise ValueError("joint cannot be combined with nonnegative.")
    if known.channel is not None and known.noise_variance is not None:
        raise ValueError("Give noise_variance to the channel, such as Sign(noise_variance=0.1).")


def _basis(known: Knowledge, n: int) -> Map:
    form = as_form(known.basis, "basis")
    if form.shape[0] != n:
        raise ValueError(
            f"basis has {form.shape[0]} rows but A has {n} columns. "
            "The columns of basis must be the basis vectors."
        )
    W = as_map(form)
    if known.nonnegative or (known.real and W.parts == 2):
        raise ValueError(
            "With this basis, nonnegative or real would not carry over from the coefficients to x. "
            "If it is the coefficients that you mean, pass A @ basis as A."
        )
    return W


def _may_be_picture(known: Knowledge) -> bool:
    """Whether the basis is an orthogonal wavelet, and nothing is said of its coefficients."""
    basis = known.basis
    return (
        _checks.is_instance(basis, "pycsamp.operators", "Wavelet")
        and basis.is_orthogonal
        and len(basis.signal_shape) <= MOST_AXES
        and known.prior is None
        and known.groups is None
        and not known.joint
    )


def _with_grid_of_basis(known: Knowledge) -> Knowledge:
    """A basis that knows its grid is taken to have clusters, unless more is said."""
    grid = getattr(known.basis, "grid", None)
    unsaid = known.prior is None and known.groups is None and not known.joint
    return known._replace(prior=Clustered(grid)) if unsaid and isinstance(grid, tuple) else known


def _has_imaginary_parts(rows: Array) -> bool:
    if rows.dtype.kind != "c":
        return False
    energies = (np.einsum("ki,ki->k", part, part) for part in (rows.real, rows.imag))
    return not _checks.is_real_but_for_rounding(energies, float)


def pose(A: Any, y: Any, known: Knowledge) -> Posed:
    _require_compatible(known)
    form = as_form(A)
    rows, batched, x_shape = arguments.measurements(y, form)
    signals, (m, n) = len(rows), form.shape
    vectors = _VECTORS_FOR_A_SIGNAL * signals + _VECTORS_FOR_A_RUN
    _memory.require(8 * vectors * (m + n), "A problem of this size")
    noise = arguments.noise_variances(known.noise_variance, signals)
    channels = arguments.channels(known.channel, signals)

    W = None if known.basis is None else _basis(known, n)
    known = _with_grid_of_basis(known)
    labels = known.groups
    if labels is None and W is not None and not arguments.has_grid(known.prior):
        labels = getattr(W.source, "groups", None)
    groups = None if labels is None else as_groups(labels, n if W is None else W.shape[1])
    numbers = None if groups is None else groups.numbers
    linear = as_map(form, numbers) if W is None else compose(as_map(form), W, numbers)

    # A basis that makes real signals from complex coefficients has met `real` already.
    real = (known.real or known.nonnegative) and not (W is not None and W.real_linear_parts)
    paired = linear.real_linear_parts == 2 and not real
    if paired and groups is not None:
        groups = Groups(groups.names, groups.numbers.repeat(2))
    denoisers = arguments.denoisers(
        known.prior_name, known.prior, signals, groups, known.nonnegative
    )
    if known.joint:
        arguments.require_joint_priors(denoisers)
    if isinstance(image := denoisers[0], Image):
        x_shape = image.shape
    denoisers = arguments.fitted_to_pictures(denoisers, n, W is not None, paired)
    denoisers = arguments.fitted_to_grids(denoisers, linear.shape[1], paired)
    complex_prior = any(one.is_complex() for one in denoisers)
    real = real or linear.real_linear_parts is not None
    if real and complex_prior:
        raise ValueError("x is said to be real, but the prior has complex values.")
    if channels and rows.dtype.kind != "c" and (complex_prior or linear.parts == 2):
        raise TypeError("With a channel and a complex A or prior, y must be complex too.")

    complex_dtype = not real and (rows.dtype.kind == "c" or linear.declared_complex)
    # Imaginary parts that are all zero must not pass for measurements without noise.
    complex_y = rows.dtype.kind == "c" and (complex_prior or _has_imaginary_parts(rows))
    noise_parts = 2 if complex_y else linear.parts
    parts = 2 if complex_prior else noise_parts
    problem = Problem(
        A=linear,
        y=_parts.split(rows if parts == 2 else rows.real, parts),
        parts=parts,
        noise_parts=noise_parts,
        denoisers=denoisers,
        noise_variances=noise / noise_parts if noise.size else noise,
        channels=channels,
        groups=None if groups is None else groups.numbers,
        joint=bool(known.joint),
        signals=range(signals),
        wavelet=W if _may_be_picture(known) and not paired else None,
    )

    reduction = Reduction(problem) if W is None else in_basis(problem, W)
    if paired:
        reduction = reduction.then(in_pairs)
    elif linear.real_linear_parts is not None:
        reduction = reduction.then(reductions.real_unknowns)
    reduction = reduction.then(rows_of.without_empty_rows)
    if channels:
        reduction = reduction.then(rows_of.without_repeats)
    if real:
        reduction = reduction.then(reductions.real_unknowns)
    if channels:
        reduction = reduction.then(with_scale_settled)
    return Posed(reduction.then(reductions.in_cheapest_form), batched, x_shape, complex_dtype)
