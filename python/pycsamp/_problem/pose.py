"""From the arguments of a public call to the problem that the engines see."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from .. import _checks, _memory, _parts
from .._checks import Array
from .._linear import Form, Map, as_form, as_map, compose
from .._linear.composed import real_part
from ..denoisers._grouped import Groups, as_groups
from ..priors import Clustered, Image
from ..priors._image import MOST_AXES
from . import arguments, reductions
from . import rows as rows_of
from .basis import as_real_signal, in_basis, in_pairs
from .covariates import as_covariates, with_covariates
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
    covariates: Any = None
    # The columns are features, to be standardised, and a row that recurs is another observation.
    regression: bool = False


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


def _is_on_grid(basis: Any) -> bool:
    return _checks.is_instance(basis, "pycsamp.operators._bases", "GridBasis")


def _measurements(y: Any, A: Form, basis: Any) -> tuple[Array, bool, tuple[int, ...]]:
    """A basis lends its shape to an A that has none, if y is the full array."""
    if _is_on_grid(basis) and basis.shape[0] == A.shape[1] and basis.oshape != A.x_shape:
        if min(len(basis.oshape), len(A.x_shape)) > 1:
            raise ValueError(f"basis makes an x of shape {basis.oshape}, but A takes {A.x_shape}.")
        if np.shape(y) == basis.oshape and A.measured(flat := np.ravel(y)) is not None:
            return arguments.measurements(flat, A)[0], False, basis.oshape
    return arguments.measurements(y, A)


def _basis(known: Knowledge, n: int, looks_real: bool) -> Map:
    """`looks_real` if both A and y are."""
    form = as_form(known.basis, "basis")
    if form.shape[0] != n:
        raise ValueError(
            f"basis has {form.shape[0]} rows but A has {n} columns. "
            "The columns of basis must be the basis vectors."
        )
    W = as_map(form)
    # A channel would take the imaginary parts for measurements, as would a complex A.
    must_be_real = known.channel is not None if looks_real else known.real
    if must_be_real and W.parts == 2 and _is_on_grid(W.source):
        W = real_part(W)
    stays_complex = W.parts == 2 and not (looks_real and _is_on_grid(W.source))
    if known.nonnegative or (known.real and stays_complex):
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
    possible = isinstance(grid, tuple) and (known.channel is None or known.covariates is None)
    return known._replace(prior=Clustered(grid)) if unsaid and possible else known


def _has_imaginary_parts(rows: Array) -> bool:
    if rows.dtype.kind != "c":
        return False
    energies = (np.einsum("ki,ki->k", part, part) for part in (rows.real, rows.imag))
    return not _checks.is_real_but_for_rounding(energies, float)


def pose(A: Any, y: Any, known: Knowledge) -> Posed:
    _require_compatible(known)
    form = as_form(A)
    rows, batched, x_shape = _measurements(y, form, known.basis)
    signals, (m, n) = len(rows), form.shape
    vectors = _VECTORS_FOR_A_SIGNAL * signals + _VECTORS_FOR_A_RUN
    _memory.require(8 * vectors * (m + n), "A problem of this size")
    noise = arguments.noise_variances(known.noise_variance, signals)
    channels = arguments.channels(known.channel, signals, form)

    plain = None if known.basis is None else as_map(form)
    looks_real = plain is not None and plain.parts == 1 and rows.dtype.kind != "c"
    W = None if plain is None else _basis(known, n, looks_real)
    real_signal = looks_real and W is not None and W.parts == 2 and _is_on_grid(W.source)
    known = _with_grid_of_basis(known)
    labels = known.groups
    if labels is None and W is not None and not arguments.has_grid(known.prior):
        labels = getattr(W.source, "groups", None)
    groups = None if labels is None else as_groups(labels, n if W is None else W.shape[1])
    numbers = None if groups is None else groups.numbers
    linear = compose(plain, W, numbers) if plain and W else as_map(form, numbers)

    # A basis that makes real signals from complex coefficients has met `real` already.
    real = (known.real or known.nonnegative) and not (W is not None and W.real_linear_parts)
    real = real and not real_signal
    paired = linear.real_linear_parts == 2 and not real
    if paired and groups is not None:
        groups = Groups(groups.names, groups.numbers.repeat(2))
    denoisers = arguments.denoisers(
        known.prior_name, known.prior, signals, groups, known.nonnegative
    )
    if known.joint:
        arguments.require_joint_priors(denoisers)
    complex_prior = False
    if known.prior is not None:
        if isinstance(image := denoisers[0], Image):
            x_shape = image.shape
        denoisers = arguments.fitted_to_pictures(denoisers, n, W is not None, paired)
        denoisers = arguments.fitted_to_grids(denoisers, linear.shape[1], paired)
        complex_prior = any(one.is_complex() for one in denoisers)
    real = real or linear.real_linear_parts is not None
    if real and complex_prior:
        raise ValueError("x is said to be real, but the prior has complex values.")
    rows = arguments.through_channels(rows, channels, complex_prior or linear.parts == 2)

    complex_dtype = not real and (rows.dtype.kind == "c" or linear.declared_complex)
    complex_dtype = complex_dtype and not real_signal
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

    reduction = as_real_signal(problem) if real_signal else Reduction(problem)
    if plain and W:
        reduction = reduction.then(partial(in_basis, A=plain, W=W))
    if paired:
        reduction = reduction.then(in_pairs)
    elif linear.real_linear_parts is not None:
        reduction = reduction.then(reductions.real_unknowns)
    if known.covariates is not None or known.regression:
        Z = np.empty((m, 0)) if known.covariates is None else as_covariates(known.covariates, m)
        reduction = reduction.then(partial(with_covariates, Z=Z, standardise=known.regression))
    reduction = reduction.then(rows_of.without_empty_rows)
    if channels and not known.regression:
        reduction = reduction.then(rows_of.without_repeats)
    if real:
        reduction = reduction.then(reductions.real_unknowns)
    if channels:
        reduction = reduction.then(with_scale_settled)
    return Posed(reduction.then(reductions.in_cheapest_form), batched, x_shape, complex_dtype)
