"""Samples of a spectrum off the grid, as in radial and spiral MRI."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import fft

from .. import _checks, _core
from .._checks import Array
from .._extras import import_extra, no_fork
from ._base import Shape, checked_shape, read_only
from ._filter import padded_period
from ._sensitivity import CoilTransform, checked_coils
from ._transform import Placement, Side


def _checked_points(points: ArrayLike, axes: int) -> Array:
    values = _checks.reals("points", points)
    values = values[:, None] if values.ndim == axes == 1 else values
    if values.shape[1:] != (axes,):
        raise ValueError(
            f"points must have shape (samples, {axes}), with a column for each axis of x, but has "
            f"shape {values.shape}."
        )
    if (largest := np.abs(values).max()) > 1:
        raise ValueError(
            f"points must be in cycles a sample, where the grid spans -0.5 to 0.5, but reach "
            f"{largest:g}. Divide radians by 2 pi, and cycles a field of view by the shape."
        )
    return read_only(values)


class NonuniformFourier(CoilTransform):
    """`sum_j x_j exp(-2 pi i p.(j - shape // 2)) / sqrt(n)` for each row p of `points`.

    It needs FINUFFT, which comes with the extra `nufft`.

    Args:
        shape: Of x, with 1 to 3 axes.
        points: Frequencies in cycles a sample, of shape (samples, axes). The grid's own span -0.5
            to 0.5.
        coils: Sensitivity maps of shape (coils, *shape). Each coil measures its map times x, and y
            holds one coil after the other, or has the shape (coils, samples).
        tolerance: The relative error of a product.
    """

    points: Array
    tolerance: float
    # A thread takes a plan out while it uses it, so none is shared and there is no lock to wait on.
    _idle_plans: list[Any]

    def __init__(
        self,
        shape: int | tuple[int, ...],
        points: ArrayLike,
        coils: ArrayLike | None = None,
        tolerance: float = 1e-5,
    ) -> None:
        import_extra("finufft", "nufft")
        shape = checked_shape(shape, 1, 3)
        points, coils = _checked_points(points, len(shape)), checked_coils(coils, shape)
        channels = 1 if coils is None else len(coils)
        super().__init__(
            len(points),
            shape,
            coils,
            points=points,
            tolerance=_checks.number("tolerance", tolerance, 1e-13, 0.1),
            has_orthonormal_rows=False,
            # Plans of two precisions would be two matrices, so single precision is for A'A alone.
            _sides=(
                Side(Placement(2), (1, *shape), "DD"),
                Side(Placement(2), (channels, len(points)), "DD"),
            ),
            _idle_plans=[],
        )

    def _arguments(self) -> dict[str, Any]:
        names = ("points", "coils", "tolerance")
        return {"shape": self.ishape} | {name: getattr(self, name) for name in names}

    def _rebuild(self, **arguments: Any) -> None:
        NonuniformFourier.__init__(self, **arguments)

    def _plan(self, modes: Shape) -> Any:
        """On one thread: OpenMP hangs after a fork, and its sums come in any order."""
        finufft = import_extra("finufft", "nufft")
        with no_fork:  # Planning takes a lock inside FINUFFT.
            # Its eps is an aim and not a bound.
            plan = finufft.Plan(2, modes, eps=self.tolerance / 10, isign=-1, nthreads=1)
        plan.setpts(*np.ascontiguousarray(2 * np.pi * (self.points - self.points.round()).T))
        return plan

    def _fourier(self, array: Array, adjoint: bool) -> Array:
        product = np.empty((len(array), *(self.ishape if adjoint else self.oshape[-1:])), complex)

        def transform_coil(coil: int) -> None:
            try:
                plan = self._idle_plans.pop()
            except IndexError:
                plan = self._plan(self.ishape)
            (plan.execute_adjoint if adjoint else plan.execute)(array[coil], product[coil])
            self._idle_plans.append(plan)

        _core.parallel_for(len(array), transform_coil)
        product /= math.sqrt(self.shape[1])
        return product

    def _spectral_weights(self) -> Array:
        """A'A is Toeplitz, and so the corner of a circular convolution of twice the size."""
        periods = tuple(map(padded_period, self.ishape))
        strengths = np.full(len(self.points), 1 / self.shape[1], complex)
        spread = self._plan(periods).execute_adjoint(strengths)
        weights: Array = fft.fftn(fft.ifftshift(spread), overwrite_x=True).real
        return weights
