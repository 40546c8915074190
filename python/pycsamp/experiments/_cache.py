"""Finished trials on disk: one line of JSON each, appended as they come."""

from __future__ import annotations

import contextlib
import dis
import functools
import hashlib
import inspect
import json
import os
import pickle
import types
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from .._extras import import_extra

FILE_NAME = "trials-v1.jsonl"
_MUTATORS = {"append", "add", "extend", "update", "pop", "next"}


def _settings(function: types.FunctionType) -> list[Any]:
    """What a function refers to, less the notes that it keeps, which change as it runs."""
    code, cells = function.__code__, function.__closure__ or ()
    steps = list(dis.get_instructions(code))
    used = dict(zip(code.co_freevars, (cell.cell_contents for cell in cells), strict=True))
    used |= {
        step.argval: function.__globals__.get(step.argval)
        for step in steps
        if step.opname == "LOAD_GLOBAL"
    }
    written = {step.argval for step in steps if step.opname in ("STORE_GLOBAL", "STORE_DEREF")}
    keeps_notes = any(step.opname == "STORE_SUBSCR" for step in steps) or not _MUTATORS.isdisjoint(
        code.co_names
    )
    return [
        value
        for name, value in sorted(used.items())
        if name not in written
        and not (keeps_notes and isinstance(value, list | dict | set | Iterator))
    ]


def _identity(value: Any, seen: tuple[Any, ...] = ()) -> Any:
    """What stays the same from one run of a script to the next, but changes when it is edited."""
    if any(value is other for other in seen):
        return None
    if isinstance(value, np.generic | float):
        number = np.asarray(value).item()
        return int(number) if isinstance(number, float) and number.is_integer() else number
    if isinstance(value, set | frozenset):
        return sorted(map(repr, value))
    if isinstance(value, types.ModuleType | type):
        return value.__name__
    if isinstance(value, types.FunctionType):
        module = inspect.getfile(value)
        if "site-packages" in module or value.__module__.startswith("pycsamp."):
            return [value.__module__, value.__qualname__]
        parts: Any = value.__code__, value.__defaults__, value.__kwdefaults__, _settings(value)
    elif isinstance(value, types.CodeType):
        parts = value.co_code, value.co_consts, value.co_names
    elif isinstance(value, functools.partial):
        parts = value.func, value.args, value.keywords
    elif isinstance(value, dict):
        parts = sorted(value.items(), key=lambda item: repr(item[0]))
    elif isinstance(value, tuple | list):
        parts = value
    elif hasattr(value, "get_params"):  # An estimator of scikit-learn, whether fitted or not.
        parts = type(value), value.get_params()
    else:
        return value
    return [_identity(part, (*seen, value)) for part in parts]


def fingerprint(*values: Any) -> str:
    def by_content(value: Any) -> Any:
        try:
            return import_extra("joblib", "experiments").hash(value)
        except (pickle.PicklingError, TypeError):  # Such as a lock or an open file.
            return type(value).__name__

    return hashlib.sha256(json.dumps(_identity(values), default=by_content).encode()).hexdigest()[
        :32
    ]


class Cache:
    """With no folder, it holds nothing."""

    def __init__(self, folder: str | os.PathLike[str] | None) -> None:
        self.path = None if folder is None else Path(folder) / FILE_NAME
        self.records: dict[str, dict[str, Any]] = {}
        if self.path is None:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.touch()
        for line in self.path.read_text().splitlines():
            with contextlib.suppress(json.JSONDecodeError):  # A line that was cut off by a kill.
                key, record = json.loads(line)
                self.records[key] = record

    def add(self, key: str, record: dict[str, Any]) -> None:
        if self.path is not None:
            with self.path.open("a") as file:
                file.write(f"\n{json.dumps([key, record])}")
