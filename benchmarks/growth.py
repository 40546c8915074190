"""Growth

Each size is drawn once, in a process of its own. The genotypes have 200 effects.
"""

import multiprocessing
import timeit
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

import pycsamp as cs
from harness import Call, duration, measure
from problems import gaussian_matrix, observe, partial_dct
from pycsamp.sklearn import AMPRegressor
from regression import genotypes, trait

SIZES = [
    *(("Gaussian", m, 2 * m) for m in (1000, 3162, 10_000)),
    *(("partial DCT", n // 2, n) for n in (100_000, 1_000_000)),
    *(("genotypes", m, 10 * m) for m in (1000, 2000, 5000)),
]


def _resident(field: str) -> int:
    """Needs Linux."""
    return 1024 * int(Path("/proc/self/status").read_text().split(field + ":")[1].split()[0])


def _job(kind: str, m: int, n: int) -> tuple[str, int, Call]:
    """The name of the call, the bytes of A, and the call."""
    rng = np.random.default_rng(0)
    if kind == "genotypes":
        X = genotypes(rng, m, n)
        return "AMPRegressor", X.nbytes, partial(AMPRegressor().fit, X, trait(rng, X, 200, 0.5)[1])
    A = gaussian_matrix(rng, m, n) if kind == "Gaussian" else partial_dct(rng, n)
    return "recover", getattr(A, "nbytes", 0), partial(cs.recover, A, observe(rng, A)[1])


def _line(kind: str, m: int, n: int) -> str:
    name, size, call = _job(kind, m, n)
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    before, first = _resident("VmRSS"), timeit.timeit(call, number=1)
    added, stored = _resident("VmHWM") - before, f"{size / 1e6:,.0f} MB" if size else ""
    seconds = first if first > 1 else measure(call).seconds
    problem = f"`{name}`, {kind}, {m:,} x {n:,}"
    return f"| {problem} | {stored} | {duration(seconds)} | {added / 1e6:,.0f} MB |"


def lines() -> Iterator[str]:
    yield "| Problem | Size of `A` | Time | Memory that it adds |\n| --- | --: | --: | --: |"
    for size in SIZES:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            yield pool.apply(_line, size)
