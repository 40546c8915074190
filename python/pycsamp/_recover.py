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
from ._implicit import is_coloured, is_local
from ._iteration import Outcome, conclude
from ._joint import Joint
from ._prepare import checked_form
from ._problem import Problem, make_problem
from ._result import Recovery
from ._translates import combine, suits_own_grid
from .channels import Channel
from .denoisers import DenoiserLike, PerSignal, as_denoiser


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

    def solve(A: Any, groups: ArrayLike | None) -> tuple[Problem, list[Outcome]]:
        A = checked_form(A)
        denoiser: Denoiser
        if joint:
            denoiser = Joint(prior)
        elif groups is not None and isinstance(prior, list) and prior:
            denoiser = PerSignal([Grouped(groups, A.shape[1], one, nonnegative) for one in prior])
        elif groups is not None:
            denoiser = Grouped(groups, A.shape[1], prior, nonnegative)
        elif isinstance(prior, Mapping):
            raise TypeError("prior is a dict by label, so groups must be given too.")
        else:
            denoiser = as_denoiser("prior", prior, nonnegative)
        problem = make_problem(A, y, noise_variance, denoiser, real or nonnegative, channel)
        return problem, Chooser(denoiser, controls).solve(problem)

    if basis is None:
        return conclude(*solve(A, groups))

    given = Basis(basis)
    bases = [given]
    if nonnegative or (real and given.W.is_complex):
        raise ValueError(
            "With this basis, nonnegative or real would not carry over from the coefficients to x. "
            "If it is the coefficients that you mean, pass A @ basis as A."
        )
    results: list[Recovery] = []
    local = False
    while bases and not controls.stopped:
        one = bases.pop()
        controls.callback = callback and one.showing_signal(callback)
        problem, outcomes = solve(one.behind(A), one.groups if groups is None else groups)
        results.append(one.synthesise(conclude(problem, outcomes)))
        if one is given and groups is None:
            local = is_local(problem.A)
            bases = given.translates() if local or is_coloured(problem.A) else []
        elif len(results) == 2 and not local and suits_own_grid(results, local).all():
            break
    return results[0] if len(results) == 1 else combine(given, results, local)
