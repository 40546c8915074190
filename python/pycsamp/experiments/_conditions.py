"""The conditions of a trial: one BLAS thread, and no warnings about convergence.

With one thread, the bits and the times are the same for any number of workers. Both settings belong
to the whole process, so among trials on several threads, the first one in makes them and the last
one out undoes them.
"""

from __future__ import annotations

import contextlib
import functools
import os
import sys
import threading
import warnings
from collections.abc import Iterator
from typing import Any

from .. import ConvergenceWarning
from .._extras import import_extra


@functools.lru_cache(maxsize=1)
def _thread_pools(modules_loaded: int) -> Any:
    """The search is slow, and only an import can bring a new library."""
    return import_extra("threadpoolctl", "experiments").ThreadpoolController()


class _Conditions:
    def __init__(self) -> None:
        self._users, self._undo = 0, contextlib.ExitStack()
        self.renew_lock()

    def renew_lock(self) -> None:
        self._lock = threading.Lock()

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        with self._lock:
            if self._users == 0:
                self._pools = _thread_pools(len(sys.modules))
                # OpenMP has a limit for each thread, which only that thread can restore.
                shared = [
                    one["user_api"] for one in self._pools.info() if one["user_api"] != "openmp"
                ]
                self._undo.enter_context(self._pools.select(user_api=shared).limit(limits=1))
                self._undo.enter_context(warnings.catch_warnings())
                warnings.simplefilter("ignore", ConvergenceWarning)
            self._users += 1
        try:
            with self._pools.limit(limits=1):
                yield
        finally:
            with self._lock:
                self._users -= 1
                if self._users == 0:
                    self._undo.close()


_conditions = _Conditions()
trial_conditions = _conditions.held
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_conditions.renew_lock)
