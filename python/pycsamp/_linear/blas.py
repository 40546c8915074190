"""How NumPy's linear algebra runs between calls of the core.

Once woken, BLAS's threads spin for about 0.1 s, and halve the speed of the core's. So brief work is
done without them. LAPACK does not look for Ctrl-C, so long work runs on a thread while the caller's
waits.
"""

from __future__ import annotations

import atexit
import contextvars
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from .._threads import one_blas_thread

Result = TypeVar("Result")

_BRIEF = 1e9  # Multiplications: about 40 ms of a product on one thread.
_POLL_SECONDS = 0.1  # A signal that another thread took does not end a wait.


def _wait_for_abandoned(thread: threading.Thread) -> None:
    """BLAS must not be unloaded while it works. A process that dies of Ctrl-C unloads nothing."""
    if not isinstance(getattr(sys, "last_value", None), KeyboardInterrupt):
        thread.join()


def in_blas(multiplications: float, work: Callable[..., Result], *arguments: object) -> Result:
    """`work(*arguments)`. After an interrupt it may run on unseen, so it must change nothing."""
    if multiplications > _BRIEF:
        return _interruptibly(partial(work, *arguments))
    with one_blas_thread:
        return work(*arguments)


def _interruptibly(work: Callable[[], Result]) -> Result:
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
