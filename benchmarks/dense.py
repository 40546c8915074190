"""AMP on dense Gaussian matrices."""

from collections.abc import Iterator
from functools import partial

import peers
import pycsamp as cs
from harness import Contest

PRIOR = cs.priors.BernoulliGaussian(peers.DENSITY)


def at_size(m: int, n: int) -> Iterator[Contest]:
    A = peers.gaussian_matrix(m, n)
    y, x, variance = peers.observe(A)
    size, numpy = f"{m:,} x {n:,}", {"NumPy": partial(peers.numpy_bamp, A, y)}
    yield Contest(
        "`bamp`, told the prior", size, lambda: cs.bamp(A, y, PRIOR).x, numpy, x, {"NumPy": 2}
    )
    convex = {
        "Lasso": partial(peers.lasso, A, y, variance),
        "spgl1": partial(peers.basis_pursuit, A, y, variance),
    }
    yield Contest("`recover`", size, lambda: cs.recover(A, y).x, numpy | convex, x)


def contests() -> Iterator[Contest]:
    for size in [(200, 400), (2000, 4000), (5000, 10_000)]:
        yield from at_size(*size)
