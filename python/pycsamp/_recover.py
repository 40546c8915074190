"""The front door."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from numpy.typing import ArrayLike

from . import _checks
from ._basis import Basis
from ._choice import Chooser
from ._controls import MAX_ITERATIONS, TOLERANCE, Callback, Controls
from ._denoiser import Denoiser
from ._grouped import Grouped
from ._iteration import conclude
from ._joint import Joint
from ._prepare import checked_form
from ._problem import Problem, make_problem
from ._result import Recovery
from ._translates import solve_on_grids
from .channels import Channel
from .denoisers import DenoiserLike, PerSignal, as_denoiser


def _denoiser(
    prior: Any, groups: ArrayLike | None, n: int, joint: bool, nonnegative: bool
) -> Denoiser:
    if joint:
        return Joint(prior)
    if groups is not None and isinstance(prior, list) and prior:
        return PerSignal([Grouped(groups, n, one, nonnegative) for one in prior])
    if groups is not None:
        return Grouped(groups, n, prior, nonnegative)
    if isinstance(prior, Mapping):
        raise TypeError("prior is a dict by label, so groups must be given too.")
    return as_denoiser("prior", prior, nonnegative)


def recover(
    A: Any,
    y: ArrayLike,
    *,
    prior: DenoiserLike | Mapping[Any, DenoiserLike | None] | None = None,
    noise_variance: ArrayLike | None = None,
    basis: Any = None,
    groups: ArrayLike | None = None,
    channel: Channel | list[Channel] | None = None,
    joint: bool = False,
    nonnegative: bool = False,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """Estimate x from y = A x + noise. What is not given is learned.

    Args:
        A: The measurement matrix, of shape (m, n): real or complex, and dense, sparse,
            a `LinearOperator` or prepared.
        y: The measurements, of shape (m,), or (m, batch) for several signals.
        prior: The distribution of the entries of x, or any other denoiser. With `groups`,
            it may be a dict by label; labels that it lacks are learned.
        noise_variance: The variance of the noise in each measurement: E|w|^2 if it is complex.
        basis: A matrix or operator W of shape (n, p), where x = W s and s is the sparse one.
            Its own `groups` are used, if it has any.
        groups: A label for each unknown. Each label gets a prior of its own.
        channel: How y arises from A x, if not by adding Gaussian noise. See `channels`.
        joint: The columns of a batch share one support.
        nonnegative: x is real, and no entry is below zero.
        real: x is real, although A or y is complex.
        tol: Stop once x changes by less than this fraction and the fit no longer improves.
        max_iter: Give up after this many iterations, with a `ConvergenceWarning`.
        progress: Show a progress bar.
        callback: Called as `callback(iteration, x)`. It stops the run by returning True.
    """
    controls = Controls(tol, max_iter, progress, callback)
    for name, value in [("joint", joint), ("nonnegative", nonnegative), ("real", real)]:
        _checks.flag(name, value)
    if joint and (nonnegative or groups is not None):
        raise ValueError("joint cannot be combined with nonnegative or groups.")
    if channel is not None and noise_variance is not None:
        raise ValueError("Give noise_variance to the channel, such as Sign(noise_variance=0.1).")

    if basis is None:
        A = checked_form(A)
        denoiser = _denoiser(prior, groups, A.shape[1], joint, nonnegative)
        problem = make_problem(A, y, noise_variance, denoiser, real or nonnegative, channel)
        return conclude(problem, Chooser(denoiser, controls).solve(problem))

    given = Basis(basis)
    if nonnegative or (real and given.W.is_complex):
        raise ValueError(
            "With this basis, nonnegative or real would not carry over from the coefficients to x. "
            "If it is the coefficients that you mean, pass A @ basis as A."
        )
    labels = given.groups if groups is None else groups
    denoiser = _denoiser(prior, labels, given.W.shape[1], joint, False)

    def pose(grid: Basis) -> Problem:
        return make_problem(grid.behind(A), y, noise_variance, denoiser, real, channel)

    def solve(grid: Basis, problem: Problem) -> Recovery:
        controls.callback = callback and grid.showing_signal(callback)
        return grid.synthesise(conclude(problem, Chooser(denoiser, controls).solve(problem)))

    return (
        solve_on_grids(given, pose, solve, controls)
        if groups is None
        else solve(given, pose(given))
    )
