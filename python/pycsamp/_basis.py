"""Signals that are sparse in a basis: x = W s."""

from __future__ import annotations

import dataclasses
from typing import Any

import numpy as np

from . import _checks
from ._checks import Array
from ._matrix import as_matrix
from ._problem import Controls
from ._result import Recovery


class Basis:
    def __init__(self, W: Any) -> None:
        self.W = as_matrix("basis", W)
        _checks.require_finite("basis", self.W)

    def behind(self, A: Any) -> Array:
        """The matrix that measures s."""
        array = as_matrix("A", A)
        if array.shape[1] != len(self.W):
            raise ValueError(
                f"basis has {len(self.W)} rows but A has {array.shape[1]} columns. "
                "The columns of basis must be the basis vectors."
            )
        _checks.require_finite("A", array)
        product: Array = np.matmul(array, self.W, dtype=float)
        return product

    def showing_signal(self, controls: Controls) -> Controls:
        """Controls whose callback sees x, and not s."""
        callback = controls.callback
        if callback is None:
            return controls
        return dataclasses.replace(controls, callback=lambda i, s: callback(i, self.W @ s))

    def synthesise(self, coefficients: Recovery) -> Recovery:
        # Message passing takes the errors of the coefficients to be independent.
        variance = coefficients.variance
        return dataclasses.replace(
            coefficients,
            x=self.W @ coefficients.x,
            variance=None if variance is None else np.square(self.W, dtype=float) @ variance,
            nonzero_probability=None,
            support=None,
            coefficients=coefficients,
        )
