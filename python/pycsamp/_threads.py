"""Lets threadpoolctl see and limit the core's threads, and keeps BLAS's out of their way."""

from __future__ import annotations

import contextlib
import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager

from threadpoolctl import LibController, ThreadpoolController, register

from . import _core


class Controller(LibController):
    user_api = internal_api = "pycsamp"
    filename_prefixes = ("_pycsamp",)

    def get_num_threads(self) -> int:
        return _core.thread_count()

    def set_num_threads(self, num_threads: int) -> None:
        _core.set_thread_count(num_threads)

    def get_version(self) -> None:
        return None


class SharedSetting:
    """A setting of the whole process. The first thread in makes it, and the last out undoes it."""

    def __init__(self, setting: Callable[[], AbstractContextManager[object]]) -> None:
        self._setting, self._users, self._undo = setting, 0, contextlib.ExitStack()
        self._renew_lock()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._renew_lock)

    def _renew_lock(self) -> None:
        self._lock = threading.Lock()

    def __enter__(self) -> None:
        with self._lock:
            if self._users == 0:
                self._undo.enter_context(self._setting())
            self._users += 1

    def __exit__(self, *error: object) -> None:
        with self._lock:
            self._users -= 1
            if self._users == 0:
                self._undo.close()


_blas = ThreadpoolController().select(user_api="blas")
one_blas_thread = SharedSetting(lambda: _blas.limit(limits=1))
register(Controller)
