"""Finished trials on disk: one line of JSON each, appended as they come."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import json
import os
import types
from pathlib import Path
from typing import Any

import numpy as np

from .._extras import import_extra

FILE_NAME = "trials-v1.jsonl"


def _identity(value: Any) -> Any:
    """What stays the same from one run of a script to the next, but changes when it is edited."""
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, dict):
        return sorted((name, _identity(item)) for name, item in value.items())
    if isinstance(value, tuple | list):
        return [_identity(item) for item in value]
    if isinstance(value, frozenset):
        return sorted(map(repr, value))
    if isinstance(value, functools.partial):
        return _identity((value.func, value.args, value.keywords))
    if isinstance(value, types.CodeType):
        return _identity((value.co_code, value.co_consts, value.co_names))
    if isinstance(value, types.FunctionType):
        if value.__module__.startswith("pycsamp.") and value.__name__ != "<lambda>":
            return value.__name__
        used = [cell.cell_contents for cell in value.__closure__ or ()]
        used += [value.__globals__.get(name) for name in value.__code__.co_names]
        # Lists and the like are left out, since a method may keep notes in them.
        settings = [
            item
            for item in used
            if isinstance(item, int | float | str | np.generic)
            or type(item).__module__.startswith("pycsamp.")
        ]
        return _identity((value.__code__, value.__defaults__, value.__kwdefaults__, settings))
    return value


def fingerprint(*values: Any) -> str:
    def by_content(value: Any) -> Any:
        return (
            value.hex()
            if isinstance(value, bytes)
            else import_extra("joblib", "experiments").hash(value)
        )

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
