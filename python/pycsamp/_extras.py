"""Modules that are imported only when they are used: optional ones, and slow ones."""

from __future__ import annotations

import importlib
import os
import threading
from typing import Any

# A child that is forked in the middle of another thread's import would wait for it for ever.
_importing = threading.RLock()
if os.name == "posix":
    os.register_at_fork(
        before=_importing.acquire,
        after_in_parent=_importing.release,
        after_in_child=_importing.release,
    )


def import_late(module: str) -> Any:
    with _importing:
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
