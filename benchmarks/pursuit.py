"""Orthogonal matching pursuit, told the sparsity."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import spams
from sklearn.linear_model import orthogonal_mp

import peers
import pycsamp as cs
from harness import Contest


def at_size(m: int, n: int, sparsity: int, *batch: int) -> Contest:
    A = peers.gaussian_matrix(m, n)
    y, x, _ = peers.observe(A, *batch)
    size = f"{m:,} x {n:,}" + "".join(f", {count:,} signals" for count in batch)
    columns, signals = np.asfortranarray(A), np.asfortranarray(y.reshape(m, -1))
    others = {
        "scikit-learn": partial(orthogonal_mp, A, y, n_nonzero_coefs=sparsity, precompute="auto"),
        "SPAMS": lambda: spams.omp(signals, columns, L=sparsity).toarray().reshape(x.shape),
    }
    targets = {"scikit-learn": 5, "SPAMS": 2}
    return Contest(
        f"`omp`, {sparsity} steps",
        size,
        lambda: cs.omp(A, y, sparsity=sparsity).x,
        others,
        x,
        targets,
    )


def contests() -> Iterator[Contest]:
    yield at_size(200, 400, 40)
    yield at_size(1000, 2000, 200)
    yield at_size(64, 256, 8, 5000)
    yield at_size(64, 256, 26, 5000)
