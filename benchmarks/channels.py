"""Output channels and joint sparsity, beside L1 methods whose weight is tuned on the truth."""

import runpy
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import peers
import pycsamp as cs
from harness import Contest

L1 = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "_l1_peers.py"))


def contests() -> Iterator[Contest]:
    for scale in (1, 4):
        for case in L1["cases"](1, scale):
            size, peer = (
                "{:,} x {:,}".format(*case.A.shape),
                partial(case.peer, L1["best_weight"](case)),
            )
            ours = partial(cs.recover, case.A, case.y, **case.options)
            yield Contest(
                f"`recover`, {case.name}",
                size,
                lambda f=ours: f().x,
                {case.peer_name: peer},
                case.x,
            )
    for m, n in [(200, 400), (2000, 4000)]:
        A = peers.gaussian_matrix(m, n)
        y, x, _ = peers.observe(A)
        ours, numpy = partial(cs.gamp, A, y), {"NumPy": partial(peers.numpy_bamp, A, y)}
        yield Contest("`gamp`, Gaussian", f"{m:,} x {n:,}", lambda f=ours: f().x, numpy, x)
