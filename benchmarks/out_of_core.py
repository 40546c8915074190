"""The cost of one iteration on a file and on a Dask cluster."""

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

import peers
import pycsamp as cs


def _iteration_ms(A: Any, y: np.ndarray) -> float:
    stamps = []
    cs.recover(A, y, callback=lambda *_: stamps.append(time.perf_counter()))
    return 1e3 * float(np.median(np.diff(stamps)))


def table() -> Iterator[str]:
    yield "| A | One iteration in memory | `memmap` | Dask, 4 blocks | Dask, 64 blocks |"
    yield "| --- | --: | --: | --: | --: |"
    # Dask sets OMP_NUM_THREADS=1 in this process, which the later benchmarks would inherit.
    with mock.patch.dict(os.environ):
        cluster = LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        )
    with cluster, Client(cluster), tempfile.TemporaryDirectory() as folder:
        for m, n in [(1024, 2048), (8192, 16_384)]:
            A, path = peers.gaussian_matrix(m, n), Path(folder) / f"{m}.npy"
            y = peers.observe(A)[0]
            np.save(path, A)
            times = [_iteration_ms(A, y), _iteration_ms(np.load(path, mmap_mode="r"), y)]
            for blocks in (4, 64):
                spread = (
                    da.random.default_rng(0)
                    .standard_normal((m, n), chunks=(m // blocks, n))
                    .persist()
                )
                times.append(_iteration_ms(spread, peers.observe(spread.compute())[0]))
            cells = " | ".join(f"{one:.3g} ms" for one in times)
            yield f"| {m:,} x {n:,} ({A.nbytes / 1e6:,.0f} MB) | {cells} |"
