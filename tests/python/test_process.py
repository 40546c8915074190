"""The core in a process that exits, forks, or runs short of threads or memory."""

import subprocess
import sys
import textwrap

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, rlimits and /proc")

PRELUDE = """
import os, resource, sys, threading, time
import numpy as np
import pycsamp as cs
from pycsamp import _core

def leave_room(room, limit=resource.RLIMIT_AS, key="VmSize:"):
    with open("/proc/self/status") as status:
        used = 1024 * int(status.read().split(key)[1].split()[0])
    resource.setrlimit(limit, (used + room, resource.getrlimit(limit)[1]))
"""


def exits_cleanly(code):
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(code)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(("limit", "key"), [("RLIMIT_AS", "VmSize:"), ("RLIMIT_DATA", "VmData:")])
def test_available_memory_is_what_a_limit_leaves(limit, key):
    exits_cleanly(f"""
        physical = os.sysconf("SC_PHYS_PAGES") * resource.getpagesize()
        assert 2**26 < _core.available_memory() < physical
        leave_room(2**25, resource.{limit}, "{key}")
        assert 2**24 < _core.available_memory() < 2**25 + 2**20
    """)


DENSE = """
A = np.random.default_rng(1).normal(size=(300, 600))
y = A[:, :30].sum(axis=1) + 0.1 * A[:, 30:].mean(axis=1)
"""
WORK = {
    "dense": DENSE + "solve = lambda: cs.recover(A, y)",
    "foreign operator": DENSE
    + """
from scipy.sparse.linalg import aslinearoperator
solve = lambda: cs.recover(aslinearoperator(A), y)
""",
    "function": DENSE + "solve = lambda: cs.bamp(A, y, lambda u, c: np.tanh(u / 9))",
    "transform on the pool": """
F = cs.operators.PartialFourier(np.random.default_rng(1).random((128, 128)) < 0.5)
y = F @ (np.random.default_rng(2).random((128**2, 4)) < 0.05).astype(float)
solve = lambda: cs.recover(F, y)
""",
}
IN_THE_BACKGROUND = """
import warnings
warnings.simplefilter("ignore")
_core.set_thread_count(3)
expected = solve().x
def work():
    while True:
        solve()
thread = threading.Thread(target=work, daemon=True)
thread.start()
"""


@pytest.mark.parametrize("kind", WORK)
def test_the_interpreter_exits_while_a_daemon_thread_solves(kind):
    ending = """
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.15)  # While the interpreter is finalised, so that the thread asks for the GIL.
sys.modules["slow"] = Slow()
time.sleep(0.1)
assert thread.is_alive()
"""
    exits_cleanly(WORK[kind] + IN_THE_BACKGROUND + ending)


def test_a_child_can_solve_whatever_another_thread_was_doing_at_the_fork():
    exits_cleanly("""
        import signal
        rng = np.random.default_rng(1)
        array, y, none = rng.normal(size=(300, 600)), rng.normal(size=(16, 300)), np.empty(0)
        def solve():
            A = _core.DenseOperator(array, True)
            step = _core.AmpStep(A, A.column_energy(), y, none)
            runs = step.iterate([_core.SoftThreshold(2) for _ in y], 0, 5, None, None)
            return runs[-1][1][0]
        def work():
            while True:
                solve()
        _core.set_thread_count(3)
        expected = solve()
        threading.Thread(target=work, daemon=True).start()
        for _ in range(30):
            time.sleep(0.001)
            if (child := os.fork()) == 0:
                signal.alarm(60)
                os._exit(0 if np.array_equal(solve(), expected) else 1)
            assert os.waitpid(child, 0)[1] == 0
    """)


def test_the_caller_works_alone_until_threads_can_start():
    exits_cleanly("""
        def count_threads():
            return len(os.listdir("/proc/self/task"))
        array, before = np.ones(2**16), count_threads()
        _core.set_thread_count(2)
        limits = resource.getrlimit(resource.RLIMIT_AS)
        leave_room(2**20)  # Too little for a thread's stack.
        _core.hadamard_transform(array)
        assert array[0] == array.sum() == 2**16 and count_threads() == before
        resource.setrlimit(resource.RLIMIT_AS, limits)
        _core.hadamard_transform(array)
        assert count_threads() == before + 1
    """)


@pytest.mark.parametrize("call", ["_core.DenseOperator(huge, True)", "A.forward(huge, True)"])
def test_a_failed_allocation_is_a_memory_error(call):
    exits_cleanly(f"""
        A, huge = _core.DenseOperator(np.eye(2), False), np.broadcast_to(1.0, (2**15, 2**15))
        leave_room(2**28)
        try:
            {call}
        except MemoryError:
            sys.exit(0)
        sys.exit("It was allocated.")
    """)
