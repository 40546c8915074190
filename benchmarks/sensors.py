"""Imperfect sensors

`recover` with a channel, under a Gaussian matrix unless a row says otherwise. Binary thresholding
and amplitude flow are told the sparsity.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.random import Generator

import peers
import pycsamp as cs
from harness import Contest, Row, Tuned, script
from problems import gaussian_matrix

cases = script("examples/_l1_peers.py")["cases"]


def _few_peaks(m: int, n: int, rng: Generator) -> tuple[np.ndarray, np.ndarray]:
    """A, and ten positive entries for which A x reaches 100."""
    A, x = gaussian_matrix(rng, m, n, "f4"), np.zeros(n, "f4")
    x[rng.choice(n, 10, replace=False)] = rng.uniform(1, 3, 10)
    return A, x * 100 / abs(A @ x).max()


def clipped(m: int, n: int, rng: Generator) -> Contest:
    A, x = _few_peaks(m, n, rng)
    y = np.clip(A @ x + rng.standard_normal(m, "f4"), -30, 30)
    bounds = np.where(y > -30, y, -np.inf), np.where(y < 30, y, np.inf)
    peer = {"Consistent L1": Tuned(partial(peers.consistent_l1, A, *bounds), 0.2, 5)}
    return Contest(lambda: cs.recover(A, y, channel=cs.channels.Clipped(-30, 30)).x, peer, x)


def counts(m: int, n: int, rng: Generator) -> Contest:
    A, x = _few_peaks(m, n, rng)
    y = rng.poisson(A @ x + 101)
    roots = (1 / np.sqrt(y + 1)).astype("f4")
    lassos = peers.lassos(A * roots[:, None], (y - 101).astype("f4") * roots, 1)
    weighted = {f"{name}, weighted": peer for name, peer in lassos.items()}
    return Contest(lambda: cs.recover(A, y, channel=cs.channels.Poisson(101)).x, weighted, x)


def magnitudes(m: int, n: int, rng: Generator) -> Contest:
    A, x = _few_peaks(m, n, rng)
    y = abs(A @ x + rng.standard_normal(m, "f4"))
    return Contest(
        lambda: cs.recover(A, y, channel=cs.channels.Magnitude()).x,
        {"Sparse amplitude flow": partial(peers.amplitude_flow, A, y, 10)},
        x,
        lambda estimate: estimate * np.sign(estimate.sum()),
    )


def masks(m: int, n: int, rng: Generator) -> Contest:
    """A single-pixel camera. The Lasso has the midpoints of the cells, and everything centred."""
    A, x = (rng.random((m, n)) < 0.5).astype("f4"), np.zeros(n, "f4")
    x[rng.choice(n, n // 20, replace=False)] = rng.uniform(0.5, 2, n // 20)
    z = A @ x
    edges = np.linspace(z.min(), z.max(), 257)
    y = np.digitize(z + 0.03 * z.std() * rng.standard_normal(m), edges[1:-1])
    midpoints = (edges[y] + edges[y + 1]).astype("f4") / 2
    lassos = peers.lassos(A - A.mean(axis=0), midpoints - midpoints.mean(), 0.03 * z.std())
    return Contest(
        lambda: cs.recover(A, y, channel=cs.channels.Quantized(edges[1:-1])).x, lassos, x
    )


def of_the_example(name: str, scale: int, rng: Generator) -> Contest:
    case = next(case for case in cases(rng, scale) if case.name == name)
    others = {case.peer_name: Tuned(case.peer, 1e-3, 0.5)}
    if name == "signs":
        sparsity = np.count_nonzero(case.x)
        others["Binary thresholding"] = partial(peers.binary_thresholding, case.A, case.y, sparsity)
    return Contest(lambda: cs.recover(case.A, case.y, **case.options).x, others, case.x)


def rows() -> Iterator[Row]:
    for name, m, scale in [
        ("signs", 1000, 4),
        ("two bits", 400, 1),
        ("two bits", 400, 4),
        ("outliers", 300, 4),
    ]:
        problem = f"{name.capitalize()}, {m * scale:,} x {500 * scale:,}, 5% nonzeros"
        yield Row(problem, partial(of_the_example, name, scale))
    for name, draw in [("Clipped", clipped), ("Photon counts", counts), ("Magnitudes", magnitudes)]:
        for m, n in [(400, 512), (3000, 4000)]:
            yield Row(f"{name}, {m:,} x {n:,}, 10 nonzeros", partial(draw, m, n))
    for m, n in [(400, 1000), (1600, 4000)]:
        yield Row(f"Eight bits, zeros and ones, {m:,} x {n:,}, 5% nonzeros", partial(masks, m, n))
