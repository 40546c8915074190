"""Orthogonal matching pursuit, told the sparsity."""

from collections.abc import Iterator
from functools import partial

from sklearn.linear_model import orthogonal_mp

import peers
import pycsamp as cs
from harness import Contest


def at_size(m: int, n: int, sparsity: int, *batch: int) -> Contest:
    A = peers.gaussian_matrix(m, n)
    y, x, _ = peers.observe(A, *batch)
    size = f"{m:,} x {n:,}" + "".join(f", {count:,} signals" for count in batch)
    others = {
        "scikit-learn": partial(orthogonal_mp, A, y, n_nonzero_coefs=sparsity, precompute="auto")
    }
    return Contest("`omp`", size, lambda: cs.omp(A, y, sparsity=sparsity).x, others, x)


def contests() -> Iterator[Contest]:
    yield at_size(200, 400, 40)
    yield at_size(1000, 2000, 200)
    yield at_size(64, 256, 26, 5000)
