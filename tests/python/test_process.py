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
