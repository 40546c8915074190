"""The conditions of a trial: one thread, and no warnings about convergence.

With one thread, the bits and the times are the same for any number of workers.
"""

from __future__ import annotations

import contextlib
import functools
import sys
import warnings
from collections.abc import Iterator
from typing import Any

from threadpoolctl import ThreadpoolController

from .. import ConvergenceWarning
from .._threads import SharedSetting, one_blas_thread


@functools.lru_cache(maxsize=1)
def _thread_pools(modules_loaded: int) -> Any:
    """The search is slow, and only an import can bring a new library."""
    return ThreadpoolController()


@contextlib.contextmanager
def _quiet_on_one_thread() -> Iterator[None]:
    pools = _thread_pools(len(sys.modules))
    # OpenMP has a limit for each thread, which only that thread can restore.
    shared = [one["user_api"] for one in pools.info() if one["user_api"] != "openmp"]
    with one_blas_thread, pools.select(user_api=shared).limit(limits=1), warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        yield


_of_process = SharedSetting(_quiet_on_one_thread)


@contextlib.contextmanager
def trial_conditions() -> Iterator[None]:
    with _of_process, _thread_pools(len(sys.modules)).limit(limits=1):
        yield
