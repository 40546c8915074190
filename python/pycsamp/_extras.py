"""Optional dependencies, which are imported only when they are used."""

from __future__ import annotations

import importlib
from typing import Any


def import_extra(module: str, extra: str) -> Any:
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This needs {module.partition('.')[0]}, which comes with pycsamp's extra '{extra}': "
            f'pip install ".[{extra}]" in the pycsamp folder.',
            name=error.name,
        ) from error
