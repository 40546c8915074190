"""The public solvers. Each poses a problem, names a plan, and has the result assembled."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from numpy.typing import ArrayLike

from . import _checks
from ._engines import Amp, Pursuit
from ._linear import Map, as_form, as_map, factorisation
from ._planner import GAMP, RECOVER, VAMP, Plan, follow, named
from ._problem import (
    MAX_ITERATIONS,
    TOLERANCE,
    Callback,
    Controls,
    Fit,
    Knowledge,
    Posed,
    pose,
)
from ._problem.controls import Audience
from ._problem.exact import meeting_exact_measurements
from ._problem.joint import in_principal_components, without_silent_signals
from ._problem.reductions import with_plain_noise
from ._problem.spare_rows import with_independent_noise
from ._problem.summary import from_summary
from ._result import Recovery, assemble
from .channels import Channel, Gaussian
from .denoisers import MixtureEM, SoftThreshold
from .denoisers._custom import DenoiserLike
from .denoisers._learners import MOST_COMPONENTS

_DEFAULT_CONTROLS = Controls(TOLERANCE, MAX_ITERATIONS)


def _controls(
    posed: Posed, tol: float, max_iter: int, progress: bool, callback: Callback | None
) -> Controls:
    if tol is TOLERANCE and max_iter is MAX_ITERATIONS and not progress and callback is None:
        return _DEFAULT_CONTROLS
    signals = len(posed.reduction.problem.y)
    audience = None if callback is None else Audience(callback, signals, posed.arrange)
    return Controls(tol, max_iter, progress, audience)


def _by_name(plan: Plan, A: Any, y: ArrayLike, known: Knowledge, *settings: Any) -> Recovery:
    posed = pose(A, y, known)
    problem, restore = posed.reduction
    return assemble(posed, restore(follow(plan, problem, _controls(posed, *settings))))


def fitted(
    plan: Plan, A: Any, y: ArrayLike, known: Knowledge, *settings: Any
) -> tuple[Posed, Sequence[Fit]]:
    """The road of `recover`, up to where the result is assembled."""
    posed = pose(A, y, known)
    controls = _controls(posed, *settings)
    reduction = posed.reduction.then(with_plain_noise).then(meeting_exact_measurements)
    if not known.regression:  # An estimator's samples are in no order.
        reduction = reduction.then(with_independent_noise)
    problem, restore = reduction.then(without_silent_signals).then(in_principal_components)
    return posed, restore(follow(plan, problem, controls))


def recover(
    A: Any,
    y: ArrayLike,
    *,
    prior: DenoiserLike | Mapping[Any, DenoiserLike | None] | None = None,
    noise_variance: ArrayLike | None = None,
    basis: Any = None,
    groups: ArrayLike | None = None,
    covariates: ArrayLike | None = None,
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
        y: The measurements, of shape (m,), or (m, batch) for several signals. If y has an
            operator's own shape, x comes back in the operator's shape too.
        prior: The distribution of the entries of x, or any other denoiser. With `groups`,
            it may be a dict by label; labels that it lacks are learned.
        noise_variance: The variance of the noise in each measurement: E|w|^2 if it is complex.
        basis: A matrix or operator W of shape (n, p), where x = W s and s is the sparse one.
            Its own `groups` are used, if it has any.
        groups: A label for each unknown. Each label gets a prior of its own. Many small groups
            learn one shape between them, and each how dense it is, much as in the group Lasso.
        covariates: Columns Z, of shape (m, q), that are always in the model and are not shrunk:
            y = A x + Z c + noise. `result.covariates` is the `Recovery` of c.
        channel: How y arises from A x, if not by adding Gaussian noise. See `channels`.
        joint: The columns of a batch share one support.
        nonnegative: x is real, and no entry is below zero.
        real: x is real, although A or y is complex.
        tol: Stop once x changes by less than this fraction and the fit no longer improves.
        max_iter: Give up after this many iterations, with a `ConvergenceWarning`.
        progress: Show a progress bar.
        callback: Called as `callback(iteration, x)`. It stops the run by returning True.
    """
    known = Knowledge(
        prior, noise_variance, real, channel, basis, groups, joint, nonnegative, "prior", covariates
    )
    return assemble(*fitted(RECOVER, A, y, known, tol, max_iter, progress, callback))


def recover_from_summary(
    AtA: ArrayLike, Aty: ArrayLike, yty: ArrayLike, m: int, **options: Any
) -> Recovery:
    """What `recover` would find, from the Gram matrix alone.

    Args:
        AtA: A'A, of shape (n, n). It may be singular.
        Aty: A'y, of shape (n,), or (n, batch) for several signals.
        yty: y'y: one number, or one for each signal.
        m: The number of measurements, less one for each covariate that was regressed out.
        options: Those of `recover`, but for `channel` and `covariates`, which need the rows.
    """
    if any(options.get(name) is not None for name in ("channel", "covariates")):
        raise TypeError("channel and covariates need the rows of A, which a summary has lost.")
    return recover(*from_summary(AtA, Aty, yty, m, bool(options.get("joint"))), **options)


def amp(
    A: Any,
    y: ArrayLike,
    *,
    threshold: float | None = None,
    noise_variance: ArrayLike | None = None,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = 4 * MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """AMP with soft thresholding: variant I if `noise_variance` is given, and II if it is not.

    `threshold` is in noise standard deviations, and by default minimax up to m/n = 0.9. The other
    arguments are those of `recover`. The result has no variances.
    """
    known = Knowledge(SoftThreshold(threshold), noise_variance, real)
    return _by_name(named(Amp("amp")), A, y, known, tol, max_iter, progress, callback)


def bamp(
    A: Any,
    y: ArrayLike,
    denoiser: DenoiserLike,
    *,
    noise_variance: ArrayLike | None = None,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """Bayesian AMP: variant I if `noise_variance` is given, and II if it is not.

    `denoiser` is a prior, a denoiser, or a function `f(u, c)`. The other arguments are those of
    `recover`.
    """
    known = Knowledge(denoiser, noise_variance, real)
    return _by_name(named(Amp("bamp")), A, y, known, tol, max_iter, progress, callback)


def gem_amp(
    A: Any,
    y: ArrayLike,
    *,
    components: int | None = None,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """GEM-AMP: learns a Gaussian mixture, its order and the noise variance.

    `components` fixes the number of Gaussians beside the spike at zero, and 1 is BG-EM-AMP. The
    other arguments are those of `recover`.
    """
    if components is not None:
        components = _checks.count("components", components, 1, MOST_COMPONENTS) + 1
    known = Knowledge(MixtureEM(components), None, real)
    return _by_name(named(Amp("gem_amp")), A, y, known, tol, max_iter, progress, callback)


def vamp(
    A: Any,
    y: ArrayLike,
    denoiser: DenoiserLike | None = None,
    *,
    noise_variance: ArrayLike | None = None,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """Vector AMP: it allows for any singular values, but not for nearly parallel columns.

    `denoiser` is a prior, a denoiser, or a function `f(u, c)`; by default the prior is learned. The
    other arguments are those of `recover`.
    """
    known = Knowledge(denoiser, noise_variance, real)
    return _by_name(VAMP, A, y, known, tol, max_iter, progress, callback)


def gamp(
    A: Any,
    y: ArrayLike,
    denoiser: DenoiserLike | None = None,
    *,
    channel: Channel | list[Channel] | None = None,
    real: bool = False,
    tol: float = TOLERANCE,
    max_iter: int = MAX_ITERATIONS,
    progress: bool = False,
    callback: Callback | None = None,
) -> Recovery:
    """Generalised AMP: a variance for each entry and each measurement, and any output channel.

    By default the prior and a Gaussian noise are learned. The other arguments are those of
    `recover`.
    """
    known = Knowledge(denoiser, None, real, Gaussian() if channel is None else channel)
    return _by_name(GAMP, A, y, known, tol, max_iter, progress, callback)


def omp(
    A: Any,
    y: ArrayLike,
    *,
    sparsity: int | None = None,
    noise_variance: ArrayLike | None = None,
    real: bool = False,
) -> Recovery:
    """Orthogonal matching pursuit, for columns of any norm.

    It stops at `sparsity` nonzeros, or once the mean squared residual is down to `noise_variance`,
    whichever comes first. With neither, an information criterion picks the number of nonzeros.
    The result has no variances, and its `history` has the field `noise` alone: the mean squared
    residual after each step.
    """
    form = as_form(A)
    m, n = form.shape
    if sparsity is not None and _checks.count("sparsity", sparsity, 0) > min(m, n):
        raise ValueError(
            f"sparsity is {sparsity}, but a {m} x {n} matrix can fit at most {min(m, n)} nonzeros."
        )
    known = Knowledge(None, noise_variance, real)
    return _by_name(
        named(Pursuit(sparsity)), form.value, y, known, TOLERANCE, MAX_ITERATIONS, False, None
    )


def prepare(A: Any) -> Map:
    """Do once what depends on A alone. Every solver accepts the result in place of A.

    It keeps the column norms, the working copy and, if `recover` needs one, the factorisation.
    A is not copied, so do not change it while the result is in use.
    """
    prepared = as_map(as_form(A))
    prepared.watch()
    if prepared.real_linear_parts is None and not prepared.has_orthogonal_rows:
        form = prepared.cheapest_form
        if form.regularity.irregularity > 1 and (form.centred or form).regularity.irregularity > 1:
            factorisation(form)
    return prepared
