"""Peak memory of a solve beyond its arguments, each in a process of its own. Needs Linux."""

import multiprocessing
from pathlib import Path

import numpy as np

import peers
import pycsamp as cs


def _resident(field: str) -> int:
    status = Path("/proc/self/status").read_text()
    return 1024 * int(status.split(field + ":")[1].split()[0])


def _peak_bytes(m: int, n: int, dtype: str, order: str) -> int:
    A = np.asarray(peers.gaussian_matrix(m, n), dtype, order)
    y = peers.observe(A)[0]
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    before = _resident("VmRSS")
    cs.recover(A, y)
    return _resident("VmHWM") - before


def _million_unknowns() -> int:
    A = peers.partial_dct(2**20)
    cs.recover(A, peers.observe(A)[0])
    return _resident("VmHWM")


def report() -> None:
    print("| `recover` on | Memory beyond A | Share of float64 A |\n| --- | --: | --: |")
    for m, n, dtype, order in [
        (2000, 4000, "float64", "C"),
        (5000, 10_000, "float64", "C"),
        (5000, 10_000, "float32", "F"),
    ]:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            peak = pool.apply(_peak_bytes, (m, n, dtype, order))
        name = f"{m:,} x {n:,}, {dtype}, {order} order"
        print(f"| {name} | {peak / 1e6:.0f} MB | {peak / (8 * m * n):.2f} |")

    with multiprocessing.get_context("spawn").Pool(1) as pool:
        peak = pool.apply(_million_unknowns)
    print(f"| 2^20 unknowns, partial DCT: the whole process | {peak / 1e6:.0f} MB | |")
