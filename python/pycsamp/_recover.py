"""The front door."""

from __future__ import annotations

from typing import Any

from numpy.typing import ArrayLike

from ._amp import run_amp
from ._basis import Basis
from ._iteration import conclude
from ._problem import MAX_ITERATIONS, TOLERANCE, Callback, Controls, make_problem
from ._restarts import escape_stall
from ._result import Recovery
from .denoisers import DenoiserLike, as_denoiser


def recover(
    A: Any,
    y: ArrayLike,
    *,
    prior: DenoiserLike | None = None,
    noise_variance: ArrayLike | None = None,
    basis: Any = None,
    tol: float = TOLERANCE,
    max_iter: int = MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """Estimate x from y = A x + noise. What is not given is learned.

    Args:
        A: The measurement matrix, of shape (m, n).
        y: The measurements, of shape (m,), or (m, batch) for several signals.
        prior: The distribution of the entries of x, or any other denoiser.
        noise_variance: The variance of the noise in each measurement.
        basis: A matrix W of shape (n, p), where x = W s and s is the sparse one.
        tol: Stop once x changes by less than this fraction and the fit no longer improves.
        max_iter: Give up after this many iterations, with a `ConvergenceWarning`.
        progress: Show a progress bar.
        callback: Called as `callback(iteration, x)`. It stops the run by returning True.
    """
    denoiser, controls = as_denoiser("prior", prior), Controls(tol, max_iter, progress, callback)
    sparsifying = None if basis is None else Basis(basis)
    if sparsifying is not None:
        A, controls = sparsifying.behind(A), sparsifying.showing_signal(controls)
    problem = make_problem(A, y, noise_variance)
    outcomes = run_amp("bamp", problem, denoiser, controls)
    if prior is None:
        outcomes = [
            escape_stall(problem, signal, outcome, denoiser, controls)
            for signal, outcome in enumerate(outcomes)
        ]
    result = conclude(problem, outcomes)
    return result if sparsifying is None else sparsifying.synthesise(result)
