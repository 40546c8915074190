"""Larger than memory

The file is in the page cache, and the Dask cluster is two local processes.
"""

import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import dask.array as da
import numpy as np
from distributed import Client, LocalCluster

import pycsamp as cs
from harness import duration
from problems import gaussian_matrix, observe


def _iteration_time(A: Any, y: np.ndarray) -> float:
    stamps = []
    cs.recover(A, y, callback=lambda *_: stamps.append(time.perf_counter()))
    return float(np.median(np.diff(stamps)))


def lines() -> Iterator[str]:
    rng = np.random.default_rng(0)
    yield "| A | One iteration in memory | `memmap` | Dask, 4 blocks | Dask, 64 blocks |"
    yield "| --- | --: | --: | --: | --: |"
    # Dask sets OMP_NUM_THREADS=1 in this process, which the later benchmarks would inherit.
    with mock.patch.dict(os.environ):
        cluster = LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        )
    with cluster, Client(cluster), tempfile.TemporaryDirectory() as folder:
        for m, n in [(1024, 2048), (8192, 16_384)]:
            A, path = gaussian_matrix(rng, m, n), Path(folder) / f"{m}.npy"
            y = observe(rng, A)[1]
            np.save(path, A)
            times = [_iteration_time(A, y), _iteration_time(np.load(path, mmap_mode="r"), y)]
            for blocks in (4, 64):
                spread = (
                    da.random.default_rng(0)
                    .standard_normal((m, n), chunks=(m // blocks, n))
                    .persist()
                )
                times.append(_iteration_time(spread, observe(rng, spread.compute())[1]))
            cells = " | ".join(map(duration, times))
            yield f"| {m:,} x {n:,} ({A.nbytes / 1e6:,.0f} MB) | {cells} |"
