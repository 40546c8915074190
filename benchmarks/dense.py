"""AMP on dense Gaussian matrices."""

from collections.abc import Iterator
from functools import partial

import celer
import numpy as np

import peers
import pycsamp as cs
from harness import Contest

PRIOR = cs.priors.BernoulliGaussian(peers.DENSITY)
SIZES = {(200, 400): 1, (2000, 4000): 2, (5000, 10_000): 3}  # With the target of `recover`.


def against_numpy(
    call: str, problem: str, solve, A, batch=(), target=None, reference=None
) -> Contest:
    """`reference` is the array that NumPy gets, if A is a prepared one."""
    array = A if reference is None else reference
    y, x, _ = peers.observe(array, *batch)
    others = {"NumPy": partial(peers.numpy_bamp, array, y.astype(array.dtype))}
    size = "{:,} x {:,}".format(*A.shape) + problem
    return Contest(
        call, size, lambda: solve(A, y).x, others, x, {"NumPy": target} if target else {}
    )


def against_convex(A: np.ndarray) -> Contest:
    y, x, variance = peers.observe(A)
    columns = np.asfortranarray(A)
    others = {
        "Lasso": partial(peers.lasso, columns, y, variance),
        "celer": partial(peers.lasso, columns, y, variance, celer.Lasso),
        "spgl1": partial(peers.basis_pursuit, A, y, variance),
    }
    targets = dict.fromkeys(others, 4) if len(A) == 2000 else {}
    return Contest(
        "`recover`", "{:,} x {:,}".format(*A.shape), lambda: cs.recover(A, y).x, others, x, targets
    )


def contests() -> Iterator[Contest]:
    told = partial(cs.bamp, denoiser=PRIOR)
    for size, target in SIZES.items():
        A = peers.gaussian_matrix(*size)
        yield against_numpy("`bamp`, told the prior", "", told, A, target=2)
        yield against_numpy("`recover`", "", cs.recover, A, target=target)
        if len(A) == 5000:
            yield against_numpy(
                "`recover`", ", prepared", cs.recover, cs.prepare(A), target=5, reference=A
            )
            continue
        yield against_numpy("`recover`", ", float32", cs.recover, A.astype("f4"))
        yield against_numpy("`recover`", ", Fortran", cs.recover, np.asfortranarray(A))
        yield against_numpy("`vamp`", "", cs.vamp, A)
        yield against_convex(A)
        C = (A + 1j * A[::-1, ::-1]) / np.sqrt(2)
        y, x, variance = peers.observe(C)
        others = {"spgl1": partial(peers.basis_pursuit, C, y, variance)}
        yield Contest(
            "`recover`",
            "{:,} x {:,}, complex".format(*size),
            lambda C=C, y=y: cs.recover(C, y).x,
            others,
            x,
        )
    A = peers.gaussian_matrix(1000, 2000)
    yield against_numpy("`recover`", ", 256 signals", cs.recover, A, [256], 1.5)
    yield against_numpy(
        "`recover`, told the prior", ", 256 signals", partial(cs.recover, prior=PRIOR), A, [256], 2
    )
