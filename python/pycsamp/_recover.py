"""The front door."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from numpy.typing import ArrayLike

from ._basis import Basis
from ._choice import Chooser
from ._controls import MAX_ITERATIONS, TOLERANCE, Callback, Controls
from ._denoiser import Denoiser
from ._factorisation import factorisation
from ._grouped import Grouped
from ._iteration import conclude
from ._matrix import Matrix, as_matrix, checked_form
from ._problem import make_problem
from ._result import Recovery
from .denoisers import DenoiserLike, as_denoiser


def prepare(A: Any) -> Matrix:
    """Do once what depends on A alone. Every solver accepts the result in place of A.

    It keeps the column norms, the working copy and, if `recover` needs one, the factorisation.
    A is not copied, so do not change it while the result is in use.
    """
    matrix = as_matrix(checked_form(A))
    if matrix.irregularity > 1 and (matrix.centred is None or matrix.centred.irregularity > 1):
        factorisation(matrix)
    return matrix


def recover(
    A: Any,
    y: ArrayLike,
    *,
    prior: DenoiserLike | Mapping[Any, DenoiserLike | None] | None = None,
    noise_variance: ArrayLike | None = None,
    basis: Any = None,
    groups: ArrayLike | None = None,
    nonnegative: bool = False,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """Estimate x from y = A x + noise. What is not given is learned.

    Args:
        A: The measurement matrix, of shape (m, n): real or complex, dense, sparse or prepared.
        y: The measurements, of shape (m,), or (m, batch) for several signals.
        prior: The distribution of the entries of x, or any other denoiser. With `groups`,
            it may be a dict by label; labels that it lacks are learned.
        noise_variance: The variance of the noise in each measurement: E|w|^2 if it is complex.
        basis: A matrix W of shape (n, p), where x = W s and s is the sparse one.
        groups: A label for each unknown. Each label gets a prior of its own.
        nonnegative: x is real, and no entry is below zero.
        real: x is real, although A or y is complex.
        tol: Stop once x changes by less than this fraction and the fit no longer improves.
        max_iter: Give up after this many iterations, with a `ConvergenceWarning`.
        progress: Show a progress bar.
        callback: Called as `callback(iteration, x)`. It stops the run by returning True.
    """
    controls = Controls(tol, max_iter, progress, callback)
    sparsifying = None if basis is None else Basis(basis)
    if sparsifying is not None:
        if nonnegative or (real and sparsifying.W.dtype.kind == "c"):
            raise ValueError(
                "With this basis, nonnegative or real would not carry over from the coefficients "
                "to x. If it is the coefficients that you mean, pass A @ basis as A."
            )
        A = sparsifying.behind(A)
        controls.callback = callback and sparsifying.showing_signal(callback)
    A = checked_form(A)
    denoiser: Denoiser
    if groups is not None:
        denoiser = Grouped(groups, A.shape[1], prior, nonnegative)
    elif isinstance(prior, Mapping):
        raise TypeError("prior is a dict by label, so groups must be given too.")
    else:
        denoiser = as_denoiser("prior", prior, nonnegative)
    problem = make_problem(A, y, noise_variance, denoiser, real or nonnegative)
    result = conclude(problem, Chooser(denoiser, controls).solve(problem))
    return result if sparsifying is None else sparsifying.synthesise(result)
