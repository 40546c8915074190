"""Signals that are sparse in a basis: x = W s."""

from __future__ import annotations

import dataclasses
from typing import Any

import numpy as np

from . import _checks
from ._controls import Callback
from ._matrix import StoredMatrix, as_array, checked_form, is_sparse
from ._result import Recovery


def _finite_doubles(name: str, array: Any) -> Any:
    _checks.require_finite(name, array.data if is_sparse(array) else array)
    return array.astype(np.result_type(array.dtype, float), copy=False)


class Basis:
    def __init__(self, W: Any) -> None:
        self.W = _finite_doubles("basis", as_array("basis", W))

    def behind(self, A: Any) -> Any:
        """The matrix that measures s."""
        form = checked_form(A)
        if form.shape[1] != self.W.shape[0]:
            raise ValueError(
                f"basis has {self.W.shape[0]} rows but A has {form.shape[1]} columns. "
                "The columns of basis must be the basis vectors."
            )
        return _finite_doubles("A", form.array if isinstance(form, StoredMatrix) else form) @ self.W

    def showing_signal(self, callback: Callback) -> Callback:
        """A callback that is given s, for one that expects x."""
        return lambda iteration, s: callback(iteration, self.W @ s)

    def synthesise(self, coefficients: Recovery) -> Recovery:
        # Message passing takes the errors of the coefficients to be independent.
        variance = coefficients.variance
        return dataclasses.replace(
            coefficients,
            x=self.W @ coefficients.x,
            variance=None if variance is None else abs(self.W) ** 2 @ variance,
            nonzero_probability=None,
            support=None,
            coefficients=coefficients,
        )
