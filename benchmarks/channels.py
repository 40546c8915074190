"""Output channels and joint sparsity, beside L1 methods whose weight is tuned on the truth."""

import runpy
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

import peers
import pycsamp as cs
from harness import Contest

L1 = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "_l1_peers.py"))


def _beside_plain_noise(m: int, n: int) -> Iterator[Contest]:
    """Each channel beside the same call without it, which for magnitudes is told the signs."""
    rng, A = np.random.default_rng(0), peers.gaussian_matrix(m, n)
    x = np.zeros(n)
    x[rng.choice(n, 10, replace=False)] = rng.uniform(1, 3, 10)
    x *= 100 / abs(A @ x).max()
    z = A @ x + rng.standard_normal(m)
    clipped, counts = np.clip(z, -30, 30), rng.poisson(A @ x + 101)
    for channel, y, plain in [
        (cs.channels.Clipped(-30, 30), clipped, clipped),
        (cs.channels.Poisson(101), counts, counts - 101),
        (cs.channels.Magnitude(), abs(z), z),
    ]:
        ours = partial(cs.recover, A, y, channel=channel)
        without = {"Gaussian noise": lambda y=plain: cs.recover(A, y).x}
        name, size = f"`recover`, {type(channel).__name__}", f"{m:,} x {n:,}"
        yield Contest(name, size, lambda f=ours: _upright(f().x), without, x)


def _upright(x: np.ndarray) -> np.ndarray:
    return x * np.sign(x.sum())


def contests() -> Iterator[Contest]:
    yield from _beside_plain_noise(400, 512)
    yield from _beside_plain_noise(3000, 4000)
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
