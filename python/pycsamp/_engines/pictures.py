"""A picture from any operator: learned variances on a frame, then annealing with a denoiser."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .. import _core, _memory, _parts
from .._checks import Array, Reals
from .._linear import foreign
from .._problem import Controls, Fit, Problem
from .._problem.pedestal import Flat, without_pedestal
from ..priors import Image
from ..priors._image import MOST_AXES
from .engine import Engine, fit_of_run, sweep_cost

_METHOD = "image"
_SWEEPS_IN_A_ROUND = 6
# The frame has up to this many bands, and a solve holds this many other copies of the picture.
_MOST_BANDS, _COPIES = 15, 30
_LEAST_PIXELS_ACROSS = 5  # A shorter last axis of an operator's own shape is taken for colours.


@dataclass(frozen=True, eq=False)
class _PictureDraws:
    """Solves again for them, since a result that held the solver would be forty times as large."""

    problem: Problem
    controls: Controls
    x: Array
    level: Reals  # The deviation of an error that all the pixels share.

    def __call__(self, count: int, rng: np.random.Generator) -> Array:
        parts = self.problem.parts
        errors = _solver(self.problem, self.controls).errors(count, int(rng.integers(1, 2**48)))
        draws: Array = self.x + _parts.join(errors.reshape(count, parts * self.x.size), parts)
        return draws + np.outer(rng.standard_normal(count), self.level)


def _layout_for_function(problem: Problem) -> Image:
    """A function keeps its shape to itself. The operator's will do, and else one long line."""
    n = problem.A.shape[1]
    shape = foreign.own_shapes(problem.A.source)[1] if problem.A.source is not None else (n,)
    if np.prod(shape) != n or not 1 <= len(shape) <= MOST_AXES:
        return Image((n,))
    return Image(shape, colour=len(shape) > 1 and shape[-1] < _LEAST_PIXELS_ACROSS)


class Pictures(Engine):
    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        if any(fit is not None and fit.method == _METHOD for fit in earlier):
            return None  # It would only repeat itself.
        if problem.channels or not problem.denoisers[0].uses_places(
            problem.A.shape[1], problem.parts
        ):
            return None
        return _SWEEPS_IN_A_ROUND * sweep_cost(problem)

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        return [_solve(problem.select([k]), controls) for k in range(len(problem.y))]


def _solver(problem: Problem, controls: Controls) -> _core.PictureSolver:
    A, (denoiser,), setting = problem.A, problem.denoisers, problem.setting
    image = denoiser if isinstance(denoiser, Image) else _layout_for_function(problem)
    floats = A.shape[1] * (2 * _MOST_BANDS + _COPIES * problem.parts)
    _memory.require(4 * floats, "A picture of this size")
    inside: Array = np.empty(0)
    if A.outside is not None:
        inside = ~np.asarray(A.outside.reshape(-1, image.colours).all(axis=1))
    with controls.watching(problem, _METHOD) as watcher:
        return _core.PictureSolver(
            A.core,
            image.axes,
            image.colours,
            problem.y[0],
            inside,
            problem.noise_variances[0] if problem.knows_noise else -1,
            image.nonnegative,
            None if denoiser is image else denoiser.compile(setting),
            controls.tol,
            controls.max_iter,
            watcher,
        )


def _solve(problem: Problem, controls: Controls) -> Fit:
    (own,) = problem.denoisers
    prior = own.learned_prior(None, problem.setting)
    if not isinstance(own, Image):  # It may expect the true intensities, and gives no variances.
        return fit_of_run(_METHOD, _solver(problem, controls).run(), problem, prior, False)
    flat = Flat.of(problem)
    problem, restore = without_pedestal(problem, own, flat)
    solver = _solver(problem, controls)
    (fit,) = restore([fit_of_run(_METHOD, solver.run(), problem, prior, False)])
    if fit.variance is None:
        return fit
    level = flat.unseen_deviation(fit, own.nonnegative)
    return fit._replace(
        variance=fit.variance + level**2,
        errors=_parts.join(solver.errors(1, 0)[None], problem.parts) + level,
        draw=_PictureDraws(problem, Controls(controls.tol, len(fit.history)), fit.x, level),
    )
