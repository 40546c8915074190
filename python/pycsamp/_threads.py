"""Lets threadpoolctl, where it is installed, see and limit the core's threads."""

from __future__ import annotations

import contextlib

from . import _core

with contextlib.suppress(ImportError):
    from threadpoolctl import LibController, register

    class Controller(LibController):
        user_api = internal_api = "pycsamp"
        filename_prefixes = ("_pycsamp",)

        def get_num_threads(self) -> int:
            return _core.thread_count()

        def set_num_threads(self, num_threads: int) -> None:
            _core.set_thread_count(num_threads)

        def get_version(self) -> None:
            return None

    register(Controller)
