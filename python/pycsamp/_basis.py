"""Signals that are sparse in a basis: x = W s."""

from __future__ import annotations

import dataclasses
from typing import Any

import numpy as np

from . import _checks
from ._blocked import BlockedMatrix, is_blocked
from ._checks import Array, Reals
from ._controls import Callback
from ._implicit import ImplicitMatrix, InWavelets, Products, apply, core_operator, is_ours
from ._matrix import StoredMatrix, is_sparse
from ._prepare import checked_form, is_operator
from ._result import Recovery


def _unprepared(value: Any, name: str) -> Any:
    """An operator, or a finite array of doubles."""
    form = checked_form(value, name)
    form = BlockedMatrix(form) if is_blocked(form) else form
    if isinstance(form, ImplicitMatrix | BlockedMatrix):
        return form.operator
    if is_operator(form):
        return form
    array = form.array if isinstance(form, StoredMatrix) else form
    _checks.require_finite(name, array.data if is_sparse(array) else array)
    if not (array.data if is_sparse(array) else array).any():
        raise ValueError(f"{name} is zero throughout, so y says nothing about x.")
    return array.astype(np.result_type(array.dtype, float), copy=False)


class _Factor:
    """An array or an operator, applied to real and complex vectors alike."""

    def __init__(self, unprepared: Any, name: str) -> None:
        self.value, self.name = unprepared, name
        self.shape, self.is_array = self.value.shape, not is_operator(self.value)
        self.is_complex = (
            self.value.dtype.kind == "c"
            if self.is_array
            else core_operator(self.value, name)[1] == 2
        )

    def times(self, vector: Array, adjoint: bool = False) -> Any:
        if self.is_array:
            return (self.value.T @ vector.conj()).conj() if adjoint else self.value @ vector
        if vector.dtype.kind == "c" and not (self.is_complex or is_ours(self.value)):
            return self.times(vector.real, adjoint) + 1j * self.times(vector.imag, adjoint)
        product = apply(self.value, vector.copy(), self.name, adjoint)
        return product if self.is_complex or vector.dtype.kind == "c" else product.real


def _by_column(function: Any, values: Array) -> Array:
    return np.apply_along_axis(function, 0, values)


class Basis:
    def __init__(self, W: Any) -> None:
        self.W = _Factor(_unprepared(W, "basis"), "basis")
        self.groups = getattr(self.W.value, "groups", None)

    def behind(self, A: Any) -> Any:
        """What measures s: an array if A is a dense one or both are sparse, else an operator."""
        value, W = _unprepared(A, "A"), self.W
        if value.shape[1] != W.shape[0]:
            raise ValueError(
                f"basis has {W.shape[0]} rows but A has {value.shape[1]} columns. "
                "The columns of basis must be the basis vectors."
            )
        shape = (value.shape[0], W.shape[1])
        if is_operator(value) and is_ours(W.value) and hasattr(W.value, "_bank"):
            return InWavelets(shape, value, W.value)
        left = _Factor(value, "A")
        if left.is_array and W.is_array:
            return value @ W.value
        if isinstance(value, np.ndarray):
            return np.apply_along_axis(lambda row: W.times(row.conj(), True).conj(), 1, value)
        return Products(
            shape,
            lambda s: left.times(W.times(s)),
            lambda z: W.times(left.times(z, True), True),
        )

    def translates(self) -> list[Basis]:
        return [Basis(W) for W in getattr(self.W.value, "translates", list)()]

    def showing_signal(self, callback: Callback) -> Callback:
        """A callback that is given s, for one that expects x."""
        return lambda iteration, s: callback(iteration, _by_column(self.W.times, s))

    def _spread(self, variance: Reals) -> Any:
        """|W|^2 variance. Message passing takes the coefficients' errors to be independent."""
        W = self.W.value
        if self.W.is_array:
            return abs(W) ** 2 @ variance
        return _by_column(getattr(W, "propagate_variance", self._sample_spread), variance)

    def _sample_spread(self, variance: Reals) -> Reals:
        rng, deviation = np.random.default_rng(0), np.sqrt(variance)
        probes = int(np.clip(2**23 // variance.size, 16, 128))
        total = np.zeros(self.W.shape[0])
        for _ in range(probes):
            total += np.abs(self.W.times(deviation * rng.choice([-1, 1], variance.size))) ** 2
        return total / probes

    def synthesise(self, coefficients: Recovery) -> Recovery:
        variance = coefficients.variance
        return dataclasses.replace(
            coefficients,
            x=_by_column(self.W.times, coefficients.x),
            variance=None if variance is None else self._spread(variance),
            nonzero_probability=None,
            support=None,
            coefficients=coefficients,
        )

    def analyse(self, x: Array) -> Array:
        """The coefficients, if the basis is orthogonal."""
        return _by_column(lambda column: self.W.times(column, True), x)
