"""How time and peak memory grow with the job, each size in a process of its own. Needs Linux."""

import multiprocessing
from collections.abc import Iterator
from pathlib import Path

import peers
import pycsamp as cs
from harness import measure


def _resident(field: str) -> int:
    return 1024 * int(Path("/proc/self/status").read_text().split(field + ":")[1].split()[0])


def _line(m: int, n: int) -> str:
    """With m = 0, a partial DCT."""
    A = peers.gaussian_matrix(m, n) if m else peers.partial_dct(n)
    y, x, _ = peers.observe(A)
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    before = _resident("VmRSS")
    cs.recover(A, y)
    peak = _resident("VmHWM")
    seconds, product = measure(lambda: cs.recover(A, y)).seconds, measure(lambda: A @ x).seconds
    name = f"{m:,} x {n:,} ({8 * m * n / 1e6:,.0f} MB)" if m else f"partial DCT, n = {n:,}"
    memory = f"{(peak - before) / 1e6:.0f} MB | {peak / 1e6:.0f} MB"
    return f"| {name} | {1e3 * seconds:.3g} ms | {seconds / product:.1f} | {memory} |"


def table() -> Iterator[str]:
    yield "| `recover` on | Time | In products `A @ x` | Memory that it adds | Whole process |"
    yield "| --- | --: | --: | --: | --: |"
    for size in [(1000, 2000), (3162, 6324), (10_000, 20_000), (0, 100_000), (0, 1_000_000)]:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            yield pool.apply(_line, size)
