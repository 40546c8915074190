"""Threads, fork, Ctrl-C and memory."""

import multiprocessing
import os
import signal
import subprocess
import sys
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import pycsamp as cs
from draws import draw
from pycsamp import _core

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, signals and /proc")
A, Y, _, _ = draw(900, 5000, density=0.02, snr_db=50)
K_SPACE = cs.operators.PartialFourier(np.add.outer(range(128), range(128)) % 128 < 60)
WAVELET = cs.operators.Wavelet((128, 128))
SCAN = K_SPACE @ np.cos(np.arange(128**2) / 1000) ** 9


def solve(_=None):
    """Threads share a sweep, the steps of a pursuit, and calls of an operator in Python."""
    image = cs.recover(K_SPACE, SCAN, basis=WAVELET, callback=lambda iteration, x: iteration == 2).x
    return np.hstack([cs.recover(A, Y).x, cs.omp(A, Y, sparsity=120).x, image])


def run_python(code, **environment):
    command = [sys.executable, "-c", textwrap.dedent(code)]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, timeout=120
    )


def test_same_bits_at_any_thread_count():
    default, answers = _core.thread_count(), []
    for count in (1, 2, 5, default):
        _core.set_thread_count(count)
        answers.append(solve())
    np.testing.assert_array_equal(answers, [answers[0]] * 4)


def test_same_bits_from_several_threads():
    with ThreadPoolExecutor(4) as pool:
        np.testing.assert_array_equal(list(pool.map(solve, range(8))), [solve()] * 8)


@linux_only
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_solving_works_after_fork():
    expected = solve()
    with multiprocessing.get_context("fork").Pool(2) as pool:
        answers = pool.map_async(solve, range(2)).get(timeout=120)
    np.testing.assert_array_equal(answers, [expected] * 2)


@linux_only
@pytest.mark.parametrize("signals", [1, 60])
def test_ctrl_c_from_another_thread_ends_an_endless_solve(signals):
    """The other thread can send it only if the solver has released the GIL."""
    inherited = signal.signal(
        signal.SIGINT, signal.default_int_handler
    )  # Background jobs ignore it.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        cs.amp(A, np.tile(Y[:, None], signals), tol=0, max_iter=10**6)
    signal.signal(signal.SIGINT, inherited)
    assert cs.recover(A, Y).converged


@linux_only
def test_ctrl_c_does_not_wait_for_a_factorisation():
    code = """
        import os, signal, threading, numpy as np, pycsamp as cs
        signal.signal(signal.SIGINT, signal.default_int_handler)

        def deaf_to_signals(gram):
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            os.kill(os.getpid(), signal.SIGINT)
            threading.Event().wait()

        np.linalg.eigh = deaf_to_signals
        A = np.random.default_rng(0).normal(size=(600, 1200)) * np.geomspace(1, 100, 600)[:, None]
        cs.vamp(A, A[:, 0])
    """
    assert run_python(code).returncode == -signal.SIGINT


@linux_only
def test_omp_on_an_operator_does_not_keep_the_chosen_columns():
    code = """
        import numpy as np, pycsamp as cs
        def peak():
            return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
        A = cs.operators.PartialDCT(2**15, np.arange(0, 2**15, 2))
        y = np.random.default_rng(0).normal(size=2**14)
        cs.omp(A, y, sparsity=2)
        before = peak()
        cs.omp(A, y, sparsity=300)
        print(peak() - before)
    """
    assert int(run_python(code).stdout) < 10_000  # In kB. The columns would take 39,000.


def test_omp_num_threads_is_honoured():
    code = "from pycsamp import _core; print(_core.thread_count())"
    assert run_python(code, OMP_NUM_THREADS="3").stdout == "3\n"


def test_unknown_cpu_level_is_refused():
    assert "PYCSAMP_CPU is 'quantum'" in run_python("import pycsamp", PYCSAMP_CPU="quantum").stderr
