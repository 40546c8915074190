"""LAPACK does not look for Ctrl-C, so a long call runs on a thread while the caller's waits."""

from __future__ import annotations

import atexit
import contextvars
import sys
import threading
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")

_POLL_SECONDS = 0.1  # A signal that another thread took does not end a wait.


def _wait_for_abandoned(thread: threading.Thread) -> None:
    """BLAS must not be unloaded while it works. A process that dies of Ctrl-C unloads nothing."""
    if not isinstance(getattr(sys, "last_value", None), KeyboardInterrupt):
        thread.join()


def interruptibly(work: Callable[[], Result]) -> Result:
    """`work()`. After an interrupt it runs to its end unseen, so it must change nothing."""
    results: list[Result] = []
    errors: list[BaseException] = []
    done = threading.Event()

    def run() -> None:
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)
        finally:
            done.set()

    thread = threading.Thread(target=contextvars.copy_context().run, args=[run], daemon=True)
    try:
        thread.start()
    except RuntimeError:  # The process is at its limit of threads.
        return work()
    try:
        while not done.wait(_POLL_SECONDS):
            pass
    finally:
        if not done.is_set():
            atexit.register(_wait_for_abandoned, thread)
    if errors:
        raise errors.pop()
    return results.pop()
