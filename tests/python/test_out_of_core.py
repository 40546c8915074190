import os
import signal
import subprocess
import sys

import dask.array as da
import numpy as np
import pytest
from distributed import Client, LocalCluster

import pycsamp as cs
from draws import MATRICES, draw, error_db, measure, sparse_signal
from pycsamp._linear import blocked

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs RLIMIT_DATA and SIGKILL")


def on_disk(path, array):
    np.save(path / "A.npy", array)
    return np.load(path / "A.npy", mmap_mode="r")


@pytest.mark.parametrize("kind", ["gaussian", "complex", "zero-one", "condition 30"])
@pytest.mark.parametrize("form", ["file", "fortran file", "dask"])
def test_blocks_give_the_answer_of_the_array(kind, form, tmp_path, monkeypatch):
    monkeypatch.setattr(blocked, "_BLOCK_BYTES", 8 * 400 * 70)
    rng = np.random.default_rng(0)
    A, y, x, _ = measure(rng, MATRICES[kind](rng, 200, 400), sparse_signal(rng, 400, 0.05))
    large = (
        da.from_array(A, (90, 250))
        if form == "dask"
        else on_disk(tmp_path, np.asfortranarray(A) if "fortran" in form else A)
    )
    assert error_db(cs.recover(large, y).x, x) == pytest.approx(
        error_db(cs.recover(A, y).x, x), abs=0.3
    )


def test_a_file_is_read_once_an_iteration(tmp_path, monkeypatch):
    (A, y, _, _), reads, sweep = draw(), [], blocked._block_sweep
    monkeypatch.setattr(blocked, "_block_sweep", lambda *given: reads.append(1) or sweep(*given))
    monkeypatch.setattr(blocked, "_BLOCK_BYTES", A.nbytes // 2)
    result = cs.recover(on_disk(tmp_path, A), np.column_stack([y, 2 * y]))
    assert len(reads) / 2 == result.iterations.max() + 2


def test_nan_in_a_file_is_named(tmp_path):
    with pytest.raises(ValueError, match="must be finite, but has NaN"):
        cs.recover(on_disk(tmp_path, np.array([[1, np.nan]])), [1])


CAPPED = """
import resource, sys
import numpy as np, pycsamp as cs
A = np.load(sys.argv[1], mmap_mode="r")
resource.setrlimit(resource.RLIMIT_DATA, (A.nbytes // 2, A.nbytes // 2))
x = cs.priors.BernoulliGaussian(0.1).sample(A.shape[1], 0).astype("f4")
y = A @ x
y += 0.03 * y.std() * np.random.default_rng(1).standard_normal(y.size)
print(20 * np.log10(np.linalg.norm(cs.recover(A, y).x - x) / np.linalg.norm(x)))
"""


@linux_only
def test_a_file_twice_the_size_of_the_memory(tmp_path):
    A = np.lib.format.open_memmap(tmp_path / "A.npy", "w+", "f4", (7000, 14_000))
    np.random.default_rng(0).standard_normal(dtype="f4", out=A)
    A.flush()
    threads = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "2"}  # Each thread's stack counts.
    printed = subprocess.check_output(
        [sys.executable, "-c", CAPPED, A.filename], env=os.environ | threads
    )
    os.remove(A.filename)
    assert float(printed) < -34


@linux_only
def test_a_cluster_agrees_and_survives_the_death_of_a_worker():
    A = da.random.default_rng(0).standard_normal((1000, 2000), chunks=(250, -1))
    rng = np.random.default_rng(0)
    local, y, x, _ = measure(rng, A.compute(), sparse_signal(rng, 2000))
    expected = error_db(cs.recover(local, y).x, x)
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        holdings = []

        def kill_one(iteration, _):
            if iteration == 4:
                holdings.extend(len(keys) for keys in client.has_what().values())
                os.kill(next(iter(client.run(os.getpid).values())), signal.SIGKILL)

        for callback in (None, kill_one):
            assert error_db(cs.recover(A, y, callback=callback).x, x) == pytest.approx(
                expected, abs=0.2
            )
        assert sum(holdings) >= 4
