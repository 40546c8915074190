"""Modules that are imported only when they are used: optional ones, and slow ones."""

from __future__ import annotations

import importlib
import os
import threading
from typing import Any

# A fork waits for this. A child that is forked while another thread imports, or holds a library's
# own lock, would wait for that thread for ever.
no_fork = threading.RLock()
if os.name == "posix":
    os.register_at_fork(
        before=no_fork.acquire,
        after_in_parent=no_fork.release,
        after_in_child=no_fork.release,
    )


def import_late(module: str) -> Any:
    with no_fork:
        return importlib.import_module(module)


def import_extra(module: str, extra: str) -> Any:
    try:
        return import_late(module)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This needs {module.partition('.')[0]}, which comes with pycsamp's extra '{extra}': "
            f'pip install ".[{extra}]" in the pycsamp folder.',
            name=error.name,
        ) from error
